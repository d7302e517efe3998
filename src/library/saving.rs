//! Writing the entries that have changed. What storage refuses is held in memory, and shown as not
//! saved. Another tab's version is never written over: it is set beside this one.

use std::{collections::BTreeSet, mem::take};

use super::{
    Library, Trouble,
    journal::{self, Write},
    sagas::{Change, if_saved},
    store::{EntryKey, WRITER},
};
use crate::{format::file, input::fingerprint, saga::SETTINGS};

#[derive(Default)]
pub(super) struct Unsaved {
    /// The changed entries, which are written together so that storage never holds half of an
    /// action.
    pub changed: BTreeSet<EntryKey>,
    /// The entries that the changed ones have begun to refer to, which another tab may have erased.
    needed: BTreeSet<EntryKey>,
    is_due: bool,
    trouble: Option<Trouble>,
}

impl Library {
    pub(super) fn note_changes(&mut self, changes: &[Change]) {
        let changes: Vec<_> = changes.iter().filter(|change| change.concerns_storage()).collect();
        if changes.is_empty() || self.erase_at_once(&changes) {
            return;
        }
        self.unsaved.is_due = true;
        for Change { key, before, after } in changes {
            self.unsaved.changed.insert(key.clone());
            let Some(entry) = if_saved(after) else { continue };
            let earlier = if_saved(before).map(|entry| entry.references()).unwrap_or_default();
            let needed = entry.references().into_iter().filter(|id| !earlier.contains(id));
            self.unsaved
                .needed
                .extend(needed.chain([SETTINGS]).map(|id| EntryKey::new(&key.saga, id)));
        }
    }

    /// Erasing frees storage, so it does not wait behind writes that do not fit. Returns whether
    /// the changes were all erasures and have been made.
    fn erase_at_once(&mut self, changes: &[&Change]) -> bool {
        let is_used_in_storage = |id: &str| {
            let others =
                self.unsaved.changed.iter().filter(|key| changes.iter().all(|it| it.key != **key));
            let mut stored = others.filter_map(|key| self.known.get(&key.text()));
            stored.any(|text| text.contains(&format!("\"{id}\"")))
        };
        let is_erasure = |change: &&Change| {
            let key = change.key.text();
            let is_as_known = self.store.get(&key).as_ref() == self.known.get(&key);
            change.after.is_none() && is_as_known && !is_used_in_storage(&change.key.id)
        };
        if !changes.iter().all(is_erasure) {
            return false;
        }
        for Change { key, .. } in changes {
            self.store.remove(&key.text());
            self.known.remove(&key.text());
            self.unsaved.changed.remove(key);
        }
        self.finish_converting();
        self.unsaved.is_due = true;
        true
    }

    /// Whether `finish_saving` should be called once the page has been painted.
    pub fn is_save_due(&self) -> bool {
        self.unsaved.is_due
    }

    pub fn finish_saving(&mut self) {
        if self.unsaved.is_due {
            self.save();
        }
    }

    pub(super) fn save(&mut self) {
        self.unsaved.is_due = false;
        self.restore_erased_entries();
        let mut writes = self.set_clashes_aside();
        for key in &self.unsaved.changed {
            let entry = self.sagas.entry(key).filter(|entry| !entry.loose);
            writes
                .push(Write { key: key.text(), text: entry.map(|entry| file::write_entry(entry)) });
        }
        writes.retain(|write| write.text.as_ref() != self.store.get(&write.key).as_ref());
        self.unsaved.trouble = journal::write_all(&*self.store, &writes).err();
        if self.unsaved.trouble.is_some() {
            return;
        }
        for key in take(&mut self.unsaved.changed) {
            self.note_stored(key.text());
        }
        if !writes.is_empty() && self.store.get(WRITER).is_none() {
            _ = self.store.set(WRITER, &self.writer);
        }
        self.remember_screen();
    }

    /// Writes again whatever another tab has erased and the changed entries still need.
    fn restore_erased_entries(&mut self) {
        let mut waiting = Vec::from_iter(take(&mut self.unsaved.needed));
        waiting.extend(self.unsaved.changed.iter().cloned());
        let mut erased = BTreeSet::new();
        while let Some(key) = waiting.pop() {
            let is_erased =
                self.known.contains_key(&key.text()) && self.store.get(&key.text()).is_none();
            if is_erased && erased.insert(key.clone()) {
                let references =
                    self.sagas.entry(&key).map(|entry| entry.references()).unwrap_or_default();
                waiting.extend(references.into_iter().map(|id| EntryKey::new(&key.saga, id)));
            }
        }
        self.unsaved.changed.append(&mut erased);
    }

    pub(super) fn note_stored(&mut self, key: String) {
        match self.store.get(&key) {
            Some(text) => self.known.insert(key, text),
            None => self.known.remove(&key),
        };
    }

    /// Returns the writes that keep whatever this release cannot read.
    fn set_clashes_aside(&mut self) -> Vec<Write> {
        let mut writes = Vec::new();
        for key in self.unsaved.changed.clone() {
            let stored = self.store.get(&key.text());
            let Some(text) = stored.filter(|text| Some(text) != self.known.get(&key.text())) else {
                continue;
            };
            let Ok(theirs) = file::read_entry(&text, &key.id) else {
                let key = format!("{}.{}", key.text(), fingerprint(&text));
                writes.push(Write { key, text: Some(text) });
                continue;
            };
            self.known.insert(key.text(), text);
            let mine = self.sagas.entry(&key).filter(|entry| !entry.loose);
            if mine
                .is_some_and(|mine| mine.inputs == theirs.inputs && mine.says_the_same_as(&theirs))
            {
                continue;
            }
            let takes_theirs = mine.is_none_or(|mine| mine.is_blank_settings());
            self.run = None;
            self.renew_author();
            let mut next = self.sagas.clone();
            if takes_theirs {
                next.get_mut(&key.saga).insert(theirs.into());
            } else if !theirs.is_blank_settings() {
                next.get_mut(&key.saga).offer_clash(&theirs);
            }
            self.adopt(next);
            self.read_needed_entries(&key.saga);
            self.unsaved.is_due = false;
        }
        writes
    }

    /// Why some entries are held only in memory.
    pub fn trouble(&self) -> Option<Trouble> {
        self.unsaved.trouble
    }

    /// The names of the entries that are held only in memory.
    pub fn unsaved_names(&self) -> String {
        let entries = self.unsaved.changed.iter().filter_map(|key| self.sagas.entry(key));
        let entries: Vec<_> = entries.filter(|entry| entry.is_person_or_thing()).cloned().collect();
        if entries.is_empty() { self.saga().name() } else { self.saga().names_of(&entries) }
    }

    pub fn is_stored(&self, id: &str) -> bool {
        self.trouble().is_none()
            || !self.unsaved.changed.contains(&EntryKey::new(&self.sagas.home, id))
    }

    /// Whether a reload would lose work. The address may keep what is on screen.
    pub fn is_at_risk(&self, address_is_whole: bool) -> bool {
        let kept = if address_is_whole { self.address_entries() } else { Vec::new() };
        let is_kept = |key: &EntryKey| {
            let Some(entry) = self.sagas.entry(key) else { return false };
            let is_in_address =
                kept.iter().any(|it| it.id == entry.id && it.partial == entry.partial);
            let is_shown =
                key.saga == self.sagas.shown_id() && self.sagas.shown_id() == self.sagas.home;
            let is_settings =
                key.id == SETTINGS && !kept.is_empty() && entry.inputs.title.get().is_empty();
            is_shown && (is_in_address || is_settings)
        };
        self.trouble().is_some() && !self.unsaved.changed.iter().all(is_kept)
    }
}
