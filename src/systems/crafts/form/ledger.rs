//! The Ledger page, around its seasons.

use super::{
    craftsman::Sheet,
    tools::{BackupReminder, LedgerExports, Recorder, Seasons, Unrecorded},
};
use crate::{Document, Page, form::*, input::typing::Notation};

fn is_empty(document: &Document) -> bool {
    document.ledger.seasons.is_empty()
}

pub fn form() -> Vec<Node> {
    let start = vec![
        hint(
            "Nothing is recorded yet. The ledger opens with the craftsman as the other pages have him.",
        ),
        tool(Recorder(&[
            ("Record the Workshop's season", Page::Workshop),
            ("Record the Wondrous season", Page::Wondrous),
        ])),
    ];
    let seasons = vec![tool_with(Seasons, warnings("seasons")), tool(Unrecorded)];
    vec![
        card("Seasons", vec![when(is_empty, start), when(|it| !is_empty(it), seasons)]),
        tool(BackupReminder),
        opening(),
        when(|it| !is_empty(it), vec![tool(LedgerExports)]),
    ]
}

fn opening() -> Node {
    let sheet = Sheet::opening();
    let craftsman = [
        sheet.scores(None),
        vec![sheet.experience(), sheet.artes_liberales()],
        sheet.staff(),
        vec![
            group("Workshop", "", [sheet.improvements(), sheet.aura(), sheet.touched()].concat()),
            group("Age and health", "age 30", sheet.health()),
            sheet.virtues(),
        ],
    ];
    let nodes = vec![
        field("year", "First year", at!(ledger.year)),
        field("first-season", "A year begins in", at!(ledger.first_season)),
        field("opening-labor-points", "Labor Points", at!(ledger.labor_points)),
        money("opening-pounds", "Pounds", "", Notation::Pounds, at!(ledger.pounds)),
        hinted(
            "opening-reputation-xp",
            "Reputation experience",
            "negative for a bad name",
            at!(ledger.reputation_xp),
        ),
        field("opening-miser-xp", "Miser experience", at!(ledger.miser_xp)),
        hinted(
            "overwork-xp",
            "Overwork costs",
            "Miser experience a year; the book gives no figure",
            at!(ledger.overwork_xp),
        ),
    ];
    let craftsman = folded("The craftsman at the opening", craftsman.concat());
    boxed(
        "form-cards",
        vec![
            group("The opening", "Spring 1220, with nothing", nodes),
            when(|it| !is_empty(it), vec![craftsman]),
        ],
    )
}
