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
    let (magus, work) = (&mut document.magus, &mut document.enchantment);
    magus.name = Text::clipped("Mari Amwithig");
    (magus.arts.perdo.score, magus.arts.perdo.puissant) = (Int::clamped(12), true);
    magus.arts.animal.score = Int::clamped(7);
    (magus.intelligence, magus.magic_theory.score) = (Int::clamped(3), Int::clamped(4));
    work.laboratory.aura = Int::clamped(5);
    (work.device.kind, work.device.body.size) = (ItemKind::Lesser, Size::Small);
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
    (power.shape_bonus, power.similar_spell_level) = (Int::clamped(4), Int::clamped(15));
}

/// The book gives the staff alone. Here Mari opens it, with the Magic Theory that it takes.
fn staff(document: &mut Document) {
    wand(document);
    document.magus.magic_theory.score = Int::clamped(6);
    let device = &mut document.enchantment.device;
    (device.kind, device.body.size, device.highest_only) = (ItemKind::Invested, Size::Large, true);
    (device.shape, device.made.name) = (Text::clipped("Staff"), Text::default());
    let tiny = |material| Component { material, size: Size::Tiny };
    device.components = List::clipped([Material::BaseMetal, Material::SemiPreciousGem].map(tiny));
}

fn hephaestion(document: &mut Document) {
    let mut magus =
        crate::systems::core::Magus { name: Text::clipped("Hephaestion"), ..Default::default() };
    (magus.arts.rego.score, magus.arts.terram.score) = (Int::clamped(8), Int::clamped(16));
    (magus.intelligence, magus.philosophiae) = (Int::clamped(3), Int::clamped(4));
    (magus.magic_theory.score, magus.craft.score) = (Int::clamped(5), Int::clamped(5));
    (magus.arts.terram.puissant, magus.craft.puissant, magus.craft.specialty) = (true, true, true);
    (magus.virtues.verditius_magic, magus.virtues.elder_runes) = (true, true);
    (document.magus, document.enchantment.laboratory.aura) = (magus, Int::clamped(3));
}

fn rune_wand(document: &mut Document) {
    hephaestion(document);
    document.magus.magic_theory.specialty = true;
    let work = &mut document.enchantment;
    work.device.body = Component { material: Material::BaseMetal, size: Size::Small };
    (work.device.shape, work.device.technique_rune) =
        (Text::clipped("Wand"), Some(Technique::Rego));
    let power = work.power_mut();
    power.name = Text::clipped("The Earth Split Asunder");
    power.effect = Effect {
        technique: Technique::Rego,
        form: Form::Terram,
        base_level: Int::clamped(3),
        range: Range::Voice,
        target: Target::Part,
        // One for its Special Duration, two for size, and one for a fancy effect.
        extra_steps: Int::clamped(4),
        ..Effect::default()
    };
    (power.maintains_concentration, power.shape_bonus) = (true, Int::clamped(4));
}

/// The book gives only his Rego Vim Lab Total of 20, which leaves 1 for Vim.
fn reforging(document: &mut Document) {
    wand(document);
    hephaestion(document);
    (document.magus.arts.vim.score, document.magus.virtues.reforging) = (Int::clamped(1), true);
    let work = &mut document.enchantment;
    (work.device.making, work.power_mut().finished) = (Making::Acquired, true);
    work.device.made.enchanter = Text::clipped("Mari Amwithig");
    (work.reforging.task, work.reforging.faces) = (Some(Task::Reforge), Faces::of_simple_die(3));
}
