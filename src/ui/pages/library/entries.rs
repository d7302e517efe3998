//! The list of saved documents, keyed by their ids.

use std::sync::Arc;

use leptos::prelude::*;

use super::backup;
use crate::{
    Document,
    browser::page,
    format::file::FileError,
    library::{Id, Library, Saved, Trouble},
    tables::matches,
    ui::{
        app::App,
        banners::dated_outline,
        files,
        widgets::{all, block, button, captioned, fold, keyed, live, memo, nothing, notice, tile},
    },
};

const FIRST_SHOWN: usize = 20;

pub fn list(app: App, search: RwSignal<String>) -> AnyView {
    let listed = memo(move || {
        app.reshelved.track();
        app.peek(Library::list)
    });
    let saved = memo(move || {
        let mut saved = listed.get();
        app.library(|library| library.relist_open(&mut saved));
        saved
    });
    let found = memo(move || {
        let (mut found, search) = (saved.get(), search.read());
        let is_wanted = |it: &Arc<Document>| {
            matches(&search, &[it.called(), it.craftsman.name.get(), &it.outline()].join(" "))
        };
        found.retain(|saved| search.is_empty() || saved.document.as_ref().map_or(true, is_wanted));
        found
    });
    let shows_all = RwSignal::new(false);
    let shown = memo(move || {
        let most = if shows_all.get() { usize::MAX } else { FIRST_SHOWN };
        found.read().iter().take(most).cloned().collect::<Vec<_>>()
    });
    let ids = memo(move || shown.read().iter().map(|saved| saved.id.clone()).collect());
    let left_out = memo(move || found.read().len() - shown.read().len());
    let show_all = move || {
        shows_all.set(true);
        let first_new = format!(".item:nth-child({} of .item) button", FIRST_SHOWN + 1);
        request_animation_frame(move || page::focus(&first_new));
    };
    let more = move || match left_out.get() {
        0 => nothing(),
        more => block("chips", vec![button(&format!("Show {more} more"), show_all)]),
    };
    let row = move |id: Id| {
        let entry = memo(move || {
            let entry = shown.read().iter().find(|saved| saved.id == id)?.clone();
            Some((entry, app.library(|library| library.is_stored(&id))))
        });
        live(move || entry.get().map_or_else(nothing, |(saved, stored)| draw(app, saved, stored)))
    };
    all(vec![keyed(ids, row), live(more), backup::of_some(app, found)])
}

fn draw(app: App, Saved { id, text, document }: Saved, is_stored: bool) -> AnyView {
    let document = match document {
        Ok(document) => document,
        Err(error) => {
            let download = button("Download", move || {
                files::download(app, "unreadable", ".officina.json", &text)
            });
            let mut buttons = vec![download, delete(app, id, "The entry".into())];
            buttons.extend((error == FileError::Newer).then(|| button("Update", page::update)));
            let about = captioned("Cannot be opened, and is kept as it is", &error.to_string());
            return block("item", vec![about, block("chips", buttons)]);
        }
    };
    let (opened, page, name) = (id.clone(), document.home_page(), document.called().to_owned());
    let about = dated_outline(&document) + if is_stored { "" } else { " · not saved" };
    let open =
        tile(&name, &about, move || app.switch(page, |library| _ = library.open_saved(&opened)));
    let original = document.clone();
    let buttons = vec![
        button("Duplicate", move || duplicate(app, &original)),
        button("Download", move || files::back_up(app, &document)),
        delete(app, id, name),
    ];
    block(
        "item entry",
        vec![open, fold("group fold", "More", nothing(), vec![block("chips", buttons)])],
    )
}

fn duplicate(app: App, original: &Document) {
    match app.change_library(|library| library.duplicate(original)) {
        Ok((name, step)) => app.tell_saved(step, format!("Added {name}.")),
        Err(trouble) => app.complain(format!("Not duplicated: {trouble}.")),
    }
}

fn delete(app: App, id: Id, name: String) -> AnyView {
    let refused = RwSignal::new(None);
    let entry = StoredValue::new((id, name));
    let delete = move || {
        let (id, name) = entry.get_value();
        match app.change_library(|library| library.delete(&id)) {
            Ok(None) => {}
            Ok(step) => app.tell_saved(step, format!("{name} is deleted, and waits in the bin.")),
            Err(trouble) => refused.set(Some(trouble)),
        }
    };
    let erase = move || {
        let (id, name) = entry.get_value();
        let step = app.change_library(|library| library.erase(&id));
        app.offer_undo(step, format!("{name} is erased. Once this page closes, that is final."));
    };
    let question = move |trouble: Trouble| {
        let name = entry.get_value().1;
        let text = format!("Not deleted: {trouble}, so the bin has no room for {name}.");
        let answers =
            vec![button("Erase it for good", erase), button("Cancel", move || refused.set(None))];
        notice(true, &text, answers)
    };
    all(vec![button("Delete", delete), live(move || refused.get().map_or_else(nothing, question))])
}
