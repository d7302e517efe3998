//! The item, and the shapes that suit the effect in hand.

use crate::{
    Document,
    form::{shapes, *},
    systems::enchantment::rules::{BaseItem, Component, Device, Power},
};

const BASE_ITEMS: Options = &[
    ("shoddy", "Shoddy"),
    ("standard", "Standard"),
    ("superior", "Superior"),
    ("excellent", "Excellent"),
    ("wondrous", "Wondrous"),
];
const SIZES: Options = &[
    ("tiny", "Tiny: a ring"),
    ("small", "Small: a wand"),
    ("medium", "Medium: a sword"),
    ("large", "Large: a staff"),
    ("huge", "Huge: a boat"),
];

fn is_verditius(document: &Document) -> bool {
    document.magus.virtues.verditius_magic
}

pub fn cards(power: &Lens<Power>) -> Vec<Node> {
    let (device, body) = (at!(enchantment.device), at!(enchantment.device.body));
    let cap = Words::live(|it| {
        let bench = it.enchantment.bench(&it.magus, &it.rulings);
        format!(
            "for the effect in hand; with any from the table, at most {}",
            bench.theory_limit().0
        )
    });
    let main = vec![
        field("item-kind", "Kind", at!(device => kind)),
        pair(
            field("material", "Material", at!(body => material)),
            field("size", "Size", at!(body => size)).listed(SIZES),
        ),
        field("base-item", "Its quality", at!(device => base_item)).listed(BASE_ITEMS),
        when_at(
            &device,
            |it| it.base_item == BaseItem::Excellent,
            vec![field("base-bonus", "Its bonus", at!(device => base_bonus))],
        ),
        hinted("shape-bonus", "Shape and Material", cap, at!(power => shape_bonus)),
        group(
            "From the table",
            "",
            shapes::bonuses("table-bonus", at!(power => shape_bonuses), "".into()),
        ),
        group("Compound, huge or opened", "", compound(&device)),
        group("Verditius runes", "", runes(&device)),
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
    let making = vec![
        field("making", "The item", at!(device => making)),
        hinted(
            "crafting-months",
            "Months to craft it",
            "over 3 stretch the first season",
            at!(device => crafting_months),
        ),
    ];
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
        field("item-name", "Item's name", at!(device => made.name)),
        hinted("item-shape", "Shape", "such as wand", at!(device => shape)),
        field("item-armament", "Weapon or armor", at!(device => made.armament)),
        field("item-maker", "Maker", at!(device => made.maker)),
        hinted("item-enchanter", "Enchanter", "blank is the magus", at!(device => made.enchanter)),
        field("item-owner", "Owner", at!(device => made.owner)),
    ]
}
