use super::rules::{Crafting, DesignKind};
use crate::{
    Page, Preset,
    input::{Int, Text},
};

const MASTER_SMITH: &str = "The text has him finish two items every period. The points carried over make it three in the third.";

pub(super) const MISPRINTS: &[(&str, &str)] = &[("The master smith", MASTER_SMITH)];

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
    crafting.note = Text::clipped(MASTER_SMITH);
}

fn fine_sword(crafting: &mut Crafting) {
    (crafting.crafting_total, crafting.design.kind) = (Int::clamped(24), DesignKind::Weapon);
    [crafting.design.weapon.acting, crafting.design.weapon.effect] = [1, 2].map(Int::clamped);
}

/// The text gives no Writing total; 15 is an illustration.
fn halemar(crafting: &mut Crafting) {
    (crafting.crafting_total, crafting.design.kind) = (Int::clamped(15), DesignKind::Text);
    let book = &mut crafting.design.book;
    (book.subject, book.quality) = (Text::clipped("Geology"), Int::clamped(6));
    [book.author_score, book.target, book.reader_score] = [8, 5, 5].map(Int::clamped);
}
