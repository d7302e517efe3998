//! Lets a storyguide hand out some of her craftsmen, and keep the rest to herself.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    browser::page::focus,
    library::{Id, Library, Saved},
    ui::{
        app::App,
        files,
        widgets::{all, block, button, captioned, chip, choices, live, nothing},
    },
};

/// It offers those that the search has `found`. A tick outlasts the search.
pub fn of_some(app: App, found: Memo<Vec<Saved>>) -> AnyView {
    let (is_choosing, ticked) = (RwSignal::new(false), RwSignal::new(Vec::<Id>::new()));
    let tick = move |saved: &Saved| {
        let (document, id, own) =
            (saved.document.as_ref().ok()?, saved.id.clone(), saved.id.clone());
        let change = move |is_ticked: bool| {
            ticked.write().retain(|other| *other != own);
            ticked.write().extend(is_ticked.then(|| own.clone()));
        };
        let label = captioned(document.called(), &document.outline());
        let is_ticked = Arc::new(move || ticked.read().contains(&id));
        Some(chip(["checkbox", "back-up"], label, is_ticked, Box::new(change)))
    };
    let download = move || {
        let saved = app.peek(Library::list).into_iter();
        let chosen = saved.filter(|saved| ticked.read_untracked().contains(&saved.id));
        let chosen: Vec<_> =
            chosen.filter_map(|it| Some(Document::clone(&*it.document.ok()?))).collect();
        match &chosen[..] {
            [] => app.tell("Tick at least one first."),
            [one] => files::back_up(app, one),
            _ => files::back_up_as(app, "craftsmen", &chosen),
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
            choices("Back up these".into_any(), found.read().iter().filter_map(tick).collect()),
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
