//! Deleted entries and unreadable ones. Both are kept until they are erased.

use leptos::prelude::*;

use crate::{
    browser::{clock, page},
    explain::words::joined,
    format::file::FileError,
    library::{Library, OtherSaga, Unreadable},
    ui::{
        app::App,
        files,
        widgets::{self, all, block, button, captioned, card, live, memo, nothing},
    },
};

#[derive(Clone, PartialEq)]
struct Row {
    id: String,
    name: String,
    outline: String,
}

fn rows(library: &Library) -> Vec<Row> {
    let saga = library.home();
    let rows = saga.bin().into_iter().map(|entry| {
        let date = clock::local(entry.edited.get()).unwrap_or_default();
        let outline = joined(&[&saga.outline(&entry), &date], " · ");
        Row { id: entry.id().into(), name: saga.name_of(&entry), outline }
    });
    rows.collect()
}

fn row(label: AnyView, restore: impl Fn() + 'static, erase: impl Fn() + 'static) -> AnyView {
    block(
        "item binned",
        vec![label, block("chips", vec![button("Restore", restore), button("Erase", erase)])],
    )
}

pub fn fold(app: App) -> AnyView {
    let entries = memo(move || app.settled(rows));
    let sagas = memo(move || {
        let sagas = app.settled(Library::other_sagas).into_iter();
        sagas.filter(|saga| saga.is_deleted).collect::<Vec<_>>()
    });
    let entry = move |Row { id, name, outline }: Row| {
        let erased = id.clone();
        row(
            captioned(&name, &outline),
            move || _ = app.run_at_home("restoring from the bin", &|saga, _| saga.restore(&id)),
            move || _ = app.perform(&|library| library.erase(&[&erased])),
        )
    };
    let saga = move |OtherSaga { id, name, contents, .. }: OtherSaga| {
        let erased = id.clone();
        row(
            captioned(&name, &format!("A whole saga: {contents}")),
            move || _ = app.perform(&|library| library.delete_saga(&id, false)),
            move || _ = app.perform(&|library| library.erase_saga(&erased)),
        )
    };
    let empty = button("Empty the bin", move || _ = app.perform(&Library::empty_bin));
    let size = memo(move || entries.read().len() + sagas.read().len());
    let contents = vec![
        live(move || all(entries.get().into_iter().map(entry).collect())),
        live(move || all(sagas.get().into_iter().map(saga).collect())),
        block("chips", vec![empty]),
    ];
    let fold =
        widgets::fold("group", "Bin", live(move || size.get().to_string().into_any()), contents);
    view! { <div hidden=move || size.get() == 0>{fold}</div> }.into_any()
}

pub fn unreadable(app: App) -> AnyView {
    let entries = memo(move || app.library(|library| library.unreadable().to_vec()));
    let row = move |Unreadable { key, text, error }: Unreadable| {
        let download = move || files::download(app, "unreadable", ".officina.json", &text);
        let erase = move || app.change_library(|library| library.erase_unreadable(&key));
        let mut buttons = vec![button("Download", download)];
        if error == FileError::Newer {
            buttons.push(button("Update", page::update));
        }
        let erase = widgets::fold(
            "group",
            "Erase",
            nothing(),
            vec![block("chips", vec![button("Erase it for good", erase)])],
        );
        let about = captioned("Cannot be opened, and is kept as it is", &error.to_string());
        block("item", vec![about, block("chips", buttons), erase])
    };
    live(move || match entries.get() {
        entries if entries.is_empty() => nothing(),
        entries => card("Saved, but not readable", entries.into_iter().map(row).collect()),
    })
}
