//! A Hermetic item going out to Foundry.

use officina::{
    Document, Page, Preset,
    format::foundry,
    input::Choice,
    systems::{
        core::{Armament, Duration, Form, Range, Target, Technique, UsesPerDay},
        enchantment::rules::{Expiry, ItemKind, Material, Size},
    },
};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    foundry_schema::{capacity, check, level},
    strategies::{document, seeded},
};

/// The `system` of a page's file, once the file has passed the schema.
fn export(document: &Document, page: Page) -> Value {
    let file = serde_json::from_str(&foundry::write_item_of(document, page).unwrap()).unwrap();
    check(&file);
    file["system"].clone()
}

fn item(device: Value, effects: Value) -> Value {
    let magus =
        json!({"name": "Ada", "magic-theory": {"score": 10}, "arts": {"creo": {"score": 30}}});
    let inputs = json!({"magus": magus, "enchantment": {"device": device, "effects": effects}});
    export(&serde_json::from_value(inputs).unwrap(), Page::Enchantment)
}

/// One finished effect of an invested device.
fn effect(mut power: Value) -> Value {
    power["finished"] = json!(true);
    item(json!({"already-open": true}), json!([power]))["enchantments"]["effects"][0].clone()
}

fn finished(slug: &str) -> Document {
    let mut document = Preset::find(slug).unwrap().document;
    document.enchantment.effects[0].finished = true;
    document
}

fn describes(system: &Value, words: &str) -> bool {
    system["description"].as_str().unwrap().contains(words)
}

#[test]
fn maris_wand_is_a_lesser_enchanted_item() {
    let wand = export(&finished("mari-wand"), Page::Enchantment);
    let enchantments = &wand["enchantments"];
    assert_eq!([&wand["state"], &wand["source"]], ["enchanted", "ArM5"]);
    assert_eq!([&enchantments["state"], &enchantments["author"]], ["lesser", "Mari Amwithig"]);
    assert_eq!((capacity(enchantments), &enchantments["charges"]), (4, &json!(1)));
    let agony = &enchantments["effects"][0];
    assert_eq!((&agony["name"], level(agony)), (&json!("Agony of the Beast"), 20));
    let design = ["technique", "form", "range", "duration", "target"];
    assert_eq!(
        design.map(|it| &agony["system"][it]["value"]),
        ["pe", "an", "voice", "conc", "ind"]
    );
    assert_eq!(agony["system"]["effectfrequency"], "5");
    assert_eq!(agony["system"]["general"], false);
    assert!(enchantments["bonuses"].as_array().unwrap().iter().any(|bonus| bonus["value"] == 4));
}

#[test]
fn only_finished_effects_work() {
    let planned = export(&Preset::find("mari-wand").unwrap().document, Page::Enchantment);
    assert_eq!([&planned["state"], &planned["source"]], ["inert", "ArM5"]);
    assert!(describes(&planned, "not among its enchantments in Foundry: Agony of the Beast."));
    let effects =
        json!([{"name": "Glow", "finished": true}, {"name": "Burn", "worked": [{"points": 1}]}]);
    let half = item(json!({"already-open": true}), effects);
    assert_eq!(half["enchantments"]["effects"].as_array().unwrap().len(), 1);
    assert_eq!(half["enchantments"]["effects"][0]["name"], "Glow");
    assert!(describes(&half, "not among its enchantments in Foundry: Burn."));
}

#[test]
fn the_state_follows_the_seasons_that_are_done() {
    for (kind, seasons, is_finished, expected) in [
        ("invested", 0, false, json!(["inert", null])),
        ("invested", 1, false, json!(["appraised", "prepared"])),
        ("invested", 1, true, json!(["enchanted", "major"])),
        ("talisman", 1, false, json!(["appraised", "prepared"])),
        ("talisman", 2, false, json!(["appraised", "talisman"])),
        ("talisman", 2, true, json!(["enchanted", "talisman"])),
        ("charged", 0, false, json!(["inert", null])),
    ] {
        let device = json!({"kind": kind, "seasons-prepared": seasons});
        let system = item(device, json!([{"name": "Glow", "finished": is_finished}]));
        assert_eq!(json!([system["state"], system["enchantments"]["state"]]), expected, "{kind}");
        assert_eq!(describes(&system, "attunements"), expected[1] == "talisman");
    }
}

#[test]
fn a_charged_item_has_charges_in_place_of_uses() {
    let power = json!({"finished": true, "charges": 6, "uses-per-day": "24"});
    let enchantments = &item(json!({"kind": "charged"}), json!([power]))["enchantments"];
    assert_eq!(enchantments["state"], "charged");
    assert_eq!([&enchantments["charges"], &enchantments["originalCharges"]], [6, 6]);
    assert_eq!(level(&enchantments["effects"][0]), 1);
}

#[test]
fn copies_are_a_quantity_and_share_their_charges() {
    let lesser = json!({"kind": "lesser"});
    let begun = json!([{"name": "Glow", "copies": 3, "worked": [{"points": 1, "items": 2}]}]);
    let lamps = item(lesser, begun);
    assert_eq!(json!([lamps["state"], lamps["quantity"]]), json!(["enchanted", 2]));
    for (copies, expected) in [(3, [3, 2]), (4, [1, 6])] {
        let power = json!({"name": "Glow", "finished": true, "charges": 6, "copies": copies});
        let candles = item(json!({"kind": "charged"}), json!([power]));
        assert_eq!([&candles["quantity"], &candles["enchantments"]["charges"]], expected);
        assert_eq!(describes(&candles, "do not divide evenly"), copies == 4);
    }
}

#[test]
fn of_several_lesser_items_the_one_on_show_goes_out() {
    let effects = json!([
        {"name": "Glow", "finished": true},
        {"name": "Burn", "finished": true, "own-item": {"material": "silver", "size": "small"}},
    ]);
    for (shown, name, pawns) in [(0, "Glow", 2), (1, "Burn", 12)] {
        let work = json!({"device": {"kind": "lesser"}, "effects": effects, "in-hand": shown});
        let document = serde_json::from_value(json!({"enchantment": work})).unwrap();
        let enchantments = &export(&document, Page::Enchantment)["enchantments"];
        assert_eq!(enchantments["effects"].as_array().unwrap().len(), 1);
        assert_eq!(enchantments["effects"][0]["name"], name);
        assert_eq!(capacity(enchantments), pawns);
    }
    let reforged = item(json!({"kind": "lesser", "reforged": 4}), effects);
    assert_eq!(reforged["enchantments"]["state"], "major");
}

#[test]
fn an_item_of_quality_cites_mystery_cults_and_an_empty_page_has_no_magic() {
    let work = json!({"device": {"kind": "quality"}, "quality-bonus": 3, "quality-made": 3});
    let document = serde_json::from_value(json!({"enchantment": work})).unwrap();
    let tool = export(&document, Page::Enchantment);
    assert_eq!([&tool["state"], &tool["source"]], ["inert", "HoH:MC"]);
    assert!(describes(&tool, "+3") && describes(&tool, "add it to rolls by hand"));
    assert_eq!(export(&Document::default(), Page::Enchantment)["state"], "inert");
}

#[test]
fn foundry_arrives_at_the_modified_level() {
    for (mut power, expected, offset) in [
        (json!({"uses-per-day": "unlimited", "penetration": 5}), 23, 0),
        (json!({"restricted": true, "linked-trigger": true, "environmental-trigger": true}), 19, 0),
        (json!({"maintains-concentration": true}), 15, 0),
        // Sun is two magnitudes, and two uses and the trigger are 4 levels.
        (json!({"constant": true}), 24, 0),
        (json!({"fast-trigger": true, "other-level": -2}), 13, 3),
        (json!({"effect": {"extra-steps": 1, "extras": [{"magnitudes": 2}]}}), 25, 0),
        (json!({"effect": {"extra-steps": -2}}), 4, -6),
    ] {
        power["effect"]["base-level"] = json!(10);
        let exported = effect(power.clone());
        assert_eq!(level(&exported), expected, "{power}");
        assert_eq!(exported["system"]["levelOffset"], offset, "{power}");
        assert_eq!(describes(&exported["system"], "marked as General"), offset != 0);
    }
    // Base 3 and seven magnitudes are 30, with 5 to maintain concentration and 5 for the rune.
    let wand = export(&finished("hephaestion-wand"), Page::Enchantment);
    assert_eq!(level(&wand["enchantments"]["effects"][0]), 40);
}

#[test]
fn requisites_and_expiry_are_kept() {
    let design = json!({"technique-requisites": ["rego"], "form-requisites": ["imaginem"]});
    let system = &effect(json!({"effect": design, "expiry": "7-years"}))["system"];
    assert_eq!([&system["technique-req"]["re"], &system["technique-req"]["cr"]], [true, false]);
    assert_eq!([&system["form-req"]["im"], &system["form-req"]["ig"]], [true, false]);
    assert_eq!(system["expiry"], "7");
}

#[test]
fn foundry_arrives_at_the_capacity() {
    // A large wooden staff holds 8, and a tiny semi-precious gem 12.
    for (further, expected) in [
        (json!({}), 20),
        (json!({"highest-only": true}), 12),
        (json!({"tenfolds": 2}), 24),
        (json!({"reforged": 7}), 27),
        (json!({"kind": "talisman", "highest-only": true, "openings": [4, 3]}), 19),
    ] {
        let mut device = further.clone();
        device["already-open"] = json!(true);
        device["body"] = json!({"material": "wood", "size": "large"});
        device["components"] = json!([{"material": "semi-precious-gem"}]);
        let staff = item(device, json!([]));
        assert_eq!(capacity(&staff["enchantments"]), expected, "{further}");
        assert!(!describes(&staff, "though Foundry"));
    }
    let shrunk = item(json!({"already-open": true, "reforged": -1}), json!([]));
    assert!(describes(&shrunk, "Its capacity is 1 pawn of vis, though Foundry makes it 2."));
}

#[test]
fn an_opening_that_is_only_planned_adds_no_capacity() {
    let large = json!([{"effect": {"base-level": 50}}]);
    let talisman = item(json!({"kind": "talisman", "already-open": true}), large);
    assert_eq!(capacity(&talisman["enchantments"]), 2);
}

#[test]
fn a_broken_item_has_no_enchantments() {
    for (damage, state) in [(0, "enchanted"), (99, "inert")] {
        let device = json!({"kind": "lesser", "made": {"damage": damage}});
        assert_eq!(item(device, json!([{"name": "Glow", "finished": true}]))["state"], state);
    }
}

#[test]
fn a_card_alone_says_that_its_effects_are_only_words() {
    let mut document = finished("mari-wand");
    document.rolls.item = document.item_of(Page::Enchantment).unwrap();
    document.enchantment = Default::default();
    let wand = export(&document, Page::Rolls);
    assert_eq!([&wand["state"], &wand["source"]], ["inert", "ArM5"]);
    assert!(describes(&wand, "only as words"));
    let sword = export(&Preset::find("klaus").unwrap().document, Page::Workshop);
    assert_eq!([&sword["state"], &sword["source"]], ["inert", "C&G"]);
}

#[test]
fn every_choice_has_a_key_that_foundry_knows() {
    fn nth<T: Choice>(index: usize) -> T {
        T::ALL[index % T::ALL.len()]
    }
    let mut document = finished("mari-wand");
    let kinds = [ItemKind::Invested, ItemKind::Lesser, ItemKind::Charged, ItemKind::Talisman];
    for index in 0..Armament::ALL.len() * kinds.len() {
        let device = &mut document.enchantment.device;
        device.kind = kinds[index / Armament::ALL.len()];
        device.made.armament = Some(nth(index));
        device.body.material = nth::<Material>(index);
        device.body.size = nth::<Size>(index);
        let power = &mut document.enchantment.effects[0];
        power.effect.technique = nth::<Technique>(index);
        power.effect.form = nth::<Form>(index);
        power.effect.range = nth::<Range>(index);
        power.effect.duration = nth::<Duration>(index);
        power.effect.target = nth::<Target>(index);
        power.uses_per_day = nth::<UsesPerDay>(index);
        power.expiry = nth::<Expiry>(index);
        let wand = export(&document, Page::Enchantment);
        let agony = &wand["enchantments"]["effects"][0];
        let report = officina::evaluate(&document, Page::Enchantment);
        assert_eq!(Some(level(agony) as f64), report.figure("modified-level").unwrap().value);
        assert_eq!(agony["system"]["levelOffset"], 0);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_enchanted_item_fits_the_schema(mut document in document()) {
        for power in document.enchantment.effects.iter_mut() {
            power.finished = true;
        }
        export(&document, Page::Enchantment);
    }
}
