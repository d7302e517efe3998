//! The magus, the laboratory and the helpers.

use std::sync::Arc;

use super::{
    arts::{all_fifteen, art_at},
    laboratory::{aura, fittings, upkeep},
    scores, virtues,
};
use crate::{
    Document,
    form::*,
    input::Choice,
    systems::{
        core::ArtName,
        enchantment::rules::{Helper, Laboratory, Power},
    },
};

/// The score and the chips of the shown effect's Technique (`which` is 0) or Form (1).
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
    let (technique, [puissant_technique, deficient_technique]) =
        art_in_use(0, ["technique-score", "puissant-technique", "deficient-technique"]);
    let (form, [puissant_form, deficient_form]) =
        art_in_use(1, ["form-score", "puissant-form", "deficient-form"]);
    let in_use = vec![
        scores::name(),
        pair(technique, form),
        chips(vec![puissant_technique, puissant_form]),
        each_number(Arc::new(other_arts), other_art),
        scores::intelligence_and_theory(),
        chips(vec![scores::puissant_theory(), scores::theory_specialty()]),
        aura(laboratory),
        hinted(
            "similar-spell-level",
            "Level of a similar spell",
            "one that the magus knows",
            at!(power => similar_spell_level),
        ),
    ];
    vec![
        boxed("card", in_use),
        virtues::group_with(Vec::new(), vec![deficient_technique, deficient_form]),
        self::laboratory(laboratory),
        group("Helpers", "none", helpers(laboratory)),
        group("All fifteen Arts", "", all_fifteen()),
    ]
}

/// The other Arts that a total uses. They are always visible, so that no total rests on an unseen 0.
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
    let score = art(
        "other-art-score",
        name.label().into(),
        "".into(),
        at!(lens => score),
        at!(lens => puissant),
    );
    vec![score, chips(vec![puissant])]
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
                "Virtue or Flaw bonus",
                "such as +3 for Inventive Genius",
                at!(it => virtues),
            ),
            chips(vec![
                field("helper-familiar", "Familiar", at!(it => familiar)),
                unless("helper-gifted", "Gifted", at!(it => ungifted)),
                remove,
            ]),
        ]
    };
    vec![
        scores::leadership(),
        each(&helpers, Helper::display_name, helper),
        chips(vec![add_to("Add a helper", &helpers)]),
    ]
}

fn laboratory(laboratory: &Lens<Laboratory>) -> Node {
    let conditions = vec![
        hinted(
            "specializations",
            "Specializations",
            "The total of the laboratory's Specializations that apply to this work.",
            at!(laboratory => specializations),
        ),
        field("cyclic-magic", "Cyclic Magic", at!(laboratory => cycle)),
        chips(vec![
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
    let nodes = [fittings(laboratory), conditions, upkeep(laboratory)].concat();
    group("Laboratory and conditions", "standard", nodes)
}
