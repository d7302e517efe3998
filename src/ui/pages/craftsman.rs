//! The parts of the form that the Workshop and Wondrous pages share.

use std::sync::Arc;

use crate::{
    explain::{Wording, words::count},
    input::{Choice, Input},
    rules::{
        core::CharacteristicName,
        crafts::{Assistant, Effort, Rank},
    },
    ui::form::*,
};

pub fn characteristic() -> Node {
    let primary = Words::live(|document| document.craftsman.primary.to_string());
    hinted("characteristic", primary, "primary Characteristic", at!(craftsman.characteristic))
}

pub fn craft() -> Node {
    let ability = Words::live(|document| document.craftsman.ability().into());
    hinted("craft", ability, "score without Puissant", at!(craftsman.craft))
}

/// Its own field, or the primary Characteristic's if it is that one.
pub fn other_characteristic(name: CharacteristicName) -> Node {
    let describe = move |is_primary| {
        let value: Lens<dyn Input> = match name {
            _ if is_primary == 1 => at!(craftsman.characteristic),
            CharacteristicName::Perception => at!(craftsman.perception),
            CharacteristicName::Presence => at!(craftsman.presence),
            CharacteristicName::Stamina => at!(craftsman.stamina),
            _ => at!(craftsman.communication),
        };
        vec![field(name.key(), name.label(), value)]
    };
    Node::Varying(
        Arc::new(move |document| (document.craftsman.primary == name).into()),
        Arc::new(describe),
    )
}

pub fn scores(effort: &Lens<Effort>) -> Vec<Node> {
    vec![
        characteristic(),
        craft(),
        chips(vec![
            field("puissant", "Puissant +2", at!(craftsman.puissant)),
            field("specialty", "Specialty applies", at!(effort => specialty)),
        ]),
        group("Name, trade and rank", "", identity()),
    ]
}

fn identity() -> Vec<Node> {
    vec![
        field("name", "Name", at!(craftsman.name)),
        hinted("trade", "Trade", "such as Blacksmith", at!(craftsman.trade)),
        field("primary", "Primary Characteristic", at!(craftsman.primary)),
        field("rank", "Guild rank", at!(craftsman.rank)),
        field("wealth", "Means", at!(craftsman.wealth)),
        chips(vec![field("laborer", "A laborer, with a Profession", at!(craftsman.laborer))]),
        when(
            |document| document.craftsman.laborer,
            vec![other_characteristic(CharacteristicName::Communication)],
        ),
        when(
            |document| document.craftsman.rank == Rank::Journeyman,
            vec![hinted("contract", "Contract", "Labor Points a season", at!(craftsman.contract))],
        ),
    ]
}

pub fn staff() -> Node {
    let places = Words::live(|document| {
        let places = document.shop(Wording::Skipped).places();
        format!("{} of {} filled", document.workshop.staff.len(), count(places, "place"))
    });
    let staff = at!(workshop.staff);
    card(
        "Staff",
        vec![
            hinted("leadership", "Leadership", places, at!(craftsman.leadership)),
            each(&staff, assistant),
            chips(vec![add_to("Add assistant", &staff)]),
        ],
    )
}

fn assistant(assistant: Lens<Assistant>, remove: Node) -> Vec<Node> {
    let name = Words::about(&assistant, |assistant| assistant.called().into());
    let role = Words::about(&assistant, |assistant| {
        let puissant = if assistant.puissant { ", Puissant" } else { "" };
        format!("{}'s Craft{puissant}", assistant.rank.label().to_ascii_lowercase())
    });
    let details = vec![
        field("assistant-name", "Name", at!(assistant => name)),
        field("assistant-rank", "Rank", at!(assistant => rank)),
        hinted(
            "assistant-characteristic",
            "Characteristic",
            "for working alone",
            at!(assistant => characteristic),
        ),
        chips(vec![
            field("assistant-puissant", "Puissant +2", at!(assistant => puissant)),
            field("assistant-specialty", "Specialty applies", at!(assistant => specialty)),
            field("assistant-independent", "Independent Craftsman", at!(assistant => independent)),
            remove,
        ]),
    ];
    vec![
        hinted("assistant-craft", name, role, at!(assistant => craft)),
        chips(vec![unless("assistant-helping", "Helping", at!(assistant => elsewhere))]),
        Node::Fold("Edit", details.into()),
    ]
}

pub fn aura() -> Vec<Node> {
    vec![
        field("aura", "Aura", at!(workshop.aura)),
        field("aura-realm", "Aura's realm", at!(workshop.aura_realm)),
    ]
}

pub fn improvements() -> Vec<Node> {
    vec![
        field("innovation", "Innovation", at!(workshop.innovation)),
        field("raw-materials", "Raw Materials", at!(workshop.raw_materials)),
    ]
}

pub fn aids(effort: &Lens<Effort>) -> Node {
    let conditions = chips(vec![
        field("manual-is-own", "The craftsman wrote it", at!(effort => manual_is_own)),
        field("manual-is-off-topic", "It describes other work", at!(effort => manual_is_off_topic)),
    ]);
    group(
        "Manual, tools, material",
        "none",
        vec![
            hinted(
                "manual",
                "Manual",
                "its score; the two famous ones give 4",
                at!(effort => manual),
            ),
            when_at(effort, |effort| effort.manual.get() > 0, vec![conditions]),
            hinted(
                "artes-liberales",
                "Artes Liberales",
                "for manuals and locks",
                at!(craftsman.artes_liberales),
            ),
            hinted(
                "tools",
                "Quality tools",
                "the best one's bonus, if your troupe counts it",
                at!(effort => tools),
            ),
            field("material", "Working material", at!(effort => material)),
        ],
    )
}

pub fn virtues() -> Node {
    group(
        "Virtues and Flaws",
        "none",
        vec![
            chips(vec![
                field("dwarf-blood", "Dwarf Blood", at!(craftsman.dwarf_blood)),
                field("independent", "Independent Craftsman", at!(craftsman.independent)),
            ]),
            hinted(
                "primitive-equipment",
                "Primitive Equipment",
                "Craft Levels +1 to +3, 0 for simple work; blank without the Flaw",
                at!(craftsman.primitive_equipment),
            ),
            field("necessary-aura", "Necessary Aura", at!(craftsman.necessary_aura)),
        ],
    )
}

pub fn troubles() -> Node {
    group(
        "Troubles this season",
        "none",
        vec![
            field("war", "War", at!(situation.war)),
            field("famine", "Famine", at!(situation.famine)),
            field("plague", "Plague", at!(situation.plague)),
            chips(vec![
                field("scarce-materials", "Scarce materials", at!(situation.scarce_materials)),
                field("interruptions", "Severe interruptions", at!(situation.interruptions)),
                field("lost-employee", "Lost an employee", at!(situation.lost_employee)),
                field("new-employee", "New employee", at!(situation.new_employee)),
            ]),
        ],
    )
}

pub fn other_modifiers(effort: &Lens<Effort>) -> Node {
    group(
        "Other modifiers",
        "none",
        vec![
            field("other-total", "To the total", at!(effort => other_total)),
            field("other-total-note", "Why the total changes", at!(effort => other_total_note)),
            field("other-level", "To the Craft Level", at!(effort => other_level)),
            field("other-level-note", "Why the level changes", at!(effort => other_level_note)),
        ],
    )
}
