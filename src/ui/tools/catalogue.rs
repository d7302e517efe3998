//! The search for goods.

use leptos::prelude::*;

use crate::{
    browser::page::focus,
    explain::words::{capitalized, joined},
    form::{Tool, catalogue::Catalogue},
    systems::crafts::rules::Goods,
    tables::goods::search,
    ui::{
        app::App,
        widgets::{all, block, button, live, matches, nothing, prose, search_box, tile},
    },
};

impl Tool for Catalogue {
    fn draw(&self) -> AnyView {
        let (app, catalogue) = (App::get(), self.clone());
        let (typed, is_browsing) = (RwSignal::new(String::new()), RwSignal::new(false));
        let take = StoredValue::new(catalogue.take);
        let entry = move |goods: &Goods| {
            let statistics = goods.row().armament.map(|it| it.statistics().line());
            let about = joined(&[&goods.outline(), &statistics.unwrap_or_default()], " · ");
            let (name, goods) = (capitalized(&goods.noun(true)), goods.clone());
            tile(&name, &about, move || {
                let (take, told) = (take.get_value(), format!("choosing {}", goods.noun(true)));
                typed.set(String::new());
                is_browsing.set(false);
                app.announce(&told, &|document| take(document, &goods));
            })
        };
        let found = live(move || {
            let typed = typed.get();
            if typed.trim().is_empty() && !is_browsing.get() {
                return nothing();
            }
            let found = search(&typed, &app.peek(|library| library.saga().own_goods()));
            let list = match typed.trim() {
                "" => all(found.iter().map(entry).collect()),
                _ => matches(found.len(), &|place| entry(&found[place])),
            };
            all(vec![
                list,
                prose(
                    "Each rate is what a craftsman with Craft 5 makes. A figure marked (est.) is an estimate, because the books give none.",
                ),
            ])
        });
        let browse = button("List all", move || {
            typed.set(String::new());
            is_browsing.update(|it| *it = !*it);
            request_animation_frame(|| focus(".goods .tile"));
        });
        let search = search_box("goods-search", catalogue.label, "", typed);
        all(vec![block("lookup", vec![search, browse]), block("found goods", vec![found])])
    }
}
