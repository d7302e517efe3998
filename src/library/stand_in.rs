//! A browser and its tabs, for tests.

use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

use super::{Gesture, Library, Serial, Store, Trouble};
use crate::{
    Document, Page, Preset, evaluate,
    format::link,
    input::{Part, Refusal},
    systems::crafts::{editing::IDENTIFY_ITEMS, ledger::Replay},
};
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Browser {
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    pub trouble: Rc<Cell<Option<Trouble>>>,
    /// The characters that the store holds, keys included. `None` is no limit.
    pub quota: Rc<Cell<Option<usize>>>,
    /// Moves on at every reading.
    pub clock: Rc<Cell<u64>>,
}

impl Store for Browser {
    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        self.trouble.get().map_or(Ok(()), Err)?;
        let replaced = self.get(key).map_or(0, |old| key.len() + old.len());
        let needed = self.used() - replaced + key.len() + text.len();
        if self.quota.get().is_some_and(|quota| needed > quota) {
            return Err(Trouble::Full);
        }
        self.entries.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn milliseconds(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }

    fn now(&self) -> String {
        format!("{:020}", self.milliseconds())
    }

    fn random(&self) -> u32 {
        self.milliseconds() as u32
    }
}

pub fn preset(slug: &str) -> Document {
    Preset::find(slug).unwrap().document
}

impl Browser {
    fn used(&self) -> usize {
        self.entries.borrow().iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    pub fn leave_free(&self, characters: usize) {
        self.quota.set(Some(self.used() + characters));
    }

    /// A new tab at the bare address.
    pub fn visit(&self) -> Library {
        self.load("", None)
    }

    pub fn open(&self, slug: &str) -> Library {
        let mut library = Library::new(Box::new(self.clone()), preset(slug));
        library.finish_identifying(IDENTIFY_ITEMS);
        library
    }

    pub fn follow(&self, address: &str) -> Library {
        self.load("", link::read(address).unwrap().document)
    }

    pub fn reload(&self, tab: &Library) -> Library {
        self.load(&tab.mark(), link::read(&tab.address()).unwrap().document)
    }

    fn load(&self, mark: &str, linked: Option<Document>) -> Library {
        let mut tab = self.open("klaus");
        tab.arrive(mark, linked, true).unwrap();
        tab
    }
}

impl Library {
    pub fn address(&self) -> String {
        link::write(Page::Workshop, self.document()).unwrap()
    }

    pub fn act(
        &mut self,
        edit: impl Fn(&mut Document) -> Result<(), Refusal>,
    ) -> Result<Option<Serial>, Refusal> {
        self.edit("an action", Gesture::Action, &edit).map(|edited| edited.step)
    }

    pub fn change(&mut self, change: impl Fn(&mut Document)) {
        let edit = |document: &mut Document| {
            change(document);
            Ok(())
        };
        self.act(edit).unwrap();
    }

    pub fn enter(&mut self, gesture: Gesture, path: &str, typed: &str) -> Result<(), Refusal> {
        let set = |document: &mut Document| {
            (document as &mut dyn Part).value_at(path).unwrap().set(typed)
        };
        let edited = self.edit(path, gesture, &set);
        self.finish_saving();
        edited.map(drop)
    }

    pub fn set(&mut self, path: &str, typed: &str) {
        self.enter(Gesture::Action, path, typed).unwrap();
    }

    pub fn value(&self, path: &str) -> String {
        (&mut Document::clone(self.document()) as &mut dyn Part).value_at(path).unwrap().text()
    }

    pub fn replay(&self) -> Arc<Replay> {
        self.document().replay()
    }

    pub fn figure(&self, page: Page, name: &str) -> String {
        evaluate(self.document(), page).figure(name).unwrap().text.clone()
    }

    pub fn record(&mut self, page: Page) -> Result<Option<Serial>, Refusal> {
        let replay = self.replay();
        self.act(|document| document.record_season(page, &replay, false))
    }

    /// Undo, or `forwards` Redo. Returns what it was.
    pub fn step(&mut self, forwards: bool) -> Option<String> {
        let (step, _) = self.next_step(forwards, false)?;
        self.take_step(step, forwards).ok()
    }

    /// The saved documents' outlines, newest first.
    pub fn outlines(&self) -> Vec<String> {
        self.list().into_iter().map(|saved| saved.document.unwrap().outline()).collect()
    }
}
