//! The Crafts chapter of City & Guild. Its four pages share one craftsman.

pub mod advice;
pub(crate) mod editing;
pub(crate) mod form;
pub mod ledger;
mod misprints;
pub(crate) mod presets;
pub(crate) mod report;
pub mod rules;
mod rulings;

use super::system::{Calculator, Origin, System, no_sections};
use crate::Page;

pub(crate) const WORKSHOP: System = System {
    origin: Origin::Official,
    subject: |document| &document.craftsman,
    calculator: Calculator {
        answer: report::workshop::answer,
        sections: report::workshop::sections,
        form: form::workshop::form,
    },
    appendix: |document| report::advice::sections(document, Page::Workshop),
    presets: || [presets::klaus::presets(), presets::trades::presets()].concat(),
    rulings: rulings::WORKSHOP,
    misprints: misprints::WORKSHOP,
};

pub(crate) const WONDROUS: System = System {
    origin: Origin::Official,
    subject: |document| &document.wondrous,
    calculator: Calculator {
        answer: report::wondrous::answer,
        sections: report::wondrous::sections,
        form: form::wondrous::form,
    },
    appendix: |document| report::advice::sections(document, Page::Wondrous),
    presets: presets::wondrous_items::presets,
    rulings: rulings::WONDROUS,
    misprints: misprints::WONDROUS,
};

pub(crate) const LEDGER: System = System {
    origin: Origin::Official,
    subject: |document| &document.ledger,
    calculator: Calculator {
        answer: report::ledger::report,
        sections: no_sections,
        form: form::ledger::form,
    },
    appendix: |document| report::ledger::chronicle(&document.replay()),
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};

pub(crate) const ROLLS: System = System {
    origin: Origin::Official,
    subject: |document| &document.rolls,
    calculator: Calculator {
        answer: report::rolls::report,
        sections: no_sections,
        form: form::rolls::form,
    },
    appendix: no_sections,
    presets: Vec::new,
    rulings: rulings::ROLLS,
    misprints: misprints::ROLLS,
};

/// Whether a person's trial can move this page's results.
pub(crate) fn shows_trials(page: Page) -> bool {
    matches!(
        page,
        Page::Workshop
            | Page::Wondrous
            | Page::Rolls
            | Page::Enchantment
            | Page::CraftMagic
            | Page::Order
            | Page::Career
            | Page::Ledger
            | Page::Magus
            | Page::Spell
            | Page::Book
            | Page::Longevity
            | Page::Familiar
            | Page::Vis
    )
}
