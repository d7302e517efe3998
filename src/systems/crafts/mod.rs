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

use super::system::{Details, System};
use crate::{Page, form::tool::item_card};
use editing::following;
use form::tools;

pub(crate) const WORKSHOP: System = System {
    about: "What a craftsman makes in a season",
    answer: report::workshop::answer,
    form: form::workshop::form,
    details: Details {
        sections: report::workshop::sections,
        advice: || vec![tools::advice(Page::Workshop)],
        closing: || vec![item_card(Page::Workshop)],
        appendix: |document| report::advice::sections(document, Page::Workshop),
    },
    follow: following::workshop,
    presets: || [presets::klaus::presets(), presets::trades::presets()].concat(),
    rulings: rulings::WORKSHOP,
    misprints: misprints::WORKSHOP,
};

pub(crate) const WONDROUS: System = System {
    about: "How long a wondrous item takes",
    answer: report::wondrous::answer,
    form: form::wondrous::form,
    details: Details {
        sections: report::wondrous::sections,
        advice: || vec![tools::advice(Page::Wondrous)],
        closing: || vec![item_card(Page::Wondrous)],
        appendix: |document| report::advice::sections(document, Page::Wondrous),
    },
    follow: following::wondrous,
    presets: presets::wondrous_items::presets,
    rulings: rulings::WONDROUS,
    misprints: misprints::WONDROUS,
};

pub(crate) const LEDGER: System = System {
    about: "A business, season by season",
    answer: |it| report::ledger::report(&it.replay()),
    form: form::ledger::form,
    details: Details {
        closing: || vec![tools::chronicle()],
        appendix: |document| report::ledger::chronicle(&document.replay()),
        ..Details::NONE
    },
    // That is the work of `keep_books`.
    follow: |_, _| None,
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};

pub(crate) const ROLLS: System = System {
    about: "Damage, sales, locks and the guild",
    answer: report::rolls::report,
    form: form::rolls::form,
    details: Details { closing: || vec![item_card(Page::Rolls)], ..Details::NONE },
    follow: following::rolls,
    presets: Vec::new,
    rulings: rulings::ROLLS,
    misprints: misprints::ROLLS,
};

/// Whether advice that is being tried moves this page's results.
pub(crate) fn shows_trials(page: Page) -> bool {
    matches!(page, Page::Workshop | Page::Wondrous | Page::Rolls)
}
