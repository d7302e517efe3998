//! The tools of the four Crafts pages.

use super::goal;
use crate::{
    Document, Page,
    form::{tool::SeeAlso, *},
    input::Int,
    systems::crafts::{
        editing::recorder::Span,
        rules::{Item, rolls::Tracked},
    },
};

/// Fills in an effect from everyday words.
pub struct EffectFinder;

/// The chosen guideline and its extra magnitudes.
pub struct Extras;

/// Begins an item from one of the book's designs.
pub struct BookItems;

/// Takes the Workshop's goods to the Craft Magic page.
pub struct Conjure;

/// Leads to an order that the craftsman works on.
pub struct OrderSeveral;

#[derive(Clone)]
pub struct DamageBoxes {
    pub item: Lens<Item>,
    /// `None` for an item that is never rolled for.
    pub tracked: Option<Tracked>,
}

impl DamageBoxes {
    /// The Rolls page's lock is marked as a lock here, because no field says so.
    pub fn shown_item(&self, document: &Document) -> Option<Item> {
        let mut item = self.item.get(document)?.clone();
        item.lock |= self.tracked == Some(Tracked::Lock);
        Some(item)
    }

    /// Marks damage up to this box, or unmarks it if it is the last one marked.
    pub fn tap(&self, document: &mut Document, level: i32) {
        let Some(item) = self.item.get_mut(document) else { return };
        let damage = if level == item.damage.get() { level - 1 } else { level };
        item.damage = Int::clamped(damage);
        if let Some(tracked) = self.tracked {
            document.rolls.end_roll(tracked);
        }
    }
}

/// Buttons that each record a page's work, with their labels.
pub struct Recorder(pub &'static [(&'static str, Page, Span)]);

/// How the craftsman has changed since the last season.
pub struct Unrecorded;

/// The ledger, a year at a time.
pub struct Seasons;

pub struct LedgerExports;

/// Every season in words, for printing.
pub struct Chronicle;

/// The routes to a better result, and the form of their goal.
pub struct Advice(pub Page, pub Node);

/// The ways to seat the staff, of which one can be applied.
pub struct StaffPlans;

/// Every kind of roll, each leading to its view.
pub struct RollChoice;

/// Says what Officina is, while a first visit's example is open.
pub struct Welcome;

pub fn advice(page: Page) -> Node {
    let goal = goal::form(page);
    tool_with(Advice(page, goal.clone()), goal)
}

pub fn ledger_card(recorder: Recorder) -> Node {
    let next = Words::live(|document| {
        let date = document.next_season();
        format!(
            "Adds this season to the ledger as {date}. Any staff not marked Helping make their own goods."
        )
    });
    let ledger = chips(vec![tool(SeeAlso("Open the ledger", Page::Ledger))]);
    let ledger = when(|document| !document.ledger.seasons.is_empty(), vec![ledger]);
    boxed("card", vec![tool(recorder), hint(next), tool(Unrecorded), ledger])
}
