//! The ledger, a year at a time.

mod duties;
pub mod record;
mod season;

use leptos::prelude::*;

use super::craftsman::Sheet;
use crate::{
    Page,
    browser::storage::today,
    format::csv,
    ledger::{Account, Books, SEASONS_A_YEAR},
    report::{Block, Figure, ledger::chronicle},
    ui::{
        app::App,
        files,
        form::{self, *},
        print, results,
        widgets::{
            afresh, all, block, button, captioned, live, nothing, notice, paragraph, pressable,
            prose, unsubscribe_when_gone,
        },
    },
};

/// Which part of the ledger is on screen.
#[derive(Clone, Copy)]
struct View {
    app: App,
    /// Counted from 0. It may lie past the end, which shows the last year.
    wanted_year: RwSignal<usize>,
    open_season: RwSignal<Option<usize>>,
    told: Memo<Vec<(Books, Account)>>,
}

fn last_year(app: App) -> usize {
    app.replay.read().accounts.len().saturating_sub(1) / SEASONS_A_YEAR
}

impl View {
    fn new(app: App) -> Self {
        let wanted_year = RwSignal::new(usize::MAX);
        let tell = move |_: Option<&_>| {
            unsubscribe_when_gone();
            app.replay.read().tell_year(wanted_year.get().min(last_year(app)))
        };
        let told = Memo::new_with_compare(tell, |_, _| true);
        Self { app, wanted_year, open_season: RwSignal::new(None), told }
    }

    fn year(self) -> usize {
        self.wanted_year.get().min(last_year(self.app))
    }

    fn repeat(self, label: &'static str, period: usize, count: usize) -> Node {
        command(label, move |app| {
            // Whole years end with the year.
            let count = count - app.document.read_untracked().ledger.seasons.len() % period;
            if app.act(&|document| document.ledger.repeat(period, count)) {
                self.wanted_year.set(usize::MAX);
                let last = app.replay.read_untracked().accounts.len() - 1;
                self.open_season.set((period == 1).then_some(last));
            }
        })
    }
}

pub fn form(app: App) -> Vec<Node> {
    let view = View::new(app);
    let start = vec![
        hint(
            "Nothing is recorded yet. The ledger opens with the craftsman as the other pages have him.",
        ),
        chips(vec![
            command("Record the Workshop's season", |app| record::record(app, Page::Workshop)),
            command("Record the Wondrous season", |app| record::record(app, Page::Wondrous)),
        ]),
    ];
    let seasons = vec![
        custom(move |_| year(view)),
        chips(vec![view.repeat("Add a season", 1, 1)]),
        hint("Same again, without dice or purchases:"),
        chips(vec![
            view.repeat("A year", SEASONS_A_YEAR, SEASONS_A_YEAR),
            view.repeat("5 years", SEASONS_A_YEAR, 5 * SEASONS_A_YEAR),
            view.repeat("25 years", SEASONS_A_YEAR, 25 * SEASONS_A_YEAR),
        ]),
        custom(record::being_tried),
    ];
    let export = command("Export as CSV", |app| {
        let document = app.document.read_untracked();
        files::download(app, &format!("{}.csv", document.called()), &csv::ledger(&document));
    });
    let back_up = command("Back up everything", files::back_up_library);
    vec![
        card("Seasons", vec![when(is_empty, start), when(|it| !is_empty(it), seasons)]),
        custom(reminder),
        opening(),
        when(|it| !is_empty(it), vec![chips(vec![export, back_up])]),
    ]
}

pub fn on_paper(app: App) -> AnyView {
    print::on_paper(move || {
        all(chronicle(&app.replay.read()).iter().map(results::section).collect())
    })
}

fn is_empty(document: &crate::Document) -> bool {
    document.ledger.seasons.is_empty()
}

fn reminder(app: App) -> AnyView {
    live(move || {
        if !app.library(|library| library.backup_is_due(&app.document.read(), today())) {
            return nothing();
        }
        let buttons = vec![
            button("Back up", move || files::back_up_library(app)),
            button("Not now", move || {
                app.change_library(|library| library.put_off_reminder(today()))
            }),
        ];
        notice(
            false,
            "No recent backup. A browser may erase this ledger; Safari does after a week unused.",
            buttons,
        )
    })
}

fn year(view: View) -> AnyView {
    let app = view.app;
    let turn = move |label: &str, by: isize| {
        button(label, move || {
            view.wanted_year.set(untrack(|| view.year()).saturating_add_signed(by))
        })
    };
    let heading = live(move || {
        let year = app.replay.read().ledger().year_of(view.year() * SEASONS_A_YEAR);
        let mut parts = vec![paragraph("", &year.to_string())];
        if last_year(app) > 0 {
            parts.extend([turn("Earlier", -1), turn("Later", 1)]);
        }
        if last_year(app) > 10 {
            parts.extend([turn("−10", -10), turn("+10", 10)]);
        }
        block("chips year", parts)
    });
    let flagged = live(move || {
        let replay = app.replay.read();
        let first = replay.accounts.iter().position(|account| !account.problems.is_empty());
        first.filter(|index| index / SEASONS_A_YEAR != view.year()).map_or_else(nothing, |index| {
            let label = format!("⚠ Go to {}", replay.ledger().date(index));
            block(
                "chips",
                vec![button(&label, move || view.wanted_year.set(index / SEASONS_A_YEAR))],
            )
        })
    });
    let seasons = (0..SEASONS_A_YEAR).map(|slot| {
        let editing = move || {
            let index = view.year() * SEASONS_A_YEAR + slot;
            view.open_season.get().filter(|&open| open == index && slot < view.told.read().len())
        };
        let editor = move |index: Option<usize>| {
            index.map_or_else(nothing, |index| {
                block("editor", form::draw(app, &season::form(view, index)))
            })
        };
        all(vec![live(move || summary(view, slot)), afresh(editing, editor)])
    });
    all([heading, flagged].into_iter().chain(seasons).collect())
}

fn summary(view: View, slot: usize) -> AnyView {
    let (told, index) = (view.told.read(), view.year() * SEASONS_A_YEAR + slot);
    let Some((_, account)) = told.get(slot) else { return nothing() };
    let replay = view.app.replay.read();
    let open = view.open_season.get() == Some(index);
    let heading = all(vec![
        captioned(&replay.ledger().date(index), &account.headline),
        captioned(&account.labor_points.value().to_string(), "Labor Points"),
    ]);
    let toggle = Box::new(move || view.open_season.set((!open).then_some(index)));
    let mut lines = vec![pressable("tile season", Some(open), heading, toggle)];
    lines.push(prose(&account.details(&replay.ledger().seasons[index])));
    lines.extend(account.problems.iter().map(|text| paragraph("message", &format!("⚠ {text}"))));
    all(lines)
}

/// The season's own totals, each with its working.
fn workings(view: View, index: usize) -> AnyView {
    live(move || {
        let told = view.told.read();
        let Some((_, account)) = told.get(index % SEASONS_A_YEAR) else { return nothing() };
        let totals = account.workings.iter().chain([&account.labor_points]);
        let figures: Vec<_> =
            totals.map(|total| Block::Figure(Figure::of("season-total", total))).collect();
        all(results::blocks(&figures))
    })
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
        field("opening-pounds", "Pounds", at!(ledger.pounds)),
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
