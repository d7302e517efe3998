mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Details, System};
use crate::{Page, form::tool::item_card};

pub(crate) const SYSTEM: System = System {
    about: "Weapons and armor of legend",
    answer: report::report,
    form: form::form,
    details: Details { closing: || vec![item_card(Page::Legendary)], ..Details::NONE },
    follow: |_, _| None,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
