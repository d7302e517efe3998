use crate::{
    Document,
    dice::Roll,
    form::*,
    systems::enchantment::rules::{Power, experiment::experiment_die},
};

/// The chart, while the effect in hand is an experiment that rolls on it so often.
fn chart(document: &Document, is_second: bool) -> Option<Roll> {
    let (bench, power) = (
        document.enchantment.bench(&document.magus, &document.rulings),
        document.enchantment.power(),
    );
    let is_called_for = bench.is_experiment(power) && (!is_second || bench.rolls_chart_twice());
    is_called_for.then(|| bench.chart(power, power.next_season.risk.get()).roll())
}

pub fn card_of(power: &Lens<Power>) -> Node {
    let next = at!(power => next_season);
    let dice = [
        DiceField::new(
            ["experiment-die", "experiment-bonus"],
            "Experiment die",
            at!(next => die),
            |it| chart(it, false).map(|_| experiment_die()),
        )
        .with_chip(),
        DiceField::new(
            ["faces", "roll-result"],
            "Extraordinary Results",
            at!(next => chart),
            |it| chart(it, false),
        ),
        DiceField::new(
            ["second-faces", "second-result"],
            "The chart again",
            at!(next => second_chart),
            |it| chart(it, true),
        ),
    ];
    let has_choice = |it: &Document| chart(it, true).is_some() && !it.magus.virtues.creative_block;
    let second =
        field("takes-second", "The storyguide picks the second", at!(next => takes_second));
    let roll_all = tool(RollAll { label: "Roll every die", rolls: dice.clone().into() });
    let mut nodes = vec![
        hinted("risk", "Risk", "0 to 3, on the die and the chart", at!(next => risk)),
        chips(vec![
            field("experimenting", "Experiment next season", at!(next => experimenting))
                .with_chip(),
            when(|it| chart(it, false).is_some(), vec![roll_all]),
        ]),
    ];
    nodes.extend(dice.iter().map(DiceField::bare));
    nodes.push(when(has_choice, vec![chips(vec![second])]));
    boxed("card", nodes)
}
