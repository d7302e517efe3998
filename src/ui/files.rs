//! Files out, and files and pasted text in.

use leptos::{ev, prelude::*, task::spawn_local};
use web_sys::{File, FileList};

use super::app::{App, navigation::route};
use crate::{
    Document, Page,
    browser::{
        address,
        files::{self, Unreadable},
        page::{after_paint, reveal},
    },
    format::{
        file::{self, FileError},
        import::{self, Import, ImportError},
        link::LinkError,
    },
    library::{Done, Library},
};

pub fn download(app: App, name: &str, ending: &str, text: &str) {
    if files::download(name, ending, text).is_err() {
        app.complain("This browser would not save the file.");
    }
}

/// Downloads some entries of the saga on screen, with all that they need.
pub fn back_up(app: App, ids: &[&str]) {
    let (name, entries) = app.peek(|library| {
        let saga = library.saga();
        let name = saga.name_by_id(ids.first().unwrap_or(&""));
        (name, saga.file_entries(ids))
    });
    download_backup(app, &name, &file::write_sagas(vec![entries]));
}

fn download_backup(app: App, name: &str, files: &[String]) {
    for (number, text) in (1..).zip(files) {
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

/// Downloads only the player's own saga, to hand to the troupe.
pub fn back_up_saga(app: App) {
    let (name, entries) = app.peek(|it| (it.home().name(), it.home().backup_entries()));
    if entries.is_empty() {
        return app.tell("Nothing is saved in this saga yet.");
    }
    download_backup(app, &name, &file::write_sagas(vec![entries]));
}

pub fn back_up_everything(app: App) {
    app.finish_saving();
    let files = app.peek(Library::backup);
    if files.is_empty() {
        app.tell("Nothing is saved yet, so there is nothing to back up.");
    } else {
        download_backup(app, "backup", &files);
        app.change_library(Library::put_off_reminder);
    }
    if app.peek(|library| !library.unreadable().is_empty()) {
        app.complain("The backup leaves out what cannot be opened. Download that on its own.");
    }
}

/// Why a file or a pasted text was not imported.
struct Rejection {
    reason: String,
    /// A newer release wrote the text, so the update is worth offering.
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

/// Returns whether the text was imported.
pub fn import(app: App, text: &str) -> bool {
    let Err(Rejection { reason, is_newer }) = import_text(app, text) else { return true };
    app.refuse(format!("{reason} Nothing was changed."), is_newer);
    false
}

fn import_text(app: App, text: &str) -> Result<(), Rejection> {
    match import::read(text)? {
        Import::Link(address) => {
            app.perform(&|library| library.arrive(&address, "", false).map(|()| Done::default()));
        }
        Import::Backup(backup) => {
            app.perform(&|library| library.import(&backup));
            reveal_questions(app);
        }
        Import::Covenant(document) => add(app, &document, Page::Covenant, true),
        Import::Laboratory(document) => add(app, &document, Page::Laboratory, true),
        Import::Actor(actor) => {
            if !app.actors.read_untracked().is_empty() {
                app.tell(format!(
                    "{} is next, once you have added or cancelled this actor.",
                    actor.name()
                ));
                reveal("main");
            }
            app.actors.write().push(actor.into());
            if app.page.get_untracked() != Page::Presets {
                address::go(&route(Page::Presets));
            }
        }
    }
    Ok(())
}

/// Adds a Foundry actor to the player's saga. `opens` is false while other actors are waiting.
pub fn add(app: App, document: &Document, page: Page, opens: bool) {
    app.perform(&|library| library.import_actor(document, page, opens));
    reveal_questions(app);
}

fn reveal_questions(app: App) {
    if app.peek(|library| !library.home().waiting_versions().is_empty()) {
        after_paint(|| after_paint(|| reveal(".banners")));
    }
}

async fn import_file(app: App, file: &File) -> Result<(), Rejection> {
    if file.size() > file::MAX_BYTES as f64 {
        return Err(ImportError::File(FileError::Oversized).into());
    }
    import_text(app, &files::read(file).await?)
}

/// Every good file is read, and each bad one is named.
pub fn import_files(app: App, files: Option<FileList>) {
    let files: Vec<_> = (0..).map_while(|index| files.as_ref()?.get(index)).collect();
    spawn_local(async move {
        let mut problems = Vec::new();
        let mut has_newer = false;
        for file in &files {
            if let Err(Rejection { reason, is_newer }) = import_file(app, file).await {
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
        // A change of page withdraws the notice, so the notice waits for any that an import began.
        let refuse = move || app.refuse(format!("{}\n{rest}", problems.join("\n")), has_newer);
        after_paint(refuse);
    });
}

/// Takes files dropped anywhere, because the browser would otherwise leave the page to show them.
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
