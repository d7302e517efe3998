//! The season board: what everyone did and will do, a year at a time.

mod cell;
mod closing;
mod everyone;
mod table;
pub(in crate::ui) mod vis;

use leptos::{prelude::*, task::spawn_local};

use crate::{
    Page,
    browser::{
        clipboard,
        page::{after_paint, focus, reveal},
    },
    format::{csv, markdown},
    input::{Key, Name},
    library::Library,
    saga::seasons::{Board, Cell},
    systems::{core::Date, seasons::form::calendar},
    ui::{
        app::{App, navigation::route},
        files, form, print,
        widgets::{
            all, block, button, card, link, live, main_button, memo, nothing, paragraph, prose,
            tile,
        },
    },
};

/// What is open under the board.
#[derive(Clone, Debug, PartialEq)]
enum Panel {
    Cell {
        person: Name,
        date: Date,
    },
    /// A magus's recorded season, known by its key so that it stays open while its date is corrected.
    MagusSeason {
        magus: Name,
        key: Key,
    },
    Everyone,
    Closing {
        year: i64,
    },
}

#[derive(Clone, Copy)]
struct View {
    app: App,
    /// The year on screen. `None` follows the saga's next season.
    year: RwSignal<Option<i64>>,
    board: Memo<Board>,
    panel: RwSignal<Option<Panel>>,
}

impl View {
    fn open(self, panel: Panel) {
        if let Panel::MagusSeason { magus, .. } = &panel {
            self.app.run("", &|saga, _| saga.choose_on_board(magus));
        }
        self.panel.set(Some(panel));
        after_paint(|| {
            reveal("#season-panel");
            focus("#season-panel");
        });
    }

    fn close(self) {
        focus(".board [aria-expanded=true]");
        self.panel.set(None);
    }

    fn close_button(self) -> AnyView {
        button("Back to the board", move || self.close())
    }
}

/// Links to the saga's other pages.
fn pages(current: Page) -> AnyView {
    let pages = [
        ("Everyone", Page::Presets),
        ("Seasons", Page::Seasons),
        ("Vis", Page::VisStock),
        ("Covenant", Page::Covenant),
    ];
    let others = pages.into_iter().filter(|&(_, page)| page != current);
    block(
        "chips",
        others.map(|(label, page)| link("button", route(page), label.into_any())).collect(),
    )
}

pub fn page(app: App) -> Vec<AnyView> {
    let year = RwSignal::new(None);
    let board = memo(move || {
        let year = year.get();
        app.settled(|it| it.saga().board(year.unwrap_or_else(|| it.saga().now().year)))
    });
    let view = View { app, year, board, panel: RwSignal::new(None) };
    let has_people = memo(move || !board.read().rows.is_empty());
    let content = live(move || {
        if !has_people.get() {
            return nobody(app);
        }
        all(vec![
            block(
                "card",
                vec![table::draw(view), live(move || shortfalls(&board.read())), actions(view)],
            ),
            panel(view),
            undated(view),
        ])
    });
    vec![
        block("card", vec![live(move || heading(&board.read())), pages(Page::Seasons)]),
        content,
        block("card fields", form::draw(app, &[calendar()])),
    ]
}

fn heading(board: &Board) -> AnyView {
    let now = board.now.to_string();
    view! { <h2><output name="next-season" aria-live="off">{now}</output> " is next"</h2> {prose(&board.caption())} }.into_any()
}

fn nobody(app: App) -> AnyView {
    let buttons = vec![
        button("New magus", move || app.create(Page::Magus)),
        button("New craftsman", move || app.create(Page::Workshop)),
    ];
    let text = "Each magus and craftsman that you name gets a row here. An example such as Klaus joins once you change it.";
    card("Nobody is in the saga yet", vec![prose(text), block("chips", buttons)])
}

fn shortfalls(board: &Board) -> AnyView {
    all(board.shortfalls.iter().map(|text| paragraph("message", &format!("⚠ {text}"))).collect())
}

fn actions(view: View) -> AnyView {
    let app = view.app;
    let dates = memo(move || {
        let (now, shown) = view.board.with(|board| (board.now, board.year));
        let year = app.settled(|it| it.saga().year_to_close(shown));
        (now, year, app.peek(|it| it.saga().closed_year(year).is_some()))
    });
    let main = live(move || {
        let (now, year, is_closed) = dates.get();
        let closing =
            if is_closed { format!("Accounts of {year}") } else { format!("Close {year}") };
        let record = move || app.after_trial(move || view.open(Panel::Everyone));
        let buttons = vec![
            main_button(&format!("Record {now} for everyone"), record),
            button(&closing, move || view.open(Panel::Closing { year })),
        ];
        block("chips", buttons)
    });
    let export = move || {
        let (name, text) = app.peek(|it| (it.saga().name(), csv::seasons(it.saga())));
        files::download(app, &name, "-seasons.csv", &text);
    };
    let sharing = vec![
        button("Copy as text", move || copy(view)),
        button("Print", print::page),
        button("Export as CSV", export),
    ];
    all(vec![main, block("chips", sharing)])
}

fn copy(view: View) {
    let app = view.app;
    let text = markdown::board(&app.peek(Library::name), &view.board.read_untracked());
    spawn_local(async move {
        if clipboard::copy(&text).await {
            app.tell("The year is copied, ready to paste into a chat.");
        } else {
            app.tell("This browser would not copy it, so it is saved as a file.");
            files::download(app, "seasons", ".txt", &text);
        }
    });
}

/// Each panel gets new elements, and is not redrawn while the player types in its fields.
fn panel(view: View) -> AnyView {
    live(move || {
        let Some(panel) = view.panel.get() else { return nothing() };
        live(move || {
            let content = untrack(|| match panel.clone() {
                Panel::Cell { person, date } => cell::draw(view, person, date),
                Panel::MagusSeason { magus, key } => cell::magus_season(view, magus, key),
                Panel::Everyone => everyone::draw(view),
                Panel::Closing { year } => closing::draw(view, year),
            });
            view! { <section id="season-panel" tabindex="-1">{content}</section> }.into_any()
        })
    })
}

fn undated(view: View) -> AnyView {
    let seasons = memo(move || view.app.settled(|it| it.saga().undated_seasons()));
    live(move || {
        let row = |(magus, name, cell): (Name, String, Cell)| {
            let panel = Panel::MagusSeason { magus, key: cell.key? };
            Some(tile(&cell.summary, &name, move || view.open(panel.clone())))
        };
        let mut rows: Vec<_> = seasons.get().into_iter().filter_map(row).collect();
        if rows.is_empty() {
            return nothing();
        }
        rows.insert(
            0,
            prose("These count for their items. Give one a date to put it on the board."),
        );
        card("Seasons without a date", rows)
    })
}
