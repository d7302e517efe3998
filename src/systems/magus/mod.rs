//! A magus's scores, and the Lab Totals that they give.

mod form;
mod report;
#[cfg(test)]
mod tests;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.magus,
    answer: report::answer,
    form: form::form,
    details: Details { sections: report::sections, ..Details::NONE },
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};
