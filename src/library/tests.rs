use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
};

use super::*;
use crate::input::Int;

/// One browser's storage, which its tabs share.
#[derive(Default)]
struct Browser {
    entries: RefCell<BTreeMap<String, String>>,
    refusal: Cell<Option<Trouble>>,
    clock: Cell<u32>,
}

impl Store for Rc<Browser> {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        self.refusal.get().map_or(Ok(()), Err)?;
        self.entries.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn new_id(&self) -> Id {
        format!("{:05}", self.clock.replace(self.clock.get() + 1))
    }
}

fn smith(craft: i32) -> Document {
    let mut document = Document::default();
    document.craftsman.craft = Int::clamped(craft);
    document
}

fn tab(browser: &Rc<Browser>) -> Library {
    Library::new(Box::new(browser.clone()), &smith(0))
}

fn crafts(library: &Library) -> Vec<i32> {
    library.list().into_iter().map(|saved| saved.document.unwrap().craftsman.craft.get()).collect()
}

#[test]
fn a_link_joins_the_library_at_its_first_edit_and_beside_other_work() {
    let mut library = tab(&Rc::default());
    library.save(&smith(1), None);
    library.open_other(&smith(5), None);
    assert_eq!(crafts(&library), [1]);
    library.save(&smith(6), None);
    assert_eq!(crafts(&library), [6, 1]);
}

#[test]
fn typing_in_one_field_is_one_undo_step() {
    let mut library = tab(&Rc::default());
    for (craft, field) in [(1, 1), (12, 1), (13, 2)] {
        library.save(&smith(craft), Some(field));
    }
    assert_eq!(library.undo(), Some(smith(12)));
    assert_eq!(library.undo(), Some(smith(0)));
    assert_eq!((library.undo(), crafts(&library)), (None, vec![]));
    assert_eq!(library.redo(), Some(smith(12)));
    assert_eq!(crafts(&library), [12]);
}

#[test]
fn two_tabs_keep_both_versions_even_through_undo() {
    let browser = Rc::default();
    let (mut first, mut second) = (tab(&browser), tab(&browser));
    first.save(&smith(1), None);
    second.open_last().unwrap();
    second.save(&smith(2), None);
    first.undo();
    assert_eq!(crafts(&first), [2]);
    first.redo();
    first.save(&smith(3), None);
    assert_eq!(crafts(&first), [3, 2]);
}

#[test]
fn refused_work_is_held_until_the_store_takes_it() {
    let browser = Rc::<Browser>::default();
    let mut library = tab(&browser);
    library.save(&smith(1), None);
    browser.refusal.set(Some(Trouble::Full));
    library.save(&smith(2), None);
    assert_eq!((library.trouble(), crafts(&library)), (Some(Trouble::Full), vec![2]));
    browser.refusal.set(None);
    library.save(&smith(3), None);
    assert_eq!((library.trouble(), crafts(&tab(&browser))), (None, vec![3]));
}

#[test]
fn merging_adds_only_what_is_new_and_is_one_undo_step() {
    let mut library = tab(&Rc::default());
    library.save(&smith(1), None);
    assert_eq!(library.merge(&[smith(1), smith(2), smith(2), smith(3)]), Ok(2));
    assert_eq!(crafts(&library), [3, 2, 1]);
    library.undo();
    assert_eq!(crafts(&library), [1]);
}

#[test]
fn the_library_holds_500() {
    let named = |number: i32| Document {
        title: crate::input::Text::clipped(&number.to_string()),
        ..smith(1)
    };
    let (mut library, crowd) = (tab(&Rc::default()), (0..501).map(named).collect::<Vec<_>>());
    assert_eq!((library.merge(&crowd), crafts(&library)), (Err(Trouble::TooMany), vec![]));
    assert_eq!(library.merge(&crowd[1..]), Ok(500));
    library.save(&smith(2), None);
    assert_eq!(library.trouble(), Some(Trouble::TooMany));
    library.delete(&library.list()[0].id);
    assert_eq!(library.trouble(), None);
}

#[test]
fn a_reminder_needs_a_year_of_seasons_and_keeps_quiet_for_a_fortnight() {
    let (mut library, mut document) = (tab(&Rc::default()), smith(1));
    document.ledger.repeat(1, 3).unwrap();
    library.save(&document, None);
    assert!(!library.backup_is_due(&document, 100));
    document.ledger.repeat(1, 1).unwrap();
    assert!(library.backup_is_due(&document, 100));
    library.put_off_reminder(100);
    assert!(!library.backup_is_due(&document, 113) && library.backup_is_due(&document, 114));
}
