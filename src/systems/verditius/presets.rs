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

/// The source has no sample magus, so these scores are only an illustration.
fn verditius(work: &mut Enchanting) {
    let magus = &mut work.magus;
    magus.technique = Int::clamped(10);
    magus.form = Int::clamped(8);
    magus.intelligence = Int::clamped(3);
    magus.magic_theory = Int::clamped(5);
    magus.verditius_magic = Int::clamped(3);
    work.aura = Int::clamped(3);
}

fn risky(work: &mut Enchanting) {
    verditius(work);
    work.level = Int::clamped(25);
    work.runes = Int::clamped(2);
    work.risky_pawns = Int::clamped(2);
}

fn diamond_sword(work: &mut Enchanting) {
    verditius(work);
    work.magus.crafty = Some(CraftyVirtue::Crafty);
    work.magus.craft = Int::clamped(5);
    work.same_season = true;
    work.parts = List::clipped([
        ItemPart {
            material: ItemMaterial::BaseMetal,
            size: ItemSize::Medium,
            ..ItemPart::default()
        },
        ItemPart { material: ItemMaterial::PreciousGem, bought: true, ..ItemPart::default() },
    ]);
    work.note = Text::clipped(
        "Verditius Tricks gives no figures for this sword, so its vis is from the 5th edition's tables.",
    );
}
