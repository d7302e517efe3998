use leptos::prelude::*;

use crate::{
    form::Tool,
    systems::crafts::{
        form::tools::DamageBoxes,
        rules::{Item, rolls::Tracked},
    },
    ui::{
        app::App,
        widgets::{block, captioned, live, nothing},
    },
};

impl Tool for DamageBoxes {
    fn draw(&self) -> AnyView {
        let (app, tool) = (App::get(), self.clone());
        let is_lock = self.tracked == Some(Tracked::Lock);
        live(move || {
            let document = app.document.read();
            let Some(item) = tool
                .item
                .get(&document)
                .map(|item| Item { lock: item.lock || is_lock, ..item.clone() })
            else {
                return nothing();
            };
            let levels = 1..=item.damage_levels(&document.rulings).value();
            let boxes = levels.map(|level| damage_box(app, tool.clone(), level, item.damage.get()));
            block(
                "",
                vec![
                    captioned(item.called(), &item.condition(&document.rulings)),
                    block("boxes", boxes.collect()),
                ],
            )
        })
    }
}

/// A tap marks damage up to this box, or unmarks it if it is the last one marked.
fn damage_box(app: App, tool: DamageBoxes, level: i32, damage: i32) -> AnyView {
    let levels = if level == damage { level - 1 } else { level };
    let tap = move |_| {
        app.change("the change of damage", &|document| tool.mark(document, levels));
    };
    view! { <button aria-label=format!("Damage level {level}") aria-pressed=(level <= damage).to_string() on:click=tap></button> }
        .into_any()
}
