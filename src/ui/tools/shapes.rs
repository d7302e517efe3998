use leptos::prelude::*;

use super::Draw;
use crate::{
    browser::page::reveal,
    form::shapes::ShapePicker,
    library::Serial,
    systems::core::ShapeBonus,
    ui::{
        app::App,
        widgets::{all, captioned, live, matches, nothing, pressable, search_box},
    },
};

impl Draw for ShapePicker {
    fn draw(&self) -> AnyView {
        picker(App::get(), self.clone())
    }
}

/// A row for one bonus. A tap adds the bonus to the item, and then calls `added`.
pub fn entry(
    app: App,
    shapes: &ShapePicker,
    shape: &ShapeBonus,
    added: impl Fn(Option<Serial>) + 'static,
) -> AnyView {
    let (name, helps) = shape.label.get().split_once(": ").unwrap_or_default();
    let bonus =
        if shape.bonus.get() > 0 { format!("+{}", shape.bonus.get()) } else { String::new() };
    let content = all(vec![captioned(name, helps), captioned(&bonus, "")]);
    let shapes = shapes.clone();
    let shape = shape.clone();
    let add = move || {
        let description = format!("adding {}", shape.label.get());
        if let step @ Some(_) = app.act(&description, &|document| shapes.add(document, &shape)) {
            added(step);
        }
    };
    pressable("tile match", None, content, Box::new(add))
}

fn picker(app: App, shapes: ShapePicker) -> AnyView {
    let search = RwSignal::new(String::new());
    let added = move |_| {
        search.set(String::new());
        reveal("#shape-results");
    };
    let results = live(move || match search.read().trim() {
        "" => nothing(),
        typed => app.shapes.get().map_or_else(
            |waiting| waiting,
            |table| {
                let found = table.search(typed);
                matches(found.len(), &|index| entry(app, &shapes, &found[index], added))
            },
        ),
    });
    view! {
        {search_box("shape-search", "Search the Shape and Material table", "a shape or material, such as iron; or a use, such as fire", search)}
        <div id="shape-results">{results}</div>
    }
    .into_any()
}
