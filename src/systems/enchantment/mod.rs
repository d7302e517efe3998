//! Enchanted items by the 5th edition's core rules.

pub(crate) mod advice;
pub(crate) mod editing;
pub(crate) mod form;
mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;

use super::system::{Calculator, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.enchantment,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: report::appendix,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
