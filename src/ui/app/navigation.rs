//! Keeps the address bar a bookmark of the screen, and opens the addresses that arrive in it.
//!
//! Each history entry also keeps the library's mark of what it showed.

use std::{cell::Cell, sync::Arc, time::Duration};

use leptos::{ev, prelude::*};

use super::{App, code::Part};
use crate::{
    Document, Page,
    browser::{
        address,
        page::{is_inside, scroll_to_top, when_drawn},
    },
    format::link::{self, Address, LinkError},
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
            if is_inside(&event, &own) && !event.ctrl_key() && !event.meta_key() {
                event.prevent_default();
                scroll_to_top();
            }
        });
    }

    /// Goes to a page, unless it is on screen already, and then does something there.
    pub fn on_page(self, page: Page, then: impl FnOnce() + 'static) {
        if self.page.get_untracked() == page {
            return then();
        }
        address::go(&route(page));
        when_drawn(then);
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
        let catch_up = move || self.change_library(Library::catch_up);
        for sign in ["storage", "visibilitychange", "pageshow"] {
            window_event_listener_untyped(sign, move |_| catch_up());
        }
        catch_up();
    }

    /// `None` if that takes a part which is not here yet.
    fn read_address(self) -> Option<Result<Address, LinkError>> {
        let lacks_presets = Cell::new(false);
        let find_preset = |slug: &str| {
            lacks_presets.set(!untrack(|| self.has(Part::Presets)));
            self.code().find_preset?(slug)
        };
        let read = link::read_with(&address::route(), &find_preset);
        (!lacks_presets.get()).then_some(read)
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
        self.has_menu.set(false);
        let address = match read {
            Ok(address) => address,
            Err(error) => {
                address::forget_state();
                let own = if loading {
                    Address::bare()
                } else {
                    Address::of_page(self.page.get_untracked())
                };
                _ = self.change_screen(|library| library.arrive(&own, "", loading));
                self.keeps_address.set_value(Some(self.document.get_untracked()));
                let text = format!("{error} Your own work is untouched.");
                return self.refuse(text, error == LinkError::Newer);
            }
        };
        let mark = mark.unwrap_or_default();
        let arrived = self.change_screen(|library| library.arrive(&address, &mark, loading));
        self.withdraw_problem();
        if let Err(refusal) = arrived {
            self.complain(refusal.to_string());
        }
        self.write_address();
    }

    /// Leaves what was on screen a step Back.
    pub(super) fn add_history_entry(self) {
        address::push(&route(self.page.get_untracked()));
    }

    /// Returns whether the address now holds what is on screen.
    pub(super) fn write_address(self) -> bool {
        let is_unchanged =
            |kept: Arc<Document>| Arc::ptr_eq(&kept, &self.document.read_untracked());
        if self.awaited_address.get_untracked().is_some()
            || self.keeps_address.get_value().is_some_and(is_unchanged)
        {
            return false;
        }
        let page = self.page.get_untracked();
        let link = self.peek(Library::address).ok();
        let outgrew = link.is_none();
        if outgrew != self.outgrew_address.get_untracked() {
            self.outgrew_address.set(outgrew);
        }
        let by_id = || self.peek(|it| link::write_id(page, it.focus().subject.get()));
        let written = address::replace(&link.unwrap_or_else(by_id), &self.peek(Library::mark));
        if !written {
            self.write_address_after(RETRY_AFTER);
        }
        written && !outgrew
    }

    /// Where storage fails the address is the only copy, so it does not wait behind an earlier timer.
    pub fn write_address_soon(self) {
        if self.peek(Library::trouble).is_some() {
            self.write_address();
            return;
        }
        let document = self.document.get_untracked();
        let has_seasons = self.page.get_untracked() == Page::Seasons
            || !document.ledger.seasons.is_empty()
            || !document.order.history.is_empty()
            || !document.spell.others.is_empty();
        self.write_address_after(if has_seasons { LEDGER_DELAY } else { Duration::ZERO });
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
