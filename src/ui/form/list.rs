//! A list's rows, and the way back from removing one.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    browser::page::focus,
    form::Remove,
    input::Key,
    ui::{
        app::{App, Removal},
        widgets::{
            afresh, all, block, button, keyed, live, memo, nothing, notice, repeater,
            unsubscribe_when_gone,
        },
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
    a_stretch_at_a_time(rows, row)
}

/// The rows that a long list starts with, and that each tap on its button adds.
const STRETCH: usize = 25;

/// Draws the first rows and any that are added later, because a long list in full takes seconds.
fn a_stretch_at_a_time(
    keys: Memo<Vec<Key>>,
    row: impl Fn(Key) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    let waiting = RwSignal::new(keys.get_untracked().into_iter().skip(STRETCH).collect::<Vec<_>>());
    if waiting.read_untracked().is_empty() {
        return keyed(keys, row);
    }
    let shown = memo(move || {
        let waiting = waiting.read();
        keys.get().into_iter().filter(|key| !waiting.contains(key)).collect::<Vec<_>>()
    });
    let show_more = move || waiting.update(|keys| *keys = keys.split_off(STRETCH.min(keys.len())));
    let more = live(move || match keys.read().len() - shown.read().len() {
        0 => nothing(),
        left => block("chips", vec![repeater(&format!("Show more ({left} left)"), show_more)]),
    });
    all(vec![keyed(shown, row), more])
}
