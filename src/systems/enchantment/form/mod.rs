mod device;
mod effect;
mod experiment;
mod kind;

mod magus;
mod mysteries;

pub(crate) mod tools;

use crate::{
    Document, Page,
    form::{
        modifiers::{to_level, to_total},
        tool::{Example, ItemCard, ItemChoice, SeeAlso},
        *,
    },
    systems::enchantment::rules::Power,
};

pub fn shown_power() -> Lens<Power> {
    Lens::new(|document| document.enchantment.power(), |document| document.enchantment.power_mut())
}

pub fn form(opening: &Document) -> Form {
    let power = shown_power();
    let laboratory = at!(enchantment.laboratory);
    let name = field("item-name", "Item's name", at!(enchantment.device.made.name));
    let mut design = vec![boxed("card", vec![tool(ItemChoice), name])];
    let example = Example(
        "Design an effect below, or see the book's example.",
        "Open Mari's wand",
        "mari-wand",
    );
    design.extend(
        (!opening.enchantment.has_effect() && !opening.magus.is_entered()).then(|| tool(example)),
    );
    design.push(kind::card_of(&power));
    design.push(when(kind::has_effects, effect::cards(&power)));
    design.push(effect::knowledge(&power));

    let modifiers = [
        to_total(
            "To the Lab Total",
            at!(laboratory => other_total),
            at!(laboratory => other_total_note),
        ),
        to_level(
            "To this effect's level",
            at!(power => other_level),
            at!(power => other_level_note),
        ),
    ];
    let rare =
        vec![effect::modifications(&power), group("Other modifiers", "none", modifiers.concat())];
    let payer = vec![
        hinted(
            "paid-from-elsewhere",
            "Someone else supplies the vis",
            "Tick this if the saga's stock should not pay for the seasons to come.",
            at!(enchantment.paid_from_elsewhere),
        ),
        chips(vec![tool(SeeAlso("Open the stock of vis", Page::VisStock))]),
    ];
    Form::of(vec![
        View::Effect.with(design).other_settings(rare),
        View::Scores
            .with([magus::cards(&power, &laboratory), vec![mysteries::verditius()]].concat()),
        View::Item
            .with(device::cards(&power))
            .below_results(vec![printed(tool(ItemCard(Page::Enchantment)))]),
        View::Plan
            .with(vec![printed(tool(tools::Checklist)), mysteries::reforging()])
            .below_results(vec![when(|it| it.today.has_stock(), vec![boxed("card", payer)])]),
        View::Improve
            .with(vec![printed(tool(tools::Advice)), tool(tools::SuitedShapes)])
            .folded_as("Ways to finish sooner"),
        View::Risk
            .with(vec![experiment::card_of(&power)])
            .below_results(vec![tool(DiceLog)])
            .folded_as("Experimentation"),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Effect, View::Scores], &[View::Plan], &[View::Why, View::Item]])
}
