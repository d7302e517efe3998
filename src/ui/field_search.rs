//! The search of one page's fields, under "Other settings".

use leptos::prelude::*;

use super::{
    app::App,
    widgets::{all, block, live, matches, nothing, search_box, tile},
};
use crate::{
    browser::page::go_to_field,
    form::Form,
    tables::fields::{Fields, Found},
};

pub fn draw(app: App, form: Form) -> AnyView {
    let search = RwSignal::new(String::new());
    let found = live(move || {
        let typed = search.get();
        if typed.trim().is_empty() {
            return nothing();
        }
        let fields = untrack(|| Fields::of(&form, &app.document.read()));
        let found = fields.search(&typed);
        matches(found.len(), &|place| {
            let Found { name, label, place } = &found[place];
            let name = *name;
            tile(label, place, move || {
                search.set(String::new());
                request_animation_frame(move || go_to_field(name, 0));
            })
        })
    });
    let example = "such as “siege”, “book” or “rounding”";
    let search = search_box("field-search", "Find a field or ruling on this page", example, search);
    all(vec![search, block("found", vec![found])])
}
