mod actor;
mod bin;
mod entries;

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    Document, Preset,
    form::{at, hinted},
    library::Library,
    ui::{
        app::App,
        files,
        widgets::{all, block, button, captioned, card, link, live, prose, text_box, tile},
    },
};

pub fn page(app: App) -> Vec<AnyView> {
    let (search, ready_made) = (RwSignal::new(String::new()), Preset::all());
    let buttons = vec![
        button("New craftsman", move || app.start_afresh()),
        button("Back up everything", move || files::back_up_library(app)),
    ];
    let yours = vec![
        text_box("library-search", "Search", "yours and the ready-made ones", search),
        entries::list(app, search),
        block("chips", buttons),
        bin::fold(app),
    ];
    vec![
        actor::questions(app),
        card("Yours", yours),
        // Hidden during a search, to bring the ready-made matches into view.
        view! {
            <div class="form-cards" hidden=move || !search.read().is_empty()>
                {on_screen(app)} {import_box(app)}
            </div>
        }
        .into_any(),
        live(move || presets(app, &ready_made, &search.read())),
    ]
}

fn matches(search: &str, text: &str) -> bool {
    let text = js_sys::JsString::from(text).to_lower_case();
    let search = String::from(js_sys::JsString::from(search).to_lower_case());
    search.split_whitespace().all(|word| text.includes(word, 0))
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

fn presets(app: App, ready_made: &[Preset], search: &str) -> AnyView {
    let mut presets: Vec<_> = ready_made.iter().collect();
    presets.retain(|preset| {
        matches(
            search,
            &[&preset.title, preset.shelf, preset.document.craftsman.trade.get()].join(" "),
        )
    });
    let entry = |preset: &&Preset| preset_entry(app, preset);
    let shelf = |shelf: &[&Preset]| {
        card(shelf[0].shelf, vec![block("links", shelf.iter().map(entry).collect())])
    };
    all(presets.chunk_by(|one, next| one.shelf == next.shelf).map(shelf).collect())
}

/// A preset's own address always gives the default rulings; from here it takes the troupe's.
fn preset_entry(app: App, preset: &Preset) -> AnyView {
    let rulings = app.document.read_untracked().rulings.clone();
    let (page, document) = (preset.page, Document { rulings, ..preset.document.clone() });
    let open = if document.rulings == preset.document.rulings {
        link("", format!("#/preset/{}", preset.slug), captioned(&preset.title, ""))
    } else {
        let document = document.clone();
        tile(&preset.title, "with your rulings", move || app.open(page, document.clone()))
    };
    let keep = move || match app.change_library(|library| library.add(document.clone())) {
        Ok((_, None)) => app.tell_saved(None, "It is in the library already.".into()),
        Ok((_, step)) => app.tell_saved(step, format!("Added {}.", document.called())),
        Err(trouble) => app.complain(format!("Not added: {trouble}.")),
    };
    block("preset", vec![open, button("Keep", keep)])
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
