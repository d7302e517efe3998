mod binding;
mod control;
mod list;
pub mod other_settings;
mod words;

use std::sync::Arc;

use leptos::prelude::*;

use super::{
    app::App,
    widgets::{all, block, card, fold, live, nothing, pressable},
};
use crate::{
    explain::words::isolated,
    form::{Action, Kind, Node, summary},
};
use words::{text, warnings};

pub fn draw(app: App, nodes: &[Node]) -> Vec<AnyView> {
    nodes.iter().map(|node| draw_one(app, node)).collect()
}

fn draw_one(app: App, node: &Node) -> AnyView {
    match &*node.0 {
        Kind::Field(field) => control::draw(app, field),
        Kind::Action(content) => action(app, content.clone()),
        Kind::Remove(remove) => list::remove_button(app, remove),
        Kind::Hint(words) => view! { <p class="prose">{text(app, words)}</p> }.into_any(),
        Kind::Warnings(name) => view! { <p class="message" id=format!("{name}-warnings") tabindex="-1">{warnings(app, name)}</p> }.into_any(),
        Kind::Block(class, nodes) => block(class, draw(app, nodes)),
        Kind::Card(title, nodes) => card(title, draw(app, nodes)),
        &Kind::Group(title, when_empty, ref nodes) => {
            let own = nodes.clone();
            let summary = app.painted.watch(Arc::new(move |document| {
                isolated(&summary::of(&own, document, &app.warnings.read_untracked(), when_empty))
            }));
            fold("group", title, summary.into_any(), draw(app, nodes))
        }
        Kind::Fold(title, nodes) => fold("group fold", title, nothing(), draw(app, nodes)),
        Kind::When(applies, nodes) => {
            let (applies, nodes) = (app.watcher.watch(applies.clone()), nodes.clone());
            live(move || if applies.get() { all(draw(app, &nodes)) } else { nothing() })
        }
        Kind::Each(keys, describe) => {
            let describe = describe.clone();
            let item = Arc::new(move |key| all(draw(app, &describe(key))));
            list::draw(app, app.watcher.watch(keys.clone()), item)
        }
        Kind::EachNumber(numbers, describe) => {
            let (numbers, describe) = (app.watcher.watch(numbers.clone()), describe.clone());
            live(move || {
                all(numbers.get().into_iter().flat_map(|it| draw(app, &describe(it))).collect())
            })
        }
        Kind::Tool(tool, _) => app.draw_tool(tool.clone()),
    }
}

fn action(app: App, Action { label, description, edit }: Action) -> AnyView {
    let content = text(app, &label);
    let press = move || {
        let quoted = || format!("“{}”", untrack(|| label.read(&app.document.read())));
        app.announce(&description.map_or_else(quoted, String::from), &*edit);
    };
    pressable("", None, content, Box::new(press))
}
