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
    origin: Origin::Unofficial("Faster but riskier enchanting; fan rules, probably 3rd edition"),
    subject: |document| &document.verditius,
    calculator: Calculator { answer: report::report, sections: no_sections, form: form::form },
    appendix: no_sections,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: &[],
};
