//! The choices and dice of an experiment.

use crate::{
    Document,
    form::*,
    systems::laboratory::rules::{
        NextSeason,
        experiment::{Chart, experiment_die},
    },
};

/// `chart` gives the chart of the next season, if that is an experiment.
pub fn fields(next: &Lens<NextSeason>, chart: fn(&Document) -> Option<Chart>) -> Vec<Node> {
    let second_chart = move |it: &Document| chart(it).filter(|chart| chart.is_rolled_twice());
    let dice = [
        DiceField::new(
            ["experiment-die", "experiment-bonus"],
            "Experiment's simple die",
            at!(next => die),
            move |it| chart(it).map(|_| experiment_die()),
        )
        .with_chip()
        .followed_by(at!(next => chart))
        .followed_by(at!(next => second_chart)),
        DiceField::new(
            ["faces", "roll-result"],
            "Extraordinary Results",
            at!(next => chart),
            move |it| chart(it).map(Chart::roll),
        )
        .followed_by(at!(next => second_chart)),
        DiceField::new(
            ["second-faces", "second-result"],
            "Second roll on the chart",
            at!(next => second_chart),
            move |it| second_chart(it).map(Chart::roll),
        ),
    ];
    let has_choice =
        move |it: &Document| second_chart(it).is_some() && !it.magus.virtues.creative_block;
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
            when(move |it| chart(it).is_some(), vec![roll_all]),
        ]),
    ];
    nodes.extend(dice.iter().map(DiceField::bare));
    nodes.push(when(has_choice, vec![chips(vec![second])]));
    nodes
}
