//! Files out, and files and pasted text in.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{File, FileList};

use super::{app::App, navigation::route};
use crate::{
    Document, Page,
    browser::{
        address,
        files::{self, Unreadable},
        page::{after_paint, reveal},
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

/// Why a file or a pasted text was not imported.
struct Rejection {
    reason: String,
    /// A newer release wrote it, so the update is worth offering.
    is_newer: bool,
}

impl From<ImportError> for Rejection {
    fn from(error: ImportError) -> Self {
        let is_newer = matches!(
            error,
            ImportError::Link(LinkError::Newer) | ImportError::File(FileError::Newer)
        );
        Self { reason: error.to_string(), is_newer }
    }
}

impl From<Unreadable> for Rejection {
    fn from(error: Unreadable) -> Self {
        let reason = match error {
            Unreadable::Refused => "The browser could not read this file.",
            Unreadable::NotUnicode => {
                "This file is not UTF-8 text. It may have been saved as Windows-1252 (ANSI): save \
                 it as UTF-8, and import it again."
            }
        };
        Self { reason: reason.into(), is_newer: false }
    }
}

/// Returns whether it was taken.
pub fn import(app: App, text: &str) -> bool {
    let Err(Rejection { reason, is_newer }) = take_in(app, text) else { return true };
    app.refuse(format!("{reason} Nothing was changed."), is_newer);
    false
}

fn take_in(app: App, text: &str) -> Result<(), Rejection> {
    match import::read(text)? {
        Import::Link(page, document) => app.switch(page, |library| library.open_link(*document)),
        Import::Backup(documents) => restore(app, documents),
        Import::Covenant(document) => add(app, *document, Page::Covenant, true),
        Import::Actor(actor) => {
            app.actors.write().push(actor.into());
            if app.page.get_untracked() != Page::Presets {
                address::go(&route(Page::Presets));
            }
        }
    }
    Ok(())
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

async fn take_in_file(app: App, file: &File) -> Result<(), Rejection> {
    if file.size() > file::MAX_BYTES as f64 {
        return Err(ImportError::File(FileError::Oversized).into());
    }
    take_in(app, &files::read(file).await?)
}

/// Every good file is read, and each bad one is named.
pub fn import_files(app: App, files: Option<FileList>) {
    let files: Vec<_> = (0..).map_while(|index| files.as_ref()?.get(index)).collect();
    spawn_local(async move {
        let mut problems = Vec::new();
        let mut has_newer = false;
        for file in &files {
            if let Err(Rejection { reason, is_newer }) = take_in_file(app, file).await {
                problems.push(format!("{} was not imported. {reason}", file.name()));
                has_newer |= is_newer;
            }
        }
        let rest = match files.len() - problems.len() {
            _ if problems.is_empty() => return,
            0 => "Nothing was changed.".into(),
            1 => "The other file was read.".into(),
            others => format!("The other {others} files were read."),
        };
        // A change of page withdraws the notice, so any that a good file began must be over first.
        let refuse = move || app.refuse(format!("{}\n{rest}", problems.join("\n")), has_newer);
        after_paint(refuse);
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
