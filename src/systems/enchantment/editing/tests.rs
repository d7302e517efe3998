//! Editing, as the page does it. Hephaestion opens his wand, and then gains 20 of its 40 a season.

use crate::{
    Page,
    dice::Faces,
    form::shapes::ShapePicker,
    input::{Int, Text},
    systems::{
        core::ShapeBonus,
        crafts::report::card::Card,
        enchantment::{
            report::advice,
            rules::{ItemKind, Power},
        },
        sheet::Sheet,
    },
};

fn wand() -> Sheet {
    Sheet::open("hephaestion-wand")
}

fn seasons(sheet: &Sheet) -> String {
    sheet.figure_on(Page::Enchantment, "seasons")
}

#[test]
fn seasons_are_recorded_and_taken_back() {
    let mut sheet = wand();
    sheet.document.enchantment.number_effects();
    let blank = sheet.document.enchantment.clone();
    for (done, left) in [(1, "2 seasons"), (3, "Finished"), (2, "1 season"), (0, "3 seasons")] {
        sheet.act(|it| it.enchant_until(done)).unwrap();
        assert_eq!(
            (seasons(&sheet), sheet.figure_on(Page::Enchantment, "vis-cost")),
            (left.into(), "7".into())
        );
    }
    assert_eq!(sheet.document.enchantment, blank);
}

#[test]
fn a_later_change_leaves_the_past_alone() {
    let mut sheet = wand();
    sheet.act(|it| it.enchant_until(2)).unwrap();
    // 20 are left, at 10 a season.
    sheet.set("enchantment.laboratory.other-total", "-10");
    assert_eq!(seasons(&sheet), "2 seasons");
    sheet.act(|it| it.enchant_until(4)).unwrap();
    sheet.set("enchantment.laboratory.other-total", "-50");
    assert_eq!(seasons(&sheet), "Finished");

    let mut sheet = Sheet::open("mari-charged-wand");
    sheet.act(|it| it.enchant_until(1)).unwrap();
    sheet.set("magus.intelligence", "-3");
    assert_eq!(sheet.figure_on(Page::Enchantment, "charges"), "6");
}

#[test]
fn an_experiment_needs_its_dice_and_a_lost_season_keeps_the_points() {
    let mut sheet = wand();
    sheet.act(|it| it.enchant_until(2)).unwrap();
    sheet.change(|it| it.enchantment.power_mut().next_season.experimenting = true);
    assert!(
        sheet.act(|it| it.enchant_until(3)).unwrap_err().to_string().contains("Enter its dice")
    );
    sheet.change(|it| {
        let next = &mut it.enchantment.power_mut().next_season;
        (next.die, next.chart) = (Faces::new("5").unwrap(), Faces::new("8 3").unwrap());
    });
    sheet.act(|it| it.enchant_until(3)).unwrap();
    let power = sheet.document.enchantment.power();
    let findings = &sheet.document.enchantment.seasons[2].progress.experiment.findings;
    assert_eq!(
        (power.points(), &*findings[0].to_string(), &*seasons(&sheet)),
        (20, "Complete failure", "1 season")
    );
    assert_eq!(power.next_season, Default::default());
}

#[test]
fn a_talismans_recorded_opening_keeps_its_pawns_when_an_effect_is_added() {
    let mut sheet = wand();
    sheet.change(|it| {
        it.enchantment.device.kind = ItemKind::Talisman;
        it.enchantment.device.body.size = Default::default();
        it.enchantment.effects.push(Power::default()).unwrap();
    });
    sheet.act(|it| it.enchant_until(3)).unwrap();
    sheet.act(|it| it.add_effect()).unwrap();
    let work = &sheet.document.enchantment;
    assert_eq!(
        (work.device.openings[0].get(), &*sheet.figure_on(Page::Enchantment, "capacity")),
        (1, "7")
    );
}

#[test]
fn advice_on_the_magus_is_a_trial_and_no_season_is_recorded_during_it() {
    let mut sheet = wand();
    sheet.set("magus.intelligence", "0");
    let before = sheet.document.magus.clone();
    let offer = advice::of(&sheet.document)
        .remove(0)
        .offers
        .into_iter()
        .find(|it| it.what.starts_with("Raise Rego"))
        .unwrap();
    assert!(offer.change.is_trial());
    sheet.act(|it| it.take_advice(&offer.change, &offer.what)).unwrap();
    assert_eq!((&*offer.what, &*seasons(&sheet)), ("Raise Rego to 10", "3 seasons"));
    assert!(sheet.act(|it| it.enchant_until(1)).is_err());
    sheet.put_back();
    assert_eq!(sheet.document.magus, before);
}

#[test]
fn klauss_sword_goes_to_the_bench_and_comes_back_with_its_powers() {
    let mut sheet = Sheet::open("klaus");
    let mari = Sheet::open("mari-wand").document;
    sheet.change(|it| (it.magus, it.enchantment) = (mari.magus.clone(), mari.enchantment.clone()));
    sheet.change(|it| {
        _ = it.enchant(it.item_of(Page::Workshop).unwrap(), it.goods_of(Page::Workshop))
    });
    // Base metal and medium; and Excellent +1 on her 41.
    assert_eq!(
        ["capacity", "lab-total"].map(|name| sheet.figure_on(Page::Enchantment, name)),
        ["15", "42"]
    );
    sheet.act(|it| it.enchant_until(1)).unwrap();
    let card =
        Card::new(&sheet.document.item_of(Page::Enchantment).unwrap(), &sheet.document.rulings);
    assert_eq!(
        (&*card.name, &*card.kind, card.damage_levels),
        ("Great sword", "Lesser enchanted device · Excellent +1", 5)
    );
    let fact = |label| card.facts.iter().find(|fact| fact.0 == label).unwrap().1.as_str();
    assert_eq!(["Maker", "Enchanter"].map(fact), ["Klaus", "Mari Amwithig"]);
    assert!(fact("Power").starts_with("Agony of the Beast. Perdo Animal 15: Voice, Concentration, Individual. Uses a day: up to 24"));
}

#[test]
fn copies_are_recorded_a_season_at_a_time_and_taken_back() {
    let mut sheet = Sheet::open("mari-wand");
    sheet.set("magus.virtues.inventive-genius", "true");
    sheet.change(|it| it.enchantment.power_mut().copies = Int::clamped(4));
    sheet.document.enchantment.number_effects();
    let planned = sheet.document.enchantment.clone();
    // One is invented at 44. Her own text then makes two a season, at 41 without her Genius.
    for (done, left, total) in [
        (1, "2 seasons", "41"),
        (2, "1 season", "41"),
        (3, "Finished", "41"),
        (0, "3 seasons", "44"),
    ] {
        sheet.act(|it| it.enchant_until(done)).unwrap();
        let figures = ["seasons", "lab-total", "vis-cost"];
        assert_eq!(
            figures.map(|name| sheet.figure_on(Page::Enchantment, name)),
            [left, total, "8"]
        );
    }
    assert_eq!(sheet.document.enchantment, planned);
}

#[test]
fn asking_for_no_more_copies_than_are_made_finishes_them() {
    let mut sheet = Sheet::open("mari-wand");
    sheet.change(|it| it.enchantment.power_mut().copies = Int::clamped(3));
    sheet.act(|it| it.enchant_until(1)).unwrap();
    sheet.change(|it| it.enchantment.power_mut().copies = Int::clamped(1));
    assert_eq!(seasons(&sheet), "Finished");
    assert_eq!(sheet.figure_on(Page::Enchantment, "vis-cost"), "2");
}

#[test]
fn an_item_of_quality_keeps_the_bonus_that_it_was_made_with() {
    let mut sheet = wand();
    sheet.set("enchantment.device.kind", "quality");
    assert!(sheet.act(|it| it.enchant_until(1)).is_err());
    sheet.set("enchantment.quality-bonus", "7");
    sheet.act(|it| it.enchant_until(1)).unwrap();
    sheet.set("magus.philosophiae", "6");
    assert_eq!(seasons(&sheet), "Finished");
    assert_eq!(sheet.figure_on(Page::Enchantment, "item-of-quality"), "+4");
    sheet.act(|it| it.enchant_until(0)).unwrap();
    assert_eq!(sheet.figure_on(Page::Enchantment, "item-of-quality"), "+6");
}

#[test]
fn a_reforging_is_taken_once() {
    let mut sheet = Sheet::open("hephaestion-reforging");
    (0..2).for_each(|_| sheet.change(|it| it.take_reforging()));
    assert_eq!(sheet.document.enchantment.device.reforged, Int::clamped(4));
}

#[test]
fn the_workshops_goods_are_conjured_in_its_craftsmans_time() {
    let mut sheet = Sheet::open("klaus");
    sheet.change(|it| it.conjure_goods(&it.clone()));
    // Excellent +1 is 15, and Klaus takes 18 days.
    assert_eq!(sheet.figure_on(Page::CraftMagic, "finesse-ease-factor"), "21");
    sheet.go_to(Page::CraftMagic);
    sheet.enter(&[("work-days", "3"), ("product", "barrels")]);
    assert!(sheet.news.contains("the days of work you entered were cleared"));
    assert_eq!(
        [sheet.value("craft-magic.material"), sheet.value("craft-magic.work-days")],
        ["wood", ""]
    );
}

#[test]
fn other_arts_drop_the_guideline_of_the_effect_shown_power() {
    let mut sheet = wand();
    sheet.change(|it| it.enchantment.power_mut().effect.guideline = Text::clipped("Split rock"));
    assert_eq!(sheet.document.enchantment.power().search_words(), "Split rock Rego Terram");
    sheet.enter(&[("technique", "muto")]);
    assert_eq!(sheet.document.enchantment.power().effect.guideline.get(), "");
}

#[test]
fn a_shape_counts_once() {
    let mut sheet = wand();
    let picker = sheet.tool::<ShapePicker>();
    let shape = ShapeBonus { label: Text::clipped("Spade: move earth"), ..ShapeBonus::default() };
    sheet.act(|it| picker.add(it, &shape)).unwrap();
    assert!(sheet.act(|it| picker.add(it, &shape)).is_err());
}
