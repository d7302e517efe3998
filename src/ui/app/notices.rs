//! The passing message at the foot of the screen.

use std::time::Duration;

use leptos::prelude::*;

use super::App;
use crate::{
    browser::{
        clock,
        page::{self, reveal},
    },
    format::file::FileError,
    library::{Library, Serial, Unreadable},
    ui::widgets::{button, nothing, notice},
};

const NOTICE_TIME: Duration = Duration::from_secs(6);

#[derive(Clone, PartialEq)]
pub struct Notice {
    text: String,
    /// A problem stays until it is dismissed.
    problem: bool,
    offer: Option<Offer>,
    /// Tells it from an earlier one in the same words, whose time runs out sooner.
    since: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Offer {
    Undo(Serial),
    Update,
}

impl App {
    pub fn complain(self, text: impl Into<String>) {
        // An edit to recorded work is not refused but held, and the question about it says so.
        if self.peek(|library| library.redesign().is_none()) {
            self.refuse(text.into(), false);
        }
    }

    /// For data that cannot be read. If a newer release wrote it, the update is offered.
    pub fn refuse(self, text: String, is_newer: bool) {
        let offer = is_newer.then_some(Offer::Update);
        self.notice.set(Some(Notice { text, problem: true, offer, since: 0.0 }));
    }

    pub fn mention_unreadable_entries(self) {
        let first = self.peek(|library| library.unreadable().first().cloned());
        if let Some(Unreadable { error, .. }) = first {
            let text = format!(
                "Something that you saved cannot be opened, and is kept as it is on the Saga tab. {error}"
            );
            self.refuse(text, error == FileError::Newer);
        }
    }

    pub fn tell(self, text: impl Into<String>) {
        self.flash(text.into(), None);
    }

    pub fn offer_undo(self, step: Option<Serial>, text: impl Into<String>) {
        self.flash(text.into(), step.map(Offer::Undo));
    }

    /// For a change to the saga, which is not claimed while storage refuses it.
    pub fn tell_saved(self, step: Option<Serial>, text: String) {
        if step.is_none() || self.peek(Library::trouble).is_none() {
            return self.offer_undo(step, text);
        }
        self.notice.set(None);
        request_animation_frame(|| reveal(".banners"));
    }

    fn flash(self, text: String, offer: Option<Offer>) {
        let notice = Some(Notice { text, problem: false, offer, since: clock::milliseconds() });
        self.notice.set(notice.clone());
        let expire = move || {
            if *self.notice.read_untracked() == notice {
                self.notice.set(None);
            }
        };
        set_timeout(expire, NOTICE_TIME);
    }

    /// On leaving the address that it was about, or once a later action has succeeded.
    pub(super) fn withdraw_problem(self) {
        self.notice.maybe_update(|notice| notice.take_if(|notice| notice.problem).is_some());
    }

    pub(super) fn withdraw_stale_offer(self) {
        let is_stale = |notice: &mut Notice| matches!(notice.offer, Some(Offer::Undo(step)) if !self.peek(|it| it.can_undo(step)));
        self.notice.maybe_update(|notice| notice.take_if(is_stale).is_some());
    }
}

pub fn toast(app: App) -> AnyView {
    app.notice.get().map_or_else(nothing, |shown| {
        request_animation_frame(|| page::keep_field_above(".dock"));
        let dismiss = button("Dismiss", move || app.notice.set(None));
        let replies = match shown.offer {
            Some(Offer::Undo(step)) => {
                vec![button("Undo that", move || app.take_step(step, false))]
            }
            Some(Offer::Update) => vec![button("Update", page::update), dismiss],
            None => vec![dismiss],
        };
        notice(shown.problem, &shown.text, replies)
    })
}
