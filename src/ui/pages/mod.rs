mod about;
mod advice;
mod craftsman;
mod exertion;
mod items;
mod library;
mod rolls;
mod wondrous;
mod workshop;

use leptos::prelude::*;

use super::{
    app::App,
    dice,
    form::{self, Lens, Node, group, hinted},
    results,
    widgets::{block, button, nothing, notice},
};
use crate::{Page, Preset, document::rulings::RULINGS, library::Library};

pub fn page(app: App, page: Page) -> AnyView {
    match page {
        Page::Workshop => calculator(app, page, workshop::form(), advice::view(app, page)),
        Page::Wondrous => calculator(app, page, wondrous::form(), advice::view(app, page)),
        Page::Rolls => calculator(app, page, rolls::form(), nothing()),
        Page::Presets => layout("single", page, library::page(app)),
        Page::More => layout("single", page, about::more()),
        Page::About => layout("single", page, about::about()),
    }
}

fn layout(class: &'static str, page: Page, content: Vec<AnyView>) -> AnyView {
    view! { <main class=class tabindex="-1" aria-label=page.to_string()>{content}</main> }
        .into_any()
}

fn calculator(app: App, page: Page, mut nodes: Vec<Node>, advice: AnyView) -> AnyView {
    nodes.insert(0, form::custom(move || example_notice(app)));
    nodes.extend([form::custom(move || dice::log(app)), rulings(page)]);
    layout("", page, vec![block("form", form::draw(app, &nodes)), results::answer(app, advice)])
}

/// Stays put once shown: were it to go at the first edit, the field in use would jump.
fn example_notice(app: App) -> AnyView {
    let is_example =
        untrack(|| !app.library(Library::is_saved) && *app.document.read() == Preset::example());
    if !is_example {
        return nothing();
    }
    notice(
        false,
        "Klaus is the book's example.",
        vec![button("Start afresh", move || app.start_afresh())],
    )
}

fn rulings(page: Page) -> Node {
    let bearing = RULINGS.iter().filter(|ruling| ruling.pages.contains(&page));
    let fields = bearing.map(|ruling| {
        hinted(ruling.name, ruling.label, ruling.why, Lens::new(ruling.get, ruling.get_mut))
    });
    group("Troupe rulings", "defaults", fields.collect())
}
