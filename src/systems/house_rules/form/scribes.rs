//! The fields for scribes and the magus who supervises them.

use super::{other_modifier, own};
use crate::{Document, form::*, input::Key, systems::house_rules::rules::Scribe};

pub(super) fn fields() -> Vec<Node> {
    let list = at!(house_rules.scribes);
    let leadership =
        own::number(at!(house_rules.supervisor_leadership), at!(house_rules.leadership));
    vec![
        each_keyed(&list, |scribe| scribe.name.or("a scribe"), scribe),
        chips(vec![add_to("Add a scribe", &list)]),
        hinted(
            "supervising",
            "A magus supervises",
            "Supervised scribes need no roll. Supervising takes the magus's whole season, and covers as many \
            scribes as Leadership + 1, from the top of the list.",
            at!(house_rules.supervising),
        ),
        field("leadership", "The magus's Leadership", leadership.input()),
        other_modifier("Added to every scribe's roll", at!(house_rules.modifiers.scribes)),
    ]
}

fn scribe(key: Key, scribe: Lens<Scribe>, remove: Node) -> Vec<Node> {
    let dice = |label, is_stress: bool| {
        let roll = move |document: &Document| {
            let saga = &document.house_rules;
            let index = saga.scribes.index_of(key)?;
            let applies =
                !saga.is_supervised(index) && document.rulings.scribes_roll_stress == is_stress;
            applies.then(|| saga.scribes[index].roll(saga, &document.rulings))
        };
        DiceField::new(["scribe-dice", "book-quality"], label, at!(scribe => faces), roll)
            .logged_as(Words::about(&scribe, |it| format!("{}'s book", it.name.or("A scribe"))))
            .bare()
    };
    vec![
        field("scribe-name", "Scribe's name", at!(scribe => name)),
        field("scribe-intelligence", "Intelligence", at!(scribe => intelligence)),
        field("scribe-magic-theory", "Magic Theory", at!(scribe => magic_theory)),
        hinted(
            "scribe-quality",
            "The book's quality",
            "Before failed rolls lower it.",
            at!(scribe => quality),
        ),
        field("scribe-seasons", "Seasons of scribing", at!(scribe => seasons)),
        dice("A simple die for each season", false),
        dice("A stress die for each season", true),
        chips(vec![remove]),
    ]
}
