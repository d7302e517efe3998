//! Wondrous items from season to season.

use super::*;
use crate::{
    systems::{
        core::{Form, Technique},
        crafts::rules::WondrousItem,
    },
    tables::{Guidelines, Table, purposes::WONDROUS},
};

const SET_ASIDE: &str =
    "A different effect starts a new item. Lantern sword is set aside, and keeps its progress.";

/// Takes the first Perdo Ignem guideline, as the effect finder does.
fn choose_perdo_ignem(sheet: &mut Sheet) {
    let table = Guidelines::read(include_str!("../../../../tables/guidelines.json")).unwrap();
    let arts = (Technique::Perdo, Form::Ignem);
    let found = table.all().find(|it| (it.pair.technique, it.pair.form) == arts).unwrap();
    let entry = (WONDROUS.entry)(&sheet.document, found);
    sheet.run(|document| WONDROUS.take(document, &entry, &Default::default())).unwrap();
}

#[test]
fn another_guideline_sets_the_item_aside_whether_its_points_were_typed_or_recorded() {
    let mut typed = Sheet::open(SWORD);
    typed.enter(&[("progress", "8")]);
    for mut sheet in [typed, sword_after(2)] {
        let sword = sheet.document.wondrous.clone();
        choose_perdo_ignem(&mut sheet);
        assert_eq!(sheet.news, SET_ASIDE);
        assert_eq!(sword.progress.get(), 8);
        assert_eq!(*sheet.document.set_aside, [sword]);
        assert_eq!(["technique", "progress"].map(|name| sheet.shown(name)), ["perdo", "0"]);
    }
}

#[test]
fn an_item_without_points_or_without_an_effect_takes_the_guideline() {
    let mut blank = Sheet::open(SWORD);
    blank.act(|document| document.begin_item(WondrousItem::default())).unwrap();
    blank.enter(&[("progress", "8")]);
    for (mut sheet, points) in [(Sheet::open(SWORD), "0"), (blank, "8")] {
        let set_aside = sheet.document.set_aside.clone();
        choose_perdo_ignem(&mut sheet);
        assert_eq!(sheet.document.set_aside, set_aside);
        assert_eq!(["technique", "progress"].map(|name| sheet.shown(name)), ["perdo", points]);
    }
}

#[test]
fn a_finished_item_says_so_and_is_not_begun_again() {
    assert_eq!(question(&sword_after(3), Page::Wondrous), None);
    let mut sheet = sword_after(4);
    assert!(sheet.news.starts_with("Winter 1220 is recorded"), "{}", sheet.news);
    assert!(sheet.news.contains("Lantern sword is finished."));
    assert_eq!(question(&sheet, Page::Wondrous), Some(Question::Finished));
    assert!(sheet.record(Page::Wondrous).is_err());
    sheet.act(|document| document.begin_item(document.wondrous.another())).unwrap();
    sheet.record(Page::Wondrous).unwrap();
    assert_eq!(under_way(&sheet), [("Lantern sword", 4)]);
    assert!(sheet.document.set_aside[0].finished);
}

#[test]
fn another_effect_is_another_item_and_the_first_waits() {
    let mut sheet = sword_after(3);
    sheet.enter(&[("form", "terram")]);
    assert_eq!(sheet.news, SET_ASIDE);
    sheet.enter(&[("item-name", "Ring")]);
    sheet.record(Page::Wondrous).unwrap();
    assert_eq!(under_way(&sheet), [("Lantern sword", 12), ("Ring", 4)]);
    assert_eq!(sheet.document.wondrous.armament, None);
    sheet
        .act(|document| {
            let first = document.set_aside.remove(0).unwrap();
            document.begin_item(first)
        })
        .unwrap();
    assert_eq!(sheet.figure_on(Page::Wondrous, "seasons"), "1 season");
}

#[test]
fn a_renamed_or_refined_item_is_the_same_item() {
    let mut sheet = sword_after(2);
    sheet.enter(&[("item-name", ""), ("range", "touch"), ("range", "personal")]);
    sheet.record(Page::Wondrous).unwrap();
    sheet.enter(&[("item-name", "Dawn")]);
    assert_eq!(under_way(&sheet), [("Dawn", 12)]);
    sheet.go_to_season(0);
    sheet.enter(&[("item-name", "Dusk")]);
    assert_eq!(under_way(&sheet), [("Dusk", 12)]);
    assert_eq!(sheet.value("wondrous.name"), "Dusk");
}

#[test]
fn corrected_points_count() {
    for (points, left) in [("8", &[("Lantern sword", 12)][..]), ("9", &[])] {
        let mut sheet = sword_after(1);
        sheet.set("wondrous.progress", points);
        sheet.record(Page::Wondrous).unwrap();
        assert_eq!(
            (under_way(&sheet).as_slice(), sheet.document.wondrous.finished),
            (left, left.is_empty())
        );
    }
}
