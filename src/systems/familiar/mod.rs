//! A familiar: binding it, its cords, and the powers in its bond.

mod editing;
mod form;
mod presets;
mod report;
pub mod rules;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.familiar,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};
