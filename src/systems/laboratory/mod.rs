//! A laboratory's lasting figures: what it adds to a Lab Total, and what it costs.

pub(crate) mod form;
mod report;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.enchantment.laboratory,
    calculator: Calculator { answer: report::answer, sections: no_sections, form: form::form },
    appendix: no_sections,
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};
