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
