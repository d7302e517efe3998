//! Editing, as the page does it. Klaus's sword gains 4 of its 13 points a season.

mod advice_tests;
mod choice_tests;
mod dice_tests;
mod ledger_tests;
mod rolls_tests;
mod wondrous_tests;

use super::{recorder::Span, recording::Question};
use crate::{
    Document, Page,
    dice::Faces,
    evaluate,
    input::{Int, Text},
    systems::sheet::Sheet,
};

const SWORD: &str = "klaus-lantern-sword";

fn sword_after(seasons: usize) -> Sheet {
    let mut sheet = Sheet::open(SWORD);
    for _ in 0..seasons {
        sheet.record(Page::Wondrous).unwrap();
    }
    sheet
}

/// The items that the ledger has under way.
fn under_way(sheet: &Sheet) -> Vec<(&'static str, i32)> {
    let items = sheet.replay().today.unfinished.clone().leak().iter().map(|work| &work.item);
    items.map(|item| (item.name.get(), item.progress.get())).collect()
}

fn question(sheet: &Sheet, page: Page) -> Option<Question> {
    sheet.document.question(page, &sheet.replay())
}
