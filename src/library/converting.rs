//! The documents that versions 1 and 2 kept in storage, which become entries.
//!
//! Each is converted by itself, and its key is removed only once its entries have been read back.
//! Until then it is converted again at every start, which gives the same entries, so neither full
//! storage nor a crash loses anything.

use super::{Library, Unreadable, importing::Originals, store::EntryKey};
use crate::{
    Document,
    format::file::{self, FileError},
    input::Name,
    saga::{SETTINGS, Saga},
};

const DOCUMENTS: &str = "officina:document:";
/// Followed by an id of the deletion, a colon, and the document's id.
const BIN: &str = "officina:bin:";
const LAST_OPEN: &str = "officina:last-open";
/// Both versions of a clash are documents, and both are converted.
const CLASHES: &str = "officina:clashes";

/// A document whose entries are so far only in memory.
pub(super) struct Unconverted {
    key: String,
    text: String,
    entries: Vec<EntryKey>,
}

struct Stored {
    key: String,
    text: String,
    document: Document,
}

/// Version 1 kept a document's id in its key alone. A deleted document takes the id of its
/// deletion.
fn read(key: &str, text: &str) -> Result<Document, FileError> {
    let name = key.strip_prefix(DOCUMENTS).or(key.strip_prefix(BIN)).unwrap_or_default();
    let mut document = file::read(text)?.pop().ok_or(FileError::Foreign)?;
    document.id = Name::clipped(name.split(':').next().unwrap_or_default());
    Ok(document)
}

impl Library {
    /// `is_first` says that no last screen is stored, so the earlier release's last document is
    /// opened.
    pub(super) fn convert_documents(&mut self, is_first: bool) {
        let stored = self.read_documents();
        let live = stored.iter().filter(|it| it.key.starts_with(DOCUMENTS));
        let originals = Originals::of(live.map(|it| &it.document));
        let last_open = self.store.get(LAST_OPEN).map(|id| format!("{DOCUMENTS}{id}"));
        for Stored { key, text, document } in stored {
            self.renew_author();
            let before = self.sagas.clone();
            let mut incoming = self.sagas.split(&document, document.home_page(), &originals);
            if key.starts_with(BIN) {
                incoming.move_all_to_bin();
            }
            let id = self.sagas.destination(&incoming, &[]);
            self.sagas.get_mut(&id).take_in(&incoming);
            if is_first && Some(&key) == last_open.as_ref() {
                self.sagas.move_home(&id);
                self.sagas.home_mut().adopt_selections(&incoming);
                self.sagas.page = document.home_page();
            }
            let mut entries = keys_of(&id, &incoming);
            entries.extend(before.changes_to(&self.sagas).into_iter().map(|change| change.key));
            self.unconverted.push(Unconverted { key, text, entries });
        }
        self.finish_converting();
    }

    /// The documents that are not yet converted. The bin comes last, so that what it shares with
    /// the other documents stays in use.
    fn read_documents(&mut self) -> Vec<Stored> {
        let mut keys = self.store.keys();
        keys.sort_unstable();
        let with = |prefix| keys.iter().filter(move |key| key.starts_with(prefix));
        let mut stored = Vec::new();
        for key in with(DOCUMENTS).chain(with(BIN)).cloned() {
            let Some(text) = self.store.get(&key) else { continue };
            if self.is_unreadable(&key)
                || self.unconverted.iter().any(|it| it.key == key && it.text == text)
            {
                continue;
            }
            match read(&key, &text) {
                Ok(document) => stored.push(Stored { key, text, document }),
                Err(error) => self.unreadable.push(Unreadable { key, text, error }),
            }
        }
        stored
    }

    pub(super) fn finish_converting(&mut self) {
        if self.unconverted.is_empty() {
            return;
        }
        for document in std::mem::take(&mut self.unconverted) {
            if !self.store_entries_of(&document) {
                self.unconverted.push(document);
            } else if self.store.get(&document.key) == Some(document.text) {
                self.store.remove(&document.key);
            }
        }
        self.remember_screen();
        if self.unconverted.is_empty() {
            self.store.remove(LAST_OPEN);
            self.store.remove(CLASHES);
        }
    }

    /// Returns whether storage has all the document's entries. If not, the ones just added are
    /// removed again.
    fn store_entries_of(&mut self, document: &Unconverted) -> bool {
        let mut added = Vec::new();
        for key in &document.entries {
            let Some(entry) = self.sagas.entry(key).filter(|entry| !entry.loose) else { continue };
            let text = file::write_entry(entry);
            let key = key.text();
            let stored = self.store.get(&key);
            // Another tab has converted the same document, and may have edited it since.
            if stored.is_some() && stored.as_ref() != self.known.get(&key)
                || stored.as_ref() == Some(&text)
            {
                continue;
            }
            if self.store.set(&key, &text).is_err() || self.store.get(&key).as_ref() != Some(&text)
            {
                for key in added {
                    self.known.remove::<String>(&key);
                    self.store.remove(&key);
                }
                return false;
            }
            if stored.is_none() {
                added.push(key.clone());
            }
            self.known.insert(key, text);
        }
        true
    }
}

/// The settings come first, so that a crash never leaves entries without their rulings.
fn keys_of(saga: &str, incoming: &Saga) -> Vec<EntryKey> {
    let ids = incoming.entries().iter().map(|entry| entry.id());
    [SETTINGS].into_iter().chain(ids).map(|id| EntryKey::new(saga, id)).collect()
}
