//! The Virtues and Flaws that bear on laboratory work, for this page and the Magus page.

use crate::{form::*, systems::core::Pairing};

/// A page puts any Virtues and Flaws of its own among those that every page asks for.
pub fn group_with(more_virtues: Vec<Node>, more_flaws: Vec<Node>) -> Node {
    let has = at!(magus.virtues);
    let pairs = at!(magus.incompatible_arts);
    let virtues = vec![
        field("inventive-genius", "Inventive Genius", at!(has => inventive_genius)),
        field("adept-student", "Adept Laboratory Student", at!(has => adept_student)),
        field("cautious-sorcerer", "Cautious Sorcerer", at!(has => cautious_sorcerer)),
        field("elemental-magic", "Elemental Magic", at!(has => elemental_magic)),
        field("faerie-magic", "Faerie Magic", at!(has => faerie_magic)),
    ];
    let flaws = vec![
        field("creative-block", "Creative Block", at!(has => creative_block)),
        field("disjointed-magic", "Disjointed Magic", at!(has => disjointed_magic)),
        field(
            "exciting-experimentation",
            "Exciting Experimentation",
            at!(has => exciting_experimentation),
        ),
        field("short-ranged-magic", "Short-Ranged Magic", at!(has => short_ranged_magic)),
        field("waster-of-vis", "Waster of Vis", at!(has => waster_of_vis)),
        field("weak-enchanter", "Weak Enchanter", at!(has => weak_enchanter)),
        field("weak-magic", "Weak Magic", at!(has => weak_magic)),
        field("weak-scholar", "Weak Scholar", at!(has => weak_scholar)),
    ];
    let incompatible = |it: Lens<Pairing>, remove| {
        let technique =
            field("incompatible-technique", "Incompatible Technique", at!(it => technique));
        vec![
            pair(technique, field("incompatible-form", "Incompatible Form", at!(it => form))),
            remove,
        ]
    };
    let nodes = vec![
        chips([virtues, more_virtues].concat()),
        hinted(
            "magical-focus",
            "Magical Focus",
            "Name the Focus here, then tick it on each effect that it covers.",
            at!(magus.focus),
        ),
        chips([more_flaws, flaws].concat()),
        each(&pairs, |_| "a pair of Incompatible Arts", incompatible),
        chips(vec![add_to("Add Incompatible Arts", &pairs)]),
    ];
    group("Virtues and Flaws", "none", nodes)
}
