//! All on the library's page that reads or changes what is saved. The page calls it through
//! [`Keeping`] alone.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::{actor, bin, entries};
use crate::{
    Document,
    form::{at, hinted},
    library::Library,
    ui::{
        app::App,
        files,
        widgets::{all, block, button, captioned, card, live, prose},
    },
};

/// What is typed in the page's search box.
type Search = RwSignal<String>;

pub struct Keeping {
    pub questions: fn(App) -> AnyView,
    pub yours: fn(App, Search) -> AnyView,
    pub additions: fn(App, Search) -> AnyView,
    pub keep_preset: fn(App, Document) -> AnyView,
}

pub static KEEPING: Keeping =
    Keeping { questions: actor::questions, yours, additions, keep_preset };

fn yours(app: App, search: Search) -> AnyView {
    let buttons = vec![
        button("New craftsman", move || app.start_afresh()),
        button("Back up everything", move || files::back_up_library(app)),
    ];
    all(vec![entries::list(app, search), block("chips", buttons), bin::fold(app)])
}

/// Hidden during a search, to bring the ready-made matches into view.
fn additions(app: App, search: Search) -> AnyView {
    view! {
        <div class="form-cards" hidden=move || !search.read().is_empty()>
            {on_screen(app)} {import_box(app)}
        </div>
    }
    .into_any()
}

fn keep_preset(app: App, document: Document) -> AnyView {
    let keep = move || match app.change_library(|library| library.add(document.clone())) {
        Ok((_, None)) => app.tell_saved(None, "It is in the library already.".into()),
        Ok((_, step)) => app.tell_saved(step, format!("Added {}.", document.called())),
        Err(trouble) => app.complain(format!("Not added: {trouble}.")),
    };
    button("Keep", keep)
}

fn on_screen(app: App) -> AnyView {
    let title = hinted("title", "Name in the library", "blank takes the craftsman's", at!(title));
    let is_saved =
        |library: &Library| library.has_open().then(|| library.is_stored(library.open_id()));
    let add = move || {
        let step = app.change_library(|library| library.keep_open("keeping it in the library"));
        app.tell_saved(step, "It is in the library.".into());
    };
    let keep = live(move || match app.library(is_saved) {
        Some(true) => prose("Every edit is saved on this device."),
        Some(false) => prose("Its latest edits are not saved."),
        None => block("chips", vec![button("Keep it in the library", add)]),
    });
    card("Open now", vec![all(untrack(|| crate::ui::form::draw(app, &[title]))), keep])
}

fn import_box(app: App) -> AnyView {
    let pasted = RwSignal::new(String::new());
    let take = move || {
        if files::import(app, &pasted.get_untracked()) {
            pasted.try_set(String::new());
        }
    };
    let chosen = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        files::import_files(app, input.files());
        input.set_value("");
    };
    let content = view! {
        <label class="wide">
            {captioned("Paste a link, a backup or a Foundry actor", "or drop a file on the page")}
            <textarea name="import-text" rows="2" prop:value=move || pasted.get()
                on:input=move |event| pasted.set(event_target_value(&event))></textarea>
        </label>
        <div class="chips">
            {button("Import", take)}
            <label class="chip">
                <input type="file" name="import-file" multiple on:change=chosen />
                <span>"Choose a file"</span>
            </label>
        </div>
    };
    card("Import", vec![content.into_any()])
}
