use super::rules::{Crafting, DesignKind};
use crate::{
    Page, Preset,
    input::{Int, Text},
};

pub(super) const MISPRINTS: &[(&str, &str)] = &[(
    "The master smith",
    "Time-Period Crafting has the smith finish two items in every period. The points carried over make it three in the third.",
)];

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::TimePeriod, fill);
    vec![
        example("master-smith", "The master smith", |it| master_smith(&mut it.time_period)),
        example("fine-sword", "A fine sword", |it| fine_sword(&mut it.time_period)),
        example("halemar", "Halemar's text", |it| halemar(&mut it.time_period)),
    ]
}

fn master_smith(crafting: &mut Crafting) {
    crafting.crafting_total = Int::clamped(24);
}

fn fine_sword(crafting: &mut Crafting) {
    crafting.crafting_total = Int::clamped(24);
    crafting.design.kind = DesignKind::Weapon;
    crafting.design.weapon.acting = Int::clamped(1);
    crafting.design.weapon.effect = Int::clamped(2);
}

/// The source gives no Writing total, so 15 is only an illustration.
fn halemar(crafting: &mut Crafting) {
    crafting.crafting_total = Int::clamped(15);
    crafting.design.kind = DesignKind::Text;
    let book = &mut crafting.design.book;
    book.subject = Text::clipped("Geology");
    book.quality = Int::clamped(6);
    book.author_score = Int::clamped(8);
    book.target = Int::clamped(5);
    book.reader_score = Int::clamped(5);
}
