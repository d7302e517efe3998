mod editing;
mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;
#[cfg(test)]
mod tests;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Days to craft any item; from another game"),
    subject: |document| &document.time_period,
    calculator: Calculator { answer: report::report, sections: no_sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
