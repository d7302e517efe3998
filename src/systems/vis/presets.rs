use crate::{
    Document, Page, Preset,
    input::{Int, List, Text},
    systems::core::{ArtName, StockRow},
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("medium-vis", "The vis of a covenant of medium power", Page::Vis, medium)]
}

/// The book gives only the covenant's totals, of 100 pawns in store and 20 a year.
fn medium(document: &mut Document) {
    let magus = &mut document.magus;
    magus.name = Text::clipped("A magus of the example covenant");
    magus.arts.creo.score = Int::clamped(10);
    magus.arts.vim.score = Int::clamped(8);
    magus.intelligence = Int::clamped(3);
    magus.magic_theory.score = Int::clamped(4);
    document.enchantment.laboratory.aura = Int::clamped(5);
    let rows = [(ArtName::Creo, 20, 5, 0), (ArtName::Corpus, 30, 5, 0), (ArtName::Vim, 50, 10, 14)];
    document.vis.example_stock =
        List::clipped(rows.map(|(art, opening, harvest, spending)| StockRow {
            art,
            opening: Int::clamped(opening),
            harvest: Int::clamped(harvest),
            spending: Int::clamped(spending),
        }));
}
