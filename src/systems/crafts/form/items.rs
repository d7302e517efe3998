//! Tracked items and their damage boxes.

use super::tools::DamageBoxes;
use crate::{
    form::*,
    input::{Input, typing::Notation},
    systems::{
        common::quality::Quality,
        crafts::rules::{Item, rolls::Tracked},
    },
};

/// From the worst to the best.
pub const QUALITIES: Options = &[
    ("shoddy", "Shoddy"),
    ("standard", "Standard"),
    ("superior", "Superior"),
    ("excellent", "Excellent"),
];

pub fn fields(item: &Lens<Item>, tracked: Option<Tracked>) -> Vec<Node> {
    let is_lock = tracked == Some(Tracked::Lock);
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
        boxes(item, tracked),
        field("item-quality", "Quality", at!(item => quality)).listed(QUALITIES),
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

fn boxes(item: &Lens<Item>, tracked: Option<Tracked>) -> Node {
    tool(DamageBoxes { item: item.clone(), tracked })
}

/// The items that are tracked but not in hand.
pub fn kept() -> Node {
    let entry = |key, item: Lens<Item>, remove| {
        let take = action("Take in hand", move |document| document.rolls.take_kept_in_hand(key));
        vec![boxes(&item, Some(Tracked::Kept(key))), chips(vec![take, remove])]
    };
    let another =
        action("Track another item", |document| document.rolls.take_in_hand(Item::default()));
    card(
        "Other tracked items",
        vec![each_keyed(&at!(rolls.kept), Item::called, entry), chips(vec![another])],
    )
}
