use officina::{
    Document, Page, evaluate,
    format::{
        foundry::{Actor, Answers},
        import,
    },
    input::Int,
    systems::{
        core::{CharacteristicName, Realm},
        crafts::rules::{Craftsman, Rank, Wealth},
    },
};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::strategies::{leaves, scalar, seeded};

const CRAFT: &str = "system.bonuses.skills.craft_blacksmith";

fn file_with(changes: &[(&str, Value)]) -> String {
    let mut file: Value = serde_json::from_str(include_str!("../fixtures/actor.json")).unwrap();
    for (pointer, value) in changes {
        *file.pointer_mut(pointer).unwrap() = value.clone();
    }
    file.to_string()
}

fn actor(changes: &[(&str, Value)]) -> Actor {
    Actor::read(&file_with(changes)).unwrap()
}

fn by_strength() -> Answers {
    let mut answers = Answers::default();
    answers.primary = CharacteristicName::Strength;
    answers
}

fn craftsman(changes: &[(&str, Value)]) -> Craftsman {
    actor(changes).document(&by_strength()).craftsman
}

fn total(document: &Document) -> String {
    evaluate(document, Page::Workshop).figure("workshop-total").unwrap().text.clone()
}

/// In the layout of Foundry 12.
fn effect(key: &str, mode: i32, value: &str) -> Value {
    json!([{"changes": [{"key": key, "mode": mode, "value": value}]}])
}

#[test]
fn an_ability_is_found_by_its_key_whatever_its_name() {
    let smith = actor(&[]);
    assert_eq!((smith.trades(), smith.warnings()), (vec!["Métier : forgeron 5+2".into()], vec![]));
    assert_eq!(total(&smith.document(&by_strength())), "9");
    let Craftsman { wealth, leadership, communication, aging, .. } = craftsman(&[]);
    assert_eq!(
        (wealth, leadership.get(), communication.get(), aging.age.get()),
        (Wealth::Average, 2, -1, 29)
    );
}

#[test]
fn both_layouts_of_effects_agree_and_idle_ones_do_not_count() {
    assert_eq!(
        actor(&[("/items/1/effects", effect(&format!("{CRAFT}.bonus"), 2, "2"))]),
        actor(&[])
    );
    assert!(!craftsman(&[("/items/1/effects/0/transfer", json!(false))]).puissant);
    let mut copy = effect(&format!("{CRAFT}.bonus"), 2, "2");
    copy[0]["disabled"] = json!(true);
    assert_eq!(actor(&[("/effects", copy.clone())]), actor(&[]));
    (copy[0]["disabled"], copy[0]["origin"]) = (json!(false), json!("Actor.a.Item.puissant1"));
    assert_eq!(actor(&[("/effects", copy)]), actor(&[]));
}

#[test]
fn affinity_multiplies_the_stored_experience() {
    // 69 × 1.5 rounds to 104, one short of a 6.
    for (xp, score, in_hand) in [(69, 5, 29), (70, 6, 0)] {
        let affinity = effect(&format!("{CRAFT}.xpCoeff"), 1, "1.5");
        let smith = craftsman(&[("/items/0/system/xp", json!(xp)), ("/effects", affinity)]);
        assert_eq!(
            (smith.craft.get(), smith.craft_experience.get(), smith.affinity),
            (score, in_hand, true)
        );
    }
}

#[test]
fn stored_bonuses_are_taken_as_they_stand() {
    let great = effect("system.characteristics.str.value", 2, "1");
    assert_eq!(craftsman(&[("/effects", great)]).characteristic.get(), 3);
    let three = actor(&[("/items/1/effects/0/system/changes/0/value", json!(3))]);
    assert_eq!(total(&three.document(&by_strength())), "10");
}

#[test]
fn a_stray_puissant_is_offered_but_not_assumed() {
    let stray = json!("system.bonuses.skills.craft_craft-type.bonus");
    let artist = actor(&[("/items/1/effects/0/system/changes/0/key", stray)]);
    assert!(artist.warnings()[0].contains("aimed at craft_craft-type"));
    let mut answers = by_strength();
    assert_eq!(total(&artist.document(&answers)), "7");
    answers.puissant = true;
    assert_eq!(total(&artist.document(&answers)), "9");
    let blank = actor(&[("/items/1/effects/0/system/changes/0/key", json!(""))]);
    assert!(blank.warnings()[0].contains("has not been set up"));
}

#[test]
fn virtues_and_flaws() {
    let with = |name: &str, system: Value| {
        craftsman(&[("/items/2", json!({"type": "virtue", "name": name, "system": system}))])
    };
    assert_eq!(with("Arm", json!({"indexKey": "poor"})).wealth, Wealth::Poor);
    assert_eq!(with("Journeyman", json!({"indexKey": "journeyman"})).rank, Rank::Journeyman);
    assert_eq!(
        with("Journeyman", json!({"indexKey": "journeyman", "source": "GotF"})).rank,
        Rank::Regular
    );
    assert_eq!(with("Touched by the Faerie Realm", json!({})).realm, Some(Realm::Faerie));
    assert!(actor(&[("/items/2/name", json!("Faerie Blood:Dwarf Blood"))]).offers_dwarf_blood(0));
}

#[test]
fn outside_creation_the_age_comes_from_the_sagas_year() {
    let smith = actor(&[("/system/states/creationMode", json!(false))]);
    let mut answers = by_strength();
    answers.saga_year = Int::new(1230).unwrap();
    assert!(smith.needs_saga_year() && !actor(&[]).needs_saga_year());
    assert_eq!(smith.document(&answers).craftsman.aging.age.get(), 45);
}

#[test]
fn other_foundry_files_are_named() {
    assert_eq!(actor(&[("/type", json!("character"))]), actor(&[]));
    for (file, cause) in [
        (file_with(&[("/type", json!("weapon"))]), "a Foundry item"),
        (file_with(&[("/type", json!("covenant"))]), "a Foundry covenant"),
        (file_with(&[]).replace("\"system\"", "\"data\""), "arm5e 1.x"),
        (file_with(&[])[..200].into(), "cut off"),
    ] {
        assert!(import::read(&file).unwrap_err().to_string().contains(cause), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_actor_is_refused_or_gives_a_craftsman_within_the_limits(
        changes in prop::collection::vec((any::<Index>(), prop_oneof![
            scalar(),
            any::<f64>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            Just(json!(2_147_483)),
            Just(json!([{"a": []}])),
        ]), 1..6),
    ) {
        let mut file: Value = serde_json::from_str(&file_with(&[])).unwrap();
        for (place, value) in changes {
            **place.get_mut(&mut leaves(&mut file)) = value;
        }
        if let Ok(actor) = Actor::read(&file.to_string()) {
            let document = actor.document(&by_strength());
            prop_assert_eq!(serde_json::from_value::<Document>(json!(document)).unwrap(), document);
        }
    }
}

#[test]
fn an_age_is_asked_for_and_never_guessed() {
    let (mut answers, ageless) = (by_strength(), actor(&[("/system/age/value", json!(null))]));
    assert!(ageless.needs_age() && !ageless.needs_saga_year() && ageless.age(&answers).is_err());
    answers.age = Some(Int::new(41).unwrap());
    assert_eq!(ageless.document(&answers).craftsman.aging.age.get(), 41);

    let born_in_1185 = actor(&[("/system/states/creationMode", json!(false))]);
    for (year, age) in [(1185, None), (1186, Some(1))] {
        answers.saga_year = Int::new(year).unwrap();
        assert_eq!(born_in_1185.age(&answers).ok().map(Int::get), age);
    }
}

#[test]
fn aging_and_the_virtues_that_bear_on_work_are_read_and_listed() {
    let mut file: Value =
        serde_json::from_str(&file_with(&[("/items/0/name", json!("Craft (blacksmith)"))]))
            .unwrap();
    file["system"]["decrepitude"] = json!({"points": 19});
    for name in [
        "Faerie Blood (Dwarf)",
        "Mild Aging",
        "Primitive Equipment",
        "Necessary Divine Aura for Music",
        "Necessary Faerie Aura for Blacksmith",
    ] {
        file["items"].as_array_mut().unwrap().push(json!({"type": "virtue", "name": name}));
    }
    let smith = Actor::read(&file.to_string()).unwrap();
    let Craftsman { trade, aging, primitive_equipment, necessary_aura, .. } =
        smith.document(&by_strength()).craftsman;
    assert_eq!((aging.points.get(), aging.other.get(), aging.living_conditions.get()), (19, -1, 1));
    assert_eq!(
        (trade.get(), primitive_equipment.map(Int::get), necessary_aura),
        ("Blacksmith", Some(1), Some(Realm::Faerie))
    );
    assert!(smith.offers_dwarf_blood(0));
    assert_eq!(fact(&smith, "Aging Points"), "19 (Decrepitude 2)");
    assert!(fact(&smith, "Virtues, Flaws and effects").contains("Mild Aging"));
    assert_eq!(craftsman(&[]).trade.get(), "Forgeron");
}

#[test]
fn a_score_that_is_no_number_is_warned_of() {
    let smith = actor(&[("/system/characteristics/str/value", json!("n/a"))]);
    assert!(smith.warnings()[0].starts_with("Strength is “n/a”"));
}

fn with_items(items: &[Value]) -> Actor {
    let mut file: Value = serde_json::from_str(&file_with(&[])).unwrap();
    file["items"].as_array_mut().unwrap().extend_from_slice(items);
    Actor::read(&file.to_string()).unwrap()
}

fn fact(actor: &Actor, heading: &str) -> String {
    actor.facts().into_iter().find(|fact| fact.0 == heading).unwrap().1
}

#[test]
fn whatever_a_craftsman_loses_is_listed() {
    let potion = effect("system.bonuses.traits.aging", 2, "5");
    let smith = with_items(&[
        json!({"type": "ability", "name": "Brawl", "system": {"key": "brawl", "xp": 30}}),
        json!({"type": "weapon", "name": "Hammer"}),
        json!({"type": "item", "name": "Longevity Ritual", "effects": potion}),
        json!({"type": "virtue", "name": "Wealthy"}),
    ]);
    assert_eq!(fact(&smith, "Virtues, Flaws and effects"), "Puissant Craft, Wealthy");
    assert_eq!(fact(&smith, "Not applied"), "Poor Hearing, Longevity Ritual");
    assert_eq!(fact(&smith, "Left out"), "The remaining Abilities, weapons, possessions");
    assert!(!smith.is_magus());
}

#[test]
fn an_effect_without_an_amount_is_warned_of() {
    for amount in [json!(null), json!("two")] {
        let smith = actor(&[("/items/1/effects/0/system/changes/0/value", amount)]);
        assert_eq!(total(&smith.document(&by_strength())), "7");
        assert!(smith.warnings()[0].starts_with("An effect of Puissant Craft has no number"));
    }
}

#[test]
fn a_poor_characteristic_is_not_poverty() {
    for (name, wealth) in [
        ("Poor", Wealth::Poor),
        ("Poor (Major Flaw)", Wealth::Poor),
        ("Poor (Strength)", Wealth::Average),
    ] {
        let flaw = json!({"type": "flaw", "name": name});
        assert_eq!(craftsman(&[("/items/2", flaw)]).wealth, wealth, "{name}");
    }
}

#[test]
fn an_ability_without_a_key_is_known_by_its_name() {
    let cooper = json!({"type": "ability", "name": "Craft: Cooper", "system": {"xp": 50}});
    assert_eq!(actor(&[("/items/0", cooper)]).trades(), ["Craft: Cooper 4"]);
}

#[test]
fn an_age_that_cannot_be_used_is_quoted() {
    let smith = actor(&[("/system/age/value", json!("about 40"))]);
    assert!(smith.needs_age() && smith.warnings()[0].starts_with("The age is “about 40”"));
}
