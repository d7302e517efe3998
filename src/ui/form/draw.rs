use leptos::prelude::*;

use super::{Node, Words, control, summary};
use crate::ui::{
    app::App,
    widgets::{all, block, button, card, fold, live, nothing},
};

pub fn draw(app: App, nodes: &[Node]) -> Vec<AnyView> {
    nodes.iter().map(|node| draw_one(app, node.clone())).collect()
}

fn draw_one(app: App, node: Node) -> AnyView {
    match node {
        Node::Field(field) => control::draw(app, field),
        Node::Command(label, run) => button(label, move || run(app)),
        Node::Hint(words) => view! { <p class="prose">{text(app, words)}</p> }.into_any(),
        Node::Warnings(name) => view! { <p class="message">{warnings(app, name)}</p> }.into_any(),
        Node::Block(class, nodes) => block(class, draw(app, &nodes)),
        Node::Card(title, nodes) => card(title, draw(app, &nodes)),
        Node::Group(title, when_empty, nodes) => {
            let content = draw(app, &nodes);
            let summary = Words::live(move |document| {
                summary::of(&nodes, document, &app.warnings.read(), when_empty)
            });
            fold("group", title, text(app, summary), content)
        }
        Node::Fold(title, nodes) => fold("group fold", title, nothing(), draw(app, &nodes)),
        Node::Varying(read, describe) => {
            let key = app.watcher.watch(read);
            live(move || all(draw(app, &describe(key.get()))))
        }
        Node::View(view) => view(app),
        Node::Around(node, wrap) => wrap(draw_one(app, *node)),
    }
}

pub(super) fn text(app: App, words: Words) -> AnyView {
    match words {
        Words::Fixed(text) => text.to_owned().into_any(),
        Words::Live(read) => app.watcher.watch(read).into_any(),
    }
}

pub(super) fn warnings(app: App, name: &'static str) -> AnyView {
    let words = Words::live(move |_| {
        let warnings = app.warnings.read();
        let own = warnings.iter().filter(|warning| warning.field == name);
        own.map(|warning| warning.text.as_str()).collect::<Vec<_>>().join("\n")
    });
    text(app, words)
}
