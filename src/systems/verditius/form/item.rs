//! The item that is opened for enchantment: its main part, and any others.

use crate::{
    Document,
    form::*,
    input::Input,
    systems::verditius::rules::{ItemPart, MainPart},
};

pub(super) fn fields() -> Vec<Node> {
    let parts = at!(verditius.parts);
    let has_item = |document: &Document| document.verditius.has_item();
    // An older document may hold the whole item in `parts`, and then needs no empty main part.
    let asks_for_main_part = |document: &Document| {
        let work = &document.verditius;
        work.parts.is_empty() || work.main_part != MainPart::default()
    };
    let request = hint(
        "Choose the material and size, to count the vis and the season that open the item. Leave both unchosen if the item is already open.",
    );
    vec![
        when(asks_for_main_part, main_part()),
        when(move |document| !has_item(document), vec![request]),
        each(&parts, |_| "a part", further_part),
        when(has_item, vec![chips(vec![add_to("Add another part, such as a gem", &parts)])]),
    ]
}

fn main_part() -> Vec<Node> {
    let part = at!(verditius.main_part);
    let material = field("part-material", "Material", at!(part => material));
    let size = field("part-size", "Size", at!(part => size));
    let pawns = pawns(at!(part => pawns))
        .when_empty(|document| document.verditius.main_part.chosen().map_or(0, |part| part.vis()));
    let details = vec![pawns, chips(vec![made_by_the_magus(at!(part => bought))])];
    vec![
        pair(material.when_blank("Not chosen"), size.when_blank("Not chosen")),
        when_at(&part, |part| part.chosen().is_some(), details),
    ]
}

fn further_part(part: Lens<ItemPart>, remove: Node) -> Vec<Node> {
    let material = field("part-material", "Material", at!(part => material));
    let size = field("part-size", "Size", at!(part => size));
    let pawns = pawns(at!(part => pawns)).when_empty_at(&part, ItemPart::vis);
    vec![
        pair(material, size),
        chips(vec![made_by_the_magus(at!(part => bought)), remove]),
        folded("Change this part's vis cost", vec![pawns]),
    ]
}

fn pawns(value: Lens<dyn Input>) -> Node {
    hinted(
        "part-pawns",
        "Pawns to open this part",
        "The usual cost, before any Virtue lowers it. Leave empty to use material × size.",
        value,
    )
}

/// Who made a part matters only to Crafty Enchantment.
fn made_by_the_magus(bought: Lens<dyn Input>) -> Node {
    when(
        |document| document.verditius.magus.crafty.is_some(),
        vec![inverted_tick("part-is-own", "Magus makes this part", bought)],
    )
}
