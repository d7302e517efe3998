//! The examples of the core rules and of Mystery Cults.

use super::rules::{Component, ItemKind, Making, Material, Size, Task};
use crate::{
    Document, Page, Preset,
    dice::Faces,
    input::{Int, List, Text},
    systems::core::{Duration, Effect, Form, Range, Target, Technique, UsesPerDay},
};

pub(super) const MISPRINTS: &[(&str, &str)] = &[
    (
        "Hephaestion's wand",
        "Mystery Cults credits the cheaper opening to Hephaestion's runes, though it comes from his Craft. It also has the wand maintain concentration on a spell whose Duration is Special.",
    ),
    (
        "The Extraordinary Results Chart",
        "Its last row is printed as 12, and means 12 or more. The explosion is row 4 of a Disaster, not 3.",
    ),
];

pub(super) fn presets() -> Vec<Preset> {
    let example = |slug, title, fill| Preset::filled(slug, title, Page::Enchantment, fill);
    vec![
        example("mari-wand", "Mari's Wand of Bestial Agony", wand),
        example("mari-charged-wand", "Mari's charged wand", |it| {
            wand(it);
            it.enchantment.device.kind = ItemKind::Charged;
            it.enchantment.power_mut().uses_per_day = UsesPerDay::One;
        }),
        example("compound-staff", "A staff shod in iron, with a quartz", staff),
        example("hephaestion-wand", "Hephaestion's wand", rune_wand),
        example("hephaestion-reforging", "Hephaestion reforges Mari's wand", reforging),
    ]
}

fn wand(document: &mut Document) {
    let magus = &mut document.magus;
    let work = &mut document.enchantment;
    magus.name = Text::clipped("Mari Amwithig");
    magus.arts.perdo.score = Int::clamped(12);
    magus.arts.perdo.puissant = true;
    magus.arts.animal.score = Int::clamped(7);
    magus.intelligence = Int::clamped(3);
    magus.magic_theory.score = Int::clamped(4);
    work.laboratory.aura = Int::clamped(5);
    work.device.kind = ItemKind::Lesser;
    work.device.body.size = Size::Small;
    work.device.shape = Text::clipped("Wand");
    work.device.made.name = Text::clipped("Wand of Bestial Agony");
    let power = work.power_mut();
    power.name = Text::clipped("Agony of the Beast");
    power.effect = Effect {
        technique: Technique::Perdo,
        form: Form::Animal,
        base_level: Int::clamped(4),
        range: Range::Voice,
        duration: Duration::Concentration,
        ..Effect::default()
    };
    power.uses_per_day = UsesPerDay::TwentyFour;
    power.shape_bonus = Int::clamped(4);
    power.similar_spell_level = Int::clamped(15);
}

/// The book gives only the staff. Mari opens it here, with the Magic Theory that the opening needs.
fn staff(document: &mut Document) {
    wand(document);
    document.magus.magic_theory.score = Int::clamped(6);
    let device = &mut document.enchantment.device;
    device.kind = ItemKind::Invested;
    device.body.size = Size::Large;
    device.highest_only = true;
    device.shape = Text::clipped("Staff");
    device.made.name = Text::default();
    let tiny = |material| Component { material, size: Size::Tiny };
    device.components = List::clipped([Material::BaseMetal, Material::SemiPreciousGem].map(tiny));
}

fn hephaestion(document: &mut Document) {
    let mut magus =
        crate::systems::core::Magus { name: Text::clipped("Hephaestion"), ..Default::default() };
    magus.arts.rego.score = Int::clamped(8);
    magus.arts.terram.score = Int::clamped(16);
    magus.intelligence = Int::clamped(3);
    magus.philosophiae = Int::clamped(4);
    magus.magic_theory.score = Int::clamped(5);
    magus.craft.score = Int::clamped(5);
    magus.arts.terram.puissant = true;
    magus.craft.puissant = true;
    magus.craft.specialty = true;
    magus.virtues.verditius_magic = true;
    magus.virtues.elder_runes = true;
    document.magus = magus;
    document.enchantment.laboratory.aura = Int::clamped(3);
}

fn rune_wand(document: &mut Document) {
    hephaestion(document);
    document.magus.magic_theory.specialty = true;
    let work = &mut document.enchantment;
    work.device.body = Component { material: Material::BaseMetal, size: Size::Small };
    work.device.shape = Text::clipped("Wand");
    work.device.technique_rune = Some(Technique::Rego);
    let power = work.power_mut();
    power.name = Text::clipped("The Earth Split Asunder");
    power.effect = Effect {
        technique: Technique::Rego,
        form: Form::Terram,
        base_level: Int::clamped(3),
        range: Range::Voice,
        target: Target::Part,
        // The extra magnitudes are one for the Special Duration, two for size and one for a fancy
        // effect.
        extra_steps: Int::clamped(4),
        ..Effect::default()
    };
    power.maintains_concentration = true;
    power.shape_bonus = Int::clamped(4);
}

/// The book gives only Hephaestion's Rego Vim Lab Total of 20, which leaves 1 for Vim.
fn reforging(document: &mut Document) {
    wand(document);
    hephaestion(document);
    document.magus.arts.vim.score = Int::clamped(1);
    document.magus.virtues.reforging = true;
    let work = &mut document.enchantment;
    work.device.making = Making::Acquired;
    work.power_mut().finished = true;
    work.device.made.enchanter = Text::clipped("Mari Amwithig");
    work.reforging.task = Some(Task::Reforge);
    work.reforging.faces = Faces::of_simple_die(3);
}
