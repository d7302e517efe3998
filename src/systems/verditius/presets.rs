use super::rules::{CraftyVirtue, Enchanting, ItemMaterial, ItemPart, ItemSize};
use crate::{
    Page, Preset,
    input::{Int, List, Text},
};

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::Verditius, fill);
    vec![
        example("risky-enchantment", "A risky enchantment", |it| risky(&mut it.verditius)),
        example("diamond-sword", "A sword with a diamond", |it| diamond_sword(&mut it.verditius)),
    ]
}

/// The text has no magus, so these scores are only an illustration.
fn verditius(work: &mut Enchanting) {
    let magus = &mut work.magus;
    [magus.technique, magus.form, magus.magic_theory, magus.verditius_magic] =
        [10, 8, 5, 3].map(Int::clamped);
    (magus.intelligence, work.aura) = (Int::clamped(3), Int::clamped(3));
}

fn risky(work: &mut Enchanting) {
    verditius(work);
    (work.level, work.runes, work.risky_pawns) =
        (Int::clamped(25), Int::clamped(2), Int::clamped(2));
}

fn diamond_sword(work: &mut Enchanting) {
    verditius(work);
    (work.magus.crafty, work.magus.craft, work.same_season) =
        (Some(CraftyVirtue::Crafty), Int::clamped(5), true);
    work.parts = List::clipped([
        ItemPart {
            material: ItemMaterial::BaseMetal,
            size: ItemSize::Medium,
            ..ItemPart::default()
        },
        ItemPart { material: ItemMaterial::PreciousGem, bought: true, ..ItemPart::default() },
    ]);
    work.note = Text::clipped(
        "The text gives no figures for this sword; its vis is from the 5th edition's tables.",
    );
}
