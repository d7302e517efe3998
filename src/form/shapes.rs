//! Shape and Material bonuses.

use leptos::prelude::*;

use super::*;
use crate::{
    browser::page::reveal,
    input::{List, Refusal},
    systems::core::ShapeBonus,
    ui::{
        app::App,
        widgets::{all, captioned, live, matches, nothing, pressable, text_box},
    },
};

type Bonuses = Lens<List<ShapeBonus, 50>>;

pub fn bonuses(shapes: Bonuses, cap: Words) -> Vec<Node> {
    let shape = |shape: Lens<ShapeBonus>, remove| {
        vec![
            field("shape-label", "Shape or material", at!(shape => label)),
            field("shape-bonus", "Bonus", at!(shape => bonus)),
            remove,
        ]
    };
    let own = shapes.clone();
    vec![
        hint(cap),
        custom(move |app| picker(app, own.clone())),
        each(&shapes, |shape| shape.label.or("a bonus"), shape),
        warnings("shapes"),
        chips(vec![add_to("Add one of your own", &shapes)]),
    ]
}

fn picker(app: App, shapes: Bonuses) -> AnyView {
    let search = RwSignal::new(String::new());
    let entry = move |shape: &ShapeBonus| {
        let (name, helps) = shape.label.get().split_once(": ").unwrap_or_default();
        let bonus =
            if shape.bonus.get() > 0 { format!("+{}", shape.bonus.get()) } else { String::new() };
        let content = all(vec![captioned(name, helps), captioned(&bonus, "")]);
        let (shapes, shape) = (shapes.clone(), shape.clone());
        let add = move || {
            let push = |document: &mut _| {
                shapes.get_mut(document).map_or(Ok(()), |list| {
                    match list.iter().any(|taken| taken.label == shape.label) {
                        true => Err(Refusal(format!(
                            "It has {} already, which counts once.",
                            shape.label.get()
                        ))),
                        false => list.push(shape.clone()),
                    }
                })
            };
            if app.act(&format!("adding {}", shape.label.get()), &push).is_some() {
                search.set(String::new());
                reveal("#shape-results");
            }
        };
        pressable("tile match", None, content, Box::new(add))
    };
    let results = live(move || match search.read().trim() {
        "" => nothing(),
        typed => app.shapes.get().map_or_else(
            |waiting| waiting,
            |table| {
                let found = table.search(typed);
                matches(found.len(), &|place| entry(&found[place]))
            },
        ),
    });
    view! {
        {text_box("shape-search", "Search the table", "a shape or material, such as iron; or a use, such as fire", search)}
        <div id="shape-results">{results}</div>
    }
    .into_any()
}
