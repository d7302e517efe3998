//! The ledger, a year at a time.

use super::record;
use crate::systems::crafts::form::season;

use leptos::prelude::*;

use crate::{
    Document, Page,
    form::{self, *},
    format::csv,
    input::{Key, typing::Notation},
    library::Library,
    report::{Block, Figure},
    systems::crafts::{
        form::craftsman::Sheet,
        ledger::{Account, Books, SEASONS_A_YEAR},
        report::ledger::chronicle,
    },
    ui::{
        app::App,
        files, print, results,
        widgets::{
            afresh, all, block, button, captioned, live, nothing, notice, paragraph, pressable,
            prose, repeater, unsubscribe_when_gone,
        },
    },
};

/// Which part of the ledger is on screen.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub app: App,
    /// Counted from 0. It may lie past the end, which shows the last year.
    wanted_year: RwSignal<usize>,
    open_season: RwSignal<Option<Key>>,
    pub told: Memo<Vec<(Books, Account)>>,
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

    pub fn year(self) -> usize {
        self.wanted_year.get().min(last_year(self.app))
    }

    /// The season that is shown first, second and so on in the year.
    fn season_in(self, slot: usize) -> Option<Key> {
        self.app
            .document
            .read()
            .ledger
            .seasons
            .keys()
            .get(self.year() * SEASONS_A_YEAR + slot)
            .copied()
    }

    fn repeat(self, label: &'static str, period: usize, count: usize) -> Node {
        command(label, move |app| {
            // Whole years end with the year.
            let count = count - app.document.read_untracked().ledger.seasons.len() % period;
            if app
                .act(&format!("“{label}”"), &|document| document.ledger.repeat(period, count))
                .is_some()
            {
                self.wanted_year.set(usize::MAX);
                let last = app.document.read_untracked().ledger.seasons.keys().last().copied();
                self.open_season.set(last.filter(|_| period == 1));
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
        record::buttons(vec![
            ("Record the Workshop's season", Page::Workshop),
            ("Record the Wondrous season", Page::Wondrous),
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
        custom(record::unrecorded),
    ];
    let export = command("Export as CSV", |app| {
        let document = app.document.read_untracked();
        files::download(app, document.called(), ".csv", &csv::ledger(&document));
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

fn is_empty(document: &Document) -> bool {
    document.ledger.seasons.is_empty()
}

fn reminder(app: App) -> AnyView {
    live(move || {
        if !app.library(Library::backup_is_due) {
            return nothing();
        }
        let buttons = vec![
            button("Back up", move || files::back_up_library(app)),
            button("Not now", move || app.change_library(Library::put_off_reminder)),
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
        repeater(label, move || {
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
        let editing =
            move || view.open_season.get().filter(|&open| view.season_in(slot) == Some(open));
        let editor = move |key: Option<Key>| {
            key.map_or_else(nothing, |key| {
                block("editor", form::draw(app, &season::form(view, key, slot)))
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
    let key = view.season_in(slot);
    let open = view.open_season.get() == key;
    let heading = all(vec![
        captioned(&replay.ledger().date(index), &account.headline),
        captioned(&account.labor_points.value().to_string(), "Labor Points"),
    ]);
    let toggle = Box::new(move || view.open_season.set(key.filter(|_| !open)));
    let mut lines = vec![pressable("tile season", Some(open), heading, toggle)];
    lines.push(prose(&account.details(&replay.ledger().seasons[index])));
    lines.extend(account.problems.iter().map(|text| paragraph("message", &format!("⚠ {text}"))));
    all(lines)
}

/// The season's own totals, each with its working.
pub(crate) fn workings(view: View, slot: usize) -> AnyView {
    live(move || {
        let told = view.told.read();
        let Some((_, account)) = told.get(slot) else { return nothing() };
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
