//! Choosing among a person's items, and among the saga's laboratories.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
    browser::page::{focus, reveal},
    form::tool::{ItemChoice, ItemsOfMagus, LaboratoryChoice},
    input::Name,
    library::Library,
    saga::{Focus, Kind, Saga},
    systems::crafts::{form::tools::BookItems, presets::wondrous_items::SAMPLES},
    ui::{
        app::App,
        widgets::{all, block, button, card, fold, live, memo, nothing, select, tile},
    },
};

const NEW_LABORATORY: &str = "";

/// The id and name of each item that the page can show.
fn items(library: &Library) -> Vec<(String, String)> {
    let saga = library.saga();
    let items = saga.items_for(library.focus());
    items.iter().map(|item| (item.id().to_owned(), saga.name_of(item))).collect()
}

fn show_item(app: App, id: &str) {
    app.run("the change of item", &|saga, focus| match focus.page {
        Page::Rolls => saga.track(&Name::clipped(id)),
        _ => saga.show(&Focus { companion: Name::clipped(id), ..focus.clone() }),
    });
}

/// A list is redrawn when its choice changes, which loses the keyboard's focus.
fn refocus(selector: &'static str) {
    crate::browser::page::after_paint(move || request_animation_frame(move || focus(selector)));
}

impl Draw for ItemChoice {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let page = app.page.get_untracked();
        let choice = memo(move || app.settled(|it| (items(it), it.focus().companion.clone())));
        let list = live(move || {
            let (items, shown) = choice.get();
            let choose = move |id: String| {
                show_item(app, &id);
                refocus("[name=item]");
            };
            let label = if page == Page::Rolls { "Which item?" } else { "Item" };
            select("item", label, items, shown.get(), Box::new(choose))
        });
        let new = button("New item", move || {
            _ = app.run("beginning another item", &|saga, _| saga.create_item(page))
        });
        block("item-choice", vec![list, new])
    }
}

impl Draw for BookItems {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let samples = SAMPLES.iter().map(|sample| {
            button(sample.name, move || {
                app.run("beginning another item", &|saga, _| {
                    saga.create_wondrous_item(&sample.item())
                });
                reveal(".card:has([name=effect-search])");
            })
        });
        fold(
            "group",
            "Start from one of the book's items",
            nothing(),
            vec![block("chips", samples.collect())],
        )
    }
}

impl Draw for ItemsOfMagus {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let items = memo(move || {
            app.settled(|library| {
                let saga = library.saga();
                let items = saga.items_for(library.focus());
                items
                    .iter()
                    .map(|it| (it.id().to_owned(), saga.name_of(it), saga.outline(it)))
                    .collect::<Vec<_>>()
            })
        });
        let row = move |(id, name, outline): (String, String, String)| {
            tile(&name, &outline, move || _ = app.run("", &|saga, _| saga.open(&id)))
        };
        let new = button("New item", move || {
            app.run("beginning another item", &|saga, _| saga.create_item(Page::Enchantment));
        });
        card(
            "Enchanted items",
            vec![
                live(move || all(items.get().into_iter().map(row).collect())),
                block("chips", vec![new]),
            ],
        )
    }
}

fn laboratories(saga: &Saga, current: &Name) -> Vec<(String, String)> {
    let mut laboratories = saga.listed(Kind::Laboratory);
    if laboratories.iter().all(|laboratory| laboratory.id != *current) {
        laboratories.extend(saga.get(current.get()).cloned());
    }
    let options = laboratories.iter().map(|it| (it.id().to_owned(), saga.name_of(it)));
    options.chain([(NEW_LABORATORY.into(), "A new laboratory".into())]).collect()
}

impl Draw for LaboratoryChoice {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let choice = memo(move || {
            app.settled(|library| {
                let current = library.subject().laboratory.clone();
                (laboratories(library.saga(), &current), current)
            })
        });
        let choose = move |id: String| {
            let laboratory = Some(id.as_str()).filter(|&id| id != NEW_LABORATORY);
            if !app.run("the change of laboratory", &|saga, focus| {
                saga.move_magus(focus.subject.get(), laboratory)
            }) {
                // The list must go back to the laboratory that is still in use.
                *app.opened.write() += 1;
            }
            refocus("[name=laboratory]");
        };
        let list = live(move || {
            let (options, current) = choice.get();
            select("laboratory", "Works in", options, current.get(), Box::new(choose))
        });
        block("card", vec![list])
    }
}
