pub(crate) mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Details, Origin, System};
use crate::{
    Page,
    form::{Node, tool::item_card, when},
    report::View,
};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Superb weapons and armor; fan rules, 5th edition"),
    subject: |document| &document.legendary,
    answer: report::report,
    form: form::form,
    details: Details { tools, ..Details::NONE },
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};

/// An empty page has forged nothing, so it has no card.
fn tools(view: View) -> Vec<Node> {
    let once_begun = |card| when(|document| document.legendary != Default::default(), vec![card]);
    item_card(Page::Legendary, view).into_iter().map(once_begun).collect()
}
