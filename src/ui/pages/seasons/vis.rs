//! The saga's stock of vis.

use leptos::prelude::*;

use crate::{
    Page,
    systems::seasons::form::stock,
    ui::{
        app::App,
        form, results,
        widgets::{block, live, memo, nothing},
    },
};

pub fn page(app: App) -> Vec<AnyView> {
    let in_store = memo(move || app.settled(|library| library.saga().vis_section()));
    vec![
        block(
            "card",
            vec![view! { <h2>"The saga's vis"</h2> }.into_any(), super::pages(Page::VisStock)],
        ),
        live(move || in_store.read().as_ref().map_or_else(nothing, results::section)),
        block("fields form-cards", form::draw(app, &stock())),
    ]
}
