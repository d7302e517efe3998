//! The Longevity Ritual, and the odds of a life with it and without it.

mod editing;
pub(crate) mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.magus,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: &[],
};
