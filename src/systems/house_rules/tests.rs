use serde_json::{Value, json};

use super::rules::Topic;
use crate::{Page, input::Choice, report::Report, systems::sheet::Sheet};

fn open(saga: Value) -> Sheet {
    Sheet::new(Page::HouseRules, json!({"house-rules": saga}))
}

/// Every topic has figures, stored as format version 2 stored them.
fn released() -> Sheet {
    open(json!({
        "intelligence": 2, "presence": 1, "finesse": 3, "leadership": 1, "lab-total": 30,
        "shape": "mist", "supernatural-shape": true,
        "casting": {"casting-total": 22, "target": 25, "botch-dice": 2, "faces": "7"},
        "confidence": {"modifier": 2},
        "assistants": [{"intelligence": 2, "magic-theory": 3}, {"magic-theory": 3}],
        "season": {"activity": "book", "practice-experience": 2},
        "scribes": [{}, {}, {"magic-theory": 1}], "supervising": true,
        "builder": {"strength": 1, "laborer": 3, "style": "celtic", "artes-liberales": 3},
        "advanced": {"years": 4},
        "modifiers": {
            "cunning": {"amount": 1}, "casting": {"amount": 1}, "assistants": {"amount": 1},
            "vis": {"amount": 1}, "scribes": {"amount": 1},
        },
    }))
}

fn reports_besides(sheet: &Sheet, excluded: Topic) -> Vec<Report> {
    let mut copy = open(json!({}));
    copy.document = sheet.document.clone();
    let report = |&topic: &Topic| {
        copy.document.house_rules.topic = topic;
        copy.report()
    };
    Topic::ALL.iter().filter(|&&topic| topic != excluded).map(report).collect()
}

#[test]
fn the_two_lab_totals_are_separate() {
    let mut sheet = open(json!({"topic": "assistants"}));
    sheet.enter(&[("lab-total", "30")]);
    sheet.press("Add an assistant");
    sheet.enter(&[("assistant-intelligence", "3"), ("assistant-magic-theory", "5")]);
    sheet.enter(&[("topic", "vis")]);
    assert_eq!(sheet.shown("lab-total"), "");
    sheet.enter(&[("lab-total", "17")]);
    assert_eq!(sheet.figure("vis-pawns"), "4 pawns");
    sheet.press("Copy the assistants from Lab assistants");
    assert_eq!(sheet.figure("vis-pawns"), "5 pawns");
    sheet.enter(&[("assistant-magic-theory", "0"), ("topic", "assistants")]);
    assert_eq!(sheet.figure("lab-total"), "38");
}

#[test]
fn editing_a_field_that_was_shared_moves_no_other_topic() {
    let laboratory = ["lab-total", "presence", "leadership", "assistant-magic-theory"];
    for (topic, names) in [
        (Topic::Servant, &["finesse"][..]),
        (Topic::Mastery, &["finesse", "intelligence", "other-total"]),
        (Topic::Assistants, &laboratory),
        (Topic::Vis, &laboratory),
        (Topic::Scribes, &["leadership"]),
    ] {
        for name in names {
            let mut sheet = released();
            sheet.enter(&[("topic", topic.key())]);
            let own = sheet.report();
            let others = reports_besides(&sheet, topic);
            assert_ne!(sheet.shown(name), "0", "{name} of {topic}");
            sheet.enter(&[(name, "0")]);
            assert_ne!(sheet.report(), own, "{name} of {topic}");
            assert_eq!(reports_besides(&sheet, topic), others, "{name} of {topic}");
        }
    }
}

#[test]
fn each_activity_keeps_its_own_practice_roll() {
    let mut sheet = open(json!({"topic": "season", "season": {"activity": "write"}}));
    sheet.enter(&[("practice-experience", "3"), ("activity", "book")]);
    assert_eq!(sheet.shown("practice-experience"), "");
    sheet.enter(&[("practice-experience", "1"), ("activity", "write")]);
    assert_eq!(sheet.figure("experience"), "3");

    let mut sheet = released();
    sheet.enter(&[("topic", "season"), ("practice-experience", "5"), ("activity", "write")]);
    assert_eq!(sheet.figure("experience"), "2");
}

#[test]
fn each_casting_roll_has_its_own_dice_and_figures() {
    let mut sheet = open(json!({"topic": "mastery"}));
    sheet.enter(&[("faces", "7"), ("botch-dice", "3"), ("other-total", "2"), ("casting", "fast")]);
    assert_eq!(
        ["faces", "botch-dice", "other-total"].map(|name| sheet.shown(name)),
        ["", "1", "0"]
    );
    sheet.enter(&[("faces", "4"), ("casting-score", "22"), ("casting", "lone")]);
    assert_eq!(["faces", "casting-score"].map(|name| sheet.shown(name)), ["", "0"]);
    sheet.enter(&[("casting", "several")]);
    assert_eq!(sheet.shown("faces"), "7");
}

#[test]
fn released_dice_stay_with_the_roll_that_was_selected() {
    let mut sheet = open(json!({"topic": "mastery", "casting": {"mode": "lone", "faces": "7"}}));
    for (mode, faces) in [("lone", "7"), ("fast", ""), ("several", ""), ("lone", "7")] {
        sheet.enter(&[("casting", mode)]);
        assert_eq!(sheet.shown("faces"), faces, "{mode}");
    }
}

#[test]
fn an_example_changes_only_its_own_topic() {
    for (example, topic, figure, text) in [
        ("A created servant", Topic::Servant, "cunning", "+1"),
        ("A scribe left alone", Topic::Scribes, "unharmed-chance", "49.0%"),
    ] {
        let mut sheet = released();
        sheet.enter(&[("topic", "vis"), ("note", "Ours")]);
        let others = reports_besides(&sheet, topic);
        sheet.press(example);
        assert_eq!(sheet.figure(figure), text);
        assert_eq!(reports_besides(&sheet, topic), others);
        assert_eq!(sheet.shown("note"), "Ours");
    }
}

#[test]
fn clearing_a_topic_empties_it_and_no_other() {
    for &topic in Topic::ALL {
        let mut sheet = released();
        sheet.enter(&[("topic", topic.key())]);
        let others = reports_besides(&sheet, topic);
        sheet.press("Clear this topic");
        assert_eq!(sheet.report(), open(json!({"topic": topic.key()})).report(), "{topic}");
        assert_eq!(reports_besides(&sheet, topic), others, "{topic}");
    }
}

#[test]
fn an_empty_topic_asks_for_its_figure_and_takes_a_zero() {
    for (topic, name, text) in [
        ("servant", "finesse", "0"),
        ("mastery", "finesse", "0"),
        ("assistants", "lab-total", "0"),
        ("vis", "technique-score", "5"),
        ("laborers", "laborer", "1"),
    ] {
        let mut sheet = open(json!({"topic": topic}));
        assert!(sheet.asks(), "{topic}");
        sheet.enter(&[(name, text)]);
        assert!(!sheet.asks(), "{topic}");
    }
    let mut sheet = open(json!({"topic": "scribes"}));
    assert!(sheet.asks());
    sheet.press("Add a scribe");
    assert!(!sheet.asks());
}

#[test]
fn a_released_lab_total_stands_until_the_player_chooses_its_parts() {
    let mut sheet = open(json!({"topic": "assistants", "lab-total": 30}));
    sheet.enter(&[("technique-score", "10"), ("form-score", "8")]);
    assert_eq!(sheet.figure("lab-total"), "30");
    sheet.press("Add up the scores instead");
    assert_eq!(sheet.figure("lab-total"), "18");
    sheet.enter(&[("topic", "vis")]);
    assert_eq!(sheet.figure("vis-pawns"), "6 pawns");
}
