use leptos::prelude::*;

use super::Draw;
use crate::{
    systems::crafts::form::tools::DamageBoxes,
    ui::{
        app::App,
        widgets::{block, captioned, live, nothing},
    },
};

impl Draw for DamageBoxes {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let tool = self.clone();
        live(move || {
            let document = app.document.read();
            let Some(item) = tool.shown_item(&document) else { return nothing() };
            let levels = 1..=item.damage_levels(&document.rulings).value();
            let boxes = levels.map(|level| damage_box(app, tool.clone(), level, item.damage.get()));
            block(
                "",
                vec![
                    captioned(item.display_name(), &item.condition(&document.rulings)),
                    block("boxes", boxes.collect()),
                ],
            )
        })
    }
}

fn damage_box(app: App, tool: DamageBoxes, level: i32, damage: i32) -> AnyView {
    let tap = move |_| {
        app.change("the change of damage", &|document| tool.tap(document, level));
    };
    view! { <button aria-label=format!("Damage level {level}") aria-pressed=(level <= damage).to_string() on:click=tap></button> }
        .into_any()
}
