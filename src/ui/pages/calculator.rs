//! The page of any system, apart from its verdict.

use leptos::prelude::*;

use crate::{
    Page,
    browser::page::reveal,
    form::{Node, rulings},
    library::Library,
    systems::{
        all::{rulings_of, system},
        crafts::presets::klaus,
    },
    ui::{
        app::App,
        form, results,
        tools::dice,
        widgets::{all, block, button, nothing, notice},
    },
};

pub fn form(app: App, page: Page, nodes: Vec<Node>) -> AnyView {
    let mut cards = form::draw(app, &nodes);
    cards.push(dice::log(app));
    cards.extend(form::draw(app, &[rulings::form(&mut rulings_of(page))]));
    if matches!(page, Page::Workshop | Page::Wondrous) {
        cards.insert(0, block("form-cards", vec![example_notice(app), jumps()]));
    }
    all(cards)
}

pub fn details(app: App, page: Page) -> AnyView {
    let Some(system) = system(page) else { return nothing() };
    let [advice, closing] =
        [system.details.advice, system.details.closing].map(|it| all(form::draw(app, &it())));
    all(vec![results::details(app, page, system, advice), closing])
}

/// On a phone these parts are several screens down.
fn jumps() -> AnyView {
    let jump = |(label, selector): (&str, &'static str)| button(label, move || reveal(selector));
    let parts = [
        ("How to do better ↓", "#routes"),
        ("Exert? ↓", "section:has([name=disaster-chance])"),
        ("Item card ↓", "#item-card"),
    ];
    block("jumps", parts.map(jump).into())
}

/// Stays put once shown: were it to go at the first edit, the field in use would jump.
fn example_notice(app: App) -> AnyView {
    let is_example =
        !app.peek(Library::has_open) && app.peek(|library| library.shows(klaus::first_season()));
    if !is_example {
        return nothing();
    }
    notice(
        false,
        "Klaus is the book's example.",
        vec![button("Start afresh", move || app.start_afresh())],
    )
}
