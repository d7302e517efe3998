//! A row for each person, and a column for each season.

use leptos::prelude::*;

use super::{Panel, View};
use crate::{
    explain::words::{isolated, joined},
    saga::seasons::{Cell, Row, State},
    systems::core::Date,
    ui::widgets::{block, button, live, nothing, paragraph, prose},
};

pub fn draw(view: View) -> AnyView {
    let table = live(move || {
        let board = view.board.read();
        let heading = |&date: &Date| heading(view, date, date == board.now);
        let row = |row: &Row| {
            let cells =
                row.cells.iter().zip(board.dates).map(|(it, date)| cell(view, row, it, date));
            view! { <tr><th scope="row">{isolated(&row.name)}</th>{cells.collect::<Vec<_>>()}</tr> }
                .into_any()
        };
        view! {
            <table class="board" aria-label=format!("The seasons of {}", board.year)>
                <thead><tr><th scope="col">{board.year.to_string()}</th>{board.dates.iter().map(heading).collect::<Vec<_>>()}</tr></thead>
                <tbody>{board.rows.iter().map(row).collect::<Vec<_>>()}</tbody>
            </table>
        }
        .into_any()
    });
    let key = prose(
        "A filled box is recorded, a dashed one is planned, and + is a free season. Tap a box to see it or change it.",
    );
    block("", vec![years(view), table, block("fields", vec![key])])
}

fn years(view: View) -> AnyView {
    let turn = move |label: &'static str, years: i64| {
        let turn = move |_| {
            view.panel.set(None);
            view.year.set(Some((view.board.read_untracked().year + years).clamp(1, 9999)));
        };
        view! { <button data-repeats on:click=turn>{label}</button> }.into_any()
    };
    let year = live(move || paragraph("", &view.board.read().year.to_string()));
    let back = live(move || match view.board.with(|board| (board.year, board.now.year)) {
        (shown, now) if shown == now => nothing(),
        (_, now) => button(&format!("Back to {now}"), move || view.year.set(None)),
    });
    block("chips year", vec![year, turn("Earlier", -1), turn("Later", 1), back])
}

/// A column's heading. A tap makes its season the next to be recorded for everyone.
fn heading(view: View, date: Date, is_now: bool) -> AnyView {
    let go =
        move |_| _ = view.app.run(&format!("going to {date}"), &|saga, _| saga.go_to_season(date));
    view! {
        <th scope="col">
            <button aria-current=is_now.then_some("date") title=format!("Make {date} the next season") on:click=go>
                {date.season.to_string()}
            </button>
        </th>
    }
    .into_any()
}

fn cell(view: View, row: &Row, cell: &Cell, date: Date) -> AnyView {
    let person = row.person.clone();
    let panel = match cell.key {
        Some(key) => Panel::MagusSeason { magus: person, key },
        None => Panel::Cell { person, date },
    };
    let class = match cell.state {
        State::Empty | State::Gap => "empty",
        State::Planned | State::Tried => "planned",
        State::Recorded => "recorded",
    };
    let flag = if cell.problems.is_empty() { "" } else { "⚠" };
    let trial = if cell.state == State::Tried { "Trial:" } else { "" };
    let summary = if cell.is_filled() { &cell.summary } else { "+" };
    let text = isolated(&joined(&[flag, trial, summary], " "));
    let description = format!(" ({}, {date}: {})", row.name, cell.state.label().to_lowercase());
    let own_panel = panel.clone();
    let is_open = move || (view.panel.read().as_ref() == Some(&own_panel)).to_string();
    view! {
        <td>
            <button class=class aria-expanded=is_open on:click=move |_| view.open(panel.clone())>
                {text}<span class="unseen">{description}</span>
            </button>
        </td>
    }
    .into_any()
}
