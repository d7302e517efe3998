//! Craftsmen from the library, in an order or on a roster.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    explain::words::{count, listed},
    form::{
        Tool,
        makers::{Enlist, Original},
    },
    input::Name,
    library::{Amendment, Library},
    systems::{
        crafts::{presets::trades, rules::Maker},
        order::form::Recorder,
    },
    tables,
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, live, matches, memo, nothing, prose, text_box, tile,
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

    /// Edits the open document and these others as one step, and says what came of it. Returns
    /// whether it was allowed.
    pub(super) fn amend(self, told: &str, ids: &[Name], edit: Amendment) -> bool {
        let amended = self.change_library(|library| library.amend(told, ids, edit));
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
                app.announce(&format!("adding {}", his.called()), &|it| {
                    add(it, maker.clone(), &his)
                });
            })
        };
        let found = move || {
            let present = has(&app.document.read_untracked());
            let typed = typed.get();
            let own = app
                .documents()
                .into_iter()
                .filter(|it| it.has_maker() && !present.contains(&it.id));
            let mut found: Vec<_> =
                own.chain(trades::presets().into_iter().map(|it| it.document.into())).collect();
            found.retain(|it| {
                tables::matches(
                    &typed,
                    &[it.called(), it.craftsman.name.get(), it.craftsman.ability()].join(" "),
                )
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
        let original = memo(move || {
            app.document_by(&copy.read().document).map(|it| it.maker().in_place_of(&copy.read()))
        });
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
        let next = memo(move || {
            let document = app.painted.document.read();
            let plan = document.order_plan();
            let at_work = plan
                .makers
                .iter()
                .zip(&plan.jobs)
                .filter(|(it, jobs)| it.is_copy() && !jobs.is_empty());
            let ledgers = at_work.filter_map(|(maker, _)| app.document_by(&maker.document));
            let (ids, names): (Vec<_>, Vec<_>) =
                ledgers.map(|his| (his.id.clone(), his.called().to_owned())).unzip();
            (plan.finish > 0).then(|| (plan.begins.to_string(), ids, names))
        });
        let offer = move |(date, ids, names): (String, Vec<Name>, Vec<String>)| {
            let told = format!("recording {date}");
            let record = button(&format!("Record {date}"), move || {
                _ = app.amend(&told, &ids, &Document::record_order)
            });
            let ledgers =
                if names.is_empty() { "any maker from the library".into() } else { listed(&names) };
            let about =
                format!("Counts its items as made, and enters it in the ledger of {ledgers}.");
            block("card", vec![block("chips", vec![record]), prose(&about)])
        };
        block("fields", vec![live(move || next.get().map_or_else(nothing, offer))])
    }
}
