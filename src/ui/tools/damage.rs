use leptos::prelude::*;

use crate::{
    form::{Lens, Tool},
    input::Int,
    systems::crafts::{form::tools::DamageBoxes, rules::Item},
    ui::{
        app::App,
        widgets::{block, captioned, live, nothing},
    },
};

impl Tool for DamageBoxes {
    fn draw(&self) -> AnyView {
        let (app, lens, is_lock) = (App::get(), self.item.clone(), self.is_lock);
        live(move || {
            let document = app.document.read();
            let Some(item) =
                lens.get(&document).map(|item| Item { lock: item.lock || is_lock, ..item.clone() })
            else {
                return nothing();
            };
            let levels = 1..=item.damage_levels(&document.rulings).value();
            let boxes = levels.map(|level| damage_box(app, lens.clone(), level, item.damage.get()));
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
fn damage_box(app: App, item: Lens<Item>, level: i32, damage: i32) -> AnyView {
    let tap = move |_| {
        app.change("the change of damage", &|document| {
            if let Some(item) = item.get_mut(document) {
                item.damage = Int::clamped(if level == damage { level - 1 } else { level });
            }
        });
    };
    view! { <button aria-label=format!("Damage level {level}") aria-pressed=(level <= damage).to_string() on:click=tap></button> }
        .into_any()
}
