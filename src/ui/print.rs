//! Printing. The style sheet does most of it.

use leptos::{ev, prelude::*};

use super::widgets::{live, nothing};
use crate::browser::page::unfold;

const CARD_ONLY: &str = "card-only";

thread_local! {
    static IS_UNDER_WAY: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

/// Whether the page is being printed. The caller runs again when that changes.
pub fn is_under_way() -> bool {
    IS_UNDER_WAY.with(|it| it.get())
}

fn set_under_way(is_under_way: bool) {
    IS_UNDER_WAY
        .with(|it| it.maybe_update(|was| std::mem::replace(was, is_under_way) != is_under_way));
}

fn set_body_class(class: &str) {
    if let Some(body) = document().body() {
        body.set_class_name(class);
    }
}

/// A phone may fire `afterprint` before it has laid the page out, so printing ends at the next
/// touch or key instead.
pub fn listen() {
    let end = || {
        set_body_class("");
        set_under_way(false);
    };
    window_event_listener(ev::beforeprint, |_| {
        unfold(".subview");
        set_under_way(true);
    });
    window_event_listener(ev::pointerdown, move |_| end());
    window_event_listener(ev::keydown, move |_| end());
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
