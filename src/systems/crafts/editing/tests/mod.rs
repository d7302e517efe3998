//! Editing, as the page does it. Klaus's sword gains 4 of its 13 points a season.

mod advice_tests;
mod dice_tests;
mod following_tests;
mod ledger_tests;
mod rolls_tests;
mod wondrous_tests;

use super::recording::Question;
use crate::{
    Document, Page,
    dice::Faces,
    evaluate,
    input::{Int, Text},
    library::{
        Library,
        stand_in::{Browser, preset},
    },
};

const SWORD: &str = "klaus-lantern-sword";

fn open(slug: &str) -> Library {
    Browser::default().open(slug)
}

fn sword_after(seasons: usize) -> Library {
    let mut tab = open(SWORD);
    (0..seasons).for_each(|_| _ = tab.record(Page::Wondrous).unwrap());
    tab
}

/// The items that the ledger has under way.
fn under_way(tab: &Library) -> Vec<(&'static str, i32)> {
    let items = tab.replay().today.unfinished.clone().leak().iter().map(|work| &work.item);
    items.map(|item| (item.name.get(), item.progress.get())).collect()
}

fn question(tab: &Library, page: Page) -> Option<Question> {
    tab.document().question(page, &tab.replay())
}
