use super::craftsman::other_characteristic;
use crate::{
    rules::{
        core::CharacteristicName,
        crafts::{Craftsman, Exertion},
    },
    ui::{
        app::App,
        dice::{self, DiceField},
        form::*,
        widgets::button,
    },
};

/// The dice in the order they are rolled. `craftsman` is he as he stands in that season.
pub fn dice(exertion: &Lens<Exertion>, craftsman: Reading<Option<Craftsman>>) -> [DiceField; 5] {
    let [result, follow_up, crisis] = [(); 3].map(|()| exertion.clone());
    let aged = craftsman.clone();
    [
        DiceField::new(
            ["exertion-die", "exertion-bonus"],
            "Exertion die",
            at!(exertion => die),
            |_| Some(Exertion::die_roll()),
        ),
        DiceField::new(
            ["exertion-table", "exertion-result"],
            "Results chart",
            at!(exertion => result),
            move |document| Some(result.get(document)?.result_roll()),
        ),
        DiceField::new(
            ["exertion-follow-up", "exertion-reward"],
            "Follow-up die",
            at!(exertion => follow_up),
            move |document| follow_up.get(document)?.follow_up_roll(),
        ),
        DiceField::new(
            ["aging-die", "aging-result"],
            "Aging roll",
            at!(exertion => aging),
            move |document| Some(aged(document)?.aging.roll()),
        ),
        DiceField::new(
            ["crisis-die", "crisis-result"],
            "Crisis",
            at!(exertion => crisis),
            move |document| crisis.get(document)?.crisis_roll(&craftsman(document)?),
        ),
    ]
}

pub fn buttons(exertion: &Lens<Exertion>, dice: &[DiceField; 5]) -> Node {
    let (cleared, dice) = (exertion.clone(), dice.clone());
    let roll_all = custom(move || {
        let (app, dice) = (App::get(), dice.clone());
        button("Exert: roll every die", move || dice::throw(app, &dice))
    });
    let clear = action("Clear the dice", move |document| {
        if let Some(exertion) = cleared.get_mut(document) {
            *exertion = Exertion { botch_dice: exertion.botch_dice, ..Exertion::default() };
        }
        Ok(())
    });
    chips(vec![roll_all, clear])
}

pub fn form(exertion: &Lens<Exertion>) -> Node {
    let dice = dice(exertion, std::sync::Arc::new(|document| Some(document.craftsman.clone())));
    let [die, result, follow_up, aging, crisis] = &dice;
    let health = vec![
        field("age", "Age", at!(craftsman.aging.age)),
        hinted(
            "living-conditions",
            "Living Conditions",
            "town −2, peasant 0, wealthy +2",
            at!(craftsman.aging.living_conditions),
        ),
        hinted(
            "aging-modifier",
            "Other aging modifier",
            "a year of superior bread is −1",
            at!(craftsman.aging.other),
        ),
        hinted(
            "aging-points",
            "Aging Points so far",
            "in all Characteristics",
            at!(craftsman.aging.points),
        ),
        other_characteristic(CharacteristicName::Stamina),
        hinted(
            "exertion-botch-dice",
            "Botch dice",
            "on the results chart",
            at!(exertion => botch_dice),
        ),
    ];
    let nodes = vec![
        buttons(exertion, &dice),
        die.bare(),
        result.with_odds(),
        follow_up.bare(),
        aging.with_odds(),
        crisis.with_odds(),
        group("Age and health", "age 30", health),
    ];
    group("Exertion", "none", nodes)
}
