//! The tools of the Enchantment page.

use crate::form::*;

/// From everyday words to the effect in hand, and the guideline that was chosen.
pub struct EffectFinder;

/// The item's seasons, each with a box that records it or takes it back.
pub struct Checklist;

pub struct Advice;

/// The shapes and materials that suit the effect in hand.
pub struct SuitedShapes;

/// Those among a view's results.
pub fn of(view: View) -> Vec<Node> {
    match view {
        View::Plan => vec![tool(Checklist)],
        View::Improve => vec![tool(Advice), tool(SuitedShapes)],
        _ => Vec::new(),
    }
}
