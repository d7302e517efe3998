//! The tools of the four Crafts pages.

use super::goal;
use crate::{
    Page,
    form::*,
    systems::crafts::rules::{CustomGoods, Item},
};

/// From everyday words to a filled-in effect.
pub struct EffectFinder;

/// The chosen guideline and its extra magnitudes.
pub struct Extras;

pub struct ReuseGoods(pub Lens<CustomGoods>);

pub struct DamageBoxes {
    pub item: Lens<Item>,
    pub is_lock: bool,
}

/// Buttons that each record a page's season, with their labels.
pub struct Recorder(pub &'static [(&'static str, Page)]);

/// How the craftsman has changed since his last season.
pub struct Unrecorded;

/// The ledger a year at a time, and the ways to add to it.
pub struct Seasons;

pub struct BackupReminder;

pub struct LedgerExports;

/// Every season in words, for printing.
pub struct Chronicle;

/// The routes to a better result, and the form of their goal.
pub struct Advice(pub Page, pub Node);

pub fn advice(page: Page) -> Node {
    let goal = goal::form(page);
    tool_with(Advice(page, goal.clone()), goal)
}

pub fn chronicle() -> Node {
    tool(Chronicle)
}

pub fn ledger_card(recorder: Recorder) -> Node {
    let next = Words::live(|document| {
        let date = document.ledger.date(document.ledger.seasons.len());
        format!("Enters it as {date}. Staff who are not helping work at benches of their own.")
    });
    card("Ledger", vec![tool(recorder), hint(next), tool(Unrecorded)])
}
