//! Lets a storyguide hand out part of a saga, and keep the rest private.

use std::sync::Arc;

use leptos::prelude::*;

use super::entries::Row;
use crate::{
    browser::page::focus,
    ui::{
        app::App,
        files,
        widgets::{all, block, button, captioned, chip, choices, live, nothing},
    },
};

/// Offers the entries that the search has `found`. An entry stays ticked when the search changes.
pub fn of_some(app: App, found: Memo<Vec<Row>>) -> AnyView {
    let is_choosing = RwSignal::new(false);
    let ticked = RwSignal::new(Vec::<String>::new());
    let tick = move |row: &Row| {
        let id = row.id.clone();
        let change = move |is_ticked: bool| {
            ticked.write().retain(|other| *other != id);
            if is_ticked {
                ticked.write().push(id.clone());
            }
        };
        let label = captioned(&row.name, &row.outline);
        let id = row.id.clone();
        let is_ticked = Arc::new(move || ticked.read().contains(&id));
        chip(["checkbox", "back-up"], label, is_ticked, Box::new(change))
    };
    let download = move || {
        let ids = ticked.get_untracked();
        match &ids[..] {
            [] => app.tell("Tick at least one first."),
            _ => files::back_up(app, &ids.iter().map(String::as_str).collect::<Vec<_>>()),
        }
    };
    let begin = move || {
        is_choosing.set(true);
        request_animation_frame(|| focus("[name=back-up]"));
    };
    live(move || {
        if !is_choosing.get() {
            if found.read().len() < 2 {
                return nothing();
            }
            return block("chips", vec![button("Choose some to back up", begin)]);
        }
        all(vec![
            choices("Back up these".into_any(), found.read().iter().map(tick).collect()),
            block(
                "chips",
                vec![
                    button("Download the ticked ones", download),
                    button("Done", move || is_choosing.set(false)),
                ],
            ),
        ])
    })
}
