//! A magus's Virtues and Flaws.

use crate::{form::*, systems::core::Pairing};

/// The group of Virtues and Flaws that a magus's pages share, with one page's further ticks.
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
            "Name the Focus here, then tick it on each piece of work that it covers.",
            at!(magus.focus),
        ),
        chips([more_flaws, flaws].concat()),
        each(&pairs, |_| "a pair of Incompatible Arts", incompatible),
        chips(vec![add_to("Add Incompatible Arts", &pairs)]),
    ];
    group("Virtues and Flaws", "none", nodes)
}

pub fn for_casting() -> Node {
    let has = at!(magus.virtues);
    let virtues = vec![
        field("diedne-magic", "Diedne Magic", at!(has => diedne_magic)),
        field("life-linked", "Life-Linked Spontaneous Magic", at!(has => life_linked)),
        field("mercurian-magic", "Mercurian Magic", at!(has => mercurian_magic)),
        field("method-caster", "Method Caster", at!(has => method_caster)),
        field("mystical-choreography", "Mystical Choreography", at!(has => mystical_choreography)),
        field("spell-improvisation", "Spell Improvisation", at!(has => spell_improvisation)),
        field("subtle-magic", "Subtle Magic", at!(has => subtle_magic)),
    ];
    let flaws = vec![
        field("careless-sorcerer", "Careless Sorcerer", at!(has => careless_sorcerer)),
        field(
            "ceremonial-spontaneous",
            "Ceremonial Spontaneous Magic",
            at!(has => ceremonial_spontaneous),
        ),
        field(
            "difficult-spontaneous",
            "Difficult Spontaneous Magic",
            at!(has => difficult_spontaneous),
        ),
        field("poor-formulaic", "Poor Formulaic Magic", at!(has => poor_formulaic)),
        field("rigid-magic", "Rigid Magic", at!(has => rigid_magic)),
        field("weak-spontaneous", "Weak Spontaneous Magic", at!(has => weak_spontaneous)),
    ];
    let nodes = vec![
        chips(virtues),
        hinted("quiet-magic", "Quiet Magic", "how many times it is taken", at!(has => quiet_magic)),
        field("deft-form", "Deft Form", at!(has => deft_form)),
        chips(flaws),
    ];
    group("Casting Virtues", "none", nodes)
}
