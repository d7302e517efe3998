mod actor;

use std::rc::Rc;

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use crate::{
    Document, Page, Preset,
    explain::words::{count, joined},
    input::Text,
    library::{Id, Library, Saved},
    ui::{
        app::App,
        files,
        form::{self, at, hinted},
        widgets::{
            all, block, button, captioned, card, fold, link, live, nothing, prose, text_box, tile,
        },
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
        live(move || saved(app, &search.read())),
        block("chips", buttons),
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
    let keep = live(move || match app.library(Library::is_saved) {
        true => prose("Every edit is saved on this device."),
        false => block("chips", vec![button("Keep it in the library", move || app.keep())]),
    });
    card("Open now", vec![all(untrack(|| form::draw(app, &[title]))), keep])
}

fn saved(app: App, search: &str) -> AnyView {
    let mut found = Vec::new();
    let entry = |Saved { id, text, document }| match document {
        Ok(document) => {
            let about = describe(&document);
            let words = [document.called(), document.craftsman.name.get(), &about].join(" ");
            matches(search, &words).then(|| {
                let document = Rc::new(document);
                found.push(document.clone());
                readable(app, id, document, &about)
            })
        }
        Err(error) => {
            let download =
                button("Download", move || files::download(app, "unreadable.officina.json", &text));
            let buttons = block("chips", vec![download, delete(app, id)]);
            Some(block(
                "item",
                vec![
                    captioned("Cannot be opened, and is kept as it is", &error.to_string()),
                    buttons,
                ],
            ))
        }
    };
    let mut views: Vec<_> = app.library(Library::list).into_iter().filter_map(entry).collect();
    if !search.trim().is_empty() && found.len() > 1 {
        views.push(download_together(app, search.trim().into(), found));
    }
    all(views)
}

/// Lets a storyguide hand out some of her craftsmen, and keep the rest to herself.
fn download_together(app: App, name: String, documents: Vec<Rc<Document>>) -> AnyView {
    let download = button(&format!("Download these {}", documents.len()), move || {
        let documents: Vec<_> =
            documents.iter().map(|document| Document::clone(document)).collect();
        files::back_up_as(app, &name, &documents);
    });
    block("chips", vec![download])
}

/// "Swordsmith 6 · 4 seasons"
fn describe(document: &Document) -> String {
    if document.home_page() != Page::Workshop {
        return document.home_page().to_string();
    }
    let (craftsman, seasons) = (&document.craftsman, document.ledger.seasons.len() as i32);
    let ledger = if seasons > 0 { count(seasons, "season") } else { String::new() };
    joined(&[&format!("{} {}", craftsman.ability(), craftsman.craft.get()), &ledger], " · ")
}

fn readable(app: App, id: Id, document: Rc<Document>, about: &str) -> AnyView {
    let (opened, page) = (id.clone(), document.home_page());
    let open = tile(document.called(), about, move || {
        app.switch(page, |library| library.open_saved(&opened))
    });
    let original = document.clone();
    let buttons = vec![
        button("Duplicate", move || duplicate(app, &original)),
        button("Download", move || files::back_up(app, &document)),
        delete(app, id),
    ];
    block(
        "item entry",
        vec![open, fold("group fold", "More", nothing(), vec![block("chips", buttons)])],
    )
}

fn duplicate(app: App, original: &Document) {
    let name: String = original.called().chars().take(180).collect();
    for number in 2.. {
        let copy =
            Document { title: Text::clipped(&format!("{name} ({number})")), ..original.clone() };
        match app.change_library(|library| library.merge(std::slice::from_ref(&copy))) {
            Ok(0) => {}
            Ok(_) => return app.offer_undo(format!("Added {}.", copy.called())),
            Err(trouble) => return app.complain(format!("Not duplicated: {trouble}.")),
        }
    }
}

fn delete(app: App, id: Id) -> AnyView {
    button("Delete", move || {
        app.change_library(|library| library.delete(&id));
        app.offer_undo("Deleted from the library.");
    })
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
    let keep = move || match app
        .change_library(|library| library.merge(std::slice::from_ref(&document)))
    {
        Ok(0) => app.tell("It is in the library already."),
        Ok(_) => app.offer_undo(format!("Added {}.", document.called())),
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
