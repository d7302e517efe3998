//! Storage that is full, cut off halfway, or shared with another tab.

use std::collections::BTreeSet;

use super::*;
use crate::{
    format::file::{self, FileError},
    saga::Entry,
    systems::crafts::rules::catalogue::Ware,
};

/// An order for two smiths, and a third in the bin.
fn busy() -> (Browser, Library) {
    let browser = Browser::default();
    let mut tab = browser.visit();
    for name in ["Anna", "Bert", "Cuno"] {
        tab.enter_smith(name, "5");
    }
    tab.delete("Cuno");
    tab.create(Page::Order);
    tab.act(|document| document.order.add(&Ware::named("Axes").unwrap().goods(), 40)).unwrap();
    for name in ["Anna", "Bert"] {
        let id = tab.id(name);
        tab.press(|saga, focus| saga.enlist(focus, &id));
    }
    (browser, tab)
}

fn saved(tab: &Library) -> Vec<Entry> {
    tab.home()
        .entries()
        .iter()
        .filter(|entry| !entry.loose)
        .map(|entry| Entry::clone(entry))
        .collect()
}

type Action = fn(&mut Library);

const ACTIONS: [(&str, Action); 5] = [
    ("record", |tab| _ = tab.press(|saga, focus| saga.record_order(focus))),
    ("delete", |tab| _ = tab.delete("Anna")),
    ("new magus", |tab| {
        tab.go(Page::Magus);
        tab.set("magus.name", "Gunnar");
    }),
    ("import", |tab| _ = tab.import_text(&file::write(&[preset("klaus-year")])[0])),
    ("duplicate", |tab| {
        let id = tab.id("Anna");
        tab.press(|saga, _| saga.duplicate(&id));
    }),
];

#[test]
fn every_action_is_stored_whole_or_marked_as_not_saved() {
    for (name, action) in ACTIONS {
        let mut was_stored = BTreeSet::new();
        for free in [0, 10, 50, 200, 500, 1000, 2000, 3000, 20_000] {
            let (browser, mut tab) = busy();
            let before = saved(&tab);
            browser.leave_free(free);
            action(&mut tab);
            let is_stored = tab.trouble().is_none();
            assert!(
                saved(&browser.visit()) == if is_stored { saved(&tab) } else { before },
                "{name}, {free}"
            );
            was_stored.insert(is_stored);
            browser.quota.set(None);
            tab.catch_up();
            assert!(
                tab.trouble().is_none() && saved(&browser.visit()) == saved(&tab),
                "{name}, {free}"
            );
        }
        assert_eq!(was_stored.len(), 2, "{name} must be seen both with room and without");
    }
}

#[test]
fn an_action_that_is_cut_off_at_any_write_is_finished_at_the_next_start() {
    for (name, action) in ACTIONS {
        let (browser, mut tab) = busy();
        let before = saved(&tab);
        browser.moments.replace(Some(Vec::new()));
        action(&mut tab);
        for moment in browser.moments.take().unwrap() {
            let restarted = saved(&Browser::holding(&moment).visit());
            assert!(restarted == before || restarted == saved(&tab), "{name}");
        }
    }
}

#[test]
fn erasing_makes_room_for_what_is_waiting() {
    let (browser, mut tab) = busy();
    browser.leave_free(0);
    tab.set("order.name", "Axes for the turb");
    assert_eq!(
        (tab.trouble(), tab.unsaved_names()),
        (Some(Trouble::Full), "Axes for the turb".into())
    );
    tab.empty_bin().unwrap();
    assert_eq!(
        (tab.trouble(), browser.visit().names(Kind::Order)),
        (None, vec!["Axes for the turb".into()])
    );
}

#[test]
fn work_that_storage_refuses_is_marked_through_a_reload_until_it_is_stored() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    tab.set(CRAFT, "7");
    browser.trouble.set(Some(Trouble::Full));
    tab.set(CRAFT, "9");
    assert_eq!([true, false].map(|in_address| tab.is_at_risk(in_address)), [false, true]);
    let mut tab = browser.reload(&tab);
    assert_eq!((tab.trouble(), tab.value(CRAFT)), (Some(Trouble::Full), "9".into()));
    tab.go(Page::Covenant);
    assert!(tab.is_at_risk(true));
    browser.trouble.set(None);
    tab.catch_up();
    assert_eq!((tab.trouble(), browser.follow("#/workshop").value(CRAFT)), (None, "9".into()));
}

#[test]
fn a_keystroke_is_on_screen_before_it_is_saved_and_saves_only_its_own_entry() {
    let (browser, mut tab) = busy();
    tab.open("Anna");
    let before = browser.stored_entries();
    tab.enter(Gesture::Typing(1), CRAFT, "8").unwrap();
    assert_eq!(
        (tab.value(CRAFT), tab.is_save_due(), browser.stored_entries()),
        ("8".into(), true, before.clone())
    );
    tab.finish_saving();
    let changed: Vec<_> =
        browser.stored_entries().into_iter().filter(|(key, text)| before[key] != *text).collect();
    assert!(matches!(&changed[..], [(key, _)] if key.ends_with(&tab.id("Anna"))));
}

#[test]
fn two_tabs_clash_only_over_the_same_person() {
    let (browser, mut one) = busy();
    let mut other = browser.visit();
    one.open("Anna");
    other.open("Bert");
    one.set(CRAFT, "6");
    other.set(CRAFT, "7");
    assert_eq!(browser.visit().questions(), NOBODY);
    other.open("Anna");
    other.set(CRAFT, "8");
    other.set(CRAFT, "9");
    one.catch_up();
    assert_eq!(
        (one.value(CRAFT), one.questions()),
        ("9".into(), vec!["Anna: Blacksmith 9 → 6".into()])
    );
    one.answer(Choice::Mine);
    other.catch_up();
    assert_eq!(
        (other.questions().len(), other.names_in_bin()),
        (0, vec!["Anna (other version)".into(), "Cuno".into()])
    );
}

#[test]
fn what_one_tab_erases_comes_back_if_the_other_has_begun_to_use_it() {
    let (browser, mut one) = busy();
    one.enter_smith("Dora", "5");
    let mut other = browser.follow("#/order");
    let dora = one.id("Dora");
    one.delete("Dora");
    one.erase(&[&dora]).unwrap();
    other.press(|saga, focus| saga.enlist(focus, &dora));
    assert!(browser.visit().home().loose_ends().is_empty());
}

#[test]
fn what_cannot_be_read_is_reported_and_kept() {
    for (text, error) in [
        (r#"{"format":"offi"#, FileError::CutOff),
        (r#"{"format":"officina","version":99}"#, FileError::Newer),
    ] {
        for key in ["officina:document:1", "officina:entry:first:saga"] {
            let browser = Browser::holding(&[(key.into(), text.into())].into());
            let mut tab = browser.visit();
            assert_eq!(tab.unreadable()[0].error, error);
            tab.set(CRAFT, "9");
            assert_eq!(browser.visit().unreadable()[0].text, text);
        }
    }
}

#[test]
fn the_2001st_entry_is_refused_at_once_and_edits_still_work() {
    let file = |count: usize| {
        let smiths = (0..count).map(|it| format!(r#"{{"id":"s{it}","revision":"a:1"}}"#));
        let entries = smiths.collect::<Vec<_>>().join(",");
        file::read_backup(&format!(
            r#"{{"format":"officina","version":3,"sagas":[{{"entries":[{entries}]}}]}}"#
        ))
        .unwrap()
    };
    let mut tab = Browser::default().visit();
    assert!(tab.import(&file(2001)).unwrap_err().0.starts_with("The limit is 2,000"));
    tab.import(&file(2000)).unwrap();
    tab.go(Page::Covenant);
    let refusal = tab.enter(Gesture::Typing(1), "covenant.name", "F").unwrap_err();
    assert!(refusal.0.starts_with("The limit is 2,000"));
    tab.open("Unnamed craftsman");
    tab.set(CRAFT, "9");
    assert_eq!(tab.trouble(), None);
}
