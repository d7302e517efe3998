//! The fields that a magus's pages share.

pub mod arts;
pub mod conditions;
pub mod experiment;
pub mod helpers;
pub mod laboratory;
pub mod scores;
pub mod similar;
pub mod virtues;

use super::{tool::SeeAlso, *};
use crate::{Page, systems::laboratory::rules::Conditions};
use arts::ArtsInUse;

/// The scores that a Lab Total rests on. `own` has the page's other scores, and `virtues` its group of Virtues and Flaws.
pub fn for_lab_total(
    arts: ArtsInUse,
    conditions: &Lens<Conditions>,
    own: Vec<Node>,
    virtues: Node,
) -> Vec<Node> {
    let room = at!(enchantment.laboratory);
    let specialty = field(
        "theory-specialty",
        "Magic Theory specialty applies",
        at!(conditions => theory_specialty),
    );
    let mut first = vec![scores::name()];
    first.extend(arts.fields());
    first.push(scores::intelligence_and_theory());
    first.push(chips(vec![scores::puissant_theory(), specialty]));
    first.push(laboratory::aura(&room));
    first.extend(own);
    vec![
        boxed("card", first),
        virtues,
        group("Laboratory", "standard", laboratory::fittings(&room)),
        helpers::group_of(&at!(helpers)),
        chips(vec![tool(SeeAlso("All scores", Page::Magus))]),
    ]
}
