//! The way from the Workshop and Wondrous pages into the ledger.

use leptos::prelude::*;

use crate::{
    Page,
    ui::{
        app::App,
        form::{self, Node, Words, chips, command, custom, hint},
        widgets::{button, live, nothing, notice},
    },
};

pub fn card(page: Page) -> Node {
    let next = Words::live(|document| {
        let date = document.ledger.date(document.ledger.seasons.len());
        format!("Enters it as {date}. Staff who are not helping work at benches of their own.")
    });
    let button = command("Record this season", move |app| record(app, page));
    form::card("Ledger", vec![chips(vec![button]), hint(next), custom(being_tried)])
}

pub fn record(app: App, page: Page) {
    let before = app.replay.get_untracked();
    if app.act(&|document| document.record_season(page, &before)) {
        let (index, replay) = (before.accounts.len(), app.replay.read_untracked());
        let (date, points) = (replay.ledger().date(index), replay.today.labor_points.value());
        let flag = replay.accounts[index].problems.first().map_or("", String::as_str);
        app.offer_undo(format!("{date} is recorded: {points} Labor Points in hand. {flag}"));
    }
}

pub fn being_tried(app: App) -> AnyView {
    live(move || {
        let replay = app.replay.get();
        let changes = app.document.read().being_tried(&replay).told(&replay.today.business);
        if changes.is_empty() {
            return nothing();
        }
        let text = format!(
            "Being tried, until you make it permanent by recording a season on the Workshop or Wondrous page: {}.",
            changes.join("; ")
        );
        let revert = move || {
            app.change(&|document| {
                document.stand_as(replay.today.business.clone());
            });
        };
        notice(false, &text, vec![button("Back to the ledger's craftsman", revert)])
    })
}
