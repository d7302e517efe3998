//! Recording one season for everyone, after a look at what that will be.

use std::sync::Arc;

use leptos::prelude::*;

use super::View;
use crate::{
    explain::words::{isolated, joined, listed},
    input::Name,
    saga::seasons::Booking,
    systems::core::Vis,
    ui::widgets::{all, block, button, captioned, chip, live, main_button, memo, paragraph, prose},
};

pub fn draw(view: View) -> AnyView {
    let app = view.app;
    let bookings = memo(move || app.settled(|it| (it.saga().now(), it.saga().bookings())));
    let left_out = RwSignal::new(Vec::<Name>::new());
    let record = move || {
        let (date, bookings) = bookings.get_untracked();
        let is_wanted =
            |it: &Booking| it.obstacle.is_none() && !left_out.read_untracked().contains(&it.person);
        let seasons: Vec<_> =
            bookings.into_iter().filter(is_wanted).map(|it| (it.person, it.assignment)).collect();
        view.finish(&format!("recording {date}"), &|saga, _| {
            saga.record_for_everyone(date, &seasons)
        });
    };
    live(move || {
        let (date, bookings) = bookings.get();
        let mut rows = vec![view! { <h2>{format!("Record {date}")}</h2> }.into_any()];
        rows.extend(bookings.iter().map(|it| booking(view, it, left_out)));
        let board = view.board.read();
        let is_idle = |person: &Name| bookings.iter().all(|it| it.person != *person);
        let has_record = |person: &Name| {
            app.peek(|it| it.saga().get(person.get()).is_some_and(|it| it.has_record_on(date)))
        };
        let idle = board.rows.iter().filter(|row| is_idle(&row.person) && !has_record(&row.person));
        let idle: Vec<_> = idle.map(|row| row.name.clone()).collect();
        if !idle.is_empty() {
            rows.push(prose(&format!(
                "Nothing is planned for {}, so nothing is recorded.",
                listed(&idle)
            )));
        }
        let blocked: Vec<_> =
            bookings.iter().filter(|it| it.obstacle.is_some()).map(|it| it.name.clone()).collect();
        let label = match &blocked[..] {
            _ if bookings.is_empty() => format!("Move on past {date}"),
            [] => format!("Record {date}"),
            _ => format!("Record {date} without {}", listed(&blocked)),
        };
        rows.push(block("chips", vec![main_button(&label, record), view.close_button()]));
        all(rows)
    })
}

fn booking(view: View, booking: &Booking, left_out: RwSignal<Vec<Name>>) -> AnyView {
    let Booking { person, name, summary, vis, assignment, obstacle, rolls_owed } = booking.clone();
    if let Some(obstacle) = obstacle {
        let id = if assignment.subject.get().is_empty() { person } else { assignment.subject };
        let open = move || _ = view.app.run("", &|saga, _| saga.open(id.get()));
        let text = all(vec![
            isolated(&format!("{name}: {summary}")).into_any(),
            paragraph("message", &format!("⚠ {obstacle}")),
        ]);
        return block("row choice", vec![block("", vec![text]), button("Open", open)]);
    }
    let owed = match &rolls_owed[..] {
        [] => String::new(),
        rolls => format!("Still to roll, in the ledger: {}.", listed(rolls)),
    };
    let id = person.clone();
    let is_ticked = Arc::new(move || !left_out.read().contains(&id));
    let tick = Box::new(move |is_ticked: bool| {
        left_out.write().retain(|other| *other != person);
        if !is_ticked {
            left_out.write().push(person.clone());
        }
    });
    let label =
        captioned(&format!("{name}: {summary}"), &joined(&[&Vis::describe(&vis), &owed], ". "));
    block("checklist", vec![chip(["checkbox", "record-for"], label, is_ticked, tick)])
}
