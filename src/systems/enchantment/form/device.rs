//! The item, and the shapes that suit the effect in hand.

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
        let bench = it.enchantment.bench(&it.magus, &it.rulings);
        format!("for this effect; at most {} with those from the table", bench.theory_limit().0)
    });
    let may_claim_bonus =
        |it: &Device| it.base_item == BaseItem::Superior && it.made.quality != Quality::Superior;
    let claim = field(
        "superior-bonus",
        "Put superior work's +1 on its card",
        at!(device => shows_superior_bonus),
    );
    let has_several_items =
        |it: &Document| gives_each_effect_an_item(it) && it.enchantment.effects.len() > 1;
    let for_effects = vec![
        hinted("shape-bonus", "Shape and Material", cap, at!(power => shape_bonus)),
        group(
            "From the table",
            "",
            shapes::bonuses("table-bonus", at!(power => shape_bonuses), "".into()),
        ),
        group("Compound, huge or opened", "", compound(&device)),
        group("Verditius runes", "", runes(&device)),
    ];
    let main = vec![
        when(has_several_items, vec![effect_picker("shown-item", "Item shown")]),
        hinted("base-item", "Its quality", "for the Lab Total", at!(device => base_item))
            .listed(BASE_ITEMS),
        when_at(
            &device,
            |it| it.base_item == BaseItem::Excellent,
            vec![field("base-bonus", "Its bonus", at!(device => base_bonus))],
        ),
        when_at(&device, may_claim_bonus, vec![chips(vec![claim])]),
        when(has_effects, for_effects),
        group("On its card", "", names(&device)),
    ];
    vec![boxed("card", main)]
}

fn compound(device: &Lens<Device>) -> Vec<Node> {
    let components = at!(device => components);
    let component = |it: Lens<Component>, remove| {
        let size = field("component-size", "Size", at!(it => size)).listed(SIZES);
        vec![pair(field("component-material", "Material", at!(it => material)), size), remove]
    };
    let highest = field("highest-only", "Only the highest counts", at!(device => highest_only));
    vec![
        each(&components, |_| "a component", component),
        warnings("components"),
        chips(vec![
            add_to("Add a component", &components),
            when_at(device, |it| !it.components.is_empty(), vec![highest]),
            field("is-a-part", "One part of a larger thing", at!(device => is_a_part)),
            field("already-open", "It came opened", at!(device => already_open)),
        ]),
        hinted("tenfolds", "Beyond huge", "by factors of ten", at!(device => tenfolds)),
        hinted("reforged", "Reforged", "pawns gained or lost", at!(device => reforged)),
    ]
}

fn runes(device: &Lens<Device>) -> Vec<Node> {
    let making = vec![hinted(
        "crafting-months",
        "Months to craft it",
        "over 3 stretch the first season",
        at!(device => crafting_months),
    )];
    vec![
        when(is_verditius, making),
        hinted(
            "others-runes",
            "Another's runes",
            "the Philosophiae of a Verditius who made it",
            at!(device => others_runes),
        ),
        pair(
            field("technique-rune", "Technique's Elder Rune", at!(device => technique_rune)),
            field("form-rune", "Form's Elder Rune", at!(device => form_rune)),
        ),
        warnings("elder-runes"),
        hinted("rune-wood", "Of an Elder Rune's tree", WOODS, at!(device => rune_wood)),
    ]
}

const WOODS: &str = "Creo birch, Intellego yew, Perdo pine, Rego alder, Animal elder, Aquam willow, Auram ash, Corpus holly, Herbam apple, Ignem juniper, Mentem oak, Vim hawthorn";

fn names(device: &Lens<Device>) -> Vec<Node> {
    vec![
        hinted("item-shape", "Shape", "such as wand", at!(device => shape)),
        field("item-armament", "Weapon or armor", at!(device => made.armament)),
        field("item-maker", "Maker", at!(device => made.maker)),
        hinted("item-enchanter", "Enchanter", "blank is the magus", at!(device => made.enchanter)),
        field("item-owner", "Owner", at!(device => made.owner)),
    ]
}
