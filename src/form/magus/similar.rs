//! The similar spell that helps with a spell or an effect.

use std::sync::Arc;

use crate::{
    Document,
    form::*,
    input::{Int, Level},
    systems::spell::rules::Spell,
};

const MOST_OFFERED: usize = 3;

pub fn level(level: &Lens<Level>) -> Node {
    hinted(
        "similar-spell-level",
        "Level of a similar spell",
        "one that the magus knows",
        level.input(),
    )
}

/// A button for each of the first few `known` spells, which sets the level to that spell's.
pub fn offers(level: Lens<Level>, known: fn(&Document) -> Vec<&Spell>) -> Node {
    let offered =
        move |document: &Document| (0..known(document).len().min(MOST_OFFERED) as i32).collect();
    let offer = move |index: i32| {
        let label = Words::live(move |document| {
            let describe = |spell: &&Spell| {
                format!(
                    "Count {} ({}) as a similar spell",
                    spell.display_name(),
                    spell.level_value()
                )
            };
            known(document).get(index as usize).map(describe).unwrap_or_default()
        });
        let level = level.clone();
        let take = move |document: &mut Document| {
            let similar = known(document).get(index as usize).map(|spell| spell.level_value());
            if let Some((level, similar)) = level.get_mut(document).zip(similar) {
                *level = Int::clamped(similar);
            }
            Ok(String::new())
        };
        vec![announced(label, Some("choosing a similar spell"), take)]
    };
    chips(vec![each_number(Arc::new(offered), offer)])
}
