//! What stays on show for as long as it is true: unsaved work, rival versions, another
//! troupe's rulings and a trial.

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    app::App,
    files,
    widgets::{afresh, all, block, button, live, memo, nothing, notice},
};
use crate::{
    Document,
    browser::clock,
    explain::words::{count, joined},
    library::{Between, Library, Rivalry, Side},
    systems::all::rulings,
};

pub fn unsaved(app: App) -> AnyView {
    let trouble = memo(move || app.library(Library::trouble));
    live(move || {
        let text = match (trouble.get(), app.outgrew_address.get()) {
            (Some((trouble, held)), outgrew) => format!(
                "Not saved: {trouble}. Only this tab has {}{}. Download your work before you close it.",
                count(held as i32, "document"),
                if outgrew { ", and the open one is too long for the address" } else { "" }
            ),
            (None, true) => "This document is too long for the address, whose limit is 1 MB, so a \
                bookmark will not hold it. A file will."
                .into(),
            (None, false) => return nothing(),
        };
        notice(true, &text, vec![button("Download a file", move || files::back_up_library(app))])
    })
}

pub fn trial(app: App) -> AnyView {
    type End = fn(&mut Document);
    // Advice is tried on top of any seasons, and so is settled first.
    let tried =
        app.watcher.watch(Arc::new(|Document { trial, ledger, .. }| match trial.is_open() {
            true => Some((trial.what.get().to_owned(), false)),
            false => ledger.has_trial().then(|| (ledger.trial.what.get().to_owned(), true)),
        }));
    let end = move |label, told, done, end: End| {
        button(label, move || app.offer_undo(app.change(told, &end), done))
    };
    live(move || {
        tried.get().map_or_else(nothing, |(what, is_of_seasons)| {
            let [keep, put_back]: [End; 2] = match is_of_seasons {
                true => [Document::keep_tried_seasons, Document::put_back_tried_seasons],
                false => [Document::keep_trial, Document::put_back],
            };
            let buttons = vec![
                end("Keep", "keeping the trial", "The change is kept.", keep),
                end("Put back", "putting back the trial", "The trial is over.", put_back),
            ];
            block("trial", vec![notice(false, &format!("Only a trial: {what}."), buttons)])
        })
    })
}

/// For a document that came from elsewhere. With none of her own, hers are the defaults.
pub fn other_rulings(app: App) -> AnyView {
    let dismissed = RwSignal::new(None);
    let draw = move |(opened, is_dismissed): (u32, bool)| {
        let own = app.peek(|library| (!library.has_open()).then(|| library.last_own()));
        let Some(own) = own.filter(|_| !is_dismissed).map(Option::unwrap_or_default) else {
            return nothing();
        };
        let arrived = app.document.get_untracked();
        let differences: Vec<_> =
            rulings().filter_map(|it| it.difference(&arrived, &own)).collect();
        if differences.is_empty() {
            return nothing();
        }
        let text = format!("These rulings differ from yours.\n{}.", differences.join(".\n"));
        let is_as_it_came = app.watcher.watch(Arc::new(move |it| it.rulings == arrived.rulings));
        live(move || {
            let own = own.clone();
            let adopt = button("Use mine", move || {
                let step =
                    app.change("taking your rulings", &|it| it.rulings.clone_from(&own.rulings));
                app.offer_undo(step, "It now has your rulings.");
            });
            let leave = button("Leave them", move || dismissed.set(Some(opened)));
            if is_as_it_came.get() { notice(false, &text, vec![adopt, leave]) } else { nothing() }
        })
    };
    afresh(move || (app.opened.get(), dismissed.get() == Some(app.opened.get())), draw)
}

pub fn rivalries(app: App) -> AnyView {
    let rivalries = memo(move || app.library(Library::rivalries));
    live(move || all(rivalries.get().into_iter().map(|each| rivalry(app, each)).collect()))
}

fn rivalry(app: App, rivalry: Rivalry) -> AnyView {
    let name = rivalry.mine.called();
    let (theirs, choices) = match rivalry.between {
        Between::Link => ("The link's, on screen", ["Open yours", "Use the link's"]),
        Between::Backup => ("The backup's", ["Keep mine", "Take theirs"]),
        Between::Edits => ("The second", ["Keep the first", "Keep the second"]),
    };
    let headline = match (rivalry.between, rivalry.newer()) {
        (Between::Edits, _) if app.peek(Library::trouble).is_some() => {
            format!("Two versions of {name} were edited apart.")
        }
        (Between::Edits, _) => {
            format!("Two versions of {name} were edited apart, and both are saved.")
        }
        (_, Some(Side::Mine)) => format!("You have a newer {name}."),
        (Between::Link, Some(_)) => format!("This link has a newer {name} than yours."),
        (_, Some(_)) => format!("The backup has a newer {name} than yours."),
        (_, None) => format!("You have another version of {name}."),
    };
    let version = |whose: &str, side, document: &Document| {
        let on_screen = rivalry.between == Between::Edits && app.document.read().id == document.id;
        let marks = [
            if rivalry.newer() == Some(side) { "newer" } else { "" },
            if on_screen { "on screen" } else { "" },
        ];
        format!("{whose}: {}", joined(&[&dated_outline(document), marks[0], marks[1]], " · "))
    };
    let mine = if rivalry.between == Between::Edits { "The first" } else { "Yours" };
    let text = [
        headline,
        version(mine, Side::Mine, &rivalry.mine),
        version(theirs, Side::Theirs, &rivalry.theirs),
    ];
    let choose = |(label, side): (&str, Side)| {
        let rivalry = rivalry.clone();
        button(label, move || settle(app, &rivalry, side))
    };
    let sides = [(choices[0], Side::Mine), (choices[1], Side::Theirs), ("Keep both", Side::Both)];
    notice(true, &text.join("\n"), sides.map(choose).into())
}

fn settle(app: App, rivalry: &Rivalry, side: Side) {
    let settled = app.open_with(|library| library.settle(rivalry, side));
    app.write_address_soon();
    let kept = if side == Side::Both {
        "Both are in the library."
    } else {
        "The other version is in the bin."
    };
    match settled {
        Ok(None) => {}
        Ok(step) => app.tell_saved(step, kept.into()),
        Err(trouble) => app.complain(format!(
            "Nothing was changed: {trouble}, so the bin has no room for the other version. \
             Erase something from the library or its bin, and choose again."
        )),
    }
}

/// "Swordsmith 6 · 4 seasons · edited 26/12/2026, 10:40:16"
pub fn dated_outline(document: &Document) -> String {
    let edited = clock::local(document.edited.get()).map(|moment| format!("edited {moment}"));
    joined(&[&document.outline(), &edited.unwrap_or_default()], " · ")
}
