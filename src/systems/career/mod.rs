//! A craftsman's years to come, played by the ledger's rules.

mod editing;
mod forecast;
mod form;
mod presets;
mod report;
pub mod rules;
#[cfg(test)]
mod tests;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.craftsman,
    answer: report::answer,
    form: form::form,
    details: Details { sections: report::sections, ..Details::NONE },
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};
