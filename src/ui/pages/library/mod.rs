//! The Saga page: the player's people and things, and the ready-made ones.

mod actions;
pub mod actor;
mod backup;
mod bin;
mod entries;
pub mod keeping;
mod sagas;

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Page, Preset,
    browser::page::after_paint,
    systems::crafts::presets::trades::TRADES,
    tables::matches,
    ui::{
        app::{App, navigation::route},
        widgets::{
            all, block, button, captioned, card, fold, link, live, nothing, prose, text_box, tile,
        },
    },
};

pub fn page(app: App) -> Vec<AnyView> {
    let typed = RwSignal::new(String::new());
    let search = RwSignal::new(String::new());
    // The search waits for a paint, so that each typed letter appears at once.
    Effect::new(move || {
        let text = typed.get();
        if text != *search.read_untracked() {
            after_paint(move || _ = search.try_set(typed.try_get_untracked().unwrap_or_default()));
        }
    });
    let ready_made = StoredValue::new(Preset::all());
    let rulings = app.watcher.watch(Arc::new(|document| document.rulings.clone()));
    let pages = [
        ("Seasons", Page::Seasons),
        ("Vis", Page::VisStock),
        ("Covenant", Page::Covenant),
        ("Orders", Page::Order),
        ("Ledger", Page::Ledger),
    ];
    let pages = pages.map(|(label, page)| link("button", route(page), label.into_any()));
    let search_box =
        text_box("library-search", "Search", "your saga, and the ready-made examples", typed);
    vec![
        app.with_rest(move |rest| rest.map_or_else(nothing, |it| (it.saga_questions)(app))),
        block("card", vec![prose("The saga's pages:"), block("chips", pages.into()), search_box]),
        keeping::yours(app, search),
        live(move || if search.read().is_empty() { trades(typed) } else { nothing() }),
        keeping::additions(app, search),
        live(move || {
            rulings.track();
            presets(app, &ready_made.read_value(), &search.read())
        }),
    ]
}

/// Buttons that each search for the name of a trade.
fn trades(typed: RwSignal<String>) -> AnyView {
    let find = |(trade, ..): (&'static str, _, _)| button(trade, move || typed.set(trade.into()));
    card("Find a ready craftsman by trade", vec![block("chips", TRADES.map(find).into())])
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
        let links = vec![block("links", shelf.iter().map(entry).collect())];
        if search.is_empty() {
            fold("group", shelf[0].shelf, shelf.len().to_string().into_any(), links)
        } else {
            card(shelf[0].shelf, links)
        }
    };
    all(presets.chunk_by(|one, next| one.shelf == next.shelf).map(shelf).collect())
}

/// A preset's address always gives the default rulings, so a troupe with other rulings gets a button.
fn preset_entry(app: App, preset: &Preset) -> AnyView {
    let Preset { title, page, document, .. } = preset.clone();
    let open = if app.document.read_untracked().rulings == document.rulings {
        link("", format!("#/preset/{}", preset.slug), captioned(&title, ""))
    } else {
        tile(&title, "with your rulings", move || {
            app.run_at_home("", &|saga, _| Ok(saga.show_example(&document, page)));
        })
    };
    let keep = keeping::keep_preset(app, preset.clone());
    block("preset", vec![open, keep])
}
