//! The magus, the laboratory and the helpers.

use crate::{
    Page,
    form::{
        magus::{
            arts::{ArtsInUse, all_fifteen},
            helpers,
            laboratory::{aura, fittings, upkeep},
            scores, similar, virtues,
        },
        tool::SeeAlso,
        *,
    },
    systems::enchantment::rules::{Laboratory, Power},
};

const ARTS: ArtsInUse = ArtsInUse {
    primary: |document| document.enchantment.power().arts(),
    others: |document| document.enchantment.other_arts(&document.magus),
};

pub fn cards(power: &Lens<Power>, laboratory: &Lens<Laboratory>) -> Vec<Node> {
    let mut in_use = vec![scores::name()];
    in_use.extend(ARTS.fields());
    in_use.extend([
        scores::intelligence_and_theory(),
        chips(vec![scores::puissant_theory(), scores::theory_specialty()]),
        aura(laboratory),
    ]);
    in_use.push(similar::level(&at!(power => similar_spell_level)));
    vec![
        boxed("card", in_use),
        virtues::group_with(Vec::new(), ARTS.deficiencies()),
        self::laboratory(laboratory),
        helpers::group_of(&at!(laboratory => helpers)),
        group(
            "All fifteen Arts",
            "",
            [all_fifteen(), vec![chips(vec![tool(SeeAlso("All scores", Page::Magus))])]].concat(),
        ),
    ]
}

fn laboratory(laboratory: &Lens<Laboratory>) -> Node {
    let conditions = vec![
        hinted(
            "specializations",
            "Specializations",
            "Leave at 0 to use the laboratory's own. Or type the sum of those that apply to this item.",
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
    group("Laboratory", "standard", nodes)
}
