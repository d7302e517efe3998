pub(crate) mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Superb weapons and armor; fan rules, 5th edition"),
    subject: |document| &document.legendary,
    calculator: Calculator { answer: report::report, sections: no_sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
