//! Extracting vis and fixing an Arcane Connection, beside the saga's stock.

mod editing;
mod form;
mod presets;
mod report;
pub mod rules;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.magus,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};
