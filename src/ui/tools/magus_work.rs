//! The buttons by which a magus's pages reach the rest of the saga.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Document, Page,
    form::tool::RecordWork,
    systems::{
        book::form::{CovenantsCraftsmen, SaveBook},
        core::Work,
        longevity::form::ClientChoice,
    },
    ui::{
        app::{App, navigation::route},
        widgets::{block, button, link, live, main_button, memo, prose, select},
    },
};

fn task(work: Work, document: &Document) -> &'static str {
    match work {
        Work::Inventing => "work on the spell",
        Work::Improving => "improve the laboratory",
        Work::Writing => "write the book",
        Work::Longevity => "make the ritual",
        Work::Binding if document.magus.familiar.is_bound => "strengthen the cords",
        Work::Binding => "bind the familiar",
        Work::Empowering => "instill the power",
        Work::Extracting => "extract vis",
        _ => "fix the connection",
    }
}

impl Draw for RecordWork {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let work = self.0;
        let task = memo(move || task(work, &app.document.read()));
        let date = memo(move || {
            app.settled(|it| Some(it.saga().next_date_of(it.saga().magus_on(it.focus())?)))
        });
        live(move || {
            let Some(date) = date.get() else {
                return prose(
                    "To record a season, give this laboratory to a magus, under “Works in” on the Magus page.",
                );
            };
            let record = move || {
                app.after_trial(move || {
                    _ = app.run(&format!("recording {date}"), &|saga, focus| {
                        saga.record_work(focus, work)
                    })
                })
            };
            let board = link("button", route(Page::Seasons), "See all seasons".into_any());
            block(
                "chips",
                vec![main_button(&format!("Record {date}: {}", task.get()), record), board],
            )
        })
    }
}

impl Draw for SaveBook {
    fn draw(&self) -> AnyView {
        let app = App::get();
        button("Save it as already written", move || {
            _ = app.run("saving the book", &|saga, focus| saga.save_written_book(focus))
        })
    }
}

impl Draw for CovenantsCraftsmen {
    fn draw(&self) -> AnyView {
        let app = App::get();
        button("Use the covenant's craftsmen", move || {
            app.run("taking the covenant's craftsmen", &|saga, focus| {
                saga.use_covenants_craftsmen(focus)
            });
        })
    }
}

impl Draw for ClientChoice {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let choice = memo(move || {
            app.settled(|library| {
                let saga = library.saga();
                let people = saga.possible_clients(library.focus());
                let named = people.iter().map(|it| (it.id().to_owned(), saga.name_of(it)));
                let options: Vec<_> = [(String::new(), "Somebody who is not in your saga".into())]
                    .into_iter()
                    .chain(named)
                    .collect();
                (options, library.document().longevity.client.entry.clone())
            })
        });
        let choose = move |id: String| {
            _ = app.run("the choice of subject", &|saga, focus| saga.choose_client(focus, &id))
        };
        live(move || {
            let (options, chosen) = choice.get();
            select("ritual-subject", "Who", options, chosen.get(), Box::new(choose))
        })
    }
}
