use leptos::prelude::*;

use crate::{
    Page, Preset,
    library::{Library, Saved},
    ui::{
        app::App,
        widgets::{all, block, button, captioned, card, link, live},
    },
};

pub fn page(app: App) -> Vec<AnyView> {
    let saved = live(move || {
        all(app.library(Library::list).into_iter().map(|saved| entry(app, saved)).collect())
    });
    let new = block("chips", vec![button("New craftsman", move || app.start_afresh())]);
    let mut cards = vec![card("Yours", vec![saved, new])];
    for shelf in Preset::all().chunk_by(|one, next| one.shelf == next.shelf) {
        let preset = |preset: &Preset| {
            link("", format!("#/preset/{}", preset.slug), captioned(&preset.title, ""))
        };
        cards.push(card(shelf[0].shelf, vec![block("links", shelf.iter().map(preset).collect())]));
    }
    cards
}

fn entry(app: App, saved: Saved) -> AnyView {
    let Saved { id, document, .. } = saved;
    match document {
        Ok(document) => {
            let open = button("Open", move || {
                app.switch(Page::Workshop, |library| library.open_saved(&id))
            });
            block(
                "row item",
                vec![captioned(document.called(), document.craftsman.ability()), open],
            )
        }
        Err(error) => block("row item", vec![captioned("Cannot be opened", &error.to_string())]),
    }
}
