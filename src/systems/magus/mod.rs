//! A magus's scores, and the Lab Totals that they give.

mod form;
mod report;
#[cfg(test)]
mod tests;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.magus,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: no_sections,
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};
