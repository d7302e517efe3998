//! Editing, as the page does it. Hephaestion opens his wand, and then gains 20 of its 40 a season.

use crate::{
    Page,
    dice::Faces,
    input::Int,
    library::{Library, stand_in::Browser},
    systems::{
        crafts::report::card::Card,
        enchantment::{
            report::advice,
            rules::{ItemKind, Power},
        },
    },
};

fn wand() -> Library {
    Browser::default().open("hephaestion-wand")
}

fn seasons(tab: &Library) -> String {
    tab.figure(Page::Enchantment, "seasons")
}

#[test]
fn seasons_are_ticked_off_and_taken_back() {
    let mut tab = wand();
    let blank = tab.document().enchantment.clone();
    for (done, left) in [(1, "2 seasons"), (3, "Finished"), (2, "1 season"), (0, "3 seasons")] {
        tab.act(|it| it.tick_until(done)).unwrap();
        assert_eq!(
            (seasons(&tab), tab.figure(Page::Enchantment, "vis-cost")),
            (left.into(), "7".into())
        );
    }
    assert_eq!(tab.document().enchantment, blank);
}

#[test]
fn a_later_change_leaves_the_past_alone() {
    let mut tab = wand();
    tab.act(|it| it.tick_until(2)).unwrap();
    // 20 are left, at 10 a season.
    tab.set("enchantment.laboratory.other-total", "-10");
    assert_eq!(seasons(&tab), "2 seasons");
    tab.act(|it| it.tick_until(4)).unwrap();
    tab.set("enchantment.laboratory.other-total", "-50");
    assert_eq!(seasons(&tab), "Finished");

    let mut tab = Browser::default().open("mari-charged-wand");
    tab.act(|it| it.tick_until(1)).unwrap();
    tab.set("magus.intelligence", "-3");
    assert_eq!(tab.figure(Page::Enchantment, "charges"), "6");
}

#[test]
fn an_experiment_needs_its_dice_and_a_lost_season_keeps_the_points() {
    let mut tab = wand();
    tab.act(|it| it.tick_until(2)).unwrap();
    tab.change(|it| it.enchantment.power_mut().next_season.experimenting = true);
    assert!(tab.act(|it| it.tick_until(3)).unwrap_err().to_string().contains("Enter its dice"));
    tab.change(|it| {
        let next = &mut it.enchantment.power_mut().next_season;
        (next.die, next.chart) = (Faces::new("5").unwrap(), Faces::new("8 3").unwrap());
    });
    tab.act(|it| it.tick_until(3)).unwrap();
    let power = tab.document().enchantment.power();
    assert_eq!(
        (power.points(), power.worked[1].result.get(), &*seasons(&tab)),
        (20, "Complete failure", "1 season")
    );
    assert_eq!(power.next_season, Default::default());
}

#[test]
fn a_talismans_ticked_opening_keeps_its_pawns_when_an_effect_is_added() {
    let mut tab = wand();
    tab.change(|it| {
        it.enchantment.device.kind = ItemKind::Talisman;
        it.enchantment.device.body.size = Default::default();
        it.enchantment.effects.push(Power::default()).unwrap();
    });
    tab.act(|it| it.tick_until(3)).unwrap();
    tab.act(|it| it.add_effect()).unwrap();
    let work = &tab.document().enchantment;
    assert_eq!(
        (work.device.openings[0].get(), &*tab.figure(Page::Enchantment, "capacity")),
        (1, "7")
    );
}

#[test]
fn advice_on_the_magus_is_a_trial_and_no_season_is_ticked_during_it() {
    let mut tab = wand();
    tab.set("magus.intelligence", "0");
    let before = tab.document().magus.clone();
    let offer = advice::of(tab.document())
        .remove(0)
        .offers
        .into_iter()
        .find(|it| it.what.starts_with("Raise Rego"))
        .unwrap();
    tab.change(|it| it.take_advice(&offer.change, &offer.what));
    assert_eq!((&*offer.what, &*seasons(&tab)), ("Raise Rego to 10", "3 seasons"));
    assert!(tab.act(|it| it.tick_until(1)).is_err());
    tab.change(|it| it.put_back());
    assert_eq!(tab.document().magus, before);
}

#[test]
fn klauss_sword_goes_to_the_bench_and_comes_back_with_its_powers() {
    let (mut tab, mari) =
        (Browser::default().open("klaus"), crate::library::stand_in::preset("mari-wand"));
    tab.change(|it| (it.magus, it.enchantment) = (mari.magus.clone(), mari.enchantment.clone()));
    tab.change(|it| {
        _ = it.enchant(it.item_of(Page::Workshop).unwrap(), it.goods_of(Page::Workshop))
    });
    // Base metal and medium; and Excellent +1 on her 41.
    assert_eq!(
        ["capacity", "lab-total"].map(|name| tab.figure(Page::Enchantment, name)),
        ["15", "42"]
    );
    tab.act(|it| it.tick_until(1)).unwrap();
    let card =
        Card::new(&tab.document().item_of(Page::Enchantment).unwrap(), &tab.document().rulings);
    assert_eq!(
        (&*card.name, &*card.kind, card.damage_levels),
        ("Great sword", "Lesser enchanted device · Excellent +1", 5)
    );
    let fact = |label| card.facts.iter().find(|fact| fact.0 == label).unwrap().1.as_str();
    assert_eq!(["Maker", "Enchanter"].map(fact), ["Klaus", "Mari Amwithig"]);
    assert!(fact("Power").starts_with("Agony of the Beast. Perdo Animal 15: Voice, Concentration, Individual. Uses a day: up to 24"));
}

#[test]
fn copies_are_ticked_off_a_season_at_a_time_and_taken_back() {
    let mut tab = Browser::default().open("mari-wand");
    tab.set("magus.virtues.inventive-genius", "true");
    tab.change(|it| it.enchantment.power_mut().copies = Int::clamped(4));
    let planned = tab.document().enchantment.clone();
    // One is invented at 44. Her own text then makes two a season, at 41 without her Genius.
    for (done, left, total) in [
        (1, "2 seasons", "41"),
        (2, "1 season", "41"),
        (3, "Finished", "44"),
        (0, "3 seasons", "44"),
    ] {
        tab.act(|it| it.tick_until(done)).unwrap();
        let figures = ["seasons", "lab-total", "vis-cost"];
        assert_eq!(figures.map(|name| tab.figure(Page::Enchantment, name)), [left, total, "8"]);
    }
    assert_eq!(tab.document().enchantment, planned);
}

#[test]
fn asking_for_no_more_copies_than_are_made_finishes_them() {
    let mut tab = Browser::default().open("mari-wand");
    tab.change(|it| it.enchantment.power_mut().copies = Int::clamped(3));
    tab.act(|it| it.tick_until(1)).unwrap();
    tab.change(|it| it.enchantment.power_mut().copies = Int::clamped(1));
    assert_eq!(seasons(&tab), "Finished");
    assert_eq!(tab.figure(Page::Enchantment, "vis-cost"), "2");
}

#[test]
fn an_item_of_quality_keeps_the_bonus_that_it_was_made_with() {
    let mut tab = wand();
    tab.set("enchantment.device.kind", "quality");
    assert!(tab.act(|it| it.tick_until(1)).is_err());
    tab.set("enchantment.quality-bonus", "7");
    tab.act(|it| it.tick_until(1)).unwrap();
    tab.set("magus.philosophiae", "6");
    assert_eq!(seasons(&tab), "Finished");
    assert_eq!(tab.figure(Page::Enchantment, "item-of-quality"), "+4");
    tab.act(|it| it.tick_until(0)).unwrap();
    assert_eq!(tab.figure(Page::Enchantment, "item-of-quality"), "+6");
}

#[test]
fn a_reforging_is_taken_once() {
    let mut tab = Browser::default().open("hephaestion-reforging");
    (0..2).for_each(|_| tab.change(|it| it.take_reforging()));
    assert_eq!(tab.document().enchantment.device.reforged, Int::clamped(4));
}

#[test]
fn the_workshops_goods_are_conjured_in_its_craftsmans_time() {
    let mut tab = Browser::default().open("klaus");
    tab.change(|it| it.conjure_goods());
    // Excellent +1 is 15, and Klaus takes 18 days.
    assert_eq!(tab.figure(Page::CraftMagic, "finesse-ease-factor"), "21");
    tab.set("craft-magic.goods.product", "barrels");
    assert_eq!(
        [tab.value("craft-magic.material"), tab.value("craft-magic.work-days")],
        ["wood", ""]
    );
}
