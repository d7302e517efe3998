//! Texts by key, over a store that may be full, blocked or shared with other tabs.

use std::sync::Arc;

use crate::{format::file::MAX_DOCUMENTS, order::sorted};

/// Other sites of the same owner share the store, so every key has this project's prefix.
pub(super) const DOCUMENTS: &str = "officina:document:";

/// Followed by an id of the deletion, a colon, and the document's id.
pub(super) const BIN: &str = "officina:bin:";
/// Written and removed at once, to learn whether there is room.
const PROBE: &str = "officina:room";

pub type Text = Arc<str>;

/// The browser's storage and clock, or a stand-in for them.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&self, key: &str);
    /// Since 1970.
    fn milliseconds(&self) -> u64;
    /// In ISO 8601 and UTC.
    fn now(&self) -> String;
    fn random(&self) -> u32;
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

/// An entry that the store refused, held in memory meanwhile.
pub(super) struct Held {
    pub key: String,
    pub text: Text,
    /// What the store had, to tell whether another tab has written since.
    pub over: Option<Text>,
    pub trouble: Trouble,
}

pub(super) struct Shelf {
    pub store: Box<dyn Store>,
    held: Vec<Held>,
}

impl Shelf {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, held: Vec::new() }
    }

    pub fn held_documents(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|held| held.key.starts_with(DOCUMENTS))
    }

    /// The documents, and the bin's entries, that a reload would lose.
    pub fn held_work(&self) -> impl Iterator<Item = &Held> {
        self.held.iter().filter(|held| held.key.starts_with(DOCUMENTS) || held.key.starts_with(BIN))
    }

    /// Fails if these writes move something stored to or from the bin, and the store cannot take
    /// them all. A move removes its source, so a refusal halfway would lose it.
    pub fn check_room(&self, puts: &[(&str, Option<&Text>)]) -> Result<(), Trouble> {
        let written = |(key, text): &(&str, Option<&Text>)| text.map(|it| key.len() + it.len());
        let stored = |(key, _): &(&str, _)| self.stored(key).map(|it| key.len() + it.len());
        if !puts.iter().any(|(key, _)| key.starts_with(BIN)) {
            return Ok(());
        }
        let needed: usize = puts.iter().filter_map(written).sum();
        let freed: usize = puts.iter().filter_map(stored).sum();
        if needed == 0 || freed == 0 {
            return Ok(());
        }
        self.store.set(PROBE, &"x".repeat(needed.saturating_sub(freed)))?;
        self.store.remove(PROBE);
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<Text> {
        let held = self.held.iter().find(|held| held.key == key);
        held.map(|held| held.text.clone()).or_else(|| self.stored(key))
    }

    fn stored(&self, key: &str) -> Option<Text> {
        self.store.get(key).map(Arc::from)
    }

    /// What follows the prefix in each key that has it, from last to first.
    pub fn names(&self, prefix: &str) -> Vec<String> {
        let stored = self.store.keys();
        let keys = stored.iter().chain(self.held.iter().map(|held| &held.key));
        let mut names = sorted(keys.filter_map(|key| Some(key.strip_prefix(prefix)?.to_owned())));
        names.dedup();
        names.reverse();
        names
    }

    /// `None` removes the entry.
    pub fn put(&mut self, key: &str, text: Option<Text>) {
        self.held.retain(|held| held.key != key);
        match text {
            Some(text) => self.write(key, text),
            None => self.store.remove(key),
        }
    }

    fn write(&mut self, key: &str, text: Text) {
        let over = self.stored(key);
        let stored = || self.store.keys().iter().filter(|key| key.starts_with(DOCUMENTS)).count();
        let result = if over.is_none() && key.starts_with(DOCUMENTS) && stored() >= MAX_DOCUMENTS {
            Err(Trouble::TooMany)
        } else {
            self.store.set(key, &text)
        };
        if let Err(trouble) = result {
            self.held.push(Held { key: key.into(), text, over, trouble });
        }
    }

    /// Offers the store again all that it refused. Returns the documents that another tab has
    /// written over meanwhile, which are no longer held.
    pub fn retry(&mut self) -> Vec<Held> {
        let mut overtaken = Vec::new();
        for held in std::mem::take(&mut self.held) {
            let stored = self.stored(&held.key);
            if held.key.starts_with(DOCUMENTS) && stored.is_some() && stored != held.over {
                overtaken.push(held);
            } else {
                self.write(&held.key, held.text);
            }
        }
        overtaken
    }
}
