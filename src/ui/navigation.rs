//! Keeps the address bar a bookmark of the screen, and opens the addresses that arrive in it.
//!
//! Each history entry also remembers its document's id. Back and reload then find the document as
//! it stands now, while the same address from elsewhere opens as a copy.

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::app::App;
use crate::{
    Document, Page,
    browser::address,
    format::link::{self, Address},
    input::Choice,
    library::{Id, Library},
};

/// Marks an id whose stored document lags behind the address, because saving failed.
const UNSAVED: char = '?';
const RETRY_AFTER: Duration = Duration::from_millis(100);

pub fn route(page: Page) -> String {
    format!("#/{}", page.key())
}

impl App {
    pub fn follow_address_bar(self) {
        self.arrive(true);
        // Fired by links to a fragment as well as by Back and Forward.
        window_event_listener(ev::popstate, move |_| self.arrive(false));
    }

    fn arrive(self, loading: bool) {
        let state = address::state().or_else(|| address::state_before_reload().filter(|_| loading));
        let id = state.filter(|state| !(loading && state.starts_with(UNSAVED)));
        let id = id.map(|state| state.trim_start_matches(UNSAVED).to_owned());
        match link::read(&address::fragment()) {
            Ok(Address { page, document }) => {
                self.open_entry(id, document, loading);
                self.page.set(page);
                self.write_address();
            }
            Err(error) => {
                address::forget_state();
                self.open_entry(None, None, loading);
                self.complain(format!("{error} Your own work is untouched."));
            }
        }
    }

    fn open_entry(self, id: Option<Id>, linked: Option<Document>, loading: bool) {
        let opened = self.change_library(|library| match (id, linked) {
            (Some(id), _) if id == *library.open_id() => None,
            (None, None) => loading.then(|| library.open_last()).flatten(),
            (id, linked) => id
                .as_ref()
                .and_then(|id| library.open_saved(id))
                .or_else(|| linked.inspect(|document| library.open_other(document, id))),
        });
        if let Some(document) = opened {
            self.show(document);
        }
    }

    /// Goes to a page with another document, leaving this one a step Back.
    pub fn switch(self, page: Page, open: impl FnOnce(&mut Library) -> Option<Document>) {
        address::go(&route(page));
        if let Some(document) = self.change_library(open) {
            self.show(document);
            self.page.set(page);
            self.write_address();
        }
    }

    /// Opens a document beside the user's own.
    pub fn open(self, page: Page, document: Document) {
        self.switch(page, |library| {
            library.open_other(&document, None);
            Some(document)
        });
    }

    pub fn start_afresh(self) {
        let blank = self.document.read_untracked().afresh();
        self.open(Page::Workshop, blank);
    }

    pub fn write_address(self) {
        let page = self.page.get_untracked();
        let fragment =
            link::write(page, &self.document.read_untracked()).unwrap_or_else(|_| route(page));
        let state = untrack(|| {
            self.library(|library| match library.trouble() {
                Some(_) => format!("{UNSAVED}{}", library.open_id()),
                None => library.open_id().clone(),
            })
        });
        if !address::replace(&fragment, &state) {
            self.write_address_after(RETRY_AFTER);
        }
    }

    pub fn write_address_after(self, delay: Duration) {
        if !self.address_is_due.get_value() {
            self.address_is_due.set_value(true);
            let write = move || {
                self.address_is_due.set_value(false);
                self.write_address();
            };
            set_timeout(write, delay);
        }
    }
}
