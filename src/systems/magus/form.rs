use crate::{
    Document,
    form::{
        magus::{
            arts, helpers,
            laboratory::{aura, fittings, upkeep},
            scores, virtues,
        },
        tool::{ItemsOfMagus, LaboratoryChoice},
        *,
    },
    systems::laboratory,
};

pub fn form(_: &Document) -> Form {
    let theory = vec![scores::intelligence_and_theory(), chips(vec![scores::puissant_theory()])];
    let cards = vec![
        boxed("card", [vec![scores::name()], arts::all_fifteen()].concat()),
        boxed("card", theory),
        group("Stamina, Penetration and other scores", "none", scores::others()),
        virtues::group_with(Vec::new(), Vec::new()),
        virtues::for_casting(),
        tool(ItemsOfMagus),
    ];
    let rare = vec![group("Verditius Magic", "", scores::verditius(|_| true))];
    let room = at!(enchantment.laboratory);
    let laboratory = vec![
        tool(LaboratoryChoice),
        card(
            "Laboratory",
            [vec![laboratory::form::name(&room), aura(&room)], fittings(&room)].concat(),
        ),
        card("Upkeep", upkeep(&room)),
        helpers::group_of(&at!(helpers)),
    ];
    Form::of(vec![
        View::Scores.with(cards).other_settings(rare),
        View::Laboratory.with(laboratory),
        View::LabTotals.alone(),
        View::Why.alone(),
    ])
}
