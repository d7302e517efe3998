//! Goods that a player describes, because the books do not list them.

mod form;
mod report;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const SYSTEM: System = System {
    origin: Origin::Official,
    subject: |document| &document.goods.custom,
    calculator: Calculator { answer: report::answer, sections: no_sections, form: form::form },
    appendix: no_sections,
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};
