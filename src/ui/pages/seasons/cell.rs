//! One season of one person: what it holds, and what can be done with it.

use leptos::prelude::*;

use super::View;
use crate::{
    Page,
    explain::words::{isolated, joined},
    input::{Key, Name},
    library::Command,
    saga::seasons::{Cell, Planned, State},
    systems::{
        core::{Date, Vis},
        seasons::{form, rules::Assignment},
    },
    ui::{
        self,
        widgets::{
            all, block, button, captioned, few_first, fold, live, main_button, memo, nothing,
            paragraph, prose, text_box,
        },
    },
};

/// A craftsman has a dozen choices, of which the first few are the likely ones.
const CHOICES_AT_FIRST: usize = 4;

impl View {
    /// Closes the panel if the command is allowed.
    pub(super) fn finish(self, description: &str, command: Command) {
        if self.app.run(description, command) {
            self.close();
        }
    }

    fn record(self, person: &Name, assignment: &Assignment) {
        let person = person.clone();
        let assignment = assignment.clone();
        self.app.after_trial(move || {
            self.finish("recording a season", &|saga, _| saga.record(&person, &assignment));
        });
    }

    fn plan(self, person: &Name, assignment: &Assignment) {
        self.finish("planning a season", &|saga, _| saga.plan(person, assignment));
    }
}

fn title(name: &str, date: Option<Date>) -> AnyView {
    let date = date.map_or("no date".into(), |date| date.to_string());
    view! { <h2>{isolated(&format!("{name}, {date}"))}</h2> }.into_any()
}

fn description(cell: &Cell) -> AnyView {
    let mut lines = Vec::new();
    if cell.is_filled() {
        lines.push(paragraph("name", &format!("{}: {}", cell.state.label(), cell.summary)));
        lines.push(prose(&cell.details));
    }
    if !cell.vis.is_empty() {
        lines.push(prose(&format!("Vis: {}.", Vis::describe(&cell.vis))));
    }
    lines.extend(cell.problems.iter().map(|text| paragraph("message", &format!("⚠ {text}"))));
    all(lines)
}

/// Leads to the work that the season is spent on.
fn subject_button(view: View, cell: &Cell) -> Option<AnyView> {
    let app = view.app;
    if let Some(link) = cell.link.clone() {
        return Some(button(&format!("Open the {} page", link.page), move || {
            _ = app.run("", &|saga, _| saga.follow_link(&link))
        }));
    }
    let id = cell.subject.clone();
    let name =
        Some(app.peek(|it| it.saga().name_by_id(id.get()))).filter(|name| !name.is_empty())?;
    Some(button(&format!("Open {name}"), move || _ = app.run("", &|saga, _| saga.open(id.get()))))
}

pub fn magus_season(view: View, magus: Name, key: Key) -> AnyView {
    let app = view.app;
    let id = magus.clone();
    let season = memo(move || app.settled(|it| it.saga().magus_season_by_key(&id, key)));
    let name = app.peek(|it| it.saga().name_by_id(magus.get()));
    let heading = live(move || {
        let Some((date, cell)) = season.get() else {
            return prose("This season is no longer recorded.");
        };
        let magus = magus.clone();
        let delete = move || {
            view.finish("deleting a season", &|saga, _| Ok(saga.delete_magus_season(&magus, key)))
        };
        let mut buttons = Vec::from_iter(subject_button(view, &cell));
        buttons.extend([button("Delete this season", delete), view.close_button()]);
        all(vec![title(&name, date), description(&cell), block("chips", buttons)])
    });
    let exists = memo(move || season.read().is_some());
    let fields = move || {
        let fields = ui::form::draw(app, &form::magus_season(key));
        block("fields", vec![fold("group", "Correct this season", nothing(), fields)])
    };
    all(vec![heading, live(move || if exists.get() { untrack(fields) } else { nothing() })])
}

pub fn draw(view: View, person: Name, date: Date) -> AnyView {
    let id = person.clone();
    let shown = memo(move || {
        let board = view.board.read();
        let row = board.rows.iter().find(|row| row.person == id)?;
        let index = board.dates.iter().position(|&other| other == date)?;
        Some((row.name.clone(), row.is_magus, row.cells[index].clone()))
    });
    live(move || {
        let Some((name, is_magus, cell)) = shown.get() else { return view.close_button() };
        let mut buttons = buttons(view, &person, date, &cell);
        if !is_magus && !matches!(cell.state, State::Empty | State::Planned) {
            buttons.insert(0, ledger_button(view, &person, date));
        }
        buttons.push(view.close_button());
        let is_open = !matches!(cell.state, State::Recorded | State::Tried);
        let choices = if is_open {
            untrack(|| choices(view, &person, date, &cell, is_magus))
        } else {
            nothing()
        };
        all(vec![title(&name, Some(date)), description(&cell), block("chips", buttons), choices])
    })
}

fn ledger_button(view: View, craftsman: &Name, date: Date) -> AnyView {
    let app = view.app;
    let craftsman = craftsman.clone();
    button("Open in the ledger", move || {
        app.wanted_season.set_value(Some(date));
        app.run("", &|saga, _| saga.switch_to(Page::Ledger, craftsman.get()));
    })
}

fn buttons(view: View, person: &Name, date: Date, cell: &Cell) -> Vec<AnyView> {
    let mut buttons = Vec::new();
    if let Some(assignment) = cell.assignment.clone() {
        let person = person.clone();
        buttons.push(main_button("Record this season", move || view.record(&person, &assignment)));
    }
    buttons.extend(subject_button(view, cell));
    let person = person.clone();
    if cell.is_chosen {
        buttons.push(button("Remove the plan", move || {
            view.finish("removing a plan", &|saga, _| Ok(saga.drop_plan(&person, date)));
        }));
    } else if cell.state == State::Recorded {
        buttons.push(button("Delete this season", move || {
            view.finish("deleting a season", &|saga, _| saga.delete_season(&person, date));
        }));
    }
    buttons
}

fn choices(view: View, person: &Name, date: Date, cell: &Cell, is_magus: bool) -> AnyView {
    let app = view.app;
    let choice = |Planned { assignment, summary, details, vis, .. }: Planned| {
        let small_print = joined(&[&details, &Vis::describe(&vis)], "; ");
        let offer = |label, act: fn(View, &Name, &Assignment)| {
            let person = person.clone();
            let assignment = assignment.clone();
            button(label, move || act(view, &person, &assignment))
        };
        block(
            "row choice",
            vec![
                captioned(&summary, &small_print),
                offer("Plan", View::plan),
                offer("Record", View::record),
            ],
        )
    };
    let mut choices = app.peek(|it| it.saga().choices_for(person, date));
    choices.retain(|choice| cell.assignment.as_ref() != Some(&choice.assignment));
    let heading = if cell.is_filled() { "Or instead" } else { "Spend the season on" };
    let mut rows = vec![
        view! { <h3>{heading}</h3> }.into_any(),
        free_text(view, person, date),
        few_first(CHOICES_AT_FIRST, choices.into_iter().map(choice).collect()),
    ];
    if is_magus {
        let magus = person.clone();
        let design = move || {
            app.run("beginning an item", &|saga, _| {
                saga.switch_to(Page::Enchantment, magus.get())?;
                saga.create_item(Page::Enchantment)
            });
        };
        let mut buttons = vec![button("Design a new item", design)];
        for (label, page) in [
            ("Design a spell", Page::Spell),
            ("Write a book", Page::Book),
            ("Improve the laboratory", Page::Laboratory),
            ("Longevity Ritual", Page::Longevity),
            ("Familiar", Page::Familiar),
        ] {
            let magus = person.clone();
            buttons.push(button(label, move || {
                _ = app.run("", &|saga, _| saga.turn_to(&magus, page))
            }));
        }
        rows.push(block("chips", buttons));
    }
    block("fields", rows)
}

fn free_text(view: View, person: &Name, date: Date) -> AnyView {
    let text = RwSignal::new(String::new());
    let act = |label, act: fn(View, &Name, &Assignment)| {
        let person = person.clone();
        button(label, move || match Name::new(text.read_untracked().trim()) {
            Ok(text) if text.get().is_empty() => {
                view.app.complain("Type what the season is spent on.")
            }
            Ok(text) => act(view, &person, &Assignment::free_text(date, text)),
            Err(refusal) => view.app.complain(refusal.to_string()),
        })
    };
    let field = text_box("season-activity", "In your own words", "such as “Study Ignem”", text);
    block("row choice", vec![field, act("Plan", View::plan), act("Record", View::record)])
}
