//! The fields that few need: a chip for each that is set, and a fold with all of them.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    browser::page::go_to_field,
    form::{
        Form, Node,
        summary::{self, Chip},
    },
    ui::{
        app::App,
        widgets::{block, button, fold, live, nothing},
    },
};

pub fn draw(app: App, form: &Form, rare: &[Node]) -> AnyView {
    let (summarised, searched) = (form.clone(), form.clone());
    let set = app.painted.watch(Arc::new(move |document| {
        summary::chips(&summarised, document, &app.warnings.read_untracked())
    }));
    let chip = |Chip { text, name, earlier }| button(&text, move || go_to_field(name, earlier));
    let chips = live(move || block("chips set", set.get().into_iter().map(chip).collect()));
    let mut content = vec![app.with_rest(move |rest| {
        rest.map_or_else(nothing, |rest| (rest.find_field)(app, searched.clone()))
    })];
    content.extend(super::draw(app, rare));
    block("fields", vec![chips, fold("group rare", "Other settings", nothing(), content)])
}
