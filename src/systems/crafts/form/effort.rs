//! What helps or hinders one job, on whichever page it is entered.

use crate::{
    form::{
        modifiers::{to_level, to_total},
        *,
    },
    systems::crafts::rules::{Effort, Situation},
};

pub fn specialty(effort: &Lens<Effort>) -> Node {
    field("specialty", "Specialty applies", at!(effort => specialty))
}

pub fn aids(effort: &Lens<Effort>, also: Option<Node>) -> Node {
    let conditions = chips(vec![
        field("manual-is-own", "The craftsman wrote it", at!(effort => manual_is_own)),
        field("manual-is-off-topic", "It describes other work", at!(effort => manual_is_off_topic)),
    ]);
    let mut nodes = vec![
        hinted(
            "manual",
            "Score of the craft manual used",
            "Added to the Workshop Total. The two famous manuals have a score of 4.",
            at!(effort => manual),
        ),
        when_at(effort, |effort| effort.manual.get() > 0, vec![conditions]),
        hinted(
            "tools",
            "Quality tools",
            "The bonus of the best tool, if your troupe adds it to the Workshop Total.",
            at!(effort => tools),
        ),
        field("material", "Working material", at!(effort => material)),
    ];
    nodes.extend(also);
    group("Manual, tools, material", "none", nodes)
}

pub fn troubles(situation: &Lens<Situation>, also: Option<Node>) -> Node {
    let mut nodes = vec![
        field("war", "War", at!(situation => war)),
        field("famine", "Famine", at!(situation => famine)),
        field("plague", "Plague", at!(situation => plague)),
        chips(vec![
            field("scarce-materials", "Scarce materials", at!(situation => scarce_materials)),
            field("interruptions", "Severe interruptions", at!(situation => interruptions)),
            field("lost-employee", "Lost an employee", at!(situation => lost_employee)),
            field("new-employee", "New employee", at!(situation => new_employee)),
        ]),
    ];
    nodes.extend(also);
    group("Troubles this season", "none", nodes)
}

pub fn todays_troubles() -> Node {
    let setback = hinted(
        "setback",
        "Temporary setback",
        "Added to every Craft Level, which makes the work harder.",
        at!(workshop.setback),
    );
    troubles(&at!(situation), Some(setback))
}

pub fn other_modifiers(effort: &Lens<Effort>) -> Node {
    let total =
        to_total("Added to the total", at!(effort => other_total), at!(effort => other_total_note));
    let level = to_level(
        "Added to the Craft Level",
        at!(effort => other_level),
        at!(effort => other_level_note),
    );
    group("Other modifiers", "none", [total, level].concat())
}
