//! The kind of item. Every figure depends on the kind, so it is asked for first.

use crate::{
    Document,
    form::*,
    systems::enchantment::rules::{ItemKind, Power},
};

const KINDS: Options = &[
    ("invested", "Invested device"),
    ("lesser", "Lesser device"),
    ("charged", "Charged item"),
    ("talisman", "Talisman"),
    ("quality", "Item of Quality"),
];
pub(super) const SIZES: Options = &[
    ("tiny", "Tiny: a ring"),
    ("small", "Small: a wand"),
    ("medium", "Medium: a sword"),
    ("large", "Large: a staff"),
    ("huge", "Huge: a boat"),
];

pub fn is_quality(document: &Document) -> bool {
    document.enchantment.device.kind == ItemKind::Quality
}

pub fn has_effects(document: &Document) -> bool {
    !is_quality(document)
}

pub fn gives_each_effect_an_item(document: &Document) -> bool {
    document.enchantment.enchanter(&document.magus, &document.rulings).gives_each_effect_an_item()
}

fn explanation(document: &Document) -> String {
    let work = &document.enchantment;
    match work.device.kind {
        ItemKind::Quality => "A Verditius Mystery: a tool that adds to its user's rolls, for one season and one pawn of vis.",
        _ if work.is_item_of_quality() => "No effect is entered, so the result is for the Item of Quality alone.",
        ItemKind::Invested => "Opened with Vim vis first. It can then hold as many effects as it has room for.",
        ItemKind::Lesser => "One effect, made in one season with no opening. Several items can share a season.",
        ItemKind::Charged => "Needs no vis, and works once for each charge. Several items can share a season.",
        ItemKind::Talisman => "The magus's one personal item: opened, attuned, and enlarged as its effects need.",
    }
    .into()
}

pub fn card_of(power: &Lens<Power>) -> Node {
    let body = at!(enchantment.device.body);
    let takes_copies =
        |it: &Document| gives_each_effect_an_item(it) && !it.enchantment.power().came_with_item();
    let is_only_effect = |it: &Document| it.enchantment.effects.len() < 2;
    let is_verditius = |it: &Document| has_effects(it) && it.magus.virtues.verditius_magic;
    let nodes = vec![
        field("item-kind", "Kind of item", at!(enchantment.device.kind)).listed(KINDS),
        hint(Words::live(explanation)),
        pair(
            field("material", "Material", at!(body => material)),
            field("size", "Size", at!(body => size)).listed(SIZES),
        ),
        when(
            is_verditius,
            vec![field("making", "How the item is made", at!(enchantment.device.making))],
        ),
        when(move |it| takes_copies(it) && is_only_effect(it), vec![copies(power)]),
        when(is_quality, item_of_quality()),
    ];
    boxed("card", nodes)
}

pub fn copies(power: &Lens<Power>) -> Node {
    hinted("item-copies", "How many items", "all with this effect", at!(power => copies))
}

fn item_of_quality() -> Vec<Node> {
    vec![
        quality_bonus(),
        hinted(
            "quality-use",
            "What the bonus is for",
            "such as harming bodies, for a sword",
            at!(enchantment.quality_use),
        ),
        hinted(
            "philosophiae",
            "Philosophiae",
            "The item's bonus cannot be higher than this score.",
            at!(magus.philosophiae),
        ),
        chips(vec![field(
            "items-of-quality",
            "Has the Mystery of Items of Quality",
            at!(magus.virtues.items_of_quality),
        )]),
    ]
}

pub fn quality_bonus() -> Node {
    hinted(
        "quality-bonus",
        "Item of Quality's bonus",
        "Enter one bonus from the Shape and Material table.",
        at!(enchantment.quality_bonus),
    )
}
