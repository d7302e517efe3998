//! Spells: designing one, casting it, and inventing it.

mod editing;
pub(crate) mod form;
mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;
#[cfg(test)]
mod tests;

use super::system::{Calculator, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.spell,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: report::appendix,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
