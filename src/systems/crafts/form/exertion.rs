use super::craftsman::Sheet;
use crate::{
    form::*,
    systems::crafts::rules::{Craftsman, Exertion},
};

/// The dice in the order they are rolled. `craftsman` reads the craftsman as of that season.
pub fn dice(exertion: &Lens<Exertion>, craftsman: Reading<Option<Craftsman>>) -> [DiceField; 5] {
    let result = exertion.clone();
    let follow_up = exertion.clone();
    let crisis = exertion.clone();
    let aged = craftsman.clone();
    [
        DiceField::new(
            ["exertion-die", "exertion-bonus"],
            "Exertion (simple die)",
            at!(exertion => die),
            |_| Some(Exertion::die_roll()),
        ),
        DiceField::new(
            ["exertion-table", "exertion-result"],
            "Results chart (stress die)",
            at!(exertion => result),
            move |document| Some(result.get(document)?.result_roll()),
        )
        .followed_by(at!(exertion => follow_up)),
        DiceField::new(
            ["exertion-follow-up", "exertion-reward"],
            "Reward (simple die)",
            at!(exertion => follow_up),
            move |document| follow_up.get(document)?.follow_up_roll(),
        ),
        DiceField::new(
            ["aging-die", "aging-result"],
            "Aging roll",
            at!(exertion => aging),
            move |document| Some(aged(document)?.aging.roll()),
        )
        .followed_by(at!(exertion => crisis)),
        DiceField::new(
            ["crisis-die", "crisis-result"],
            "Crisis roll",
            at!(exertion => crisis),
            move |document| craftsman(document)?.crisis_after(&crisis.get(document)?.aging),
        ),
    ]
}

pub fn buttons(exertion: &Lens<Exertion>, dice: &[DiceField; 5]) -> Node {
    let clear = action_at("Clear the dice", exertion, |exertion| {
        exertion.clear();
        Ok(())
    });
    chips(vec![tool(RollAll { label: "Roll all the exertion dice", rolls: dice.into() }), clear])
}

pub fn botch_dice(exertion: &Lens<Exertion>) -> Node {
    hinted(
        "exertion-botch-dice",
        "Botch dice",
        "for the stress die on the results chart",
        at!(exertion => botch_dice),
    )
}

pub fn form(exertion: &Lens<Exertion>) -> Node {
    let dice = dice(exertion, std::sync::Arc::new(|document| Some(document.craftsman.clone())));
    let [die, result, follow_up, aging, crisis] = &dice;
    let health = [Sheet::today().health(), vec![botch_dice(exertion)]].concat();
    let supposed = hinted(
        "supposed-die",
        "Assumed exertion die",
        "Shows what this roll would do, and is never recorded. Leave empty to remove it.",
        at!(exertion => supposed),
    );
    let nodes = vec![
        when_at(exertion, |exertion| exertion.supposed.is_some(), vec![supposed.with_chip()]),
        buttons(exertion, &dice),
        die.clone().with_chip().bare(),
        result.with_odds(),
        follow_up.bare(),
        aging.with_odds(),
        crisis.with_odds(),
        group("Age and health", "age 30", health),
    ];
    card("Exertion", nodes)
}
