//! Goods that a player describes, because the books do not list them.

mod form;
mod report;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.goods.custom,
    answer: report::answer,
    form: form::form,
    details: Details::NONE,
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};
