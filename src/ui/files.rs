//! Files out, and files and pasted text in.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::FileList;

use super::{app::App, navigation::route};
use crate::{
    Document, Page,
    browser::{
        address,
        files::{self, Unreadable},
        page::reveal,
    },
    explain::words::{count, joined},
    format::{
        file::{self, FileError},
        import::{self, Import, ImportError},
        link::LinkError,
    },
    library::{Library, Restored},
};

pub fn download(app: App, name: &str, ending: &str, text: &str) {
    if files::download(name, ending, text).is_err() {
        app.complain("This browser would not save the file.");
    }
}

pub fn back_up(app: App, document: &Document) {
    back_up_as(app, document.called(), std::slice::from_ref(document));
}

pub fn back_up_as(app: App, name: &str, documents: &[Document]) {
    let files = file::write(documents);
    for (number, text) in (1..).zip(&files) {
        let part =
            if files.len() > 1 { format!("-{number}-of-{}", files.len()) } else { String::new() };
        download(app, name, &format!("{part}.officina.json"), text);
    }
    if files.len() > 1 {
        app.complain(format!(
            "This is too much for one file, so the backup is in {} files. Keep them all.",
            files.len()
        ));
    }
}

pub fn back_up_library(app: App) {
    back_up_as(app, "library", &app.peek(Library::everything));
    app.change_library(Library::put_off_reminder);
    if app.peek(Library::list).iter().any(|saved| saved.document.is_err()) {
        app.complain("The backup leaves out what cannot be opened. Download that on its own.");
    }
}

/// Returns whether it was taken.
pub fn import(app: App, text: &str) -> bool {
    match import::read(text) {
        Ok(Import::Link(page, document)) => {
            app.switch(page, |library| library.open_link(*document))
        }
        Ok(Import::Backup(documents)) => restore(app, documents),
        Ok(Import::Covenant(document)) => add(app, *document, Page::Covenant, true),
        Ok(Import::Actor(actor)) => {
            app.actors.write().push(actor.into());
            if app.page.get_untracked() != Page::Presets {
                address::go(&route(Page::Presets));
            }
        }
        Err(error) => {
            let is_newer = matches!(
                error,
                ImportError::Link(LinkError::Newer) | ImportError::File(FileError::Newer)
            );
            app.refuse(format!("{error} Nothing was changed."), is_newer);
            return false;
        }
    }
    true
}

/// To the library, with the rulings of the document on screen. It `opens` unless others are waiting.
pub fn add(app: App, document: Document, page: Page, opens: bool) {
    let document = Document { rulings: app.document.read_untracked().rulings.clone(), ..document };
    let name = document.called().to_owned();
    match app.change_library(|library| library.add(document.clone())) {
        Ok((id, step)) => {
            if opens {
                app.switch(page, |library| _ = library.open_saved(id.get()));
            }
            let already = if step.is_none() { " already" } else { "" };
            app.tell_saved(step, format!("{name} is in the library{already}."));
        }
        Err(trouble) => {
            app.open(page, document);
            app.complain(format!("{name} is open, but not saved: {trouble}."));
        }
    }
}

fn restore(app: App, documents: Vec<Document>) {
    let only = documents.first().filter(|_| documents.len() == 1).cloned();
    match (app.change_library(|library| library.restore(documents)), only) {
        (Ok(Restored { added: 0, differing: 0, known: 0, .. }), _) => app.tell("This backup is empty."),
        (Ok(Restored { added: 0, differing: 0, .. }), _) => {
            app.tell_saved(None, "Everything in this backup is in the library already.".into());
        }
        (Ok(Restored { added, known, differing, step }), _) => {
            let told = |number: usize, what: &str| match number {
                0 => String::new(),
                _ => format!("{} {what}", count(number as i32, "document")),
            };
            let parts = [told(added, "added to the library"), told(known, "already there"), told(differing, "to choose a version of")];
            app.tell_saved(step, joined(&parts.each_ref().map(String::as_str), "; ") + ".");
            if differing > 0 {
                request_animation_frame(|| reveal(".banners"));
            }
        }
        (Err(trouble), Some(document)) => {
            app.switch(document.home_page(), |library| library.open_link(document));
            app.complain(format!("It is open, but not saved: {trouble}."));
        }
        (Err(_), None) => app.complain("The limit is 500 saved documents, so nothing was imported. Delete some, or use another browser."),
    }
}

pub fn import_files(app: App, files: Option<FileList>) {
    let files: Vec<_> = (0..).map_while(|place| files.as_ref()?.get(place)).collect();
    spawn_local(async move {
        for file in files {
            let problem = match file.size() > file::MAX_BYTES as f64 {
                true => FileError::Oversized.to_string(),
                false => match files::read(&file).await {
                    Ok(text) if import(app, &text) => continue,
                    Ok(_) => return,
                    Err(Unreadable::Refused) => "The browser could not read this file.".into(),
                    Err(Unreadable::NotUnicode) => "This file is not UTF-8 text. It may have been saved as Windows-1252 (ANSI): save it as UTF-8, and import it again.".into(),
                },
            };
            return app.complain(problem);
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
