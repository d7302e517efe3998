use crate::{
    Document, Page, Preset,
    input::{Int, Text},
};

pub(super) fn presets() -> Vec<Preset> {
    vec![Preset::filled("darius-ritual", "Darius's Longevity Ritual", Page::Longevity, darius)]
}

/// The book does not print the aura. An aura of 5 gives its Lab Total of 35.
fn darius(document: &mut Document) {
    let magus = &mut document.magus;
    magus.name = Text::clipped("Darius");
    magus.arts.creo.score = Int::clamped(10);
    magus.arts.corpus.score = Int::clamped(13);
    magus.intelligence = Int::clamped(3);
    magus.magic_theory.score = Int::clamped(4);
    magus.life.aging.age = Int::clamped(34);
    magus.life.aging.living_conditions = Int::clamped(1);
    document.enchantment.laboratory.aura = Int::clamped(5);
}
