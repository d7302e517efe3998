//! Craftsmen from the library, in an order or on a roster.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    explain::words::count,
    form::{
        Tool,
        makers::{Enlist, Original},
    },
    input::{Name, Refusal},
    library::Library,
    systems::{
        crafts::{presets::trades, rules::Maker},
        order::{editing::Stint, form::Recorder},
    },
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, card, live, matches, memo, nothing, prose, text_box,
            tile,
        },
    },
};

impl App {
    /// The open document, and then the rest of the library.
    pub(super) fn documents(self) -> Vec<Arc<Document>> {
        let open = self.document.get_untracked();
        let saved = self.peek(Library::list).into_iter().filter_map(|saved| saved.document.ok());
        let others: Vec<_> = saved.filter(|other| other.id != open.id).collect();
        [vec![open], others].concat()
    }

    /// As it stands now. Its caller is run again when that may have changed.
    fn document_by(self, id: &Name) -> Option<Arc<Document>> {
        self.reshelved.track();
        let open = self.painted.document.get();
        if open.id == *id { Some(open) } else { self.peek(|it| it.entry(id.get()))?.document.ok() }
    }

    /// Edits any of them, and says what came of it. Returns whether it was allowed.
    pub(super) fn amend(
        self,
        id: &Name,
        told: &str,
        edit: &dyn Fn(&mut Document) -> Result<String, Refusal>,
    ) -> bool {
        if self.document.read_untracked().id == *id {
            return self.announce(told, edit);
        }
        let amended = self.change_library(|library| library.amend(id.get(), told, edit));
        match &amended {
            Ok((said, step)) => self.tell_saved(*step, said.clone()),
            Err(refusal) => self.complain(refusal.to_string()),
        }
        amended.is_ok()
    }
}

impl Tool for Enlist {
    fn draw(&self) -> AnyView {
        let (app, Self { has, add }) = (App::get(), *self);
        let (is_open, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
        let offer = move |document: &Arc<Document>| {
            let (maker, his) = (document.maker(), document.clone());
            let source = if maker.is_copy() { document.outline() } else { "ready-made".into() };
            tile(document.called(), &source, move || {
                is_open.set(false);
                app.act(&format!("adding {}", his.called()), &|it| add(it, maker.clone(), &his));
            })
        };
        let found = move || {
            let (present, typed) =
                (has(&app.document.read_untracked()), typed.get().to_ascii_lowercase());
            let own = app
                .documents()
                .into_iter()
                .filter(|it| it.has_maker() && !present.contains(&it.id));
            let mut found: Vec<_> =
                own.chain(trades::presets().into_iter().map(|it| it.document.into())).collect();
            found.retain(|it| {
                let text =
                    format!("{} {}", it.called(), it.craftsman.ability()).to_ascii_lowercase();
                typed.split_whitespace().all(|word| text.contains(word))
            });
            matches(found.len(), &|place| offer(&found[place]))
        };
        let picker = live(move || match is_open.get() {
            true => block(
                "picker",
                vec![
                    text_box("maker-search", "Find a craftsman", "by name or trade", typed),
                    block("found", vec![live(found)]),
                ],
            ),
            false => nothing(),
        });
        all(vec![button("Add from the library", move || is_open.update(|it| *it = !*it)), picker])
    }
}

impl Tool for Original {
    fn draw(&self) -> AnyView {
        let (app, own) = (App::get(), self.0.clone());
        let copy = app.painted.watch(Arc::new({
            let own = own.clone();
            move |document| own.get(document).cloned().unwrap_or_default()
        }));
        let original = memo(move || app.document_by(&copy.read().document).map(|it| it.maker()));
        live(move || {
            let (own, staff) = (own.clone(), copy.read().workshop.staff.len() as i32);
            let helped = if staff > 0 {
                format!(", with {} of his own", count(staff, "helper"))
            } else {
                String::new()
            };
            match original.get() {
                None => prose(&format!("A copy{helped}. This library does not have the original.")),
                Some(original) if original == *copy.read() => {
                    prose(&format!("As the library has him{helped}."))
                }
                Some(original) => {
                    let told = captioned(
                        "",
                        &format!("The library's version differs: {}.", original.told()),
                    );
                    let renew = move |it: &mut Document| {
                        own.get_mut(it)
                            .into_iter()
                            .for_each(|it: &mut Maker| it.clone_from(&original))
                    };
                    block(
                        "row",
                        vec![
                            told,
                            button("Take that one", move || {
                                _ = app.change("renewing a craftsman", &renew)
                            }),
                        ],
                    )
                }
            }
        })
    }
}

impl Tool for Recorder {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let stints = memo(move || {
            let document = app.painted.document.read();
            let plan = document.order_plan();
            let at_work = plan
                .makers
                .iter()
                .enumerate()
                .filter(|&(place, it)| it.is_copy() && !plan.jobs[place].is_empty());
            let stint = |(place, maker): (usize, &Maker)| {
                let his = app.document_by(&maker.document)?;
                Some((his.id.clone(), his.called().to_owned(), plan.next_stint(place, &his)))
            };
            at_work.filter_map(stint).collect::<Vec<_>>()
        });
        let row = move |(id, name, stint): (Name, String, Option<Stint>)| match stint {
            None => block("row item", vec![captioned(&name, "all his seasons are recorded")]),
            Some(stint) => {
                let (told, label) =
                    (format!("recording {}", stint.date), format!("Record {}", stint.date));
                let record = button(&label, move || {
                    _ = app.amend(&id, &told, &|his| his.record_stint(&stint))
                });
                block("row item", vec![captioned(&name, ""), record])
            }
        };
        let rows = live(move || match stints.get() {
            stints if stints.is_empty() => {
                prose("A maker from the library can have each season entered in his own ledger.")
            }
            stints => all(stints.into_iter().map(row).collect()),
        });
        block("fields", vec![card("In their ledgers", vec![rows])])
    }
}
