//! The wondrous items that are under way or finished, and the way to begin another.

use crate::{
    Document,
    explain::words::count,
    form::*,
    input::Refusal,
    systems::crafts::{presets::wondrous_items::SAMPLES, rules::WondrousItem},
};

pub const CHANGE_OF_ITEM: &str = "the change of item";

/// "Lantern sword: 8 points so far"
fn standing(item: &WondrousItem) -> String {
    match item.progress.get() {
        _ if item.finished => format!("{}: finished", item.called()),
        0 => format!("{}: not begun", item.called()),
        points => format!("{}: {} so far", item.called(), count(points, "point")),
    }
}

pub fn items() -> Vec<Node> {
    let other = |key, item: Lens<WondrousItem>, remove| {
        let take = announced("Take it up", Some(CHANGE_OF_ITEM), move |document| {
            exchange(document, &|document| document.take_up_item(key))
        });
        vec![hint(Words::about(&item, standing)), chips(vec![take, remove])]
    };
    // Unlike the presets, these keep the maker.
    let samples = SAMPLES.iter().map(|sample| begin(sample.name, || sample.item()));
    let in_hand = Words::live(|document| format!("In hand. {}.", standing(&document.wondrous)));
    vec![
        hint(in_hand),
        boxed("", vec![chips(vec![begin("New item", WondrousItem::default)])]),
        each_keyed(&at!(set_aside), WondrousItem::called, other),
        folded("Start from one of the book's items", vec![chips(samples.collect())]),
    ]
}

fn begin(label: &'static str, item: impl Fn() -> WondrousItem + Send + Sync + 'static) -> Node {
    announced(label, Some(CHANGE_OF_ITEM), move |document| take_in_hand(document, &item()))
}

/// Returns what became of both items, in words.
pub fn take_in_hand(document: &mut Document, item: &WondrousItem) -> Result<String, Refusal> {
    exchange(document, &|document| document.begin_item(item.clone()))
}

fn exchange(
    document: &mut Document,
    take_in_hand: &dyn Fn(&mut Document) -> Result<(), Refusal>,
) -> Result<String, Refusal> {
    let last = document.set_aside.keys().last().copied();
    take_in_hand(document)?;
    let mut text = format!("{} is in hand.", document.wondrous.called());
    let old = document.set_aside.keys().last().filter(|&&key| Some(key) > last);
    if let Some(old) = old.and_then(|&key| document.set_aside.by_key(key)) {
        text += &format!(" {} is set aside.", old.called());
    }
    Ok(text)
}
