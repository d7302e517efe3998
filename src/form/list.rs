//! Lists, whose rows are keyed so that each stays with its item.

use std::sync::Arc;

use super::{Kind, Lens, Node, Reading, Words, action_at};
use crate::{
    Document,
    input::{Key, List},
};

/// The button that removes an item.
#[derive(Clone)]
pub struct Remove {
    pub item: Key,
    pub display_name: Words,
    pub take: Take,
}

/// Describes each item of a list; `describe` is also given the button that removes the item.
pub fn each<T: Clone + 'static, const MAX: usize>(
    list: &Lens<List<T, MAX>>,
    display_name: fn(&T) -> &str,
    describe: impl Fn(Lens<T>, Node) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    each_keyed(list, display_name, move |_, item, remove| describe(item, remove))
}

/// Like `each`, with the item's key first.
pub fn each_keyed<T: Clone + 'static, const MAX: usize>(
    list: &Lens<List<T, MAX>>,
    display_name: fn(&T) -> &str,
    describe: impl Fn(Key, Lens<T>, Node) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    let lens = list.clone();
    let take = move |document: &mut Document, key| {
        if let Some(list) = lens.get_mut(document) {
            list.take(key);
        }
    };
    each_removed_by(list, display_name, Arc::new(take), describe)
}

type Take = Arc<dyn Fn(&mut Document, Key) + Send + Sync>;

/// Like `each_keyed`, where removing an item changes the others.
pub fn each_removed_by<T: Clone + 'static, const MAX: usize>(
    list: &Lens<List<T, MAX>>,
    display_name: fn(&T) -> &str,
    take: Take,
    describe: impl Fn(Key, Lens<T>, Node) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    let listed = list.clone();
    let list = list.clone();
    let keys = move |document: &Document| {
        listed.get(document).map_or(Vec::new(), |list| list.keys().into())
    };
    let item = move |key| {
        let display_name = Words::live({
            let item = list.item(key);
            move |document| item.get(document).map(display_name).unwrap_or_default().into()
        });
        let button = Kind::Remove(Remove { item: key, display_name, take: take.clone() }).into();
        describe(key, list.item(key), button)
    };
    Kind::Each(Arc::new(keys), Arc::new(item)).into()
}

pub fn add_to<T: Clone + Default + 'static, const MAX: usize>(
    label: &'static str,
    list: &Lens<List<T, MAX>>,
) -> Node {
    action_at(label, list, |list| list.push(T::default()))
}

pub fn each_number(
    numbers: Reading<Vec<i32>>,
    describe: impl Fn(i32) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    Kind::EachNumber(numbers, Arc::new(describe)).into()
}
