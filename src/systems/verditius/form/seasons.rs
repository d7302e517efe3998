//! Idiosyncratic Enchantments: each season's power die and Control roll.

use std::sync::Arc;

use crate::{
    Document,
    form::*,
    input::{Input, Key},
    systems::verditius::rules::{ItemSeason, idiosyncratic::power_roll},
};

pub(super) fn fields() -> Vec<Node> {
    let virtue = hinted(
        "idiosyncratic",
        "The magus has this Virtue",
        "Every item that the magus enchants gathers side effects that suit the magus's personality. It is a +1 Virtue, though the text's French summary says +2.",
        at!(verditius.magus.idiosyncratic),
    );
    let add = action("Add a season", |document| document.verditius.add_season(&document.rulings));
    let remove = |document: &mut Document, key| {
        if let Some(index) = document.verditius.seasons.place_of(key) {
            document.verditius.remove_season(index);
        }
    };
    let seasons = vec![
        hint(
            "Add each season of work, including the opening, and throw its power die. Roll any Unreliability under Tricks first: the new season takes those dice with it.",
        ),
        hint(
            "The Control roll is optional: a stress die + Verditius Magic against 10. Success turns the season's power die into an effect of the magus's choice. A botch gives the season's enchantment a major flaw.",
        ),
        each_removed_by(&at!(verditius.seasons), |_| "a season", Arc::new(remove), season),
        chips(vec![add]),
    ];
    vec![virtue, when(|document| document.verditius.magus.idiosyncratic, seasons)]
}

fn season(key: Key, season: Lens<ItemSeason>, remove: Node) -> Vec<Node> {
    let power = DiceField::new(
        ["power-die", "power"],
        "Power (a stress die)",
        at!(season => power),
        |_| Some(power_roll()),
    )
    .followed_by(at!(season => control));
    let own = season.clone();
    let control = DiceField::new(
        ["control-die", "control"],
        "Control (a stress die)",
        at!(season => control),
        move |document| Some(document.verditius.control_roll(own.get(document)?)),
    );
    // A new power die clears the Control roll, so Control is not asked for before the power die.
    let has_dice = |it: &ItemSeason| !it.power.get().is_empty() || !it.control.get().is_empty();
    vec![
        hint(Words::live(move |document| heading(document, key))),
        power.bare(),
        when_at(&season, has_dice, vec![control.bare()]),
        group("Extend an effect, or correct this season", "", details(&season)),
        chips(vec![remove]),
    ]
}

fn heading(document: &Document, key: Key) -> String {
    let seasons = &document.verditius.seasons;
    let Some(index) = seasons.place_of(key) else { return String::new() };
    let number = index + 1;
    let unreliability = seasons[index].unreliability.text();
    let problem = seasons[index].problem.text();
    if unreliability.is_empty() {
        format!("Season {number}")
    } else if problem.is_empty() {
        format!("Season {number}, with Unreliability dice {unreliability}")
    } else {
        format!(
            "Season {number}, with Unreliability dice {unreliability} and problem die {problem}"
        )
    }
}

fn details(season: &Lens<ItemSeason>) -> Vec<Node> {
    vec![
        hinted(
            "extends",
            "Extend the effect of season",
            "If Control succeeds, half of the power die is added to that season's effect. 0 begins a new effect.",
            at!(season => extends),
        ),
        hinted(
            "season-verditius",
            "Verditius Magic in this season",
            "Leave empty to use the score under Set up.",
            at!(season => verditius_magic),
        )
        .when_empty(|document| document.verditius.magus.verditius_magic.get()),
        hint("These two apply only if the season's Unreliability brought an extra enchantment."),
        hinted(
            "season-unreliability",
            "Unreliability total",
            "A quarter of it joins the Idiosyncratic Power.",
            at!(season => unreliability_total),
        ),
        hinted(
            "season-dice",
            "Number of Unreliability dice",
            "Each takes 1 off the Control roll.",
            at!(season => unreliability_dice),
        ),
    ]
}
