//! Goods made by Rego or Creo magic.

pub(crate) mod editing;
pub(crate) mod form;
mod presets;
mod report;
pub mod rules;
mod rulings;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.craft_magic,
    answer: report::answer,
    form: form::form,
    details: Details { sections: report::sections, ..Details::NONE },
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
