mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Details, Origin, System};
use crate::{Page, form::tool::item_card};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Arms of legend; fan rules, 5th edition"),
    subject: |document| &document.legendary,
    answer: report::report,
    form: form::form,
    details: Details { tools: |view| item_card(Page::Legendary, view), ..Details::NONE },
    follow: |_, _| None,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
