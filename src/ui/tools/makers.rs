//! The saga's craftsmen, in an order or on a roster.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
    explain::words::listed,
    form::makers::{Enlist, OpenMaker},
    systems::{
        crafts::presets::trades,
        order::form::{EnlistRoster, Recorder},
    },
    tables,
    ui::{
        app::App,
        widgets::{all, block, button, live, matches, memo, nothing, prose, text_box, tile},
    },
};

/// The saga's own craftsmen, and then the ready-made ones.
fn recruits(app: App, search: &str, is_open: RwSignal<bool>) -> Vec<Box<dyn Fn() -> AnyView>> {
    let mut rows: Vec<Box<dyn Fn() -> AnyView>> = Vec::new();
    app.peek(|library| {
        let saga = library.saga();
        for craftsman in saga.recruits(library.focus()) {
            let name = saga.name_of(&craftsman);
            let outline = saga.outline(&craftsman);
            if tables::matches(search, &format!("{name} {outline}")) {
                rows.push(Box::new(move || {
                    let id = craftsman.id().to_owned();
                    let description = format!("adding {name}");
                    tile(&name, &outline, move || {
                        is_open.set(false);
                        app.run(&description, &|saga, focus| saga.enlist(focus, &id));
                    })
                }));
            }
        }
    });
    for preset in trades::presets().into_iter().filter(|it| tables::matches(search, &it.title)) {
        rows.push(Box::new(move || {
            let example = preset.document.clone();
            let description = format!("adding {}", preset.title);
            tile(&preset.title, "ready-made", move || {
                is_open.set(false);
                app.run(&description, &|saga, focus| saga.enlist_example(focus, &example));
            })
        }));
    }
    rows
}

impl Draw for Enlist {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let is_open = RwSignal::new(false);
        let typed = RwSignal::new(String::new());
        let found = move || {
            let rows = recruits(app, &typed.get(), is_open);
            matches(rows.len(), &|index| rows[index]())
        };
        let picker = live(move || {
            if !is_open.get() {
                return nothing();
            }
            let search = text_box("maker-search", "Find a craftsman", "by name or trade", typed);
            block("picker", vec![search, block("found", vec![live(found)])])
        });
        all(vec![button("Add from your saga", move || is_open.update(|it| *it = !*it)), picker])
    }
}

impl Draw for OpenMaker {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let maker = self.0.clone();
        button("Open the workshop", move || {
            let id = maker.get(&app.document.read_untracked()).map(|it| it.document.clone());
            app.run("", &|saga, _| {
                saga.switch_to(Page::Workshop, id.clone().unwrap_or_default().get())
            });
        })
    }
}

impl Draw for EnlistRoster {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let label = "Add the covenant's craftsmen";
        let add = move || {
            _ = app.run(&format!("“{label}”"), &|saga, focus| saga.enlist_roster(focus))
        };
        if app.peek(|it| it.saga().covenant_with_roster().is_some()) {
            button(label, add)
        } else {
            nothing()
        }
    }
}

impl Draw for Recorder {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let next = memo(move || {
            let document = app.painted.document.read();
            let plan = document.order_plan();
            let ids = plan.craftsmen_at_work();
            let at_work = plan.makers.iter().filter(|maker| ids.contains(&maker.document));
            let mut names: Vec<_> = at_work.map(|maker| maker.display_name().to_owned()).collect();
            names.dedup();
            (plan.finish > 0).then(|| (plan.begins.to_string(), names))
        });
        let offer = move |(date, names): (String, Vec<String>)| {
            let description = "recording the order's season";
            let record = button(&format!("Record {date}"), move || {
                app.after_trial(move || {
                    _ = app.run(description, &|saga, focus| saga.record_order(focus))
                });
            });
            let about = format!(
                "Recording counts this season's items as made, and adds the season to the ledger of {}.",
                listed(&names)
            );
            block("card", vec![block("chips", vec![record]), prose(&about)])
        };
        block("fields", vec![live(move || next.get().map_or_else(nothing, offer))])
    }
}
