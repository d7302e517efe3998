mod binding;
mod control;
pub(crate) mod list;

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    app::App,
    widgets::{all, block, button, card, fold, live, nothing},
};
use crate::{
    explain::words::isolated,
    form::{Kind, Node, Words, summary},
};

pub fn draw(app: App, nodes: &[Node]) -> Vec<AnyView> {
    nodes.iter().map(|node| draw_one(app, node)).collect()
}

fn draw_one(app: App, node: &Node) -> AnyView {
    match &*node.0 {
        Kind::Field(field) => control::draw(app, field),
        Kind::Command(label, run) => {
            let run = run.clone();
            button(label, move || run(app))
        }
        Kind::Hint(words) => view! { <p class="prose">{text(app, words)}</p> }.into_any(),
        Kind::Warnings(name) => view! { <p class="message">{warnings(app, name)}</p> }.into_any(),
        Kind::Block(class, nodes) => block(class, draw(app, nodes)),
        Kind::Card(title, nodes) => card(title, draw(app, nodes)),
        &Kind::Group(title, when_empty, ref nodes) => {
            let own = nodes.clone();
            let summary = Words::live(move |document| {
                summary::of(&own, document, &app.warnings.read(), when_empty)
            });
            fold("group", title, text(app, &summary), draw(app, nodes))
        }
        Kind::Fold(title, nodes) => fold("group fold", title, nothing(), draw(app, nodes)),
        Kind::Varying(read, describe) => {
            let (key, describe) = (app.watcher.watch(read.clone()), describe.clone());
            live(move || all(draw(app, &describe(key.get()))))
        }
        Kind::Each(keys, describe) => {
            list::draw(app, app.watcher.watch(keys.clone()), describe.clone())
        }
        Kind::View(view) => view(app),
        Kind::Around(node, wrap) => wrap(draw_one(app, node)),
    }
}

pub(super) fn text(app: App, words: &Words) -> AnyView {
    match words {
        Words::Fixed(text) => text.to_string().into_any(),
        Words::Live(read) => {
            let read = read.clone();
            app.watcher.watch(Arc::new(move |document| isolated(&read(document)))).into_any()
        }
    }
}

pub(super) fn warnings(app: App, name: &'static str) -> AnyView {
    let words = Words::live(move |_| {
        let warnings = app.warnings.read();
        let own = warnings.iter().filter(|warning| warning.field == name);
        own.map(|warning| warning.text.as_str()).collect::<Vec<_>>().join("\n")
    });
    text(app, &words)
}
