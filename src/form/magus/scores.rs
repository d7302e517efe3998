//! A magus's Characteristics and Abilities.

use crate::{Document, form::*, systems::core::Skill};

fn skill(name: &'static str, label: &'static str, hint: &'static str, skill: &Lens<Skill>) -> Node {
    ability(name, label.into(), hint.into(), at!(skill => score), at!(skill => puissant))
}

pub fn name() -> Node {
    field("magus-name", "Name", at!(magus.name))
}

pub fn intelligence_and_theory() -> Node {
    pair(
        field("intelligence", "Intelligence", at!(magus.intelligence)),
        skill("magic-theory", "Magic Theory", "", &at!(magus.magic_theory)),
    )
}

pub fn puissant_theory() -> Node {
    field("puissant-theory", "Puissant Magic Theory", at!(magus.magic_theory.puissant))
}

pub fn theory_specialty() -> Node {
    field("theory-specialty", "Magic Theory specialty applies", at!(magus.magic_theory.specialty))
}

pub fn leadership() -> Node {
    field("leadership", "Leadership", at!(magus.leadership))
}

pub fn dexterity() -> Node {
    field("dexterity", "Dexterity", at!(magus.dexterity))
}

pub fn stamina() -> Node {
    field("stamina", "Stamina", at!(magus.stamina))
}

pub fn artes_liberales() -> Node {
    field("artes-liberales", "Artes Liberales", at!(magus.artes_liberales))
}

pub fn philosophiae() -> Node {
    field("philosophiae", "Philosophiae", at!(magus.philosophiae))
}

pub fn penetration() -> Node {
    field("penetration-ability", "Penetration", at!(magus.penetration))
}

/// The scores that only some kinds of work need.
pub fn others() -> Vec<Node> {
    let finesse = at!(magus.finesse);
    vec![
        pair(field("perception", "Perception", at!(magus.perception)), dexterity()),
        pair(stamina(), field("communication", "Communication", at!(magus.communication))),
        pair(artes_liberales(), philosophiae()),
        penetration(),
        skill("finesse", "Finesse", "", &finesse),
        chips(vec![
            field("puissant-finesse", "Puissant Finesse", at!(finesse => puissant)),
            field("finesse-specialty", "Finesse specialty applies", at!(finesse => specialty)),
            theory_specialty(),
        ]),
        hint(
            "Tick the Finesse specialty if it covers craft magic, and the Magic Theory specialty if it covers enchanting.",
        ),
    ]
}

/// A Verditius's scores. An Item of Quality asks for its own Mystery beside its kind, so that
/// field is here only while `asks_for_all` holds.
pub fn verditius(asks_for_all: fn(&Document) -> bool) -> Vec<Node> {
    let has = at!(magus.virtues);
    let craft = at!(magus.craft);
    let items_of_quality =
        field("items-of-quality", "Items of Quality", at!(has => items_of_quality));
    vec![
        chips(vec![field("verditius-magic", "Has Verditius Magic", at!(has => verditius_magic))]),
        skill("craft", "Craft", "The magus's best Craft Ability that suits the item.", &craft),
        chips(vec![
            field("puissant-craft", "Puissant Craft", at!(craft => puissant)),
            field("craft-specialty", "Craft specialty applies", at!(craft => specialty)),
            field("dwarf-blood", "Dwarf Blood", at!(has => dwarf_blood)),
        ]),
        field("hubris", "Hubris", at!(magus.hubris)),
        hint("Tick any Inner Mysteries that the magus has:"),
        chips(vec![
            field("elder-runes-mystery", "Elder Runes", at!(has => elder_runes)),
            when(asks_for_all, vec![items_of_quality]),
            field("reforging-mystery", "Reforging", at!(has => reforging)),
        ]),
    ]
}
