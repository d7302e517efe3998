//! Lets a storyguide hand out some of her saga, and keep the rest to herself.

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

/// It offers those that the search has `found`. A tick outlasts the search.
pub fn of_some(app: App, found: Memo<Vec<Row>>) -> AnyView {
    let (is_choosing, ticked) = (RwSignal::new(false), RwSignal::new(Vec::<String>::new()));
    let tick = move |row: &Row| {
        let (id, own) = (row.id.clone(), row.id.clone());
        let change = move |is_ticked: bool| {
            ticked.write().retain(|other| *other != own);
            ticked.write().extend(is_ticked.then(|| own.clone()));
        };
        let label = captioned(&row.name, &row.outline);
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
    live(move || match is_choosing.get() {
        false if found.read().len() < 2 => nothing(),
        false => block("chips", vec![button("Choose some to back up", begin)]),
        true => all(vec![
            choices("Back up these".into_any(), found.read().iter().map(tick).collect()),
            block(
                "chips",
                vec![
                    button("Download the ticked ones", download),
                    button("Done", move || is_choosing.set(false)),
                ],
            ),
        ]),
    })
}
