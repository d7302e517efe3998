//! The card of the item that a page makes.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Page,
    browser::address,
    explain::words::count,
    format::foundry,
    library::{Edit, Gesture},
    systems::crafts::report::card::Card,
    ui::{
        app::App,
        files,
        navigation::route,
        print,
        widgets::{block, button, captioned, live, nothing, paragraph},
    },
};

pub fn section(app: App, page: Page, heading: AnyView) -> AnyView {
    let card = app.watcher.watch(Arc::new(move |document| {
        Some(Card::new(&document.item_of(page)?, &document.rulings))
    }));
    let export = move || {
        let document = app.document.read_untracked();
        if let Some(item) = document.item_of(page) {
            files::download(
                app,
                item.called(),
                ".foundry.json",
                &foundry::write_item(&item, &document.rulings),
            );
        }
    };
    let mut buttons =
        vec![button("Print the card", print::card), button("Export for Foundry", export)];
    if page != Page::Rolls {
        let is_tracking = app.watcher.watch(Arc::new(move |document| document.is_tracking(page)));
        let another = move || {
            button("Track another like it", move || track(app, &|it| it.track_another(page)))
        };
        buttons.insert(0, button("Track its damage", move || track(app, &|it| it.track(page))));
        buttons.push(live(move || if is_tracking.get() { another() } else { nothing() }));
    }
    view! {
        <section id="item-card" aria-label="Item card" hidden=move || card.read().is_none()>
            {heading}
            {live(move || card.read().as_ref().map_or_else(nothing, draw))}
            {block("chips", buttons)}
        </section>
    }
    .into_any()
}

fn track(app: App, take_in_hand: Edit) {
    match app.edit("tracking the item", Gesture::Action, take_in_hand) {
        Ok(_) => address::go(&route(Page::Rolls)),
        Err(refusal) => app.complain(refusal.to_string()),
    }
}

fn draw(card: &Card) -> AnyView {
    let statistics = card.statistics.iter().map(|(heading, value)| captioned(value, heading));
    let fact = |(label, text): &(&str, String)| {
        block("fact", vec![captioned("", label), paragraph("", text)])
    };
    let boxes = (1..=card.damage_levels)
        .map(|level| block(if level <= card.damage { "lost" } else { "" }, Vec::new()));
    let levels = count(card.damage_levels, "damage level");
    view! {
        <article>
            <h2>{card.name.clone()}</h2>
            {paragraph("kind", &card.kind)}
            {block("statistics", statistics.collect())}
            {card.facts.iter().map(fact).collect::<Vec<_>>()}
            {block("levels", boxes.collect())}
            {captioned("", &levels)}
        </article>
    }
    .into_any()
}
