//! A Verditius's scores, and his Inner Mysteries.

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
        pair(
            field("philosophiae", "Philosophiae", at!(magus.philosophiae)),
            field("hubris", "Hubris", at!(magus.hubris)),
        ),
        hint("They count once Verditius Magic is ticked among his Virtues. His Inner Mysteries:"),
        chips(vec![
            field("elder-runes-mystery", "Elder Runes", at!(has => elder_runes)),
            field("items-of-quality", "Items of Quality", at!(has => items_of_quality)),
            field("reforging-mystery", "Reforging", at!(has => reforging)),
        ]),
        hinted(
            "quality-bonus",
            "Item of Quality",
            "the bonus that it brings out",
            at!(enchantment.quality_bonus),
        ),
    ];
    vec![group("Verditius Magic", "", scores), group("Reforging", "", reforging())]
}

fn reforging() -> Vec<Node> {
    let work = at!(enchantment.reforging);
    let dice = DiceField::new(
        ["reforging-dice", "reforging-result"],
        "Reforging",
        at!(work => faces),
        |document: &Document| {
            let (work, task) =
                (&document.enchantment.reforging, document.enchantment.reforging.task?);
            let Project { bench, plan, .. } = Project::of(document);
            Some(bench.attempt(task, work, &plan).roll())
        },
    );
    let repair = vec![
        field("dexterity", "Dexterity", at!(magus.dexterity)),
        hinted("told", "What he is told", "+20 if true; −5 to −20 if false", at!(work => told)),
        chips(vec![field("is-known", "His own item, or he has its text", at!(work => is_known))]),
    ];
    let take = announced("Change its capacity", None, |document| {
        document.take_reforging();
        Ok("Its capacity is changed, and the dice are cleared.".into())
    });
    vec![
        hinted("reforging", "Task", "on the item of this page", at!(work => task)),
        when_at(&work, |work| work.task == Some(Task::Repair), repair),
        dice.bare(),
        when(|document| document.pawns_reforged().is_some(), vec![chips(vec![take])]),
    ]
}
