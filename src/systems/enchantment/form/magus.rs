//! The magus, his laboratory and his helpers.

use std::sync::Arc;

use crate::{
    Document,
    form::*,
    systems::{
        core::{Art, Pairing, magus::ArtName},
        enchantment::rules::{Helper, Laboratory, Power},
    },
};

/// The effect in hand's Technique, or its Form: its score, and the chips that go with it.
fn art_in_use(which: usize, [score, puissant, deficient]: [&'static str; 3]) -> (Node, [Node; 2]) {
    let name = move |document: &Document| document.enchantment.power().arts()[which];
    let lens = Lens::root().find(
        move |it| Some(it.magus.art(name(it))),
        move |it| {
            let name = name(it);
            Some(it.magus.art_mut(name))
        },
    );
    let label =
        move |before: &'static str| Words::live(move |it| format!("{before}{}", name(it).label()));
    let ticks = [
        hinted(puissant, label("Puissant "), "", at!(lens => puissant)),
        hinted(deficient, label("Deficient "), "", at!(lens => deficient)),
    ];
    (art(score, label(""), "".into(), at!(lens => score), at!(lens => puissant)), ticks)
}

pub fn cards(power: &Lens<Power>, laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let (magus, theory) = (at!(magus), at!(magus.magic_theory));
    let (technique, [puissant_technique, deficient_technique]) =
        art_in_use(0, ["technique-score", "puissant-technique", "deficient-technique"]);
    let (form, [puissant_form, deficient_form]) =
        art_in_use(1, ["form-score", "puissant-form", "deficient-form"]);
    let scores = vec![
        field("magus-name", "Name", at!(magus => name)),
        pair(technique, form),
        chips(vec![puissant_technique, puissant_form]),
        each_number(Arc::new(other_arts), other_art),
        pair(
            field("intelligence", "Intelligence", at!(magus => intelligence)),
            ability(
                "magic-theory",
                "Magic Theory".into(),
                "".into(),
                at!(theory => score),
                at!(theory => puissant),
            ),
        ),
        chips(vec![
            field("puissant-theory", "Puissant Theory", at!(theory => puissant)),
            field("theory-specialty", "Specialty applies", at!(theory => specialty)),
        ]),
        pair(
            field("aura", "Aura", at!(laboratory => aura)),
            field("aura-realm", "Aura's realm", at!(laboratory => aura_realm)),
        ),
        hinted(
            "similar-spell-level",
            "A similar spell",
            "its level, if he knows one like this effect",
            at!(power => similar_spell_level),
        ),
    ];
    vec![
        boxed("card", scores),
        group("Virtues and Flaws", "none", virtues(vec![deficient_technique, deficient_form])),
        group("Helpers", "none", helpers(laboratory)),
        group(
            "All his Arts",
            "",
            vec![each_number(Arc::new(|_| (0..ArtName::all().count() as i32).collect()), any_art)],
        ),
    ]
}

fn art_at(index: i32) -> Option<(ArtName, Lens<Art>)> {
    let name = ArtName::all().nth(index as usize)?;
    let lens =
        at!(magus).find(move |magus| Some(magus.art(name)), move |magus| Some(magus.art_mut(name)));
    Some((name, lens))
}

fn score(field: &'static str, name: ArtName, lens: &Lens<Art>) -> Node {
    art(field, name.label().into(), "".into(), at!(lens => score), at!(lens => puissant))
}

fn any_art(index: i32) -> Vec<Node> {
    let Some((name, lens)) = art_at(index) else { return Vec::new() };
    let ticks = vec![
        field("art-puissant", "Puissant", at!(lens => puissant)),
        field("art-deficient", "Deficient", at!(lens => deficient)),
    ];
    vec![boxed("item", vec![score("art-score", name, &lens), chips(ticks)])]
}

/// An Art that a total uses is asked for in the open, so that no total rests on an unseen 0.
fn other_arts(document: &Document) -> Vec<i32> {
    let used = document.enchantment.other_arts(&document.magus);
    (0..)
        .zip(ArtName::all())
        .filter(|(_, art)| used.contains(art))
        .map(|(index, _)| index)
        .collect()
}

fn other_art(index: i32) -> Vec<Node> {
    let Some((name, lens)) = art_at(index) else { return Vec::new() };
    let label = format!("Puissant {}", name.label());
    let puissant = hinted("other-art-puissant", label, "", at!(lens => puissant));
    vec![score("other-art-score", name, &lens), chips(vec![puissant])]
}

fn virtues(deficiencies: Vec<Node>) -> Vec<Node> {
    let (has, pairs) = (at!(magus.virtues), at!(magus.incompatible_arts));
    let virtues = vec![
        field("verditius-magic", "Verditius Magic", at!(has => verditius_magic)),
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
    vec![
        chips(virtues),
        hinted(
            "magical-focus",
            "Magical Focus",
            "tick it for each effect that it covers",
            at!(magus.focus),
        ),
        chips([deficiencies, flaws].concat()),
        each(&pairs, |_| "a pair of Incompatible Arts", incompatible),
        chips(vec![add_to("Add Incompatible Arts", &pairs)]),
    ]
}

fn helpers(laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let helpers = at!(laboratory => helpers);
    let helper = |it: Lens<Helper>, remove| {
        vec![
            field("helper-name", "Name", at!(it => name)),
            pair(
                field("helper-intelligence", "Intelligence", at!(it => intelligence)),
                field("helper-magic-theory", "Magic Theory", at!(it => magic_theory)),
            ),
            hinted(
                "helper-virtues",
                "Virtues and Flaws",
                "such as +3 for Inventive Genius",
                at!(it => virtues),
            ),
            chips(vec![
                field("helper-familiar", "His familiar", at!(it => familiar)),
                unless("helper-gifted", "Gifted", at!(it => ungifted)),
                remove,
            ]),
        ]
    };
    vec![
        field("leadership", "Leadership", at!(magus.leadership)),
        each(&helpers, Helper::called, helper),
        chips(vec![add_to("Add a helper", &helpers)]),
    ]
}

pub fn laboratory(laboratory: &Lens<Laboratory>) -> Node {
    let nodes = vec![
        field("general-quality", "General Quality", at!(laboratory => general_quality)),
        hinted(
            "specializations",
            "Specializations",
            "those that apply, summed",
            at!(laboratory => specializations),
        ),
        hinted("safety", "Safety", "off an experiment's botch dice", at!(laboratory => safety)),
        field("cyclic-magic", "Cyclic Magic", at!(laboratory => cycle)),
        chips(vec![
            field(
                "superior-equipment",
                "Superior Equipment",
                at!(laboratory => superior_equipment),
            ),
            field("superior-tools", "Superior Tools", at!(laboratory => superior_tools)),
            field("unfinished-laboratory", "Unfinished laboratory", at!(laboratory => unfinished)),
            field(
                "deleterious-circumstances",
                "Deleterious Circumstances apply",
                at!(laboratory => deleterious_circumstances),
            ),
            field(
                "environmental-condition",
                "Environmental Magic Condition applies",
                at!(laboratory => environmental_condition),
            ),
        ]),
    ];
    group("Laboratory and conditions", "standard", nodes)
}
