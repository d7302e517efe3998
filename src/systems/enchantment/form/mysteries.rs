//! A Verditius's scores, and his Inner Mysteries.

use super::kind::{has_effects, quality_bonus};
use crate::{
    Document,
    form::*,
    systems::enchantment::{report::Project, rules::Task},
};

pub fn groups() -> Vec<Node> {
    let (has, craft) = (at!(magus.virtues), at!(magus.craft));
    let scores = vec![
        ability(
            "craft",
            "Craft".into(),
            "his best that suits the item".into(),
            at!(craft => score),
            at!(craft => puissant),
        ),
        chips(vec![
            field("puissant-craft", "Puissant Craft", at!(craft => puissant)),
            field("craft-specialty", "Craft specialty applies", at!(craft => specialty)),
            field("dwarf-blood", "Dwarf Blood", at!(has => dwarf_blood)),
        ]),
        // An Item of Quality asks for its own three fields beside its kind.
        when(has_effects, vec![field("philosophiae", "Philosophiae", at!(magus.philosophiae))]),
        field("hubris", "Hubris", at!(magus.hubris)),
        hint("They count once Verditius Magic is ticked among his Virtues. His Inner Mysteries:"),
        chips(vec![
            field("elder-runes-mystery", "Elder Runes", at!(has => elder_runes)),
            when(
                has_effects,
                vec![field("items-of-quality", "Items of Quality", at!(has => items_of_quality))],
            ),
            field("reforging-mystery", "Reforging", at!(has => reforging)),
        ]),
        when(has_effects, vec![quality_bonus()]),
    ];
    vec![
        group("Verditius Magic", "", scores),
        when(has_effects, vec![group("Reforging", "", reforging())]),
    ]
}

fn reforging() -> Vec<Node> {
    let work = at!(enchantment.reforging);
    let dice = DiceField::new(
        ["reforging-dice", "reforging-result"],
        "Reforging",
        at!(work => faces),
        |document: &Document| {
            let work = &document.enchantment.reforging;
            // Most pages have no task, and so are spared working out the plan.
            work.task?;
            Some(Project::of(document).attempt(work)?.roll())
        },
    );
    let repair = vec![
        field("dexterity", "Dexterity", at!(magus.dexterity)),
        hinted("told", "What he is told", "+20 if true; −5 to −20 if false", at!(work => told)),
        chips(vec![
            field("is-known", "His own item, or he has its text", at!(work => is_known))
                .clearing(&[at!(work => faces)]),
        ]),
    ];
    let take = announced("Change its capacity", None, |document| {
        document.take_reforging();
        Ok("Its capacity is changed, and the dice are cleared.".into())
    });
    vec![
        hinted("reforging", "Task", "on the item of this page", at!(work => task))
            .clearing(&[at!(work => faces)]),
        when_at(&work, |work| work.task == Some(Task::Repair), repair),
        dice.bare(),
        when(|document| document.pawns_reforged().is_some(), vec![chips(vec![take])]),
    ]
}
