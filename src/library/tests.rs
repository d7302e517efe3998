use super::{
    Between, Gesture, Library, Restored, Side, Trouble,
    stand_in::{Browser, preset},
};
use crate::{
    Document, Page,
    format::file::{self, FileError},
    input::{Int, Text},
};

const CRAFT: &str = "craftsman.craft";

fn klaus_with_craft(browser: &Browser, craft: &str) -> Library {
    let mut tab = browser.visit();
    tab.set(CRAFT, craft);
    tab
}

fn choose(tab: &mut Library, side: Side) {
    let rivalry = tab.rivalries().remove(0);
    tab.settle(&rivalry, side).unwrap();
    assert_eq!(tab.rivalries(), []);
}

fn through_a_file(tab: &Library) -> Vec<Document> {
    file::write(&tab.everything()).iter().flat_map(|text| file::read(text).unwrap()).collect()
}

#[test]
fn a_document_joins_the_library_at_its_first_edit_and_undo_takes_it_out() {
    let mut tab = Browser::default().visit();
    tab.set(CRAFT, "6");
    assert!(tab.list().is_empty());
    tab.set(CRAFT, "7");
    assert_eq!(tab.outlines(), ["Swordsmith 7"]);
    tab.step(false);
    assert!(tab.list().is_empty());
    tab.step(true);
    assert_eq!(tab.outlines(), ["Swordsmith 7"]);
}

#[test]
fn a_visit_to_a_field_is_one_step_and_a_refusal_takes_it_back() {
    let mut tab = Browser::default().visit();
    for typed in ["1", "12"] {
        tab.enter(Gesture::Typing(1), CRAFT, typed).unwrap();
    }
    for typed in ["13", "14"] {
        tab.enter(Gesture::Stepping(2), CRAFT, typed).unwrap();
    }
    for (typed, in_force) in [("1", "1"), ("10", "10"), ("100", "14")] {
        _ = tab.enter(Gesture::Typing(3), CRAFT, typed);
        assert_eq!(tab.value(CRAFT), in_force);
    }
    assert_eq!(tab.outlines(), ["Swordsmith 14"]);
    for before in ["12", "6"] {
        assert_eq!(tab.step(false).unwrap(), CRAFT);
        assert_eq!(tab.value(CRAFT), before);
    }
    assert_eq!(tab.step(false), None);
}

#[test]
fn undo_acts_on_the_document_on_screen() {
    let mut tab = klaus_with_craft(&Browser::default(), "9");
    let own = tab.open_id().to_owned();
    tab.open_link(preset("master-tailor"));
    assert_eq!(tab.step(false), None);
    tab.open_saved(&own).unwrap();
    assert_eq!(tab.value(CRAFT), "9");
    tab.step(false).unwrap();
    assert_eq!(tab.value(CRAFT), "6");
}

#[test]
fn adding_what_is_there_already_is_no_step() {
    let mut tab = Browser::default().visit();
    let (id, step) = tab.add(preset("master-tailor")).unwrap();
    assert!(step.is_some());
    assert_eq!(tab.add(preset("master-tailor")), Ok((id, None)));
}

#[test]
fn a_deleted_document_waits_in_the_bin_through_a_reload() {
    let browser = Browser::default();
    let mut tab = klaus_with_craft(&browser, "9");
    let (tailor, _) = tab.add(preset("master-tailor")).unwrap();
    assert!(tab.delete(tailor.get()).unwrap().is_some());
    assert!(tab.delete(tailor.get()).unwrap().is_none());
    let mut tab = browser.reload(&tab);
    assert_eq!((tab.list().len(), tab.bin().len()), (1, 1));
    tab.take_from_bin(&tab.bin()[0]).unwrap();
    assert_eq!((tab.list()[0].id.as_str(), tab.bin().len()), (tailor.get(), 0));
}

#[test]
fn an_old_bookmark_says_that_there_is_a_newer_one() {
    for (side, saved, binned) in [
        (Side::Mine, &["Swordsmith 9"][..], 0),
        (Side::Theirs, &["Swordsmith 7"], 1),
        (Side::Both, &["Swordsmith 7", "Swordsmith 9"], 0),
    ] {
        let browser = Browser::default();
        let mut tab = klaus_with_craft(&browser, "7");
        let bookmark = tab.address();
        assert_eq!(browser.follow(&bookmark).rivalries(), []);
        tab.set(CRAFT, "9");
        let mut tab = browser.reload(&browser.follow(&bookmark));
        let rivalry = &tab.rivalries()[0];
        assert_eq!((rivalry.between, rivalry.newer()), (Between::Link, Some(Side::Mine)));
        assert_eq!(tab.value(CRAFT), "7");
        choose(&mut tab, side);
        assert_eq!((tab.document().outline().as_str(), tab.bin().len()), (saved[0], binned));
        assert_eq!(tab.outlines(), saved);
    }
}

#[test]
fn a_backup_keeps_its_order_and_offers_a_choice_where_it_differs() {
    let mut tab = Browser::default().visit();
    tab.add(preset("master-tailor")).unwrap();
    tab.set(CRAFT, "7");
    tab.add(preset("master-mason")).unwrap();
    let backup = through_a_file(&tab);
    let mut friend = Browser::default().visit();
    assert_eq!(friend.restore(backup.clone()).unwrap().added, 3);
    assert_eq!(friend.outlines(), tab.outlines());

    tab.set(CRAFT, "9");
    assert_eq!(tab.restore(backup), Ok(Restored { added: 0, known: 2, differing: 1, step: None }));
    assert_eq!(tab.rivalries()[0].newer(), Some(Side::Mine));
    choose(&mut tab, Side::Theirs);
    assert_eq!((tab.value(CRAFT), tab.outlines()), ("7".into(), friend.outlines()));
}

#[test]
fn version_1_storage_opens_and_its_backup_adds_nothing() {
    let browser = Browser::default();
    let stored = serde_json::from_str(include_str!("../../tests/fixtures/v1/storage.json"));
    browser.entries.replace(stored.unwrap());
    let before = browser.entries.borrow().clone();
    let mut tab = browser.visit();
    assert_eq!(tab.open_id(), before["officina:last-open"]);
    let backup = tab.list().iter().flat_map(|saved| file::read(&saved.text).unwrap()).collect();
    assert_eq!(tab.restore(backup), Ok(Restored { known: 4, ..Restored::default() }));
    assert_eq!(*browser.entries.borrow(), before);
}

#[test]
fn an_idle_tab_follows_and_a_true_clash_stays_until_it_is_settled() {
    let browser = Browser::default();
    let mut one = klaus_with_craft(&browser, "7");
    let mut other = klaus_with_craft(&browser, "8");
    one.catch_up().unwrap();
    assert_eq!((one.value(CRAFT), one.rivalries()), ("8".into(), vec![]));

    other.set(CRAFT, "9");
    one.set(CRAFT, "10");
    one.set(CRAFT, "11");
    let mut restarted = browser.visit();
    assert_eq!(restarted.outlines(), ["Swordsmith 11", "Swordsmith 9"]);
    assert_eq!(restarted.rivalries()[0].between, Between::Edits);
    choose(&mut restarted, Side::Theirs);
    assert_eq!((restarted.outlines(), restarted.bin().len()), (vec!["Swordsmith 11".into()], 1));
}

#[test]
fn a_backup_holds_what_is_on_screen() {
    let tab = Browser::default().open("klaus-year");
    assert_eq!(through_a_file(&tab)[0].ledger.seasons.len(), 4);
}

#[test]
fn work_that_storage_refuses_is_marked_through_a_reload_until_it_is_stored() {
    let browser = Browser::default();
    let mut tab = klaus_with_craft(&browser, "7");
    browser.trouble.set(Some(Trouble::Full));
    tab.set(CRAFT, "9");
    assert_eq!([true, false].map(|in_address| tab.is_at_risk(in_address)), [false, true]);
    let mut tab = browser.reload(&tab);
    assert_eq!(tab.trouble(), Some((Trouble::Full, 1)));
    assert_eq!(through_a_file(&tab)[0].outline(), "Swordsmith 9");
    browser.trouble.set(None);
    tab.catch_up().unwrap();
    assert_eq!((tab.trouble(), browser.visit().value(CRAFT)), (None, "9".into()));
}

#[test]
fn an_entry_that_cannot_be_read_is_reported_and_kept() {
    for (text, error) in [
        (r#"{"format":"offi"#, FileError::CutOff),
        (r#"{"format":"officina","version":99}"#, FileError::Newer),
    ] {
        let browser = Browser::default();
        let entries = [("officina:document:1", text), ("officina:last-open", "1")];
        browser.entries.replace(entries.map(|(key, text)| (key.into(), text.into())).into());
        let mut tab = browser.open("klaus");
        assert_eq!(tab.arrive("", None, true), Err(error));
        tab.set(CRAFT, "9");
        assert_eq!(&*tab.entry("1").unwrap().text, text);
    }
}

#[test]
fn the_501st_document_is_held_and_backed_up_in_a_second_file() {
    let numbered = |number: i32| Document {
        id: Text::clipped(&number.to_string()),
        title: Text::clipped(&number.to_string()),
        ..Document::default()
    };
    let mut tab = Browser::default().visit();
    assert_eq!(tab.restore((0..501).map(numbered).collect()), Err(Trouble::TooMany));
    assert_eq!(tab.restore((0..500).map(numbered).collect()).unwrap().added, 500);
    tab.change(|document| document.craftsman.craft = Int::clamped(9));
    assert_eq!(tab.trouble(), Some((Trouble::TooMany, 1)));
    assert_eq!((file::write(&tab.everything()).len(), through_a_file(&tab).len()), (2, 501));
}

#[test]
fn a_backup_is_suggested_for_a_saved_year_and_then_not_for_two_weeks() {
    const DAY: u64 = 86_400_000;
    let browser = Browser::default();
    let mut tab = browser.visit();
    for _ in 0..4 {
        assert!(!tab.backup_is_due());
        tab.record(Page::Workshop).unwrap();
    }
    assert!(tab.backup_is_due());
    tab.put_off_reminder();
    for (day, is_due) in [(13, false), (14, true)] {
        browser.clock.set(day * DAY);
        assert_eq!(tab.backup_is_due(), is_due);
    }
}

fn type_craft(tab: &mut Library, craft: i32) {
    let set = |document: &mut Document| Int::new(craft).map(|it| document.craftsman.craft = it);
    tab.edit("Craft", Gesture::Typing(1), &set).unwrap();
}

#[test]
fn a_keystroke_is_on_screen_before_it_is_saved() {
    let mut tab = klaus_with_craft(&Browser::default(), "7");
    let mut listed = tab.list();
    type_craft(&mut tab, 8);
    assert_eq!((tab.value(CRAFT), tab.is_save_due()), ("8".into(), true));
    tab.finish_saving();
    assert_eq!((tab.outlines(), tab.is_save_due()), (vec!["Swordsmith 8".into()], false));
    tab.relist_open(&mut listed);
    assert!(listed == tab.list());
}

#[test]
fn a_save_that_waited_does_not_write_over_another_tabs() {
    let browser = Browser::default();
    let mut tab = klaus_with_craft(&browser, "7");
    let mut other = browser.visit();
    type_craft(&mut tab, 8);
    other.set(CRAFT, "9");
    tab.finish_saving();
    assert_eq!(tab.outlines(), ["Swordsmith 8", "Swordsmith 9"]);
}
