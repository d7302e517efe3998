//! The user's saved documents and the one on screen: edits, undo, the bin and other tabs. None of
//! it needs a browser.

mod bin;
mod catalogue;
mod editing;
mod history;
#[cfg(test)]
mod model;
mod opening;
mod reminder;
mod rivals;
mod shelf;
mod shelving;
#[cfg(test)]
pub(crate) mod stand_in;
#[cfg(test)]
mod storage_tests;
#[cfg(test)]
mod tests;

use std::{cell::RefCell, sync::Arc};

pub use catalogue::{Id, Saved};
pub use editing::{Edit, Edited, Gesture};
use history::History;
pub use history::Serial;
pub use rivals::{Between, Rivalry, Side};
use shelf::{Shelf, Text};
pub use shelf::{Store, Trouble};
pub use shelving::{Amendment, Restored};

use crate::{Document, systems::crafts::editing::IdentifyItems};

/// The document on screen. It joins the library at its first edit, never by being opened.
struct Open {
    document: Arc<Document>,
    /// The library's entry under its id, as this tab last saw it.
    entry: Option<Text>,
    /// Whether the screen shows that entry.
    saved: bool,
}

pub struct Library {
    shelf: Shelf,
    open: Open,
    history: History,
    /// The entries as last listed, so that only those that change are read again.
    catalogue: RefCell<Vec<Saved>>,
    /// Documents from a backup that differ from the library's, until she chooses.
    incoming: Vec<Arc<Document>>,
    is_save_due: bool,
    last_id_time: u64,
    identify_items: Option<IdentifyItems>,
}

impl Library {
    pub fn new(store: Box<dyn Store>, example: Document) -> Self {
        let mut library = Self {
            shelf: Shelf::new(store),
            open: Open { document: Arc::default(), entry: None, saved: false },
            history: History::default(),
            catalogue: RefCell::default(),
            incoming: Vec::new(),
            is_save_due: false,
            last_id_time: 0,
            identify_items: None,
        };
        library.open_new(example);
        library
    }

    pub fn document(&self) -> &Arc<Document> {
        &self.open.document
    }

    /// To be called before the first edit.
    pub fn finish_identifying(&mut self, identify_items: IdentifyItems) {
        self.identify_items = Some(identify_items);
        self.catalogue.take();
        if self.open.document.has_unknown_items() {
            Arc::make_mut(&mut self.open.document).identify(self.identify_items);
        }
    }

    pub fn open_id(&self) -> &str {
        self.open.document.id.get()
    }

    /// Whether the library has the open document, be it only in memory.
    pub fn has_open(&self) -> bool {
        self.open.saved
    }

    pub fn shows(&self, mut preset: Document) -> bool {
        preset.identify(self.identify_items);
        self.open.document.says_the_same_as(&preset)
    }

    /// Why some documents are held only in memory, and how many are.
    pub fn trouble(&self) -> Option<(Trouble, usize)> {
        Some((self.shelf.held_work().last()?.trouble, self.shelf.held_work().count()))
    }

    pub fn is_stored(&self, id: &str) -> bool {
        let key = catalogue::key(id);
        self.shelf.held_documents().all(|held| held.key != key)
    }

    /// Whether a reload would lose work. The address may keep the open document, saved or not.
    pub fn is_at_risk(&self, address_has_open: bool) -> bool {
        let kept = (address_has_open && self.open.saved).then(|| catalogue::key(self.open_id()));
        self.shelf.held_work().any(|held| Some(&held.key) != kept.as_ref())
    }
}
