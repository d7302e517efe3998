//! Tracked items and their damage boxes.

use super::tools::DamageBoxes;
use crate::{
    Document,
    form::*,
    input::{Input, typing::Notation},
    systems::{
        common::quality::Quality,
        crafts::rules::{Item, rolls::Tracked},
    },
};

/// The qualities, from the worst to the best.
pub const QUALITIES: Options = &[
    ("shoddy", "Shoddy"),
    ("standard", "Standard"),
    ("superior", "Superior"),
    ("excellent", "Excellent"),
];

pub fn fields(item: &Lens<Item>, tracked: Option<Tracked>) -> Vec<Node> {
    let is_lock = tracked == Some(Tracked::Lock);
    let unless_designed = |nodes| when_at(item, |item| !item.designed, nodes);
    let mut flags = vec![
        unless_designed(vec![field("item-wondrous", "Wondrous", at!(item => wondrous))]),
        field("item-repaired", "Repaired before", at!(item => repaired)),
    ];
    if !is_lock {
        flags.push(field("item-lock", "A lock", at!(item => lock)));
    }
    let effect_levels = at!(item => effect_levels);
    let effect_levels = hinted(
        "item-effect-levels",
        "Hermetic effect levels",
        "the total of all effects instilled in the item",
        effect_levels.input(),
    );
    let details = vec![
        hinted("item-size", "Item's Size", "sword −1, great sword 0, house +5", at!(item => size)),
        unless_designed(vec![effect_levels]),
        chips(flags),
    ];
    let mut quality = field("item-quality", "Quality", at!(item => quality)).listed(QUALITIES);
    if is_lock {
        quality = quality.runs(Document::change_lock_quality);
    }
    let bonus = field("item-bonus", "Excellent bonus", at!(item => bonus));
    let bonus = when_at(item, |item| item.quality == Quality::Excellent, vec![bonus]);
    let grade = Words::about(item, |item| {
        format!(
            "This item is {}. Change its quality and powers on the page where it was designed.",
            item.grade()
        )
    });
    let mut nodes = vec![
        boxes(item, tracked),
        unless_designed(vec![quality, bonus]),
        when_at(item, |item| item.designed, vec![hint(grade)]),
    ];
    let name = field("item-name", "Name", at!(item => name));
    if is_lock {
        nodes.push(group("Item's Size and magic", "", [vec![name], details].concat()));
    } else {
        nodes.extend([on_its_card(item, name), group("Item's Size and magic", "", details)]);
    }
    nodes
}

fn on_its_card(item: &Lens<Item>, name: Node) -> Node {
    let power = vec![
        field("item-power", "Power", at!(item => power)),
        field("item-uses", "Uses a day", at!(item => uses_per_day)),
        field("item-trigger", "Trigger words", at!(item => trigger)),
    ];
    let armament = field("item-armament", "Weapon or armor", at!(item => armament));
    let nodes = vec![
        name,
        field("item-owner", "Owner", at!(item => owner)),
        field("item-maker", "Maker", at!(item => maker)),
        when_at(item, |item| !(item.designed && item.legendary), vec![armament]),
        plain_price(at!(item => pence)),
        when_at(item, |item| item.wondrous && !item.designed, power),
    ];
    group("Name, owner and price", "", nodes)
}

pub fn plain_price(pence: Lens<dyn Input>) -> Node {
    money(
        "item-pence",
        "Standard price in pence",
        "Or type a sum, such as 2s 6d. Leave at 0 to use the book price.",
        Notation::Pence,
        pence,
    )
}

fn boxes(item: &Lens<Item>, tracked: Option<Tracked>) -> Node {
    tool(DamageBoxes { item: item.clone(), tracked })
}
