//! Keeps the address bar a bookmark of the screen, and opens the addresses that arrive in it.
//!
//! Each history entry also keeps the library's mark of its document.

use std::{cell::Cell, time::Duration};

use leptos::{ev, prelude::*};
use web_sys::Element;

use super::{app::App, parts::Part};
use crate::{
    Document, Page,
    browser::{address, page::scroll_to_top},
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

pub fn route(page: Page) -> String {
    format!("#/{}", page.key())
}

impl App {
    pub fn follow_address_bar(self) {
        self.arrive(true);
        // Fired by links to a fragment as well as by Back and Forward.
        window_event_listener(ev::popstate, move |_| self.arrive(false));
        // The address holds more than the route, so a link to this page would add a history entry.
        window_event_listener(ev::click, move |event| {
            let own = format!("a[href='{}']", route(self.page.get_untracked()));
            let is_own = matches!(event_target::<Element>(&event).closest(&own), Ok(Some(_)));
            if is_own && !event.ctrl_key() && !event.meta_key() {
                event.prevent_default();
                scroll_to_top();
            }
        });
    }

    pub fn follow_other_tabs(self) {
        window_event_listener(ev::beforeunload, move |event| {
            self.finish_saving();
            let is_held = self.peek(Library::trouble).is_some();
            if is_held && self.peek(|library| library.is_at_risk(self.write_address())) {
                event.prevent_default();
            }
        });
        window_event_listener(ev::pagehide, move |_| self.finish_saving());
        // A tab that was loading, or frozen in the background, has missed the storage events.
        let catch_up = move || {
            if let Err(error) = self.change_library(Library::catch_up) {
                self.cannot_open(&error);
            }
        };
        for sign in ["storage", "visibilitychange", "pageshow"] {
            window_event_listener_untyped(sign, move |_| catch_up());
        }
        catch_up();
    }

    /// `None` if that takes a part which is not here yet.
    fn read_address(self) -> Option<Result<Address, LinkError>> {
        let (code, has) = (self.code(), |part| untrack(|| self.has(part)));
        let lacks_presets = Cell::new(false);
        let find_preset = |slug: &str| {
            lacks_presets.set(!has(Part::Presets));
            code.find_preset?(slug)
        };
        let read = link::read_with(
            &address::route(),
            &find_preset,
            code.editor.map(|it| it.identify_items),
        );
        let document = read.as_ref().ok().and_then(|address| address.document.as_ref());
        let is_unfinished = document.is_some_and(Document::has_unknown_items)
            && code.editor.is_none()
            && !has(Part::Form(Page::Ledger));
        (!lacks_presets.get() && !is_unfinished).then_some(read)
    }

    pub fn follow_awaited_address(self) {
        if let Some(loading) = self.awaited_address.get_untracked() {
            self.arrive(loading);
        }
    }

    fn arrive(self, loading: bool) {
        let mark = address::state().or_else(|| address::state_before_reload().filter(|_| loading));
        let Some(read) = self.read_address() else {
            return self.awaited_address.update(|awaited| *awaited = awaited.or(Some(loading)));
        };
        self.awaited_address.set(None);
        self.address_lacks_link.set_value(false);
        let Address { page, document, is_preset } = match read {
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
            // Until links can be written, the one that arrived is the best bookmark.
            Ok(()) if self.code().editor.is_none() => {
                self.address_lacks_link.set_value(true);
                address::replace(&address::fragment(), &self.peek(Library::mark));
            }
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
        if self.awaited_address.get_untracked().is_some() {
            return false;
        }
        let page = self.page.get_untracked();
        let link =
            self.code().editor.map(|it| (it.write_link)(page, &self.document.read_untracked()));
        self.address_lacks_link.set_value(link.is_none());
        let outgrew = matches!(link, Some(Err(_)));
        if outgrew != self.outgrew_address.get_untracked() {
            self.outgrew_address.set(outgrew);
        }
        let link = link.and_then(Result::ok);
        let written =
            address::replace(link.as_ref().unwrap_or(&route(page)), &self.peek(Library::mark));
        if !written {
            self.write_address_after(RETRY_AFTER);
        }
        written && link.is_some()
    }

    /// Where storage fails the address is the only copy, so it does not wait behind an earlier timer.
    pub fn write_address_soon(self) {
        if self.peek(Library::trouble).is_some() {
            self.write_address();
            return;
        }
        let has_ledger = self.peek(|it| !it.document().ledger.seasons.is_empty());
        self.write_address_after(if has_ledger { LEDGER_DELAY } else { Duration::ZERO });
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
