//! Reading storage: at the start, and again whenever another tab may have written.

use super::{
    Library, journal,
    store::{ENTRIES, EntryKey},
};
use crate::{
    Page,
    format::{
        file::{self, FileError},
        json,
    },
    input::{List, Name, Part, UnknownFields, record},
    saga::{Entry, MOST_SELECTIONS, Selected},
};

const LAST_SCREEN: &str = "officina:place";

record! {
    /// Where the bare address leads.
    struct LastScreen {
        pub saga: Name,
        pub page: Page,
        pub selections: List<Selected, MOST_SELECTIONS>,
    }
}

/// Something in storage that this release cannot read. It is kept as it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Unreadable {
    pub key: String,
    pub text: String,
    pub error: FileError,
}

impl Library {
    pub(super) fn load(&mut self) {
        journal::finish(&*self.store);
        self.read_entries();
        let screen = self.store.get(LAST_SCREEN).unwrap_or_default();
        if let Ok(LastScreen { saga, page, selections }) =
            json::read(&screen, UnknownFields::Refused)
            && self.sagas.own().any(|(id, _)| id == saga.get())
        {
            self.sagas.move_home(saga.get());
            self.sagas.page = page;
            let home = self.sagas.home_mut();
            home.selections = selections.into();
            home.deselect_deleted();
        }
        self.settle_home();
        self.convert_documents(screen.is_empty());
    }

    /// Stores what is on screen. That is only a convenience, so a failed write is ignored.
    pub(super) fn remember_screen(&self) {
        let home = self.home();
        if home.is_unused() || self.sagas.shown_id() != self.sagas.home {
            return;
        }
        let is_saved = |it: &&Selected| home.get(it.id.get()).is_some_and(|entry| !entry.loose);
        let screen: &dyn Part = &LastScreen {
            saga: Name::clipped(&self.sagas.home),
            page: self.sagas.page,
            selections: List::clipped(home.selections.iter().filter(is_saved).cloned()),
        };
        _ = self.store.set(LAST_SCREEN, &screen.to_json());
    }

    /// Reads what another tab may have written, and updates the screen.
    pub fn catch_up(&mut self) {
        self.finish_saving();
        let before = self.sagas.clone();
        self.read_entries();
        self.settle_home();
        self.convert_documents(false);
        if !self.unsaved.changed.is_empty() {
            self.save();
        }
        if !before.changes_to(&self.sagas).is_empty() {
            self.run = None;
            self.renew_author();
            self.show();
        }
    }

    /// Switches to a saga that is in use, if the player's current saga is deleted or was never
    /// saved.
    fn settle_home(&mut self) {
        let settings = self.home().settings();
        if !settings.loose && !settings.deleted {
            return;
        }
        let is_deleted = settings.deleted;
        let other = self.sagas.own().nth(1).map(|(id, _)| id.to_owned());
        // A saga that the player has just begun is unused too, so only a start-up switches away.
        let is_starting = self.focus.subject.get().is_empty();
        match other {
            Some(id) if is_deleted || is_starting => self.sagas.move_home(&id),
            None if is_deleted => self.sagas.move_home(&super::store::token(&*self.store)),
            _ => {}
        }
    }

    fn read_entries(&mut self) {
        self.unreadable.retain(|it| self.store.get(&it.key).as_ref() == Some(&it.text));
        let mut keys = self.store.keys();
        keys.retain(|key| key.starts_with(ENTRIES));
        keys.sort_unstable();
        for key in &keys {
            self.read_entry(key);
        }
        let gone = self.known.keys().filter(|key| keys.binary_search(key).is_err());
        let gone: Vec<_> = gone.filter_map(|key| EntryKey::read(key)).collect();
        self.follow_removals(gone);
    }

    /// An entry with unsaved changes is left for the save to compare.
    fn read_entry(&mut self, stored_key: &str) {
        let Some((key, text)) = EntryKey::read(stored_key).zip(self.store.get(stored_key)) else {
            return;
        };
        let is_known = self.known.get(stored_key) == Some(&text) || self.is_unreadable(stored_key);
        if is_known || self.unsaved.changed.contains(&key) {
            return;
        }
        match file::read_entry(&text, &key.id) {
            Ok(entry) => {
                let saga = self.sagas.get_mut(&key.saga);
                if entry.deleted && saga.get(&key.id).is_some_and(|earlier| !earlier.deleted) {
                    saga.deselect(&key.id);
                }
                saga.insert(entry.into());
                self.known.insert(stored_key.into(), text);
            }
            Err(error) => self.unreadable.push(Unreadable { key: stored_key.into(), text, error }),
        }
    }

    /// Another tab's version may refer to entries that this tab has not seen.
    pub(super) fn read_needed_entries(&mut self, saga: &str) {
        loop {
            let known = self.known.len();
            for (_, id) in self.sagas.get_mut(saga).loose_ends() {
                self.read_entry(&EntryKey::new(saga, &id).text());
            }
            if self.known.len() == known {
                return;
            }
        }
    }

    /// What another tab has removed goes here too, unless this tab's entries still need it.
    fn follow_removals(&mut self, mut gone: Vec<EntryKey>) {
        for key in &gone {
            self.known.remove(&key.text());
        }
        gone.retain(|key| !self.unsaved.changed.contains(key));
        if gone.is_empty() {
            return;
        }
        let before = self.sagas.clone();
        for key in &gone {
            let Some(entry) = before.entry(key) else { continue };
            self.sagas
                .get_mut(&key.saga)
                .insert(Entry { loose: true, ..Entry::clone(entry) }.into());
        }
        for (id, saga) in self.sagas.all.clone() {
            for (_, needed) in saga.loose_ends() {
                self.sagas.get_mut(&id).keep(&needed);
            }
        }
        let on_screen =
            if self.focus.subject.get().is_empty() { Vec::new() } else { self.address_entries() };
        for key in gone {
            let Some(entry) = self.sagas.entry(&key).cloned() else { continue };
            let saga = self.sagas.get_mut(&key.saga);
            if !entry.loose {
                self.unsaved.changed.insert(key);
            } else if entry.is_active() && on_screen.iter().any(|shown| shown.id == entry.id) {
                // Storage may have been cleared, so what is on screen stays, like an example.
                saga.insert(Entry { revision: Name::default(), ..Entry::clone(&entry) }.into());
            } else {
                saga.remove(&key.id);
            }
        }
    }

    pub(super) fn is_unreadable(&self, key: &str) -> bool {
        self.unreadable.iter().any(|it| it.key == key)
    }

    pub fn unreadable(&self) -> &[Unreadable] {
        &self.unreadable
    }

    pub fn erase_unreadable(&mut self, key: &str) {
        self.store.remove(key);
        self.catch_up();
    }
}
