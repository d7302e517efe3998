//! Which document is on screen: from the library, from an address, or as another tab has left it.

use std::sync::Arc;

use super::{
    Library, Open,
    catalogue::key,
    shelf::{DOCUMENTS, Text},
};
use crate::{Document, format::file::FileError, input::fingerprint};

const LAST_OPEN: &str = "officina:last-open";
/// Begins the mark of a document whose latest edits are in the address alone.
const UNSAVED: char = '?';

impl Library {
    pub(super) fn show(&mut self, document: Arc<Document>, entry: Option<Text>, saved: bool) {
        self.history.notice(&document);
        self.open = Open { document, entry, saved };
    }

    pub(super) fn remember_open(&self) {
        // Only a convenience, so a refusal is no trouble.
        _ = self.shelf.store.set(LAST_OPEN, self.open_id());
    }

    /// The one of hers that she last worked on, whose rulings are taken for her troupe's.
    pub fn last_own(&self) -> Option<Arc<Document>> {
        self.entry(&self.shelf.store.get(LAST_OPEN)?)?.document.ok()
    }

    /// Returns whether the library has it.
    pub fn open_saved(&mut self, id: &str) -> Result<bool, FileError> {
        let Some(saved) = self.entry(id) else { return Ok(false) };
        self.show(saved.document?, Some(saved.text), true);
        self.remember_open();
        Ok(true)
    }

    /// A preset, or a blank one: whatever it holds, it is none of the library's.
    pub fn open_new(&mut self, mut document: Document) {
        document.identify(self.identify_items);
        document.id = self.new_id();
        self.show(document.into(), None, false);
    }

    /// Shows a link as it is, beside any other version that the library has.
    pub fn open_link(&mut self, mut document: Document) {
        self.recognise(&mut document);
        let id = document.id.get();
        if self.saved(id).is_some_and(|saved| saved.says_the_same_as(&document)) {
            _ = self.open_saved(id);
        } else {
            let entry = self.shelf.get(&key(id));
            self.show(document.into(), entry, false);
        }
    }

    /// What a history entry keeps beside its address. By it Back and reload find the document as
    /// it stands now, while the same address from elsewhere opens as a link.
    pub fn mark(&self) -> String {
        let id = self.open_id();
        match self.shelf.held_documents().find(|held| held.key == key(id)) {
            _ if self.is_beside_its_entry() => String::new(),
            Some(held) => format!("{UNSAVED}{id} {}", fingerprint_of(held.over.as_deref())),
            None => id.into(),
        }
    }

    /// Opens what an address and its mark call for. `loading` is false for a move within the page.
    /// An error is that of a saved document which cannot be read.
    pub fn arrive(
        &mut self,
        mark: &str,
        linked: Option<Document>,
        loading: bool,
    ) -> Result<(), FileError> {
        let (id, over) = mark.split_once(' ').unwrap_or((mark, ""));
        let id = id.trim_start_matches(UNSAVED);
        if id == self.open_id() && !self.is_beside_its_entry() {
            return Ok(());
        }
        let address_is_ahead = loading && mark.starts_with(UNSAVED) && linked.is_some();
        let saved = if address_is_ahead { Ok(false) } else { self.open_saved(id) };
        match linked {
            _ if saved == Ok(true) => {}
            Some(document) => {
                self.open_link(document);
                let stored = fingerprint_of(self.open.entry.as_deref());
                if address_is_ahead && !self.open.saved && over == stored {
                    self.store_open(super::catalogue::write(&self.open.document));
                }
            }
            None if loading && saved.is_ok() => {
                self.open_saved(&self.shelf.store.get(LAST_OPEN).unwrap_or_default())?;
            }
            None => {}
        }
        saved.map(drop)
    }

    /// To be called when another tab may have written. The screen follows what it wrote.
    pub fn catch_up(&mut self) -> Result<(), FileError> {
        self.rescue_held();
        let id = self.open_id().to_owned();
        if self.shelf.get(&key(&id)) == self.open.entry {
            return Ok(());
        }
        let stays = self.is_beside_its_entry();
        let saved = self.entry(&id);
        (self.open.entry, self.open.saved) = (saved.as_ref().map(|it| it.text.clone()), false);
        if let Some(saved) = saved {
            let document = saved.document?;
            if !stays || document.says_the_same_as(&self.open.document) {
                self.show(document, Some(saved.text), true);
            }
        }
        Ok(())
    }

    /// Stores what was refused, if it now can be: under an id of its own if another tab got there first.
    pub(super) fn rescue_held(&mut self) {
        for held in self.shelf.retry() {
            let id = &held.key[DOCUMENTS.len()..];
            if id == self.open_id() && self.open.saved {
                self.fork_open();
            } else if let Ok(document) =
                super::Saved::read(id, held.text.clone(), self.identify_items).document
            {
                self.fork(&document);
            }
        }
    }

    /// Whether the library has another version of the open document.
    pub(super) fn is_beside_its_entry(&self) -> bool {
        !self.open.saved && self.open.entry.is_some()
    }
}

fn fingerprint_of(entry: Option<&str>) -> String {
    fingerprint(entry.unwrap_or_default())
}
