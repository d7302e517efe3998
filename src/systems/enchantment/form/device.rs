//! The item, and the shapes that suit the shown effect.

use super::{
    effect::effect_picker,
    kind::{SIZES, gives_each_effect_an_item, has_effects},
};
use crate::{
    Document,
    form::{shapes, *},
    systems::{
        common::quality::Quality,
        enchantment::rules::{BaseItem, Component, Device, Power},
    },
};

const BASE_ITEMS: Options = &[
    ("shoddy", "Shoddy: −3"),
    ("standard", "Standard: −1"),
    ("superior", "Superior: +0"),
    ("excellent", "Excellent"),
    ("wondrous", "Wondrous: +0"),
];

fn is_verditius(document: &Document) -> bool {
    document.magus.virtues.verditius_magic
}

pub fn cards(power: &Lens<Power>) -> Vec<Node> {
    let device = at!(enchantment.device);
    let cap = Words::live(|it| {
        let enchanter = it.enchantment.enchanter(&it.magus, &it.rulings);
        format!(
            "With those picked below, it counts up to Magic Theory {}.",
            enchanter.in_lab().theory_limit()
        )
    });
    let may_claim_bonus =
        |it: &Device| it.base_item == BaseItem::Superior && it.made.quality != Quality::Superior;
    let claim = field(
        "superior-bonus",
        "Print the +1 bonus on its card",
        at!(device => shows_superior_bonus),
    );
    let has_several_items =
        |it: &Document| gives_each_effect_an_item(it) && it.enchantment.effects.len() > 1;
    let for_effects = vec![
        hinted("shape-bonus", "Shape and Material bonus", cap, at!(power => shape_bonus)),
        group(
            "Pick Shape and Material bonuses",
            "",
            shapes::bonuses("table-bonus", at!(power => shape_bonuses), "".into()),
        ),
        group("Compound, huge or already opened item", "", compound(&device)),
        group("Verditius runes and Elder Runes", "", runes(&device)),
    ];
    let main = vec![
        when(has_several_items, vec![effect_picker("shown-item", "Item shown")]),
        hinted("item-shape", "Shape", "such as wand", at!(device => shape)),
        hinted(
            "base-item",
            "Quality of the base item",
            "How well the item is crafted. The number is added to the Lab Total.",
            at!(device => base_item),
        )
        .listed(BASE_ITEMS),
        when_at(
            &device,
            |it| it.base_item == BaseItem::Excellent,
            vec![field("base-bonus", "Excellent bonus", at!(device => base_bonus))],
        ),
        when_at(&device, may_claim_bonus, vec![chips(vec![claim])]),
        when(has_effects, for_effects),
        group("Details for the item card", "", names(&device)),
    ];
    vec![boxed("card", main)]
}

fn compound(device: &Lens<Device>) -> Vec<Node> {
    let components = at!(device => components);
    let component = |it: Lens<Component>, remove| {
        let size = field("component-size", "Size", at!(it => size)).listed(SIZES);
        vec![pair(field("component-material", "Material", at!(it => material)), size), remove]
    };
    let highest = field(
        "highest-only",
        "Open only the highest-capacity component",
        at!(device => highest_only),
    );
    vec![
        each(&components, |_| "a component", component),
        warnings("components"),
        chips(vec![
            add_to("Add a component", &components),
            when_at(device, |it| !it.components.is_empty(), vec![highest]),
            field("is-a-part", "One part of a larger thing", at!(device => is_a_part)),
            field("already-open", "Already opened for enchantment", at!(device => already_open)),
        ]),
        hinted(
            "tenfolds",
            "Steps larger than Huge",
            "Each step is ten times the size.",
            at!(device => tenfolds),
        ),
        hinted(
            "reforged",
            "Capacity from reforging",
            "Pawns of capacity gained, or lost if negative.",
            at!(device => reforged),
        ),
    ]
}

fn runes(device: &Lens<Device>) -> Vec<Node> {
    let making = vec![hinted(
        "crafting-months",
        "Months to craft it",
        "Crafting that takes more than 3 months adds seasons.",
        at!(device => crafting_months),
    )];
    vec![
        when(is_verditius, making),
        hinted(
            "others-runes",
            "Another Verditius's runes",
            "If another Verditius made the item, enter that maker's Philosophiae.",
            at!(device => others_runes),
        ),
        pair(
            field("technique-rune", "Technique's Elder Rune", at!(device => technique_rune)),
            field("form-rune", "Form's Elder Rune", at!(device => form_rune)),
        ),
        warnings("elder-runes"),
        hinted("rune-wood", "Made of the rune's wood (+2)", WOODS, at!(device => rune_wood)),
    ]
}

const WOODS: &str = "Creo birch, Intellego yew, Perdo pine, Rego alder, Animal elder, Aquam willow, Auram ash, Corpus holly, Herbam apple, Ignem juniper, Mentem oak, Vim hawthorn";

fn names(device: &Lens<Device>) -> Vec<Node> {
    vec![
        field("item-armament", "Weapon or armor", at!(device => made.armament)),
        field("item-maker", "Maker", at!(device => made.maker)),
        hinted(
            "item-enchanter",
            "Enchanter",
            "Leave empty to use the magus's name.",
            at!(device => made.enchanter),
        ),
        field("item-owner", "Owner", at!(device => made.owner)),
    ]
}
