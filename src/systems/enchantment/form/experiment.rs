use super::kind::has_effects;
use crate::{
    Document,
    dice::Roll,
    form::*,
    systems::enchantment::rules::{Power, experiment::experiment_die},
};

/// The first or second roll on the chart, if the shown effect is an experiment that needs it.
fn chart(document: &Document, is_second: bool) -> Option<Roll> {
    let enchanter = document.enchantment.enchanter(&document.magus, &document.rulings);
    let power = document.enchantment.power();
    let is_needed = document.enchantment.has_effect()
        && enchanter.is_experiment(power)
        && (!is_second || enchanter.rolls_chart_twice());
    is_needed.then(|| enchanter.chart(power, power.next_season.risk.get()).roll())
}

pub fn card_of(power: &Lens<Power>) -> Node {
    let next = at!(power => next_season);
    let dice = [
        DiceField::new(
            ["experiment-die", "experiment-bonus"],
            "Experiment's simple die",
            at!(next => die),
            |it| chart(it, false).map(|_| experiment_die()),
        )
        .with_chip()
        .followed_by(at!(next => chart))
        .followed_by(at!(next => second_chart)),
        DiceField::new(
            ["faces", "roll-result"],
            "Extraordinary Results",
            at!(next => chart),
            |it| chart(it, false),
        )
        .followed_by(at!(next => second_chart)),
        DiceField::new(
            ["second-faces", "second-result"],
            "Second roll on the chart",
            at!(next => second_chart),
            |it| chart(it, true),
        ),
    ];
    let has_choice = |it: &Document| chart(it, true).is_some() && !it.magus.virtues.creative_block;
    let second =
        field("takes-second", "The storyguide picks the second roll", at!(next => takes_second));
    let roll_all = tool(RollAll { label: "Roll every die", rolls: dice.clone().into() });
    // The risk is chosen before the dice are thrown, and it changes which dice the chart calls for.
    let faces = [at!(next => die), at!(next => chart), at!(next => second_chart)];
    let mut nodes = vec![
        hinted(
            "risk",
            "Risk modifier",
            "From 0 to 3. Adds to the simple die, the Extraordinary Results roll and botch dice.",
            at!(next => risk),
        )
        .clearing(&faces),
        chips(vec![
            field("experimenting", "Experiment next season", at!(next => experimenting))
                .clearing(&faces)
                .with_chip(),
            when(|it| chart(it, false).is_some(), vec![roll_all]),
        ]),
    ];
    nodes.extend(dice.iter().map(DiceField::bare));
    nodes.push(when(has_choice, vec![chips(vec![second])]));
    nodes.push(when(
        |it| !it.enchantment.has_effect(),
        vec![hint("Enter an effect to see the odds.")],
    ));
    when(has_effects, vec![boxed("card", nodes)])
}
