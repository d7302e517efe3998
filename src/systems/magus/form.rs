use crate::{
    Document,
    form::{
        tool::{ItemsOfMagus, LaboratoryChoice},
        *,
    },
    systems::{
        enchantment::form::{arts, scores, virtues},
        laboratory,
    },
};

pub fn form(_: &Document) -> Form {
    let mercurian = field("mercurian-magic", "Mercurian Magic", at!(magus.virtues.mercurian_magic));
    let theory = vec![scores::intelligence_and_theory(), chips(vec![scores::puissant_theory()])];
    let cards = vec![
        boxed("card", [vec![scores::name()], arts::all_fifteen()].concat()),
        boxed("card", theory),
        virtues::group_with(vec![mercurian], Vec::new()),
        group("Verditius Magic", "", scores::verditius(|_| true)),
        tool(ItemsOfMagus),
    ];
    let rare = vec![group("Other scores", "none", scores::others())];
    Form::of(vec![
        View::Scores.with(cards).anything_else(rare),
        View::Laboratory.with([vec![tool(LaboratoryChoice)], laboratory::form::cards()].concat()),
        View::LabTotals.alone(),
        View::Why.alone(),
    ])
}
