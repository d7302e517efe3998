//! A Verditius's scores, and Inner Mysteries.

use super::kind::{has_effects, quality_bonus};
use crate::{
    Document,
    form::{magus::scores, *},
    systems::enchantment::{report::Project, rules::Task},
};

pub fn verditius() -> Node {
    let mut verditius = scores::verditius(has_effects);
    verditius.push(when(has_effects, vec![scores::philosophiae(), quality_bonus()]));
    group("Verditius Magic", "", verditius)
}

pub fn reforging() -> Node {
    when(has_effects, vec![group("Reforging", "", reforging_fields())])
}

fn reforging_fields() -> Vec<Node> {
    let work = at!(enchantment.reforging);
    let dice = DiceField::new(
        ["reforging-dice", "reforging-result"],
        "Reforging",
        at!(work => faces),
        |document: &Document| {
            let work = &document.enchantment.reforging;
            // Most documents have no task, so returning early saves working out the plan.
            work.task?;
            Some(Project::of(document).attempt(work)?.roll())
        },
    );
    let repair = vec![
        scores::dexterity(),
        hinted(
            "told",
            "What the magus is told",
            "About the item's powers: +20 if it is true, −5 to −20 if it is false.",
            at!(work => told),
        ),
        chips(vec![
            field("is-known", "The magus made it, or has its Lab Text", at!(work => is_known))
                .clearing(&[at!(work => faces)]),
        ]),
    ];
    let take = announced("Apply the new capacity", None, |document| {
        document.take_reforging();
        Ok("The item's capacity is changed, and the dice are cleared.".into())
    });
    vec![
        hinted(
            "reforging",
            "Task",
            "What the magus does to the item on this page.",
            at!(work => task),
        )
        .clearing(&[at!(work => faces)]),
        when_at(&work, |work| work.task == Some(Task::Repair), repair),
        dice.bare(),
        when(|document| document.pawns_reforged().is_some(), vec![chips(vec![take])]),
    ]
}
