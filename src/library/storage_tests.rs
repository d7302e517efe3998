//! With the store nearly full, whatever is said to be saved or in the bin is there after a reload.

use std::collections::BTreeSet;

use super::{
    Library, Side, Trouble,
    stand_in::{Browser, preset},
};
use crate::{Document, input::Int};

/// The outlines of the library's documents, and of the bin's.
fn contents(tab: &Library) -> [Vec<String>; 2] {
    let binned = |name: &String| tab.binned(name).unwrap().document.unwrap().outline();
    [tab.outlines(), tab.bin().iter().map(binned).collect()]
}

/// A tailor in the library, a mason in the bin, and another version of the tailor to choose.
fn crowded() -> (Browser, Library) {
    let browser = Browser::default();
    let mut tab = browser.visit();
    let (mason, _) = tab.add(preset("master-mason")).unwrap();
    let (tailor, _) = tab.add(preset("master-tailor")).unwrap();
    tab.delete(mason.get()).unwrap();
    let mut theirs = Document::clone(&tab.saved(tailor.get()).unwrap());
    theirs.craftsman.craft = Int::clamped(20);
    assert_eq!(tab.restore(vec![theirs]).unwrap().differing, 1);
    (browser, tab)
}

fn choose(tab: &mut Library, side: Side) -> bool {
    let rivalry = tab.rivalries().remove(0);
    tab.settle(&rivalry, side).is_ok()
}

/// Returns whether it was allowed.
type Action = fn(&mut Library) -> bool;

const ACTIONS: [(&str, Action); 8] = [
    ("delete", |tab| tab.delete(&tab.list()[0].id).is_ok()),
    ("restore", |tab| tab.take_from_bin(&tab.bin()[0]).is_ok()),
    ("undo a deletion", |tab| tab.take_step(tab.next_step(false, true).unwrap().0, false).is_ok()),
    ("take theirs", |tab| choose(tab, Side::Theirs)),
    ("keep both", |tab| choose(tab, Side::Both)),
    ("add", |tab| tab.add(preset("klaus-year")).is_ok()),
    ("import", |tab| tab.restore(vec![preset("klaus-year")]).is_ok()),
    ("duplicate", |tab| tab.duplicate(&tab.list()[0].document.clone().unwrap()).is_ok()),
];

#[test]
fn every_action_is_stored_or_refused_or_marked_as_not_saved() {
    for (name, action) in ACTIONS {
        let mut was_stored = BTreeSet::new();
        for free in [0, 10, 20, 50, 200, 500, 10_000] {
            let (browser, mut tab) = crowded();
            let before = contents(&tab);
            browser.leave_free(free);
            let is_allowed = action(&mut tab);
            let reloaded = contents(&browser.visit());
            let is_stored = is_allowed && tab.trouble().is_none();
            assert_eq!(contents(&tab) != before, is_allowed, "{name} with {free} free");
            assert_eq!(reloaded, if is_stored { contents(&tab) } else { before }, "{name}, {free}");
            was_stored.insert(is_stored);
        }
        assert_eq!(was_stored.len(), 2, "{name} must be seen both with room and without");
    }
}

#[test]
fn a_refused_choice_and_a_refused_undo_can_be_made_once_there_is_room() {
    let (browser, mut tab) = crowded();
    let (deletion, _) = tab.next_step(false, true).unwrap();
    browser.leave_free(0);
    assert!(!choose(&mut tab, Side::Theirs) && tab.take_step(deletion, false).is_err());
    browser.quota.set(None);
    assert!(tab.take_step(deletion, false).is_ok() && choose(&mut tab, Side::Theirs));
}

#[test]
fn erasing_makes_room_where_deleting_cannot() {
    let (browser, mut tab) = crowded();
    let tailor = tab.list()[0].id.clone();
    browser.leave_free(0);
    assert_eq!(tab.delete(&tailor), Err(Trouble::Full));
    assert!(tab.erase(&tailor).is_some());
    assert!(browser.visit().list().is_empty());
    assert!(tab.take_from_bin(&tab.bin()[0]).is_ok());
}

#[test]
fn a_bin_entry_that_only_this_tab_has_counts_as_not_saved() {
    let browser = Browser::default();
    let mut tab = browser.visit();
    browser.leave_free(0);
    let (tailor, _) = tab.add(preset("master-tailor")).unwrap();
    tab.delete(tailor.get()).unwrap();
    assert_eq!((tab.trouble(), tab.is_at_risk(true)), (Some((Trouble::Full, 1)), true));
}
