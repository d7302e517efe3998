//! The Covenant page's hires, its gifts to a laboratory, and its spreadsheet.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document, Page,
    browser::address,
    form::Tool,
    format::csv,
    input::Refusal,
    systems::covenant::{
        form::tools::{Hires, Outfit, OwnDocument, SheetExport},
        report::hires::{self, Hire, METHOD, TITLE},
        rules::Gift,
    },
    ui::{
        app::App,
        files,
        navigation::route,
        print, results,
        widgets::{all, block, button, captioned, card, live, matches, memo, nothing, prose},
    },
};

impl Tool for OwnDocument {
    fn draw(&self) -> AnyView {
        let app = App::get();
        button(
            &format!("Keep it apart from {}", app.document.read_untracked().called()),
            move || {
                let rulings = app.document.read_untracked().rulings.clone();
                app.open(Page::Covenant, Document { rulings, ..Document::default() });
            },
        )
    }
}

impl Tool for Hires {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let ranked = memo(move || hires::ranked(&app.painted.document.read()));
        let row = move |Hire { newcomer, who, why, gain }| {
            let told = captioned(&format!("{who}: {gain} a year"), &why);
            let hire = move || {
                let hire = |it: &mut Document| {
                    newcomer.join(&mut it.covenant).map(|()| format!("{who} hired."))
                };
                app.announce("the hire", &hire);
            };
            block("row item", vec![told, button("Hire", hire)])
        };
        let rows = live(move || {
            let ranked = ranked.read();
            matches(ranked.len(), &|place| row(ranked[place].clone()))
        });
        let on_paper =
            print::on_paper(move || results::section(&hires::section(&app.document.read())));
        all(vec![block("fields", vec![card(TITLE, vec![rows, prose(METHOD)])]), on_paper])
    }
}

impl Tool for Outfit {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let gifts = app.painted.watch(Arc::new(|it| {
            [Gift::Equipment, Gift::Tools].map(|gift| it.covenant.gives(gift))
        }));
        let offer = move |(place, document): (usize, Arc<Document>)| {
            let is_own = place == 0;
            let label = if is_own {
                "Take them to the Enchantment page".into()
            } else {
                format!("Give them to {}", document.called())
            };
            let outfit = move |open: &mut Document, others: &mut [Document]| {
                let gone = || Refusal("That magus is no longer in the library.".into());
                let it = if is_own { open } else { others.first_mut().ok_or_else(gone)? };
                let ([equipment, tools], laboratory) =
                    (gifts.get_untracked(), &mut it.enchantment.laboratory);
                laboratory.superior_equipment |= equipment;
                laboratory.superior_tools |= tools;
                Ok(format!("The laboratory of {} has them.", it.magus.name.or("the magus")))
            };
            let ids = [document.id.clone()];
            let give = move || {
                if app.amend("outfitting the laboratory", &ids, &outfit) && is_own {
                    address::go(&route(Page::Enchantment));
                }
            };
            (is_own || document.magus.is_entered()).then(|| button(&label, give))
        };
        live(move || match gifts.get() {
            [false, false] => nothing(),
            _ => block(
                "fields",
                vec![block(
                    "chips",
                    app.documents().into_iter().enumerate().filter_map(offer).collect(),
                )],
            ),
        })
    }
}

impl Tool for SheetExport {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let export = button("Export as CSV", move || {
            let document = app.document.read_untracked();
            files::download(app, document.called(), "-sheet.csv", &csv::covenant(&document));
        });
        block("fields", vec![block("chips", vec![export])])
    }
}
