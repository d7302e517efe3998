//! The buttons by which a magus's pages reach the rest of the saga.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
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

fn spent_on(work: Work) -> &'static str {
    match work {
        Work::Inventing => "on this spell",
        Work::Improving => "on this improvement",
        Work::Writing => "writing it",
        Work::Longevity => "on a new ritual",
        Work::Binding => "on the cords",
        Work::Empowering => "on this power",
        Work::Extracting => "extracting vis",
        _ => "fixing it",
    }
}

impl Draw for RecordWork {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let work = self.0;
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
                vec![main_button(&format!("Record {date} {}", spent_on(work)), record), board],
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
