//! Enchanted items by the 5th edition's core rules.

pub(crate) mod advice;
pub(crate) mod editing;
pub(crate) mod form;
mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;

use super::system::{Details, Origin, System};
use crate::{Page, form::tool::item_card};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.enchantment,
    answer: report::answer,
    form: form::form,
    details: Details {
        warnings: report::warnings,
        sections: report::sections,
        tools: form::tools::of,
        closing: |view| item_card(Page::Enchantment, view),
        appendix: report::appendix,
    },
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
