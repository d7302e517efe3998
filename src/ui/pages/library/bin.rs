//! Deleted documents, which wait until they are erased.

use leptos::prelude::*;

use crate::{
    library::{Id, Library},
    ui::{
        app::App,
        banners::dated_outline,
        widgets::{self, block, button, captioned, keyed, live, memo, nothing},
    },
};

pub fn fold(app: App) -> AnyView {
    let names = memo(move || app.library(Library::bin));
    let row = move |name: Id| {
        let Some(saved) = app.peek(|library| library.binned(&name)) else { return nothing() };
        let (called, about) = match &saved.document {
            Ok(document) => (document.called().to_owned(), dated_outline(document)),
            Err(error) => ("An entry that cannot be opened".into(), error.to_string()),
        };
        let label = captioned(&called, &about);
        let restore = move || match app.change_library(|library| library.take_from_bin(&name)) {
            Ok(step) => app.tell_saved(step, format!("{called} is back in the library.")),
            Err(trouble) => app.complain(format!("Not restored: {trouble}.")),
        };
        let erase = move || erase(app, std::slice::from_ref(&saved.id));
        block(
            "item binned",
            vec![label, block("chips", vec![button("Restore", restore), button("Erase", erase)])],
        )
    };
    let empty = button("Empty the bin", move || erase(app, &names.get_untracked()));
    let size = live(move || names.read().len().to_string().into_any());
    let fold =
        widgets::fold("group", "Bin", size, vec![keyed(names, row), block("chips", vec![empty])]);
    view! { <div hidden=move || names.read().is_empty()>{fold}</div> }.into_any()
}

fn erase(app: App, names: &[Id]) {
    let step = app.change_library(|library| library.erase_from_bin(names));
    app.offer_undo(step, "Erased. Once this page closes, that is final.");
}
