mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;
#[cfg(test)]
mod tests;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Unofficial("Servants, scribes and vis; another troupe's rules, 4th edition"),
    subject: |document| &document.house_rules,
    answer: report::report,
    form: form::form,
    details: Details::NONE,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: &[],
};
