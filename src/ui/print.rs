//! Printing. The style sheet does most of it.

use leptos::{ev, prelude::*};

use super::widgets::{live, nothing};
use crate::browser::page::unfold;

const CARD_ONLY: &str = "card-only";

fn set_body_class(class: &str) {
    if let Some(body) = document().body() {
        body.set_class_name(class);
    }
}

/// A phone may fire `afterprint` before it has laid the page out, so card-only printing ends at
/// the next touch or key instead.
pub fn listen() {
    window_event_listener(ev::beforeprint, |_| unfold(".subview"));
    window_event_listener(ev::pointerdown, |_| set_body_class(""));
    window_event_listener(ev::keydown, |_| set_body_class(""));
}

pub fn page() {
    set_body_class("");
    _ = window().print();
}

pub fn card() {
    set_body_class(CARD_ONLY);
    _ = window().print();
}

/// A part that is too long to keep up to date, and is drawn only for printing.
pub fn on_paper(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    let printings = RwSignal::new(0);
    let listener = window_event_listener(ev::beforeprint, move |_| *printings.write() += 1);
    on_cleanup(move || listener.remove());
    view! { <div class="on-paper">{live(move || if printings.get() > 0 { untrack(&draw) } else { nothing() })}</div> }.into_any()
}
