mod about;
mod library;

use leptos::prelude::*;

use super::{
    app::App,
    form, results,
    tools::dice,
    widgets::{all, block, button, nothing, notice},
};
use crate::{
    Page,
    browser::page::reveal,
    form::rulings,
    library::Library,
    systems::{
        all::{rulings_of, system},
        crafts::presets::klaus,
        system::System,
    },
};

pub fn page(app: App, page: Page) -> AnyView {
    match (system(page), page) {
        (Some(system), _) => calculator(app, page, system),
        (_, Page::Presets) => layout("single", page, library::page(app)),
        (_, Page::More) => layout("single", page, about::more()),
        _ => layout("single", page, about::about()),
    }
}

fn layout(class: &'static str, page: Page, content: Vec<AnyView>) -> AnyView {
    view! { <main class=class tabindex="-1" aria-label=page.to_string()>{content}</main> }
        .into_any()
}

fn calculator(app: App, page: Page, system: &'static System) -> AnyView {
    let mut form = form::draw(app, &(system.answer.form)());
    if matches!(page, Page::Workshop | Page::Wondrous) {
        form.insert(0, block("form-cards", vec![example_notice(app), jumps()]));
    }
    let draw = move |nodes: Vec<_>| all(form::draw(app, &nodes));
    form.push(app.after_first_frame(move || {
        let rulings = rulings::form(&mut rulings_of(page));
        all(vec![draw((system.details.form)()), dice::log(app), draw(vec![rulings])])
    }));
    let details = move || {
        let advice = draw((system.details.advice)());
        all(vec![results::details(app, page, advice), draw((system.details.closing)())])
    };
    let answer = vec![results::answer(app), app.after_first_frame(details)];
    layout("", page, vec![block("form", form), block("answer", answer)])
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
