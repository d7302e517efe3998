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

use super::system::{Details, Origin, System};
use crate::{Page, form::tool::item_card, report::View};
use form::tools;

pub(crate) const WORKSHOP: System = System {
    origin: Origin::Official,
    subject: |document| &document.craftsman,
    answer: report::workshop::answer,
    form: form::workshop::form,
    details: Details {
        sections: report::workshop::sections,
        warnings: report::workshop::wrong_trade,
        tools: |view| tools::of_job(Page::Workshop, view),
        appendix: |document| report::advice::sections(document, Page::Workshop),
        ..Details::NONE
    },
    presets: || [presets::klaus::presets(), presets::trades::presets()].concat(),
    rulings: rulings::WORKSHOP,
    misprints: misprints::WORKSHOP,
};

pub(crate) const WONDROUS: System = System {
    origin: Origin::Official,
    subject: |document| &document.wondrous,
    answer: report::wondrous::answer,
    form: form::wondrous::form,
    details: Details {
        sections: report::wondrous::sections,
        tools: |view| tools::of_job(Page::Wondrous, view),
        appendix: |document| report::advice::sections(document, Page::Wondrous),
        ..Details::NONE
    },
    presets: presets::wondrous_items::presets,
    rulings: rulings::WONDROUS,
    misprints: misprints::WONDROUS,
};

pub(crate) const LEDGER: System = System {
    origin: Origin::Official,
    subject: |document| &document.ledger,
    answer: report::ledger::report,
    form: form::ledger::form,
    details: Details {
        tools: |view| Vec::from_iter((view == View::Years).then(tools::chronicle)),
        appendix: |document| report::ledger::chronicle(&document.replay()),
        ..Details::NONE
    },
    presets: Vec::new,
    rulings: &[],
    misprints: &[],
};

pub(crate) const ROLLS: System = System {
    origin: Origin::Official,
    subject: |document| &document.rolls,
    answer: report::rolls::report,
    form: form::rolls::form,
    details: Details { tools: |view| item_card(Page::Rolls, view), ..Details::NONE },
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
    )
}
