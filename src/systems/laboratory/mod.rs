//! A laboratory's lasting figures: what it adds to a Lab Total, and what it costs.

pub(crate) mod form;
mod report;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.enchantment.laboratory,
    answer: report::answer,
    form: form::form,
    details: Details::NONE,
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};
