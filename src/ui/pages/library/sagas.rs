//! The saga's own settings, and the player's other sagas.

use leptos::prelude::*;

use crate::{
    form::{at, boxed, field, group, hinted, rulings},
    library::{Library, OtherSaga},
    saga::Choice,
    systems::all,
    ui::{
        app::App,
        form,
        widgets::{self, block, button, fold, live, memo, nothing, tile},
    },
};

pub fn settings(app: App) -> AnyView {
    let laboratory = at!(enchantment.laboratory);
    let fields = vec![
        field("saga-name", "Name of the saga", at!(title)),
        hinted(
            "saga-aura",
            "Aura",
            "for new laboratories, and any whose aura is 0",
            at!(laboratory => aura),
        ),
        field("saga-aura-realm", "Aura's realm", at!(laboratory => aura_realm)),
    ];
    let groups = vec![group("Name and aura", "", fields), rulings::form(&mut all::rulings())];
    widgets::all(untrack(|| form::draw(app, &[boxed("form-cards", groups)])))
}

pub fn others(app: App) -> AnyView {
    let others = memo(move || {
        let sagas = app.settled(Library::other_sagas).into_iter();
        sagas.filter(|saga| !saga.is_deleted).collect::<Vec<_>>()
    });
    let row = move |OtherSaga { id, name, contents, .. }: OtherSaga| {
        let id = StoredValue::new(id);
        let buttons = vec![
            button("Add to this saga", move || {
                _ = app.perform(&|it| it.add_saga(&id.get_value(), Choice::Both))
            }),
            button("Delete", move || _ = app.perform(&|it| it.delete_saga(&id.get_value(), true))),
        ];
        let open =
            tile(&name, &contents, move || _ = app.perform(&|it| it.switch_saga(&id.get_value())));
        block(
            "item entry",
            vec![open, fold("group fold", "Options", nothing(), vec![block("chips", buttons)])],
        )
    };
    live(move || match others.get() {
        others if others.is_empty() => nothing(),
        others => widgets::card("Other sagas", others.into_iter().map(row).collect()),
    })
}
