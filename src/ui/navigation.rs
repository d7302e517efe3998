//! Keeps the address bar a bookmark of the screen, and opens the addresses that arrive in it.
//!
//! Each history entry also keeps the library's mark of its document.

use std::time::Duration;

use leptos::{ev, prelude::*};

use super::app::App;
use crate::{
    Document, Page,
    browser::address,
    format::{
        file::FileError,
        link::{self, Address, LinkError},
    },
    input::Choice,
    library::Library,
};

/// A ledger takes a while to compress, so its address waits until the page has repainted.
const LEDGER_DELAY: Duration = Duration::from_millis(250);
const RETRY_AFTER: Duration = Duration::from_millis(100);

pub const TABS: [Page; 5] = [Page::Workshop, Page::Wondrous, Page::Ledger, Page::Rolls, Page::More];

pub fn route(page: Page) -> String {
    format!("#/{}", page.key())
}

impl App {
    pub fn follow_address_bar(self) {
        self.arrive(true);
        // Fired by links to a fragment as well as by Back and Forward.
        window_event_listener(ev::popstate, move |_| self.arrive(false));
        window_event_listener(ev::beforeunload, move |event| {
            let is_held = self.peek(Library::trouble).is_some();
            if is_held && self.peek(|library| library.is_at_risk(self.write_address())) {
                event.prevent_default();
            }
        });
        // A tab that was frozen in the background has missed the storage events.
        for sign in ["storage", "visibilitychange", "pageshow"] {
            window_event_listener_untyped(sign, move |_| {
                if let Err(error) = self.change_library(Library::catch_up) {
                    self.cannot_open(&error);
                }
            });
        }
    }

    fn arrive(self, loading: bool) {
        let mark = address::state().or_else(|| address::state_before_reload().filter(|_| loading));
        let Address { page, document, is_preset } = match link::read(&address::route()) {
            Ok(address) => address,
            Err(error) => {
                address::forget_state();
                _ = self.open_with(|library| library.arrive("", None, loading));
                return self.refuse(
                    format!("{error} Your own work is untouched."),
                    error == LinkError::Newer,
                );
            }
        };
        let opened = self.open_with(|library| match (mark, document) {
            (None, Some(preset)) if is_preset => {
                library.open_new(preset);
                Ok(())
            }
            (mark, linked) => library.arrive(&mark.unwrap_or_default(), linked, loading),
        });
        self.withdraw_problem();
        self.page.set(page);
        match opened {
            Ok(()) => _ = self.write_address(),
            // The address stays, so that after an update it finds that document.
            Err(error) => self.cannot_open(&error),
        }
    }

    fn cannot_open(self, error: &FileError) {
        let text = format!(
            "Your saved craftsman cannot be opened, and is kept as it is in the library. {error}"
        );
        self.refuse(text, *error == FileError::Newer);
    }

    /// Goes to a page with another document, leaving this one a step Back.
    pub fn switch(self, page: Page, open: impl FnOnce(&mut Library)) {
        address::go(&route(page));
        self.open_with(open);
        self.page.set(page);
        self.write_address();
    }

    /// Opens a new document beside the user's own.
    pub fn open(self, page: Page, document: Document) {
        self.switch(page, |library| library.open_new(document));
    }

    pub fn start_afresh(self) {
        let blank = self.document.read_untracked().afresh();
        self.open(Page::Workshop, blank);
    }

    /// Returns whether the address now holds the document.
    fn write_address(self) -> bool {
        let page = self.page.get_untracked();
        let link = link::write(page, &self.document.read_untracked());
        let outgrew = link.is_err();
        if outgrew != self.outgrew_address.get_untracked() {
            self.outgrew_address.set(outgrew);
        }
        let written =
            address::replace(&link.unwrap_or_else(|_| route(page)), &self.peek(Library::mark));
        if !written {
            self.write_address_after(RETRY_AFTER);
        }
        written && !outgrew
    }

    /// Where storage fails the address is the only copy, and cannot wait.
    pub fn write_address_soon(self) {
        let can_wait =
            self.peek(|it| it.trouble().is_none() && !it.document().ledger.seasons.is_empty());
        self.write_address_after(if can_wait { LEDGER_DELAY } else { Duration::ZERO });
    }

    fn write_address_after(self, delay: Duration) {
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
