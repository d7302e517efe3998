//! The wondrous items that are under way or finished, and the way to begin another.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    browser::page::reveal,
    explain::words::count,
    form::*,
    library::Edit,
    systems::crafts::{presets::wondrous_items::SAMPLES, rules::WondrousItem},
    ui::{
        app::App,
        widgets::{button, live, nothing, notice},
    },
};

/// "Lantern sword: 8 points so far"
fn standing(item: &WondrousItem) -> String {
    match item.progress.get() {
        _ if item.finished => format!("{}: finished", item.called()),
        0 => format!("{}: not begun", item.called()),
        points => format!("{}: {} so far", item.called(), count(points, "point")),
    }
}

pub fn items() -> Vec<Node> {
    let other = |key, item: Lens<WondrousItem>, remove| {
        let take =
            command("Take it up", move |app| exchange(app, &|document| document.take_up_item(key)));
        vec![hint(Words::about(&item, standing)), chips(vec![take, remove])]
    };
    // Unlike the presets, these keep the maker.
    let samples =
        SAMPLES.iter().map(|sample| command(sample.name, move |app| begin(app, sample.item())));
    let in_hand = Words::live(|document| format!("In hand. {}.", standing(&document.wondrous)));
    vec![
        hint(in_hand),
        boxed(
            "",
            vec![chips(vec![command("New item", |app| begin(app, WondrousItem::default()))])],
        ),
        each_keyed(&at!(set_aside), WondrousItem::called, other),
        folded("Start from one of the book's items", vec![chips(samples.collect())]),
    ]
}

fn begin(app: App, item: WondrousItem) {
    exchange(app, &|document| document.begin_item(item.clone()));
}

fn exchange(app: App, take_in_hand: Edit) {
    let before = app.document.get_untracked();
    if let Some(step) = app.act("the change of item", take_in_hand) {
        let after = app.document.get_untracked();
        let mut text = format!("{} is in hand.", after.wondrous.called());
        if let Some(old) = after
            .set_aside
            .last()
            .filter(|_| before.set_aside.keys().last() != after.set_aside.keys().last())
        {
            text += &format!(" {} is set aside.", old.called());
        }
        app.offer_undo(Some(step), text);
    }
}

/// Heads the card of a finished item.
pub fn finished(app: App) -> AnyView {
    let name = app.watcher.watch(Arc::new(|document: &Document| {
        document.wondrous.finished.then(|| document.wondrous.called().to_owned())
    }));
    let offer = move |label, next: fn(&WondrousItem) -> WondrousItem| {
        button(label, move || {
            exchange(app, &|document| document.begin_item(next(&document.wondrous)));
            reveal("section:has([name=effect-search])");
        })
    };
    live(move || {
        name.get().map_or_else(nothing, |name| {
            let buttons = vec![
                offer("Begin another like it", WondrousItem::another),
                offer("Begin something else", |_| WondrousItem::default()),
            ];
            notice(false, &format!("{name} is finished."), buttons)
        })
    })
}
