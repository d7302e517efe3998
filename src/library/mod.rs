//! The player's sagas in one tab: what is on screen, Undo, the browser's storage and other tabs.
//! None of it needs a browser.

mod converting;
mod editing;
mod history;
mod importing;
mod journal;
mod loading;
mod opening;
mod redesigning;
mod reminder;
mod sagas;
mod saving;
mod store;
#[cfg(test)]
mod tests;
mod visiting;

use std::{collections::BTreeMap, sync::Arc};

use converting::Unconverted;
use editing::Run;
pub use editing::{Command, Done, EditWithNews, Gesture};
use history::History;
pub use history::Serial;
pub use loading::Unreadable;
pub use sagas::MAX_ENTRIES;
use sagas::Sagas;
use saving::Unsaved;
pub use store::{Store, Trouble};
pub use visiting::{OtherSaga, Visit};

use crate::{
    Document,
    saga::{Entry, Focus, Saga, seasons::Redesign},
};

pub struct Library {
    store: Box<dyn Store>,
    sagas: Sagas,
    focus: Focus,
    document: Arc<Document>,
    history: History,
    /// The typing or stepping that is under way in one field.
    run: Option<Run>,
    /// An edit to recorded work that waits for the player's answer, and the document that it was
    /// made on.
    held: Option<(Arc<Document>, Redesign)>,
    /// The page on which the player has said that edits correct the record.
    correcting: Option<Focus>,
    /// The text of each entry's key, as this tab last read or wrote it.
    known: BTreeMap<String, String>,
    unsaved: Unsaved,
    unconverted: Vec<Unconverted>,
    unreadable: Vec<Unreadable>,
    /// This browser's name in revisions.
    writer: String,
}

impl Library {
    /// Reads all that is stored. Nothing is on screen until `arrive`.
    pub fn new(store: Box<dyn Store>) -> Self {
        let mut library = Self {
            writer: store::writer(&*store),
            store,
            sagas: Sagas::default(),
            focus: Focus::default(),
            document: Arc::default(),
            history: History::default(),
            run: None,
            held: None,
            correcting: None,
            known: BTreeMap::new(),
            unsaved: Unsaved::default(),
            unconverted: Vec::new(),
            unreadable: Vec::new(),
        };
        library.load();
        library
    }

    /// What the page works on.
    pub fn document(&self) -> &Arc<Document> {
        &self.document
    }

    pub fn focus(&self) -> &Focus {
        &self.focus
    }

    /// The saga on screen, which is the player's own unless a link is open.
    pub fn saga(&self) -> &Saga {
        self.sagas.shown()
    }

    /// The player's own saga.
    pub fn home(&self) -> &Saga {
        self.sagas.home()
    }

    /// The entry that the header names.
    pub fn subject(&self) -> &Entry {
        self.saga().get(self.focus.subject.get()).map_or(self.saga().settings(), |entry| entry)
    }

    pub fn name(&self) -> String {
        self.saga().name_of(self.subject())
    }

    /// A key that changes whenever another person or thing is on screen.
    pub fn subject_key(&self) -> String {
        format!("{}:{}", self.sagas.shown_id(), self.focus.subject.get())
    }

    /// Gathers the document anew.
    fn show(&mut self) {
        let page = self.sagas.page;
        self.focus = self.sagas.shown_mut().focus(page);
        self.document = self.saga().gather(&self.focus).into();
        self.correcting.take_if(|page| *page != self.focus);
        self.held.take_if(|(document, _)| *document != self.document);
    }

    /// Gives the sagas the time, and a fresh start for any ids, before a change.
    fn renew_author(&mut self) {
        self.sagas.renew_author(&self.writer, &self.store.now(), &store::token(&*self.store));
    }
}
