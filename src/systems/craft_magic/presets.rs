//! The spells of the books.

use super::rules::{CraftArt, SpellKind};
use crate::{
    Document, Page, Preset,
    input::Int,
    systems::{
        common::quality::Quality,
        core::{Duration, Target},
        crafts::rules::{Product, Stuff},
    },
};

pub(super) const MISPRINTS: &[(&str, &str)] = &[(
    "Rego craft magic's base levels",
    "Societates gives 4 for stone and 1 for prepared timber. The core rules are later, and give 3 for both.",
)];

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::CraftMagic, fill);
    vec![
        example("conjured-sword", "A conjured sword", |it| {
            created(it, Product::Longswords, SpellKind::Ritual, Duration::Momentary);
            let work = &mut it.craft_magic;
            (work.aim, work.variable_quality, work.familiarity) =
                (Quality::Superior, true, Int::clamped(3));
            it.magus.finesse.puissant = true;
        }),
        example("skirmish-sword", "A sword for a skirmish", |it| {
            created(it, Product::Longswords, SpellKind::Formulaic, Duration::Diameter);
        }),
        example("mail-for-a-day", "Mail for a day", |it| {
            created(it, Product::Chainmail, SpellKind::Formulaic, Duration::Sun);
            it.craft_magic.extra_steps = Int::clamped(2);
        }),
        example("mystic-tower", "Conjuring the Mystic Tower", |it| {
            created(it, Product::StoneTowers, SpellKind::Ritual, Duration::Momentary);
            (it.craft_magic.size_steps, it.craft_magic.extra_steps) =
                (Int::clamped(4), Int::clamped(3));
        }),
        example("phantom-blacksmith", "The Phantom Blacksmith", |it| {
            any_of(it, Product::Plowshares)
        }),
        example("mystical-carpenter", "The Mystical Carpenter", |it| any_of(it, Product::Barrels)),
    ]
}

fn created(document: &mut Document, product: Product, kind: SpellKind, duration: Duration) {
    let work = &mut document.craft_magic;
    (work.technique, work.kind, work.duration) = (CraftArt::Creo, kind, duration);
    (work.goods.product, work.material) = (product, product.stuff().unwrap_or(Stuff::Metal));
    (document.magus.intelligence, document.magus.finesse.score) =
        (Int::clamped(3), Int::clamped(6));
}

fn any_of(document: &mut Document, product: Product) {
    let work = &mut document.craft_magic;
    (work.goods.product, work.material) = (product, product.stuff().unwrap_or(Stuff::Metal));
    (work.target, work.any_product) = (Target::Group, true);
    (document.magus.perception, document.magus.finesse.score) = (Int::clamped(1), Int::clamped(5));
}
