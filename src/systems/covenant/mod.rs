//! A covenant's yearly sheet, and what its craftsmen save and give.

pub(crate) mod form;
mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;

use super::system::{Calculator, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.covenant,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: |document| vec![report::hires::section(document)],
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
