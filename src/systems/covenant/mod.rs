//! A covenant's yearly sheet, and what its craftsmen save and give.

pub(crate) mod form;
mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;

use super::system::{Details, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.covenant,
    answer: report::answer,
    form: form::form,
    details: Details {
        sections: report::sections,
        tools: form::tools::of,
        closing: form::tools::closing,
        appendix: |document| vec![report::hires::section(document)],
        ..Details::NONE
    },
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
