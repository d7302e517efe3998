//! An enchanted item's seasons, and the ways to record them or take them back.

use std::sync::Arc;

use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
    explain::words::joined,
    library::Library,
    systems::{
        core::{Date, Vis},
        enchantment::{
            form::tools::Checklist,
            report::{
                Project,
                plan::{self, Row, TITLE},
            },
        },
    },
    ui::{
        app::{App, navigation::route},
        print, results,
        widgets::{
            all, block, button, captioned, card, chip, few_first, link, live, memo, nothing, prose,
        },
    },
};

/// The seasons still to come that a phone shows at first.
const SHOWN_AHEAD: usize = 8;

#[derive(PartialEq)]
struct Seasons {
    rows: Vec<Row>,
    /// A sentence about the seasons that the rows leave out.
    beyond: String,
    next_date: Option<Date>,
    is_over: bool,
}

impl Seasons {
    fn of(library: &Library) -> Self {
        let document = library.document();
        let saga = library.saga();
        let focus = library.focus();
        let project = Project::of(document);
        let magus_and_item = saga.get(focus.subject.get()).zip(saga.get(focus.companion.get()));
        Self {
            rows: project.rows(&document.enchantment),
            beyond: project.beyond_rows(),
            next_date: magus_and_item.map(|(magus, item)| saga.next_date_on(magus, item)),
            is_over: project.is_finished(),
        }
    }

    fn recorded(&self) -> usize {
        self.rows.iter().filter(|row| row.is_done).count()
    }
}

impl Draw for Checklist {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let seasons = memo(move || app.settled(Seasons::of));
        // The checkboxes must show what is recorded, so a tap that changed nothing redraws them too.
        let taps = RwSignal::new(0);
        let on_screen = live(move || {
            taps.track();
            let seasons = seasons.read();
            let recorded = seasons.recorded();
            let season = |(index, row): (usize, &Row)| {
                let tick = move |is_ticked: bool| {
                    if is_ticked {
                        record(app, index + 1 - recorded.min(index));
                    } else {
                        app.run("taking seasons back", &|saga, focus| saga.take_back(focus, index));
                    }
                    *taps.write() += 1;
                };
                let small_print = joined(&[&row.small_print(), &Vis::describe(&row.vis)], "; ");
                let label = captioned(&row.work, &small_print);
                let is_done = row.is_done;
                chip(["checkbox", "season-done"], label, Arc::new(move || is_done), Box::new(tick))
            };
            let rows = seasons.rows.iter().enumerate().map(season).collect();
            let rows = block("checklist", vec![few_first(recorded + SHOWN_AHEAD, rows)]);
            card(TITLE, vec![rows, prose(&seasons.beyond), buttons(app, &seasons)])
        });
        let on_paper = print::on_paper(move || {
            let document = app.document.read();
            results::section(&plan::section(&document.enchantment, &Project::of(&document)))
        });
        all(vec![block("fields", vec![on_screen]), on_paper])
    }
}

fn record(app: App, seasons: usize) {
    app.after_trial(move || {
        app.run("recording the item's seasons", &|saga, focus| saga.record_item(focus, seasons));
    });
}

fn buttons(app: App, seasons: &Seasons) -> AnyView {
    let recorded = seasons.recorded();
    let next_date = seasons.next_date.filter(|_| recorded < seasons.rows.len());
    let mut buttons = Vec::new();
    if next_date.is_some() {
        buttons.push(button("Record this season", move || record(app, 1)));
    }
    if seasons.is_over && recorded > 0 {
        buttons.push(button("Begin another like it", move || {
            let design = app.document.read_untracked().enchantment.clone();
            app.run("beginning another item", &|saga, focus| saga.begin_like(focus, &design));
        }));
    }
    if recorded > 0 {
        buttons.push(link(
            "button",
            route(Page::Seasons),
            "Correct on the season board".into_any(),
        ));
    }
    let date = next_date.map_or_else(nothing, |date| prose(&format!("The next season is {date}.")));
    all(vec![date, block("chips", buttons)])
}
