use crate::{
    Document, Page, Preset,
    input::{Int, Text},
    systems::core::ArtName,
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("quintus-summa", "Quintus's summa on Ignem", Page::Book, summa)]
}

fn summa(document: &mut Document) {
    let magus = &mut document.magus;
    magus.name = Text::clipped("Quintus");
    magus.arts.ignem.score = Int::clamped(24);
    magus.communication = Int::clamped(-1);
    document.choose_book_art(Some(ArtName::Ignem));
    document.book.copyist_score = Int::clamped(5);
}
