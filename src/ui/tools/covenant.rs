//! The Covenant page's hires, its gifts to a laboratory, and its spreadsheet.

use std::sync::Arc;

use leptos::prelude::*;

use super::Draw;
use crate::{
    Document,
    format::csv,
    library::Library,
    saga::Kind,
    systems::covenant::{
        form::tools::{Admit, GiveOrder, Hires, Outfit, SheetExport},
        report::hires::{self, Hire, METHOD, TITLE},
        rules::Gift,
    },
    ui::{
        app::App,
        files, print, results,
        widgets::{all, block, button, captioned, card, live, matches, memo, nothing, prose},
    },
};

impl Draw for Admit {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let newcomers = memo(move || {
            app.settled(|library| {
                let saga = library.saga();
                let entries = saga.newcomers(library.focus().subject.get());
                entries.iter().map(|it| (it.id().to_owned(), saga.name_of(it))).collect::<Vec<_>>()
            })
        });
        let offer = move |(id, name): (String, String)| {
            button(&format!("Add {name}"), move || {
                app.run(&format!("adding {name}"), &|saga, focus| saga.admit(focus, &id));
            })
        };
        live(move || block("chips", newcomers.get().into_iter().map(offer).collect()))
    }
}

impl Draw for GiveOrder {
    fn draw(&self) -> AnyView {
        let app = App::get();
        button("Order goods from these craftsmen", move || {
            _ = app.run("beginning an order", &|saga, _| saga.order_from_roster())
        })
    }
}

impl Draw for Hires {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let ranked = memo(move || hires::ranked(&app.painted.document.read()));
        let row = move |Hire { newcomer, who, why, gain }| {
            let label = captioned(&format!("{who}: {gain} a year"), &why);
            let hire = move || {
                let hire = |it: &mut Document| {
                    newcomer.join(&mut it.covenant).map(|()| format!("{who} hired."))
                };
                app.announce("the hire", &hire);
            };
            block("row item", vec![label, button("Hire", hire)])
        };
        let rows = live(move || {
            let ranked = ranked.read();
            matches(ranked.len(), &|index| row(ranked[index].clone()))
        });
        let on_paper =
            print::on_paper(move || results::section(&hires::section(&app.document.read())));
        all(vec![block("fields", vec![card(TITLE, vec![rows, prose(METHOD)])]), on_paper])
    }
}

impl Draw for Outfit {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let gifts = app.painted.watch(Arc::new(|it| {
            [Gift::Equipment, Gift::Tools].map(|gift| it.covenant.gives(gift))
        }));
        let offers = move |library: &Library| {
            let saga = library.saga();
            let offers = saga.listed(Kind::Laboratory).into_iter().map(|laboratory| {
                button(&format!("Give them to {}", saga.name_of(&laboratory)), move || {
                    app.run("outfitting the laboratory", &|saga, focus| {
                        saga.outfit(focus, laboratory.id())
                    });
                })
            });
            offers.collect()
        };
        live(move || match gifts.get() {
            [false, false] => nothing(),
            _ => block("fields", vec![block("chips", app.settled(offers))]),
        })
    }
}

impl Draw for SheetExport {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let export = button("Export as CSV", move || {
            let document = app.document.read_untracked();
            files::download(app, &app.peek(Library::name), "-sheet.csv", &csv::covenant(&document));
        });
        block("fields", vec![block("chips", vec![export])])
    }
}
