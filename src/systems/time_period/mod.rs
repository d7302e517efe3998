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
    origin: Origin::Unofficial("Days to craft any item; from another game"),
    subject: |document| &document.time_period,
    answer: report::report,
    form: form::form,
    details: Details::NONE,
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
