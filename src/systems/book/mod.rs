//! Books: writing, copying, reading and buying them. One page designs a book, and the other shows
//! a book that the saga has.

mod editing;
pub(crate) mod form;
mod presets;
mod report;
pub mod rules;

use super::system::{Calculator, Origin, System, no_sections};

pub(crate) const WRITING: System = System {
    origin: Origin::Official,
    subject: |document| &document.book,
    calculator: Calculator {
        answer: report::answer,
        sections: report::sections,
        form: form::writing,
    },
    appendix: no_sections,
    presets: presets::presets,
    rulings: &[],
    misprints: &[],
};

pub(crate) const SAVED: System = System {
    calculator: Calculator {
        answer: report::saved_answer,
        sections: report::saved_sections,
        form: form::saved,
    },
    presets: Vec::new,
    ..WRITING
};
