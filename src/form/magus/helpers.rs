//! Whoever helps in the laboratory.

use super::scores;
use crate::{form::*, input::List, systems::laboratory::rules::Helper};

pub fn group_of(helpers: &Lens<List<Helper, 50>>) -> Node {
    let helper = |it: Lens<Helper>, remove| {
        vec![
            field("helper-name", "Name", at!(it => name)),
            pair(
                field("helper-intelligence", "Intelligence", at!(it => intelligence)),
                field("helper-magic-theory", "Magic Theory", at!(it => magic_theory)),
            ),
            hinted(
                "helper-virtues",
                "Virtue or Flaw bonus",
                "such as +3 for Inventive Genius",
                at!(it => virtues),
            ),
            chips(vec![
                field("helper-familiar", "Familiar", at!(it => familiar)),
                inverted_tick("helper-gifted", "Gifted", at!(it => ungifted)),
                remove,
            ]),
        ]
    };
    let familiar = hint(
        "The bound familiar helps too, once it has Magic Theory. Its scores are on the Familiar page.",
    );
    let nodes = vec![
        scores::leadership(),
        each(helpers, Helper::display_name, helper),
        chips(vec![add_to("Add a helper", helpers)]),
        when(|it| it.magus.familiar.is_bound, vec![familiar]),
    ];
    group("Helpers", "none", nodes)
}
