//! The search for goods.

use std::sync::Arc;

use leptos::prelude::*;

use super::Draw;
use crate::{
    browser::page::focus,
    explain::words::{capitalized, joined},
    form::catalogue::Catalogue,
    systems::crafts::rules::Goods,
    tables::goods::search,
    ui::{
        app::{App, code::Part, loading::waiting},
        widgets::{all, block, button, live, matches, nothing, prose, search_box, tile},
    },
};

impl Draw for Catalogue {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let typed = RwSignal::new(String::new());
        let is_browsing = RwSignal::new(false);
        let browse = button("List all", move || {
            typed.set(String::new());
            is_browsing.update(|it| *it = !*it);
            request_animation_frame(|| focus(".goods .tile"));
        });
        let search = search_box("goods-search", self.label, "", typed);
        let found =
            app.draw_tool(Arc::new(FoundGoods { catalogue: self.clone(), typed, is_browsing }));
        let waiting = live(move || {
            let is_wanted = is_browsing.get() || !typed.read().is_empty();
            if is_wanted && !app.has(Part::Rest) { waiting(app) } else { nothing() }
        });
        all(vec![block("lookup", vec![search, browse]), block("found goods", vec![found, waiting])])
    }
}

/// The matches are a tool of their own, so that the search box can be on the page before the
/// code that searches has been downloaded.
pub struct FoundGoods {
    catalogue: Catalogue,
    typed: RwSignal<String>,
    is_browsing: RwSignal<bool>,
}

impl Draw for FoundGoods {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let Self { typed, is_browsing, .. } = *self;
        let take = StoredValue::new(self.catalogue.take.clone());
        let entry = move |goods: &Goods| {
            let statistics = goods.row().armament.map(|it| it.statistics().line());
            let about = joined(&[&goods.outline(), &statistics.unwrap_or_default()], " · ");
            let name = capitalized(&goods.noun(true));
            let goods = goods.clone();
            tile(&name, &about, move || {
                let take = take.get_value();
                let description = format!("choosing {}", goods.noun(true));
                typed.set(String::new());
                is_browsing.set(false);
                app.announce(&description, &|document| take(document, &goods));
            })
        };
        live(move || {
            let typed = typed.get();
            if typed.trim().is_empty() && !is_browsing.get() {
                return nothing();
            }
            let found = search(&typed, &app.peek(|library| library.saga().own_goods()));
            let list = match typed.trim() {
                "" => all(found.iter().map(entry).collect()),
                _ => matches(found.len(), &|index| entry(&found[index])),
            };
            all(vec![
                list,
                prose(
                    "Each rate is what a craftsman with Craft 5 makes. A figure marked (est.) is an estimate, because the books give none.",
                ),
            ])
        })
    }
}
