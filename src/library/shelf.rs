//! Saved texts by id, over a store that may be full, blocked or shared with other tabs.

use std::rc::Rc;

use crate::format::file::MAX_DOCUMENTS;

/// Other sites of the same owner share the store, so every key has this project's prefix.
const DOCUMENT_KEY: &str = "officina:document:";

/// Later ids sort after earlier ones.
pub type Id = String;

/// The browser's storage, or a stand-in for it.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&self, key: &str);
    fn new_id(&self) -> Id;
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("this browser blocks storage")]
    Blocked,
    #[error("this browser's storage is full")]
    Full,
    #[error("the library is at its limit of 500 documents")]
    TooMany,
}

/// `None` is an entry that is not there.
pub(super) struct Change {
    pub id: Id,
    pub from: Option<Rc<str>>,
    pub to: Option<Rc<str>>,
}

/// An entry that the store refused, held in memory meanwhile.
struct Held {
    id: Id,
    text: Rc<str>,
    /// What the store had, to tell whether another tab has written since.
    over: Option<Rc<str>>,
    trouble: Trouble,
}

pub(super) struct Shelf {
    store: Box<dyn Store>,
    held: Vec<Held>,
}

fn key(id: &Id) -> String {
    format!("{DOCUMENT_KEY}{id}")
}

impl Shelf {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, held: Vec::new() }
    }

    pub fn new_id(&self) -> Id {
        self.store.new_id()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.held.last().map(|held| held.trouble)
    }

    pub fn holds_other_than(&self, id: &Id) -> bool {
        self.held.iter().any(|held| held.id != *id)
    }

    pub fn get(&self, id: &Id) -> Option<Rc<str>> {
        let held = self.held.iter().find(|held| held.id == *id);
        held.map(|held| held.text.clone()).or_else(|| self.stored(id))
    }

    fn stored(&self, id: &Id) -> Option<Rc<str>> {
        self.store.get(&key(id)).map(Rc::from)
    }

    fn stored_ids(&self) -> Vec<Id> {
        let keys = self.store.keys();
        keys.iter().filter_map(|key| Some(key.strip_prefix(DOCUMENT_KEY)?.into())).collect()
    }

    pub fn entries(&self) -> Vec<(Id, Rc<str>)> {
        let mut entries: Vec<(Id, Rc<str>)> = Vec::new();
        for id in self.stored_ids().into_iter().chain(self.held.iter().map(|held| held.id.clone()))
        {
            if let (Err(place), Some(text)) =
                (entries.binary_search_by(|entry| id.cmp(&entry.0)), self.get(&id))
            {
                entries.insert(place, (id, text));
            }
        }
        entries
    }

    /// Never writes over what another tab has put there: the change then goes to a new entry, and
    /// this returns true.
    pub fn commit(&mut self, change: &mut Change) -> bool {
        let held = self
            .held
            .iter()
            .position(|held| held.id == change.id)
            .map(|index| self.held.remove(index));
        let expected = held.map_or_else(|| change.from.clone(), |held| held.over);
        let mut over = self.stored(&change.id);
        let clash = over.is_some() && over != expected && over != change.to;
        if clash {
            (change.id, change.from, over) = (self.new_id(), None, None);
        }
        let Some(text) = change.to.clone() else {
            self.store.remove(&key(&change.id));
            self.retry();
            return false;
        };
        self.write(Held { id: change.id.clone(), text, over, trouble: Trouble::Full });
        clash
    }

    fn write(&mut self, entry: Held) {
        let result = if entry.over.is_none() && self.stored_ids().len() >= MAX_DOCUMENTS {
            Err(Trouble::TooMany)
        } else {
            self.store.set(&key(&entry.id), &entry.text)
        };
        if let Err(trouble) = result {
            self.held.push(Held { trouble, ..entry });
        }
    }

    /// A deletion may have made room.
    fn retry(&mut self) {
        for held in std::mem::take(&mut self.held) {
            if self.stored(&held.id) == held.over { self.write(held) } else { self.held.push(held) }
        }
    }

    pub fn setting(&self, key: &str) -> Option<String> {
        self.store.get(key)
    }

    /// Only a convenience, so a refusal is no trouble.
    pub fn set_setting(&self, key: &str, text: &str) {
        _ = self.store.set(key, text);
    }
}
