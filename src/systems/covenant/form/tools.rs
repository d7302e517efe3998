//! The tools of the Covenant page.

use crate::form::*;

/// Adds the saga's magi and laboratories.
pub struct Admit;

/// Begins an order for the craftsmen of the roster.
pub struct GiveOrder;

/// The trades by what they would gain, each with a button to hire one.
pub struct Hires;

/// Takes Superior Equipment and Tools to a magus's laboratory.
pub struct Outfit;

pub struct SheetExport;

/// Those before a view's sections.
pub fn of(view: View) -> Vec<Node> {
    Vec::from_iter((view == View::Hire).then(|| tool(Hires)))
}

/// Those after them.
pub fn closing(view: View) -> Vec<Node> {
    match view {
        View::Sheet => vec![tool(SheetExport)],
        View::Magi => vec![tool(Outfit)],
        _ => Vec::new(),
    }
}
