//! A craftsman's years to come, played by the ledger's rules.

mod editing;
mod forecast;
mod form;
mod presets;
mod report;
pub mod rules;
#[cfg(test)]
mod tests;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.craftsman,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};
