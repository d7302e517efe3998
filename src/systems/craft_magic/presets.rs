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
            creo_spell(it, Product::Longswords, SpellKind::Ritual, Duration::Momentary);
            let work = &mut it.craft_magic;
            work.aim = Quality::Superior;
            work.variable_quality = true;
            work.familiarity = Int::clamped(3);
            it.magus.finesse.puissant = true;
        }),
        example("skirmish-sword", "A sword for a skirmish", |it| {
            creo_spell(it, Product::Longswords, SpellKind::Formulaic, Duration::Diameter);
        }),
        example("mail-for-a-day", "Mail for a day", |it| {
            creo_spell(it, Product::Chainmail, SpellKind::Formulaic, Duration::Sun);
            it.craft_magic.extra_steps = Int::clamped(2);
        }),
        example("mystic-tower", "Conjuring the Mystic Tower", |it| {
            creo_spell(it, Product::StoneTowers, SpellKind::Ritual, Duration::Momentary);
            it.craft_magic.size_steps = Int::clamped(4);
            it.craft_magic.extra_steps = Int::clamped(3);
        }),
        example("phantom-blacksmith", "The Phantom Blacksmith", |it| {
            rego_spell(it, Product::Plowshares)
        }),
        example("mystical-carpenter", "The Mystical Carpenter", |it| {
            rego_spell(it, Product::Barrels)
        }),
    ]
}

fn creo_spell(document: &mut Document, product: Product, kind: SpellKind, duration: Duration) {
    let work = &mut document.craft_magic;
    work.technique = CraftArt::Creo;
    work.kind = kind;
    work.duration = duration;
    work.goods.product = product;
    work.material = product.stuff().unwrap_or(Stuff::Metal);
    document.magus.intelligence = Int::clamped(3);
    document.magus.finesse.score = Int::clamped(6);
}

fn rego_spell(document: &mut Document, product: Product) {
    let work = &mut document.craft_magic;
    work.goods.product = product;
    work.material = product.stuff().unwrap_or(Stuff::Metal);
    work.target = Target::Group;
    work.any_product = true;
    document.magus.perception = Int::clamped(1);
    document.magus.finesse.score = Int::clamped(5);
}
