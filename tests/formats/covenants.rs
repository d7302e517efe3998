//! A Foundry covenant coming in, and its sheet going out.

use officina::{
    Document, Page, Preset, evaluate,
    format::{
        csv,
        import::{self, Import},
    },
};
use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::strategies::{leaves, scalar, seeded};

fn file() -> Value {
    serde_json::from_str(include_str!("../fixtures/covenant.json")).unwrap()
}

fn read(file: &Value) -> Document {
    match import::read(&file.to_string()) {
        Ok(Import::Covenant(document)) => *document,
        other => panic!("{other:?}"),
    }
}

fn with_items(items: &[Value]) -> Document {
    let mut file = file();
    file["items"].as_array_mut().unwrap().extend_from_slice(items);
    read(&file)
}

fn with(pointer: &str, value: Value) -> Document {
    let mut file = file();
    *file.pointer_mut(pointer).unwrap() = value;
    read(&file)
}

fn inhabitant(system: Value) -> Value {
    json!({"name": "Odo", "type": "inhabitant", "system": system})
}

fn effect(key: &str, value: &str) -> Value {
    json!({"name": "A charm", "type": "possession", "effects": [{"changes": [{"key": key, "mode": 2, "value": value}]}]})
}

#[track_caller]
fn gives(document: &Document, figures: &[(&str, &str)]) {
    let report = evaluate(document, Page::Covenant);
    for &(name, text) in figures {
        assert_eq!(report.figure(name).map(|it| &*it.text), Some(text), "{name}");
    }
}

fn remarks(document: &Document, words: &str) -> bool {
    document.covenant.remarks.iter().any(|remark| remark.get().contains(words))
}

#[test]
fn vernus_costs_the_books_90_and_says_why_foundry_has_92() {
    let vernus = read(&file());
    gives(
        &vernus,
        &[
            ("inhabitant-points", "77"),
            ("yearly-expenditure", "90"),
            ("surplus", "9"),
            ("next-treasury", "29"),
        ],
    );
    assert!(remarks(&vernus, "would add £2 here") && !remarks(&vernus, "Boons"));
    assert!(evaluate(&vernus, Page::Covenant).warnings.is_empty());
}

#[test]
fn an_empty_covenant_costs_nothing() {
    let empty = read(&json!({"name": "Dummy", "type": "covenant", "system": {"season": "spring"}}));
    gives(&empty, &[("inhabitant-points", "0"), ("yearly-expenditure", "0"), ("surplus", "0")]);
}

#[test]
fn living_conditions_lead_the_season() {
    let rich = with("/system/modifiersLife", json!({"magi": 2, "mundane": 1}));
    // 109, and 2 each for the file's 12 servants and 7 teamsters.
    gives(&rich, &[("inhabitant-points", "147")]);
    assert!(remarks(&rich, "those of Summer"));
    let odd = with("/system/modifiersLife", json!({"magi": 0, "mundane": 0}));
    assert!(remarks(&odd, "fit neither") && odd.covenant.season == Default::default());
    assert!(!remarks(&with("/system/season", json!("winter")), "Living Conditions"));
    gives(&with("/system/loyalty/modifiers/wages", json!("none")), &[("wages-cost", "0")]);
    gives(&with("/system/loyalty/modifiers/wages", json!("lavish")), &[("wages-cost", "30.8")]);
}

#[test]
fn craftsmen_come_in_all_their_spellings() {
    let saved = |system| {
        let report = evaluate(&with_items(&[inhabitant(system)]), Page::Covenant);
        ["inhabitant-points", "cost-savings", "writing-cost"]
            .map(|name| report.figure(name).unwrap().value.unwrap())
    };
    let work = "provisions";
    assert_eq!(
        saved(
            json!({"category": "craftsmen", "job": "Brewer", "score": 5, "fieldOfWork": work, "quantity": 2})
        ),
        [81.0, 6.0, 6.0]
    );
    assert_eq!(
        saved(
            json!({"category": "craftmen", "job": "Falconer", "score": "5", "fieldOfWork": work, "isSpecialist": true})
        ),
        [79.0, 5.0, 6.0]
    );
    assert_eq!(
        saved(
            json!({"category": "specialists", "specialistType": "other", "score": 5, "fieldOfWork": work})
        ),
        [79.0, 5.0, 6.0]
    );
    assert_eq!(
        saved(
            json!({"category": "companions", "companionRole": "craftsman", "score": 5, "fieldOfWork": work})
        ),
        [80.0, 3.0, 6.0]
    );
    assert_eq!(
        saved(json!({"category": "craftsmen", "job": "Brewer", "score": 5, "fieldOfWork": "none"})),
        [79.0, 0.0, 6.0]
    );
    assert_eq!(
        saved(json!({"category": "craftsmen", "job": "Copyist", "fieldOfWork": "books"})),
        [79.0, 0.0, 7.0]
    );
    assert_eq!(
        saved(json!({"category": "specialists", "job": "Scribe", "quantity": 9})),
        [79.0, 0.0, 7.0]
    );
    assert_eq!(saved(json!({"category": "livestock", "quantity": 40})), [77.0, 0.0, 6.0]);
}

#[test]
fn boons_arms_laboratories_and_effects() {
    let boon = |key, impact| json!({"name": key, "type": "virtue", "system": {"indexKey": key, "impact": {"value": impact}}});
    let mut own_cost = boon("shell-keep", "minor");
    own_cost["effects"] = effect("system.yearlyExpenses.buildings.amount", "3")["effects"].clone();
    let document = with_items(&[
        boon("edifices", "minor"),
        boon("curtain-walls-and-mural-towers", "major"),
        boon("regio", "major"),
        own_cost,
        json!({"type": "armor", "system": {"cost": {"value": "exp"}, "full": true, "quantity": 5}}),
        json!({"type": "labCovenant", "system": {"upkeep": 3, "usage": "heavy"}}),
        effect("system.yearlyExpenses.consumables.magicMod", "4"),
        effect("system.yearlyExpenses.wages.mod", "2"),
        effect("system.census.modifiers.servants", "3"),
        effect("system.census.modifiers.laborers", "5"),
    ]);
    gives(
        &document,
        &[
            ("buildings-cost", "17.7"),
            ("arms-cost", "2"),
            ("laboratories-cost", "15"),
            ("cost-savings", "11"),
            ("servants-needed", "9"),
        ],
    );
    for words in ["Boons", "whatever its quantity", "heavy use", "half of a category"] {
        assert!(remarks(&document, words), "{words}");
    }
}

#[test]
fn what_does_not_fit_is_said() {
    assert!(remarks(
        &with("/system/finances/wealth", json!(20.5)),
        "The treasury is rounded to 21"
    ));
    assert!(remarks(&with("/system/finances/wealth", json!("plenty")), "“plenty”"));
    assert!(remarks(
        &with_items(&[inhabitant(json!({"category": "grogs", "quantity": 5000}))]),
        "limit of 999"
    ));
    assert!(remarks(
        &with_items(&[inhabitant(json!({"category": "ghosts"}))]),
        "Odo is in no category"
    ));
    assert!(remarks(&with("/items/0/type", json!("inhabitant.")), "Magus 1 is left out"));
    assert_eq!(with("/items/0/type", json!("Inhabitant")), read(&file()));
    let mut crowded = file();
    crowded["items"] = vec![inhabitant(json!({"category": "craftsmen"})); 201].into();
    assert!(import::read(&crowded.to_string()).unwrap_err().to_string().contains("200"));
    let old = file().to_string().replace("\"system\"", "\"data\"");
    assert!(import::read(&old).unwrap_err().to_string().contains("arm5e 1.x"));
}

#[test]
fn the_spreadsheet_adds_up_and_keeps_text_as_text() {
    let mut document = Preset::find("semita-errabunda").unwrap().document;
    document.covenant.laboratories[0].owner =
        officina::input::Text::new("=SUM(A1), \"x\"").unwrap();
    document.covenant.arms_points = officina::input::Int::new(641).unwrap();
    let text = csv::covenant(&document);
    let mut reader = ::csv::Reader::from_reader(text.trim_start_matches('\u{feff}').as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let (totals, lines): (Vec<_>, Vec<_>) = rows.iter().partition(|row| &row[0] == "Total");
    for (column, expected) in [(3, 178.003125), (4, 88.0), (5, 90.003125)] {
        let sum: f64 = lines.iter().map(|row| row[column].parse::<f64>().unwrap()).sum();
        assert!((sum - expected).abs() < 1e-9 && totals[0][column].parse() == Ok(expected));
    }
    assert_eq!([&totals[3][1], &totals[3][5]], ["Surplus", "4.996875"]);
    assert!(lines.iter().any(|row| &row[1] == "'=SUM(A1), \"x\""));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_value_in_a_covenants_file_can_panic(place: Index, value in scalar()) {
        let mut file = file();
        **place.get_mut(&mut leaves(&mut file)) = value;
        if let Ok(Import::Covenant(document)) = import::read(&file.to_string()) {
            prop_assert!(evaluate(&document, Page::Covenant).figure("surplus").unwrap().value.is_some());
        }
    }
}
