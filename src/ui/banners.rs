//! What stays on show for as long as it is true: unsaved work, a deleted person, and a backup that
//! is due.

use leptos::prelude::*;

use super::{
    app::App,
    files,
    widgets::{block, button, live, memo, nothing, notice},
};
use crate::library::Library;

pub fn unsaved(app: App) -> AnyView {
    let trouble = memo(move || app.library(|it| Some((it.trouble()?, it.unsaved_names()))));
    live(move || {
        let text = match (trouble.get(), app.outgrew_address.get()) {
            (Some((trouble, names)), outgrew) => format!(
                "Not saved: {trouble}. Only this tab has the changes to {names}{}. Download your work before you close it.",
                if outgrew { ", which are too long for the address" } else { "" }
            ),
            (None, true) => "This is too long for the address, whose limit is 1 MB, so a \
                bookmark works only on this device. A file holds all of it."
                .into(),
            (None, false) => return nothing(),
        };
        notice(true, &text, vec![button("Download a file", move || files::back_up_everything(app))])
    })
}

/// A notice about a person in the bin, who is on screen because an item or an order still needs
/// that person.
pub fn deleted(app: App) -> AnyView {
    let name = memo(move || app.library(|it| it.subject().deleted.then(|| it.name())));
    let restore = move || {
        _ = app.run("restoring from the bin", &|saga, focus| saga.restore(focus.subject.get()))
    };
    live(move || match name.get() {
        Some(name) => {
            notice(false, &format!("{name} is in the bin."), vec![button("Restore", restore)])
        }
        None => nothing(),
    })
}

/// The reminder belongs at the foot of a page, where it moves no field when it appears.
pub fn backup_reminder(app: App) -> AnyView {
    let is_due = memo(move || app.library(Library::backup_is_due));
    live(move || {
        if !is_due.get() {
            return nothing();
        }
        let buttons = vec![
            button("Back up", move || files::back_up_everything(app)),
            button("Not now", move || app.change_library(Library::put_off_reminder)),
        ];
        let text = "Your saga is saved only in this browser, which may erase it after a week unused. A backup file is safe.";
        block("reminder", vec![notice(false, text, buttons)])
    })
}
