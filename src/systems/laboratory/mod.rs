//! A laboratory: building it, what it adds to a Lab Total, and what to improve next.

mod editing;
pub(crate) mod experiment_odds;
pub(crate) mod form;
mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;

use super::system::{Calculator, Origin, System};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.enchantment.laboratory,
    calculator: Calculator { answer: report::answer, sections: report::sections, form: form::form },
    appendix: |document| vec![report::advice::section(document)],
    presets: presets::presets,
    rulings: rulings::RULINGS,
    misprints: presets::MISPRINTS,
};
