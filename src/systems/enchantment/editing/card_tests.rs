//! What an enchanted item's card claims.

use crate::{
    Document, Page, Preset,
    input::{Int, Text},
    systems::{
        common::quality::Quality,
        core::Duration,
        crafts::{report::card::Card, rules::Item},
        enchantment::rules::{BaseItem, ItemKind, Size},
    },
};

fn preset(slug: &str) -> Document {
    Preset::find(slug).unwrap().document
}

fn card(document: &Document) -> Card {
    Card::new(&document.item_of(Page::Enchantment).unwrap(), &document.rulings)
}

fn facts(document: &Document, label: &str) -> Vec<String> {
    let facts = card(document).facts.into_iter();
    facts.filter(|fact| fact.0 == label).map(|fact| fact.1).collect()
}

/// The first sentence of each power.
fn openings(document: &Document) -> Vec<String> {
    let powers = facts(document, "Power");
    powers.iter().map(|power| power.split(". ").next().unwrap().into()).collect()
}

#[test]
fn a_card_has_only_a_bonus_that_was_chosen() {
    let mut wand = preset("mari-wand");
    assert_eq!(card(&wand).kind, "Lesser enchanted device, planned");
    assert!(facts(&wand, "Bonus").is_empty());
    wand.enchantment.device.shows_superior_bonus = true;
    assert_eq!(facts(&wand, "Bonus"), ["+1 on one chosen kind of roll"]);
    wand.enchantment.device.base_item = BaseItem::Wondrous;
    assert!(facts(&wand, "Bonus").is_empty());
    wand.enchant(Item { quality: Quality::Superior, ..Item::default() }, None);
    assert_eq!(facts(&wand, "Bonus"), ["+1 on one chosen kind of roll"]);
}

#[test]
fn only_a_finished_power_reads_like_one() {
    let mut wand = preset("hephaestion-wand");
    for (done, opening) in [
        (1, "Not yet instilled"),
        (2, "Unfinished, with 20 of 40 points"),
        (3, "The Earth Split Asunder"),
    ] {
        wand.enchant_until(done).unwrap();
        assert_eq!(openings(&wand), [opening]);
    }
    // The rune and the first effect leave 5 of the 10 pawns, and the rune adds 5 to each level.
    wand.add_effect().unwrap();
    for (other_level, opening) in [
        (44, "Not yet instilled"),
        (45, "Cannot be instilled, because the item has no room for it"),
        (90, "Cannot be instilled, because the Lab Total is too low"),
    ] {
        wand.enchantment.power_mut().other_level = Int::clamped(other_level);
        assert_eq!(openings(&wand), ["The Earth Split Asunder", opening]);
    }
    assert_eq!(wand.item_of(Page::Enchantment).unwrap().effect_levels.get(), 40);
    wand.enchantment.power_mut().effect.duration = Duration::Year;
    assert_eq!(openings(&wand)[1], "Cannot be instilled, because it needs a Ritual");
}

#[test]
fn an_item_with_no_effect_has_no_power() {
    let mut wand = preset("mari-wand");
    wand.enchantment.effects = Default::default();
    assert!(facts(&wand, "Power").is_empty());
    assert_eq!(card(&wand).kind, "Lesser enchanted device, planned");
}

#[test]
fn each_lesser_item_has_its_own_card() {
    let mut wands = preset("mari-wand");
    wands.enchantment.power_mut().copies = Int::clamped(2);
    wands.enchant_until(1).unwrap();
    assert_eq!(openings(&wands), ["Instilled in only 1 of the 2 items so far"]);
    wands.enchant_until(2).unwrap();
    wands.add_effect().unwrap();
    assert_eq!(card(&wands).name, "Wand");
    let ring = wands.enchantment.power_mut();
    ring.own_item.name = Text::clipped("Ring");
    ring.own_item.size = Some(Size::Tiny);
    assert_eq!(card(&wands).name, "Ring");
    assert_eq!(openings(&wands), ["Not yet instilled"]);
    wands.enchantment.in_hand = Int::clamped(0);
    assert_eq!(card(&wands).kind, "Lesser enchanted device, one of 2");
    assert_eq!(openings(&wands), ["Agony of the Beast"]);
}

#[test]
fn a_charged_items_card_has_its_share_of_the_charges() {
    // Without the wand's bonuses the second effect has 34, and 34 − 15 − 1 makes 4 charges.
    let mut wands = preset("mari-charged-wand");
    wands.add_item_to_season().unwrap();
    wands.enchantment.power_mut().own_charges = Some(Int::clamped(1));
    wands.enchant_until(1).unwrap();
    assert!(facts(&wands, "Power")[0].contains("1 charge,"));
    wands.enchantment.in_hand = Int::clamped(0);
    assert!(facts(&wands, "Power")[0].contains("3 charges,"));
}

#[test]
fn an_item_of_qualitys_card_has_its_bonus() {
    let mut sword = preset("hephaestion-wand");
    sword.enchantment.device.kind = ItemKind::Quality;
    sword.enchantment.quality_bonus = Int::clamped(4);
    sword.enchantment.quality_use = Text::clipped("harming bodies");
    assert_eq!(facts(&sword, "Power"), ["Not yet made. +4 to rolls for: harming bodies"]);
    sword.enchant_until(1).unwrap();
    assert_eq!(card(&sword).kind, "Item of Quality");
    assert_eq!(facts(&sword, "Power"), ["+4 to rolls for: harming bodies"]);
}
