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

/// Has 100 points of inhabitants and no arms, so that Foundry rounds nothing: £10 for Buildings, £20
/// for Consumables, £50 for Provisions and £20 for Wages.
fn hamlet(wages: &str, items: &[Value]) -> Document {
    let people = inhabitant(json!({"category": "dependants", "quantity": 100}));
    let system = json!({"season": "spring", "loyalty": {"modifiers": {"wages": wages}}});
    let items = [&[people], items].concat();
    read(&json!({"name": "Hamlet", "type": "covenant", "system": system, "items": items}))
}

fn craftsman(job: &str, work: &str) -> Value {
    inhabitant(json!({"category": "craftsmen", "job": job, "score": 12, "fieldOfWork": work}))
}

#[test]
fn an_effect_on_wages_is_multiplied_by_their_level() {
    for (wages, cost) in [("none", "0"), ("low", "13"), ("normal", "26"), ("lavish", "52")] {
        let document = hamlet(wages, &[effect("system.yearlyExpenses.wages.amount", "6")]);
        gives(&document, &[("wages-cost", cost)]);
        assert_eq!(remarks(&document, "multiplied by the level"), wages != "normal");
    }
}

#[test]
fn laborers_whom_an_effect_takes_away_are_kept_but_save_nothing() {
    let laborers = inhabitant(json!({"category": "laborers", "quantity": 10}));
    for (lost, cost, has_excess) in
        [("-4", "104", false), ("-10", "110", false), ("-11", "110", true)]
    {
        let plague = effect("system.census.modifiers.laborers", lost);
        let document = hamlet("normal", &[laborers.clone(), plague]);
        gives(&document, &[("inhabitant-points", "110"), ("yearly-expenditure", cost)]);
        assert!(remarks(&document, "counted as dependents") && document.covenant.magic.is_empty());
        assert_eq!(remarks(&document, "Foundry adds £1 for it"), has_excess);
    }
    let fewer = hamlet("normal", &[effect("system.census.modifiers.servants", "-2")]);
    assert!(remarks(&fewer, "lowers the number of servants by 2"));
}

#[test]
fn limits_that_foundry_shares_differently_are_explained() {
    // Each would save £7, and the limit is a fifth of £20.8.
    let nameless = craftsman("", "consumables");
    let two = hamlet("normal", &[nameless.clone(), nameless.clone()]);
    gives(&two, &[("cost-savings", "8")]);
    assert!(remarks(&two, "under one limit on saving, which would add £4 here"));
    assert!(!remarks(&hamlet("normal", &[nameless]), "no job"));
    for (job, differs) in [("Master blacksmith", true), ("BLACKSMITH", false)] {
        let smiths = [craftsman("Blacksmith", "consumables"), craftsman(job, "consumables")];
        assert_eq!(remarks(&hamlet("normal", &smiths), "Foundry gives each its own"), differs);
    }
}

#[test]
fn the_characteristic_assumed_for_craftsmen_is_said() {
    let words = "no Characteristic for its craftsmen, so each is taken as 0";
    assert!(remarks(&hamlet("normal", &[craftsman("Brewer", "provisions")]), words));
    assert!(!remarks(&hamlet("normal", &[]), words));
}

#[test]
fn a_covenant_of_version_2_0_keeps_its_people_tithes_and_inflation() {
    let old = |kind, quantity| json!({"name": "Odo", "type": kind, "system": {"job": "Carpenter", "quantity": quantity}});
    let typed = json!({"titles": {"expenditure": 3}, "inflation": {"expenditure": "2"}});
    let items = [
        old("habitantMagi", 0),
        old("habitantCompanion", 0),
        old("habitantSpecialists", 0),
        old("habitantHabitants", 8),
        old("habitantHorses", 2),
        old("habitantLivestock", 30),
    ];
    let document = read(
        &json!({"name": "Old", "type": "covenant", "system": {"yearExpenditure": typed}, "items": items}),
    );
    // 5 + 3 + 2 + 8 + 2 points cost £20, and the magus's writing materials £1.
    gives(&document, &[("inhabitant-points", "20"), ("yearly-expenditure", "26")]);
    for words in ["counted as servants", "typed by hand", "to the roster: Odo", "livestock"] {
        assert!(remarks(&document, words), "{words}");
    }
}

#[test]
fn whatever_a_covenant_loses_is_listed() {
    let boon =
        |name| json!({"name": name, "type": "virtue", "system": {"impact": {"value": "minor"}}});
    let document = hamlet(
        "princely",
        &[
            json!({"name": "A summa", "type": "book"}),
            json!({"name": "A spring", "type": "visSourcesCovenant"}),
            boon("Edifice (gatehouse)"),
            boon("Regio"),
            effect("system.finances.weaponsPoints", "320"),
            effect("system.yearlyExpenses.buildings.amount", "£3"),
        ],
    );
    gives(&document, &[("buildings-cost", "12")]);
    for words in [
        "do not depend on them: books, vis",
        "are left out: Regio.",
        "leaves them out: A charm.",
        "An effect of A charm has no number",
        "The level of wages is “princely”",
    ] {
        assert!(remarks(&document, words), "{words}");
    }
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
