//! A Foundry magus coming in.

use officina::{
    Document, Page, evaluate,
    format::foundry::{Actor, Answers},
    input::Int,
    systems::core::Virtues,
};
use serde_json::{Value, json};

/// Intelligence +3, Creo 7, Intellego 6 and Terram 9, with these further fields.
fn magus_with(fields: Value, items: Value) -> Actor {
    let arts = json!({"techniques": {"cr": {"xp": 28}, "in": {"xp": 27}, "mu": {"xp": "n/a"}}, "forms": {"te": {"xp": 52}}});
    let mut system = json!({"charType": {"value": "magus"}, "characteristics": {"int": {"value": 3}}, "arts": arts});
    for (name, value) in fields.as_object().unwrap() {
        system[name] = value.clone();
    }
    let file = json!({"name": "Maga", "type": "player", "system": system, "items": items});
    Actor::read(&file.to_string()).unwrap()
}

fn magus(items: Value) -> Actor {
    magus_with(json!({}), items)
}

fn document(actor: &Actor) -> Document {
    actor.magus_document(&Answers::default()).unwrap()
}

/// For Creo Animal, which is 10 before the laboratory.
fn lab_total(document: &Document) -> f64 {
    let mut document = document.clone();
    document.enchantment.effects.push(Default::default()).unwrap();
    evaluate(&document, Page::Enchantment).figure("lab-total").unwrap().value.unwrap()
}

fn fact(actor: &Actor, heading: &str) -> String {
    actor.magus_facts().into_iter().find(|fact| fact.0 == heading).unwrap().1
}

fn warns(actor: &Actor, words: &str) -> bool {
    actor.magus_warnings().iter().any(|warning| warning.contains(words))
}

fn virtue(name: &str, key: &str) -> Value {
    json!({"name": name, "type": "virtue", "system": {"indexKey": key}})
}

fn virtues(name: &str, key: &str) -> Virtues {
    document(&magus(json!([virtue(name, key)]))).magus.virtues
}

fn trait_with(name: &str, key: &str, [path, mode, value]: [&str; 3]) -> Value {
    let change = json!({"key": path, "type": mode, "value": value});
    json!({"name": name, "type": "virtue", "system": {"indexKey": key}, "effects": [{"system": {"changes": [change]}}]})
}

#[test]
fn a_magus_has_his_arts_abilities_and_virtues() {
    let actor = magus(json!([
        trait_with("Affinity with Terram", "affinity-with-art", ["system.arts.forms.te.xpCoeff", "multiply", "1.5"]),
        trait_with("Puissant Terram", "puissant-art", ["system.arts.forms.te.bonus", "add", "3"]),
        trait_with("Deficient Vim", "deficient-form", ["system.arts.forms.vi.deficient", "override", "true"]),
        trait_with("Puissant Craft", "puissant-ability", ["system.bonuses.skills.craft_Smith.bonus", "add", "3"]),
        {"name": "Faerie Blood (Dwarf)", "type": "virtue"},
        {"name": "Verditius Magic", "type": "virtue", "system": {"indexKey": "verditius-magic"}},
        {"name": "Magic Theory", "type": "ability", "system": {"key": "magicTheory", "xp": 30, "speciality": "Terram"}},
        {"name": "Craft (smith)", "type": "ability", "system": {"key": "craft", "option": "Smith", "xp": 75}},
    ]));
    let magus = actor.magus_document(&Answers::default()).unwrap().magus;
    // 52 × 1.5 is 78, which is exactly 12.
    assert_eq!(
        [&magus.arts.creo, &magus.arts.intellego, &magus.arts.terram].map(|art| art.score.get()),
        [7, 6, 12]
    );
    assert!(
        magus.arts.terram.puissant && magus.arts.vim.deficient && magus.virtues.verditius_magic
    );
    assert_eq!(
        (magus.intelligence.get(), magus.magic_theory.score.get(), magus.magic_theory.specialty),
        (3, 3, false)
    );
    assert_eq!(
        (magus.craft.score.get(), magus.craft.puissant, magus.virtues.dwarf_blood),
        (5, true, true)
    );
    assert_eq!(
        actor.magus_warnings(),
        ["The experience in Muto is “n/a”, which is no number, so it is taken as 0."]
    );
}

#[test]
fn what_is_not_understood_of_a_magus_is_listed_and_not_guessed() {
    let maga = magus(json!([
        trait_with("Deficient Auram", "deficient-form", ["", "add", ""]),
        trait_with("Deficient Form", "deficient-form", ["", "add", ""]),
        {"name": "Major Magical Focus (stone)", "type": "virtue", "system": {"indexKey": "major-magical-focus"}},
        {"name": "Enduring Magic", "type": "virtue", "system": {"indexKey": "enduring-magic"}},
    ]));
    let document = maga.magus_document(&Answers::default()).unwrap();
    assert_eq!((document.magus.arts.auram.deficient, document.magus.focus.get()), (false, "stone"));
    assert!(
        maga.magus_warnings()
            .iter()
            .any(|it| it.starts_with("Deficient Form: the file does not say which Art"))
    );
    let mut answers = Answers::default();
    answers.deficient = true;
    assert_eq!(maga.offered_deficiencies(), ["Deficient Auram"]);
    assert!(maga.magus_document(&answers).unwrap().magus.arts.auram.deficient);
    assert_eq!(fact(&maga, "Not applied"), "Enduring Magic");
}

#[test]
fn the_laboratory_effects_and_apprentice_count_as_in_foundry() {
    let fields = json!({
        "labTotal": {"aura": 4, "quality": "2", "modifier": -1},
        "apprentice": {"name": "Ada", "int": 1, "magicTheory": 2},
    });
    let mut anvil =
        trait_with("Anvil", "", ["system.bonuses.labActivities.enchanting", "add", "3"]);
    anvil["type"] = json!("item");
    let maga = magus_with(
        fields,
        json!([
            anvil,
            trait_with("Tidy", "", ["system.bonuses.arts.laboratory", "add", "1"]),
            trait_with("Quick Study", "", ["system.bonuses.labActivities.learnSpell", "add", "6"]),
        ]),
    );
    // 10, aura 4, quality 2, modifier −1, anvil 3, Tidy 1 and the apprentice's 3.
    assert_eq!(lab_total(&document(&maga)), 22.0);
    assert_eq!((maga.aura(), fact(&maga, "General Quality")), (4, "+2".into()));
    assert_eq!(
        fact(&maga, "Added to Lab Totals"),
        "+3 (From Foundry: Modifier −1, Anvil +3, Tidy +1)"
    );
    assert_eq!(fact(&maga, "Apprentice"), "Ada: Intelligence +1, Magic Theory 2");
    assert_eq!(fact(&maga, "Not applied"), "Quick Study");
    let mut answers = Answers::default();
    answers.aura = Some(Int::new(0).unwrap());
    assert_eq!(lab_total(&maga.magus_document(&answers).unwrap()), 18.0);
}

#[test]
fn a_virtue_that_officina_knows_is_not_counted_again_through_its_effect() {
    let bonus = ["system.bonuses.arts.laboratory", "add", "3"];
    let genius = magus(json!([trait_with("Inventive Genius", "inventive-genius", bonus)]));
    assert_eq!(lab_total(&document(&genius)), 13.0);
    let cyclic = magus(json!([trait_with("Cyclic Magic", "cyclic-magic-positive", bonus)]));
    assert_eq!(lab_total(&document(&cyclic)), 10.0);
    assert!(warns(&cyclic, "Cyclic Magic: set it where it applies"));
}

#[test]
fn an_aura_past_the_limits_still_counts_and_a_linked_laboratory_is_named() {
    for (aura, rating, total) in [(-9, 0, 1.0), (10, 10, 20.0), (11, 0, 21.0)] {
        let maga = magus_with(json!({"labTotal": {"aura": aura}}), json!([]));
        assert_eq!((maga.aura(), lab_total(&document(&maga))), (rating, total));
        assert!(!warns(&maga, "separate actor"));
    }
    assert!(warns(&magus_with(json!({"sanctum": {"actorId": "a1"}}), json!([])), "separate actor"));
}

#[test]
fn a_familiar_helps_only_with_magic_theory_and_blank_helpers_are_nobody() {
    let owl = json!({"familiar": {"nameFam": "Owl", "characteristicsFam": {"int": {"value": 1}}}});
    let untaught = magus_with(owl.clone(), json!([]));
    assert_eq!(lab_total(&document(&untaught)), 10.0);
    assert_eq!(fact(&untaught, "Familiar"), "Owl: Intelligence +1, Magic Theory 0");
    assert!(document(&untaught).magus.familiar.is_bound);
    assert!(warns(&untaught, "no Magic Theory for the familiar"));
    for system in [json!({"score": 2}), json!({"xp": 15})] {
        let theory = json!({"name": "Magic Theory", "type": "abilityFamiliar", "system": system});
        assert_eq!(lab_total(&document(&magus_with(owl.clone(), json!([theory])))), 13.0);
    }
    let blank = json!({"familiar": {"nameFam": ""}, "apprentice": {"name": "", "int": 0, "magicTheory": 0}});
    assert!(document(&magus_with(blank, json!([]))).enchantment.laboratory.helpers.is_empty());
}

#[test]
fn virtues_without_keys_are_matched_by_name() {
    assert!(virtues("Verditius Magic", "").verditius_magic);
    assert!(virtues("inventive genius*", "").inventive_genius);
    assert!(virtues("Short-Ranged Magic (Major)", "").short_ranged_magic);
    assert_eq!(virtues("Weak Magic Resistance", ""), Virtues::default());
    let maga = magus(json!([
        virtue("Deficient Form (ignem)", ""),
        virtue("Minor Magical Focus: bells", ""),
    ]));
    assert_eq!(maga.offered_deficiencies(), ["Deficient Form (ignem)"]);
    assert_eq!(document(&maga).magus.focus.get(), "bells");
}

#[test]
fn the_verditius_mysteries_are_matched_by_name_whatever_key_they_were_left_with() {
    for key in ["", "new-virtue", "verditius-magic"] {
        assert!(virtues("Elder Runes", key).elder_runes);
        assert!(virtues("Verditius Elder Runes", key).elder_runes);
        assert!(virtues("Mystery: Items of Quality", key).items_of_quality);
        assert!(virtues("Reforging Enchanted Items", key).reforging);
    }
}

#[test]
fn folk_magic_is_not_elemental_magic() {
    let folk = magus(json!([virtue("Folk Magic", "elemental-magic")]));
    assert!(!document(&folk).magus.virtues.elemental_magic);
    assert_eq!(fact(&folk, "Not applied"), "Folk Magic");
    for name in ["Elemental Magic", "Magie Élémentaire", "Magia elemental"] {
        assert!(virtues(name, "elemental-magic").elemental_magic, "{name}");
    }
}

#[test]
fn only_crafts_are_offered_and_the_highest_leads() {
    let ability =
        |name, key, xp| json!({"name": name, "type": "ability", "system": {"key": key, "xp": xp}});
    let maga = magus(json!([
        ability("Scribe", "profession", 140),
        ability("Potter", "craft", 15),
        ability("Smith", "craft", 105),
        {"name": "Pilum of Fire", "type": "spell"},
    ]));
    assert_eq!(maga.crafts(), ["Smith 6", "Potter 2"]);
    assert_eq!(document(&maga).magus.craft.score.get(), 6);
    assert_eq!(fact(&maga, "Left out"), "The remaining Abilities");
    let mut answers = Answers::default();
    answers.craft = 1;
    assert_eq!(maga.magus_document(&answers).unwrap().magus.craft.score.get(), 2);
}

#[test]
fn version_3_1_has_a_subtype() {
    for (subtype, is_magus) in [("magus", true), ("companion", false)] {
        let system =
            json!({"subtype": subtype, "role": "npc", "characteristics": {"int": {"value": 1}}});
        let file = json!({"name": "Maga", "type": "character", "system": system});
        assert_eq!(Actor::read(&file.to_string()).unwrap().is_magus(), is_magus);
    }
}

#[test]
fn a_magus_brings_the_spells_that_can_be_read() {
    let spell = |name: &str, fields: Value| {
        let value = |key: &str| json!({"value": key});
        let mut system = json!({"technique": value("cr"), "form": value("te"), "baseLevel": 3, "range": value("voice"), "duration": value("sun"), "target": value("ind")});
        system.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        json!({"name": name, "type": "spell", "system": system})
    };
    let maga = magus(json!([
        spell(
            "Wall",
            json!({"targetSize": 2, "xp": 15, "technique-req": {"re": true, "mu": false}})
        ),
        spell("Ward", json!({"general": true, "levelOffset": 5})),
        spell("Mine", json!({"duration": {"value": "moment"}, "ritual": true})),
        spell("Highway", json!({"range": {"value": "road"}})),
    ]));
    assert_eq!(fact(&maga, "Spells"), "Wall 25, Ward 20, Mine 20");
    assert!(warns(&maga, "Highway is left out, because Officina does not know its Range “road”."));
    let wall = document(&maga).spell.others[0].clone();
    assert_eq!(
        (wall.mastery.get(), wall.effect.technique_requisites.len(), wall.is_known),
        (2, 1, true)
    );
}
