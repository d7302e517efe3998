//! All the sagas of one browser, and which of them is on screen.

use std::sync::Arc;

use super::store::EntryKey;
use crate::{
    Page,
    input::{Part, fingerprint},
    saga::{Author, Entry, Saga},
};

/// The most entries in all the sagas together, their bins included.
pub const MAX_ENTRIES: usize = 2000;
/// The id of the first saga. It is fixed, so that two tabs with nothing saved begin the same saga.
const FIRST: &str = "first";

/// The sagas are cheap to copy, so every change is made on a copy.
#[derive(Clone, Debug)]
pub(super) struct Sagas {
    /// Each saga with the id that it is stored under, which means nothing on another device.
    pub all: Vec<(String, Saga)>,
    pub home: String,
    /// The saga of the link that is open.
    pub visit: Option<String>,
    /// Identifies the opening of a link inside the player's own saga, which happens while that saga
    /// is unused.
    pub link: String,
    pub page: Page,
    author: Author,
}

/// One entry before and after a change. `None` is an entry that is not there.
#[derive(Clone)]
pub(super) struct Change {
    pub key: EntryKey,
    pub before: Option<Arc<Entry>>,
    pub after: Option<Arc<Entry>>,
}

pub(super) fn if_saved(entry: &Option<Arc<Entry>>) -> Option<&Arc<Entry>> {
    entry.as_ref().filter(|entry| !entry.loose)
}

impl Change {
    pub fn concerns_storage(&self) -> bool {
        if_saved(&self.before).or(if_saved(&self.after)).is_some()
    }
}

impl Default for Sagas {
    fn default() -> Self {
        Self {
            all: vec![(FIRST.into(), Saga::default())],
            home: FIRST.into(),
            visit: None,
            link: String::new(),
            page: Page::default(),
            author: Author::default(),
        }
    }
}

impl Sagas {
    pub fn get(&self, id: &str) -> Option<&Saga> {
        self.all.iter().find(|(own, _)| own == id).map(|(_, saga)| saga)
    }

    /// Begins the saga if there is none with this id.
    pub fn get_mut(&mut self, id: &str) -> &mut Saga {
        let index = self.all.iter().position(|(own, _)| own == id).unwrap_or_else(|| {
            self.all.push((id.into(), Saga::default()));
            self.all.len() - 1
        });
        let saga = &mut self.all[index].1;
        if saga.author.id_prefix != self.author.id_prefix {
            saga.author = self.author.clone();
        }
        // A link is edited apart from the player's own version, and so counts as another writer.
        let is_visiting = saga.settings().visiting;
        saga.author.writer = if is_visiting { id.into() } else { self.author.writer.clone() };
        saga
    }

    pub fn renew_author(&mut self, writer: &str, now: &str, token: &str) {
        self.author = Author {
            writer: writer.into(),
            now: now.into(),
            id_prefix: token.into(),
            ids_given: 0,
        };
    }

    /// A random token that differs for each change.
    pub fn token(&self) -> String {
        self.author.id_prefix.clone()
    }

    pub fn home(&self) -> &Saga {
        self.get(&self.home).expect("the home saga is never dropped")
    }

    pub fn home_mut(&mut self) -> &mut Saga {
        self.get_mut(&self.home.clone())
    }

    /// An open link is shown on the pages that it has something for, and the player's own saga on
    /// the rest.
    pub fn shown_id(&self) -> &str {
        let has_page = |id: &&String| {
            let subject = self.get(id).and_then(|visit| visit.subject_for(self.page));
            self.page.calculates() && subject.is_some()
        };
        self.visit.as_ref().filter(has_page).unwrap_or(&self.home)
    }

    pub fn shown(&self) -> &Saga {
        self.get(self.shown_id()).unwrap_or_else(|| self.home())
    }

    pub fn shown_mut(&mut self) -> &mut Saga {
        let id = self.shown_id().to_owned();
        self.get_mut(&id)
    }

    pub fn entry(&self, key: &EntryKey) -> Option<&Arc<Entry>> {
        self.get(&key.saga)?.get(&key.id)
    }

    /// Makes this the player's own saga, and closes any link.
    pub fn move_home(&mut self, id: &str) {
        self.get_mut(id);
        self.home = id.into();
        self.close_visit();
    }

    /// A link that was never edited is forgotten.
    pub fn close_visit(&mut self) {
        self.visit = None;
        self.all.retain(|(id, saga)| *id == self.home || !saga.is_unused());
    }

    /// The player's own sagas, with the one in use first.
    pub fn own(&self) -> impl Iterator<Item = (&str, &Saga)> {
        let others = self.all.iter().filter(|(id, saga)| {
            let settings = saga.settings();
            *id != self.home && !settings.loose && !settings.visiting && !settings.deleted
        });
        let others = others.map(|(id, saga)| (id.as_str(), saga));
        [(self.home.as_str(), self.home())].into_iter().chain(others)
    }

    /// The id of the player's saga that has any of the same people or things.
    pub fn sharing_with(&self, other: &Saga) -> Option<&str> {
        self.own().find(|(_, saga)| saga.shares_entries_with(other)).map(|(id, _)| id)
    }

    /// Where incoming entries belong, so that none of their figures moves. It may be a new saga.
    /// `taken` are the destinations of the same file's other sagas.
    pub fn destination(&self, incoming: &Saga, taken: &[String]) -> String {
        let title = incoming.settings().inputs.title.get();
        let suits = |saga: &Saga| {
            let is_named_alike = title.is_empty() || title == saga.settings().inputs.title.get();
            saga.is_unused() || is_named_alike && saga.rulings() == incoming.rulings()
        };
        let free = self.own().find(|(id, saga)| suits(saga) && !taken.iter().any(|it| it == id));
        if let Some(id) = self.sharing_with(incoming).or(free.map(|(id, _)| id)) {
            return id.into();
        }
        // The id comes from the contents, so that two tabs that import the same entries agree on
        // it.
        let ids: String = incoming.entries().iter().map(|entry| entry.id()).collect();
        fingerprint(&(ids + &(incoming.rulings() as &dyn Part).to_json()))
    }

    pub fn saved_count(&self) -> usize {
        let entries = self.all.iter().flat_map(|(_, saga)| saga.entries());
        entries.filter(|entry| !entry.loose && entry.is_person_or_thing()).count()
    }

    /// Every entry that differs in `next`.
    pub fn changes_to(&self, next: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        let added = next.all.iter().filter(|(id, _)| self.get(id).is_none());
        for (id, _) in self.all.iter().chain(added) {
            let [old, new] = [self, next].map(|sagas| sagas.get(id).map_or(&[][..], Saga::entries));
            let mut old = old.iter().peekable();
            let mut new = new.iter().peekable();
            // Both lists are in the order of their ids.
            loop {
                if let (Some(before), Some(after)) = (old.peek(), new.peek())
                    && Arc::ptr_eq(before, after)
                {
                    old.next();
                    new.next();
                    continue;
                }
                let ids = [old.peek(), new.peek()].into_iter().flatten().map(|&entry| entry.id());
                let Some(first) = ids.min() else { break };
                let before = old.next_if(|entry| entry.id() == first).cloned();
                let after = new.next_if(|entry| entry.id() == first).cloned();
                if before != after {
                    changes.push(Change { key: EntryKey::new(id, first), before, after });
                }
            }
        }
        changes
    }
}
