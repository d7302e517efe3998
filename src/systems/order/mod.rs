//! An order of many lines, shared out among several makers.

mod editing;
pub(crate) mod form;
mod presets;
pub(crate) mod recording;
mod report;
pub mod rules;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.order,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};
