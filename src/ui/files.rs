//! Files out, and files and pasted text in.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::FileList;

use super::{app::App, navigation::route};
use crate::{
    Document, Page,
    browser::{address, files, storage::today},
    explain::words::count,
    format::{
        file::{self, FileError},
        import::{self, Import},
    },
    library::Library,
};

pub fn download(app: App, name: &str, text: &str) {
    if files::download(name, text).is_err() {
        app.complain("This browser would not save the file.");
    }
}

pub fn back_up(app: App, document: &Document) {
    back_up_as(app, document.called(), std::slice::from_ref(document));
}

pub fn back_up_as(app: App, name: &str, documents: &[Document]) {
    // Work that is held in memory can take a library past what one file holds.
    for text in file::write(documents) {
        download(app, &format!("{name}.officina.json"), &text);
    }
}

pub fn back_up_library(app: App) {
    let saved = untrack(|| app.library(Library::list));
    let documents: Vec<_> = saved.iter().filter_map(|saved| saved.document.clone().ok()).collect();
    back_up_as(app, "library", &documents);
    app.change_library(|library| library.put_off_reminder(today()));
    match saved.len() - documents.len() {
        0 if saved.is_empty() => app.tell("Nothing is saved yet. Your first edit saves it."),
        0 => {}
        _ => app.complain("The backup leaves out what cannot be opened. Download that on its own."),
    }
}

/// Returns whether it was taken.
pub fn import(app: App, text: &str) -> bool {
    match import::read(text) {
        Ok(Import::Link(page, document)) => app.open(page, *document),
        Ok(Import::Backup(documents)) => restore(app, &documents),
        Ok(Import::Actor(actor)) => {
            app.actor.set(Some(actor));
            if app.page.get_untracked() != Page::Presets {
                address::go(&route(Page::Presets));
            }
        }
        Err(error) => {
            app.complain(format!("{error} Nothing was changed."));
            return false;
        }
    }
    true
}

fn restore(app: App, documents: &[Document]) {
    match app.change_library(|library| library.merge(documents)) {
        Ok(0) => app.tell("Everything in this backup is in the library already."),
        Ok(added) => {
            let known = match documents.len() - added {
                0 => String::new(),
                known => format!("; {known} already there"),
            };
            app.offer_undo(format!(
                "{} added to the library{known}.",
                count(added as i32, "document")
            ));
        }
        Err(_) => app.complain("The limit is 500 saved documents, so nothing was imported."),
    }
}

pub fn import_files(app: App, files: Option<FileList>) {
    let files: Vec<_> = (0..).map_while(|place| files.as_ref()?.get(place)).collect();
    spawn_local(async move {
        for file in files {
            if file.size() > file::MAX_BYTES as f64 {
                return app.complain(FileError::Oversized.to_string());
            }
            let Some(text) = files::read(&file).await else {
                return app.complain("The browser could not read this file.");
            };
            if !import(app, &text) {
                return;
            }
        }
    });
}

/// Anywhere on the page, for the browser would otherwise leave it to show the file.
pub fn listen_for_drops(app: App) {
    window_event_listener(ev::dragover, |event| event.prevent_default());
    window_event_listener(ev::drop, move |event| {
        let files = event.data_transfer().and_then(|dropped| dropped.files());
        if files.as_ref().is_some_and(|files| files.length() > 0) {
            event.prevent_default();
            import_files(app, files);
        }
    });
}
