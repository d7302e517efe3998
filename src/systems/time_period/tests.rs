use serde_json::{Value, json};

use crate::{Page, systems::sheet::Sheet};

fn open(crafting: Value) -> Sheet {
    Sheet::new(Page::TimePeriod, json!({"time-period": crafting}))
}

#[test]
fn an_empty_field_steps_from_the_number_in_force() {
    for (kind, name, stepped) in [
        ("item", "period-days", 31),
        ("weapon", "period-days", 8),
        ("thesis", "period-days", 361),
        ("armour", "armourer", 19),
        ("text", "writing", 19),
        ("words", "poetry", 19),
        ("tune", "music", 19),
    ] {
        let sheet = open(json!({"crafting-total": 18, "design": {"kind": kind}}));
        assert_eq!(
            sheet.field(name).stepped(&sheet.document, 1),
            stepped.to_string(),
            "{name} of {kind}"
        );
    }
}

#[test]
fn an_example_keeps_the_queue_and_the_other_kinds_of_work() {
    let mut sheet = open(json!({
        "crafting-total": 14, "poetry": 16, "note": "Ours", "deadline": 90,
        "design": {"kind": "armour", "armour": {"extra-protection": 2}, "period-days": 10},
        "queue": [{}], "quality-words": [{"difficulty": 5, "word": "Fair"}],
    }));
    for (example, days) in [("A fine sword", "9 days"), ("Halemar's text", "45 days")] {
        sheet.press(example);
        assert_eq!(sheet.figure("days-each"), days);
        assert_eq!(sheet.figure("queue-days"), "30 days");
    }
    sheet.press("The master smith");
    assert_eq!(sheet.figure("days-each"), "13 days");
    assert_eq!(sheet.figure("quality-word"), "Fair");
    assert_eq!(["note", "deadline"].map(|name| sheet.shown(name)), ["Ours", "90"]);
    sheet.enter(&[("design", "armour")]);
    assert_eq!(sheet.figure("difficulty"), "9");
    sheet.enter(&[("design", "words")]);
    assert_eq!(sheet.figure("total"), "16");
}

#[test]
fn clearing_the_design_keeps_the_crafter_and_the_queue() {
    let mut sheet = open(json!({"crafting-total": 14, "design": {"roll-bonus": 2}, "queue": [{}]}));
    sheet.press("Clear the design");
    assert_eq!(["days-each", "queue-days"].map(|name| sheet.figure(name)), ["30 days"; 2]);
}

#[test]
fn the_page_asks_for_a_total_and_warns_of_nothing_until_it_has_one() {
    let mut sheet = open(json!({"design": {"kind": "treatise"}}));
    assert!(sheet.asks());
    assert_eq!(sheet.report().warnings, []);
    sheet.enter(&[("writing", "15")]);
    assert!(!sheet.asks());
    assert_eq!(sheet.report().warnings.len(), 1);
    sheet.enter(&[("design", "armour")]);
    assert!(sheet.asks());
}

#[test]
fn a_typed_period_length_goes_with_the_choice_of_another_period() {
    let mut sheet = open(json!({"crafting-total": 18}));
    sheet.enter(&[("period-days", "3"), ("count", "2"), ("design", "item")]);
    assert_eq!(sheet.shown("period-days"), "3");
    for choice in [("period", "year"), ("design", "weapon"), ("slow-technique", "month")] {
        sheet.enter(&[("period-days", "3"), choice]);
        assert_eq!(sheet.shown("period-days"), "", "{choice:?}");
        assert!(sheet.news.contains("is cleared"));
    }
}

/// At difficulty 6, a total of 18 gains 12 points a period, and a total of 12 gains 6.
#[test]
fn worked_periods_keep_their_total() {
    let mut sheet =
        open(json!({"crafting-total": 18, "periods": 2, "design": {"base-difficulty": 6}}));
    sheet.press("Record 2 periods as worked");
    sheet.enter(&[("crafting-total", "12")]);
    assert_eq!(sheet.figure("items-finished"), "4");
    sheet.press("Record 2 periods as worked");
    assert_eq!(sheet.figure("items-finished"), "6");
}
