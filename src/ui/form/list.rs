//! Lists, whose rows are keyed so that each stays with its item.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    browser::page::focus,
    form::{Kind, Lens, Node, action_at, command},
    input::{Key, List},
    library::Serial,
    ui::{
        app::App,
        widgets::{afresh, all, button, keyed, memo, notice, unsubscribe_when_gone},
    },
};

#[derive(Clone, PartialEq)]
pub struct Removal {
    item: Key,
    step: Serial,
    called: String,
}

/// Describes each item of a list; `describe` is also given the button that removes the item.
pub fn each<T: 'static, const MAX: usize>(
    list: &Lens<List<T, MAX>>,
    called: fn(&T) -> &str,
    describe: impl Fn(Lens<T>, Node) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    each_keyed(list, called, move |_, item, remove| describe(item, remove))
}

/// Like `each`, with the item's key first.
pub fn each_keyed<T: 'static, const MAX: usize>(
    list: &Lens<List<T, MAX>>,
    called: fn(&T) -> &str,
    describe: impl Fn(Key, Lens<T>, Node) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    let own = list.clone();
    let take =
        move |document: &mut Document, key| _ = own.get_mut(document).map(|list| list.take(key));
    each_removed_by(list, called, Arc::new(take), describe)
}

type Remove = Arc<dyn Fn(&mut Document, Key) + Send + Sync>;

/// Like `each_keyed`, where an item's going changes the others.
pub fn each_removed_by<T: 'static, const MAX: usize>(
    list: &Lens<List<T, MAX>>,
    called: fn(&T) -> &str,
    remove: Remove,
    describe: impl Fn(Key, Lens<T>, Node) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    let (listed, list) = (list.clone(), list.clone());
    let keys = move |document: &Document| {
        listed.get(document).map_or(Vec::new(), |list| list.keys().into())
    };
    let item = move |key| {
        let (item, remove) = (list.item(key), remove.clone());
        let button = command("Remove", move |app| {
            let called = item.get(&app.document.read_untracked()).map(called).map(str::to_owned);
            remove_item(app, key, called.unwrap_or_default(), &remove);
        });
        describe(key, list.item(key), button)
    };
    Kind::Each(Arc::new(keys), Arc::new(item)).into()
}

fn remove_item(app: App, item: Key, called: String, remove: &Remove) {
    if let Some(step) =
        app.change(&format!("removing {called}"), &|document| remove(document, item))
    {
        app.removal.set(Some(Removal { item, step, called }));
        request_animation_frame(|| focus(".removed"));
    }
}

pub fn add_to<T: Default + 'static, const MAX: usize>(
    label: &'static str,
    list: &Lens<List<T, MAX>>,
) -> Node {
    action_at(label, list, |list| list.push(T::default()))
}

/// The row of an item that was just removed stays, to offer the way back.
pub(super) fn draw(
    app: App,
    keys: RwSignal<Vec<Key>>,
    describe: Arc<dyn Fn(Key) -> Vec<Node> + Send + Sync>,
) -> AnyView {
    let removal = memo(move || {
        app.removal.get().filter(|removal| app.library(|library| library.can_undo(removal.step)))
    });
    let rows = Memo::new(move |before: Option<&Vec<Key>>| {
        unsubscribe_when_gone();
        let (mut rows, gone) = (keys.get(), removal.get().map(|removal| removal.item));
        if let Some(gone) = gone.filter(|gone| !rows.contains(gone))
            && let Some(place) = before.and_then(|rows| rows.iter().position(|&row| row == gone))
        {
            rows.insert(place.min(rows.len()), gone);
        }
        rows
    });
    let describe = StoredValue::new(describe);
    let row = move |key| {
        let is_gone = memo(move || !keys.read().contains(&key));
        let content = move |is_gone| match removal.get().filter(|_| is_gone) {
            Some(Removal { step, called, .. }) => {
                let undo = button("Undo that", move || app.take_step(step, false));
                notice(false, &format!("Removed: {called}."), vec![undo])
            }
            None => all(super::draw(app, &describe.read_value()(key))),
        };
        view! { <div class="item" class:removed=is_gone tabindex=move || is_gone.get().then_some("-1")>{afresh(move || is_gone.get(), content)}</div> }.into_any()
    };
    keyed(rows, row)
}
