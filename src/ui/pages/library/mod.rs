//! The ready-made documents, and a place for the player's own, whose code comes after theirs.

mod actor;
mod backup;
mod bin;
mod entries;
pub(in crate::ui) mod keeping;

use leptos::prelude::*;

use crate::{
    Document, Page, Preset,
    browser::page::after_paint,
    systems::crafts::presets::trades::TRADES,
    tables::matches,
    ui::{
        app::App,
        loading::waiting,
        parts::Part,
        widgets::{all, block, button, captioned, card, link, live, nothing, text_box, tile},
    },
};

const KEEPING: Part = Part::Form(Page::Presets);

pub fn page(app: App) -> Vec<AnyView> {
    let [typed, search] = [RwSignal::new(String::new()), RwSignal::new(String::new())];
    // The letter is painted first, and its matches follow.
    Effect::new(move || {
        let text = typed.get();
        if text != *search.read_untracked() {
            after_paint(move || _ = search.try_set(typed.try_get_untracked().unwrap_or_default()));
        }
    });
    let ready_made = StoredValue::new(Preset::all());
    let yours = vec![
        text_box("library-search", "Search", "yours and the ready-made ones", typed),
        app.once_here(KEEPING, move |code| {
            code.keeping.map_or_else(|| waiting(app), |it| (it.yours)(app, search))
        }),
    ];
    vec![
        app.once_here(KEEPING, move |code| {
            code.keeping.map_or_else(nothing, |it| (it.questions)(app))
        }),
        card("Yours", yours),
        live(move || if search.read().is_empty() { trades(typed) } else { nothing() }),
        app.once_here(KEEPING, move |code| {
            code.keeping.map_or_else(nothing, |it| (it.additions)(app, search))
        }),
        app.once_here(KEEPING, move |_| {
            live(move || presets(app, &ready_made.read_value(), &search.read()))
        }),
    ]
}

/// A trade's name is itself a search.
fn trades(typed: RwSignal<String>) -> AnyView {
    let find = |(trade, ..): (&'static str, _, _)| button(trade, move || typed.set(trade.into()));
    card("A ready craftsman", vec![block("chips", TRADES.map(find).into())])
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
    let keep = app.code().keeping.map_or_else(nothing, |it| (it.keep_preset)(app, document));
    block("preset", vec![open, keep])
}
