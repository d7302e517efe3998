//! Tracked items and their damage boxes.

use leptos::prelude::*;

use crate::{
    form::*,
    input::{Input, Int, typing::Notation},
    systems::crafts::rules::{Item, Quality},
    ui::{
        app::App,
        widgets::{block, captioned, live, nothing},
    },
};

pub fn fields(item: &Lens<Item>, is_lock: bool) -> Vec<Node> {
    let mut flags = vec![
        field("item-wondrous", "Wondrous", at!(item => wondrous)),
        field("item-repaired", "Repaired before", at!(item => repaired)),
    ];
    if !is_lock {
        flags.push(field("item-lock", "A lock", at!(item => lock)));
    }
    let details = vec![
        field("item-name", "Name", at!(item => name)),
        hinted("item-size", "Size", "sword −1, great sword 0, house +5", at!(item => size)),
        hinted(
            "item-effect-levels",
            "Hermetic effects",
            "their levels, summed",
            at!(item => effect_levels),
        ),
        chips(flags),
    ];
    let mut nodes = vec![
        boxes(item, is_lock),
        field("item-quality", "Quality", at!(item => quality)),
        when_at(
            item,
            |item| item.quality == Quality::Excellent,
            vec![field("item-bonus", "Bonus", at!(item => bonus))],
        ),
        group("Size and magic", "", details),
    ];
    nodes.extend((!is_lock).then(|| on_its_card(item)));
    nodes
}

fn on_its_card(item: &Lens<Item>) -> Node {
    let power = vec![
        field("item-power", "Power", at!(item => power)),
        field("item-uses", "Uses a day", at!(item => uses_per_day)),
        field("item-trigger", "Trigger words", at!(item => trigger)),
    ];
    let nodes = vec![
        field("item-armament", "Weapon or armor", at!(item => armament)),
        field("item-maker", "Maker", at!(item => maker)),
        field("item-owner", "Owner", at!(item => owner)),
        plain_price(at!(item => pence)),
        when_at(item, |item| item.wondrous, power),
    ];
    group("On its card", "", nodes)
}

pub fn plain_price(pence: Lens<dyn Input>) -> Node {
    money(
        "item-pence",
        "Plain price in pence",
        "or a sum, such as 2s 6d; 0 takes the book's",
        Notation::Pence,
        pence,
    )
}

fn boxes(item: &Lens<Item>, is_lock: bool) -> Node {
    let item = item.clone();
    custom(move |app| {
        let lens = item.clone();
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
    })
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

/// The items that are tracked but not in hand.
pub fn kept() -> Node {
    let entry = |key, item: Lens<Item>, remove| {
        let take = action("Take in hand", move |document| document.rolls.take_kept_in_hand(key));
        vec![boxes(&item, false), chips(vec![take, remove])]
    };
    let another =
        action("Track another item", |document| document.rolls.take_in_hand(Item::default()));
    card(
        "Other tracked items",
        vec![each_keyed(&at!(rolls.kept), Item::called, entry), chips(vec![another])],
    )
}
