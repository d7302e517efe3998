mod editing;
mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;
#[cfg(test)]
mod tests;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Faster but riskier enchanting; fan rules, probably 3rd edition"),
    subject: |document| &document.verditius,
    answer: report::report,
    form: form::form,
    details: Details::NONE,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: &[],
};
