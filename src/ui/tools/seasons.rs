//! The ledger, a year at a time.

use std::sync::Arc;

use leptos::prelude::*;

use super::Draw;
use crate::{
    browser::page::reveal,
    explain::words::grouped,
    format::csv,
    input::Key,
    library::Library,
    systems::crafts::{
        form::{
            season::{self, Start},
            tools::{Chronicle, LedgerExports, Seasons},
        },
        ledger::{NarratedSeason, Replay, SEASONS_A_YEAR},
        report::ledger::chronicle,
    },
    ui::{
        app::App,
        files, form, print, results,
        widgets::{
            afresh, all, block, button, captioned, live, nothing, paragraph, pressable, prose,
            repeater, unsubscribe_when_gone,
        },
    },
};

/// Which part of the ledger is on screen.
#[derive(Clone, Copy)]
struct View {
    app: App,
    replay: Memo<Arc<Replay>>,
    /// The year to show, counted from 0. A year past the end shows the last one.
    wanted_year: RwSignal<usize>,
    open_season: RwSignal<Option<Key>>,
    narrated: Memo<Vec<Arc<NarratedSeason>>>,
}

fn last_year(replay: Memo<Arc<Replay>>) -> usize {
    replay.read().accounts.len().saturating_sub(1) / SEASONS_A_YEAR
}

impl View {
    fn new(app: App) -> Self {
        let replay = Memo::new_with_compare(
            move |_| {
                unsubscribe_when_gone();
                app.replay()
            },
            |old, new| old.map(Arc::as_ptr) != new.map(Arc::as_ptr),
        );
        let wanted_year = RwSignal::new(usize::MAX);
        let narrate = move |_: Option<&_>| {
            unsubscribe_when_gone();
            let year = replay.read().tell_year(wanted_year.get().min(last_year(replay)));
            year.into_iter().map(Arc::new).collect()
        };
        let narrated = Memo::new_with_compare(narrate, |_, _| true);
        Self { app, replay, wanted_year, open_season: RwSignal::new(None), narrated }
    }

    fn year(self) -> usize {
        self.wanted_year.get().min(last_year(self.replay))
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

    /// Turns to the season that the player chose on the season board.
    fn show_wanted_season(self) {
        let document = self.app.document.get_untracked();
        let date = self.app.wanted_season.write_value().take();
        if let Some(index) = date.and_then(|date| document.ledger.index_of(date)) {
            self.show(index / SEASONS_A_YEAR, document.ledger.seasons.keys().get(index).copied());
        }
    }

    /// Turns to new seasons as they are recorded, and opens the season if only one was added.
    fn follow_new_seasons(self) {
        Effect::new(move |before: Option<usize>| {
            let count = self.replay.read().accounts.len();
            let last = self.app.document.read_untracked().ledger.seasons.keys().last().copied();
            match before.map(|before| count.saturating_sub(before)) {
                Some(1) => self.show(usize::MAX, last),
                Some(2..) => self.show(usize::MAX, None),
                _ => {}
            }
            count
        });
    }

    fn show(self, year: usize, open_season: Option<Key>) {
        self.wanted_year.set(year);
        self.open_season.set(open_season);
        request_animation_frame(|| reveal(".season[aria-expanded=true]"));
    }
}

impl Draw for Seasons {
    fn draw(&self) -> AnyView {
        let view = View::new(App::get());
        view.show_wanted_season();
        view.follow_new_seasons();
        year(view)
    }
}

impl Draw for LedgerExports {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let export = button("Export as CSV", move || {
            let document = app.document.read_untracked();
            files::download(app, &app.peek(Library::name), ".csv", &csv::ledger(&document));
        });
        block(
            "chips",
            vec![export, button("Back up everything", move || files::back_up_everything(app))],
        )
    }
}

impl Draw for Chronicle {
    fn draw(&self) -> AnyView {
        let app = App::get();
        print::on_paper(move || {
            all(chronicle(&app.replay()).iter().map(results::section).collect())
        })
    }
}

fn year(view: View) -> AnyView {
    let app = view.app;
    let turn = move |label: &str, by: isize| {
        repeater(label, move || {
            view.wanted_year.set(untrack(|| view.year()).saturating_add_signed(by))
        })
    };
    let heading = live(move || {
        let year = view.replay.read().ledger().date(view.year() * SEASONS_A_YEAR).year;
        let mut parts = vec![paragraph("", &year.to_string())];
        if last_year(view.replay) > 0 {
            parts.extend([turn("Earlier", -1), turn("Later", 1)]);
        }
        if last_year(view.replay) > 10 {
            parts.extend([turn("−10", -10), turn("+10", 10)]);
        }
        view! { <div class="chips year" id="seasons-warnings" tabindex="-1">{parts}</div> }
            .into_any()
    });
    let flagged = live(move || {
        let replay = view.replay.read();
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
                let start = Start(Arc::new(move |_| view.narrated.try_read()?.get(slot).cloned()));
                let nodes = season::form(key, slot == SEASONS_A_YEAR - 1, &start);
                block("editor", form::draw(app, &nodes))
            })
        };
        all(vec![live(move || summary(view, slot)), afresh(editing, editor)])
    });
    all([heading, flagged].into_iter().chain(seasons).collect())
}

fn summary(view: View, slot: usize) -> AnyView {
    let narrated = view.narrated.read();
    let index = view.year() * SEASONS_A_YEAR + slot;
    let Some(account) = narrated.get(slot).map(|it| &it.account) else { return nothing() };
    let replay = view.replay.read();
    let key = view.season_in(slot);
    let open = view.open_season.get() == key;
    let [earned, spent] = account.earned_and_spent();
    let sums = [(earned, "earned"), (spent, "spent"), (account.labor_points.value(), "balance")];
    let heading = all(vec![
        captioned(&replay.ledger().date(index).to_string(), &account.headline),
        block(
            "sums",
            sums.map(|(points, label)| captioned(&grouped(&points.to_string()), label)).into(),
        ),
    ]);
    let toggle = Box::new(move || view.open_season.set(key.filter(|_| !open)));
    let mut lines = vec![pressable("tile season", Some(open), heading, toggle)];
    lines.push(prose(&account.details(&replay.ledger().seasons[index])));
    lines.extend(account.problems.iter().map(|text| paragraph("message", &format!("⚠ {text}"))));
    all(lines)
}
