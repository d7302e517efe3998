//! The examples of the four other systems. Where a text misprints one, its note says so.

use crate::{
    Document, Page, Preset,
    input::{Choice, Int, List, Text},
    systems::{
        core::Armament,
        crafts::misprints,
        house_rules::rules::{Saga, Scribe, Topic},
        legendary::rules::Smithing,
        time_period::rules::{Crafting, DesignKind},
        verditius::rules::{CraftyVirtue, Enchanting, ItemMaterial, ItemPart, ItemSize},
    },
};

pub(crate) fn presets() -> Vec<Preset> {
    let mut presets = Vec::new();
    let mut add = |slug, title, page: Page, fill: &dyn Fn(&mut Document)| {
        let mut document = Document { title: Text::clipped(title), ..Document::default() };
        fill(&mut document);
        presets.push(Preset::new(slug, title, page.label(), page, document));
    };
    add("kusanagi", "Kusanagi's blade", Page::Legendary, &|it| kusanagi(&mut it.legendary));
    add("slow-armor", "Scale armor, slowly", Page::Legendary, &|it| {
        armorer(&mut it.legendary, Armament::FullLeatherScale, [1, 5], "")
    });
    add("rushed-armor", "Scale armor, in a hurry", Page::Legendary, &|it| {
        let note = misprints::RUSHED_ARMOR;
        armorer(&mut it.legendary, Armament::PartialLeatherScale, [3, 7], note);
    });
    add("risky-enchantment", "A risky enchantment", Page::Verditius, &|it| {
        risky(&mut it.verditius)
    });
    add("diamond-sword", "A sword with a diamond", Page::Verditius, &|it| {
        diamond_sword(&mut it.verditius)
    });
    add("master-smith", "The master smith", Page::TimePeriod, &|it| {
        master_smith(&mut it.time_period)
    });
    add("fine-sword", "A fine sword", Page::TimePeriod, &|it| fine_sword(&mut it.time_period));
    add("halemar", "Halemar's text", Page::TimePeriod, &|it| halemar(&mut it.time_period));
    add("created-servant", "A created servant", Page::HouseRules, &|it| {
        it.house_rules.finesse = Int::clamped(5)
    });
    add("lone-scribe", "A scribe left alone", Page::HouseRules, &|it| {
        lone_scribe(&mut it.house_rules)
    });
    presets
}

fn kusanagi(smithing: &mut Smithing) {
    let smith = &mut smithing.smith;
    smith.name = Text::clipped("Kusanagi");
    (smith.strength, smith.weaponsmithing, smith.rank) =
        (Int::clamped(3), Int::clamped(8), Int::clamped(5));
    (smithing.item, smithing.name) = (Armament::LongSword, Text::clipped("Kusanagi Blade"));
    smithing.modifications.attack = Int::clamped(3);
    smithing.modifications.defense = Int::clamped(2);
    smithing.note = Text::clipped(misprints::KUSANAGI);
}

fn armorer(smithing: &mut Smithing, item: Armament, [strength, score]: [i32; 2], note: &str) {
    (smithing.smith.strength, smithing.smith.blacksmithing) =
        (Int::clamped(strength), Int::clamped(score));
    (smithing.item, smithing.note) = (item, Text::clipped(note));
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

fn master_smith(crafting: &mut Crafting) {
    crafting.crafting_total = Int::clamped(24);
    crafting.note = Text::clipped(misprints::MASTER_SMITH);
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

fn lone_scribe(saga: &mut Saga) {
    saga.topic = Topic::Scribes;
    let scribe =
        Scribe { magic_theory: Int::clamped(2), seasons: Int::clamped(2), ..Scribe::default() };
    saga.scribes = List::clipped([scribe]);
}
