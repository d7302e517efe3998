//! A list's rows, and the way back from removing one.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    browser::page::focus,
    form::Remove,
    input::Key,
    ui::{
        app::{App, Removal},
        widgets::{afresh, button, keyed, memo, notice, unsubscribe_when_gone},
    },
};

pub(super) fn remove_button(app: App, remove: &Remove) -> AnyView {
    let Remove { item, display_name, take } = remove.clone();
    button("Remove", move || {
        let display_name = display_name.read(&app.document.read_untracked());
        if let Some(step) = app.change(&format!("removing {display_name}"), &|it| take(it, item)) {
            app.removal.set(Some(Removal { item, step, display_name }));
            request_animation_frame(|| focus(".removed"));
        }
    })
}

/// The row of an item that was just removed stays, to offer the way back.
pub(super) fn draw(
    app: App,
    keys: RwSignal<Vec<Key>>,
    draw_item: Arc<dyn Fn(Key) -> AnyView + Send + Sync>,
) -> AnyView {
    let removal = memo(move || {
        app.removal.get().filter(|removal| app.library(|library| library.can_undo(removal.step)))
    });
    let rows = Memo::new(move |before: Option<&Vec<Key>>| {
        unsubscribe_when_gone();
        let (mut rows, gone) = (keys.get(), removal.get().map(|removal| removal.item));
        if let Some(gone) = gone.filter(|gone| !rows.contains(gone))
            && let Some(index) = before.and_then(|rows| rows.iter().position(|&row| row == gone))
        {
            rows.insert(index.min(rows.len()), gone);
        }
        rows
    });
    let draw_item = StoredValue::new(draw_item);
    let row = move |key| {
        let is_gone = memo(move || !keys.read().contains(&key));
        let content = move |is_gone| match removal.get().filter(|_| is_gone) {
            Some(Removal { step, display_name, .. }) => {
                let undo = button("Undo that", move || app.take_step(step, false));
                notice(false, &format!("Removed: {display_name}."), vec![undo])
            }
            None => draw_item.read_value()(key),
        };
        view! { <div class="item" class:removed=is_gone tabindex=move || is_gone.get().then_some("-1")>{afresh(move || is_gone.get(), content)}</div> }.into_any()
    };
    keyed(rows, row)
}
