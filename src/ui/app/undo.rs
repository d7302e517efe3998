//! Undo and Redo, which act on what is on screen and say what they did.

use leptos::{ev, prelude::*};

use super::App;
use crate::library::Serial;

impl App {
    pub fn take_step(self, step: Serial, forwards: bool) {
        match self.change_library(|library| library.take_step(step, forwards)) {
            Ok(description) => {
                self.tell(format!("{}: {description}.", if forwards { "Redone" } else { "Undone" }))
            }
            Err(refusal) => self.complain(refusal.to_string()),
        }
    }

    fn next_step(self, forwards: bool) -> Option<(Serial, String)> {
        self.library(|it| {
            it.next_step(forwards).map(|(step, description)| (step, description.into()))
        })
    }

    fn take_next_step(self, forwards: bool) {
        if let Some((step, _)) = untrack(|| self.next_step(forwards)) {
            self.take_step(step, forwards);
        }
    }
}

/// It stays in place when there is nothing to do, so that nothing slides under a run of taps.
pub fn button(app: App, forwards: bool) -> AnyView {
    let label = if forwards { "Redo" } else { "Undo" };
    let title =
        move || app.next_step(forwards).map(|(_, description)| format!("{label} {description}"));
    view! {
        <button data-repeats aria-label=label title=title on:click=move |_| app.take_next_step(forwards)
            aria-disabled=move || app.next_step(forwards).is_none().then_some("true") />
    }
    .into_any()
}

/// Inside a text box the keys stay the browser's own.
pub fn listen_for_keys(app: App) {
    window_event_listener(ev::keydown, move |event| {
        let typing = document()
            .active_element()
            .is_some_and(|element| element.matches("[type=text], textarea") == Ok(true));
        if (event.ctrl_key() || event.meta_key()) && !typing {
            match event.key().as_str() {
                "z" | "Z" => app.take_next_step(event.shift_key()),
                "y" => app.take_next_step(true),
                _ => return,
            }
            event.prevent_default();
        }
    });
}
