//! The seasons that have been worked, and with Idiosyncratic Enchantments each one's power die and
//! Control roll.

use std::sync::Arc;

use crate::{
    Document,
    form::*,
    input::{Input, Key},
    systems::verditius::rules::{ItemSeason, idiosyncratic::power_roll},
};

fn remove_season(document: &mut Document, key: Key) {
    if let Some(index) = document.verditius.seasons.index_of(key) {
        document.verditius.remove_season(index);
    }
}

pub(super) fn recorder() -> Node {
    let record = announced("Record this season", None, |document| {
        document.verditius.record_season(&document.rulings)?;
        Ok("The season is recorded, with its Lab Total and its Unreliability.".into())
    });
    let season = |key, season: Lens<ItemSeason>, remove| {
        let heading = Words::live(move |document| heading(document, key));
        let points = hinted(
            "season-points",
            heading,
            "Points gained towards the effect in this season.",
            at!(season => points),
        );
        vec![when_at(&season, |it| it.lab_total.is_some(), vec![points, chips(vec![remove])])]
    };
    let seasons =
        each_removed_by(&at!(verditius.seasons), |_| "a season", Arc::new(remove_season), season);
    let is_begun = |document: &Document| document.verditius.seasons_on_effect().next().is_some();
    let corrections = when(is_begun, vec![folded("Correct the recorded seasons", vec![seasons])]);
    boxed("", vec![chips(vec![record]), boxed("", vec![corrections])])
}

pub(super) fn fields() -> Vec<Node> {
    let virtue = hinted(
        "idiosyncratic",
        "The magus has this Virtue",
        "Every item that the magus enchants gathers side effects that suit the magus's personality. The Virtue costs 1 point, though the source also lists it once at 2.",
        at!(verditius.magus.idiosyncratic),
    );
    let add = action("Add a season", |document| document.verditius.add_season(&document.rulings));
    let seasons = vec![
        hint(
            "For each season of work on the item, throw a stress die, the power die, and add it to the level of the side effects. Record seasons spent on the effect under Tricks. Add other seasons, such as opening the item, here.",
        ),
        hint(
            "The Control roll is optional: a stress die + Verditius Magic against 10. On a success, the season's power die becomes the level of a free effect that the magus chooses. A botch gives the season's enchantment a major flaw.",
        ),
        each_removed_by(&at!(verditius.seasons), |_| "a season", Arc::new(remove_season), season),
        chips(vec![add]),
    ];
    vec![virtue, when(|document| document.verditius.magus.idiosyncratic, seasons)]
}

fn season(key: Key, season: Lens<ItemSeason>, remove: Node) -> Vec<Node> {
    let power = DiceField::new(
        ["power-die", "power"],
        "Power die (a stress die)",
        at!(season => power),
        |_| Some(power_roll()),
    )
    .followed_by(at!(season => control));
    let rolled_season = season.clone();
    let control = DiceField::new(
        ["control-die", "control"],
        "Control (a stress die)",
        at!(season => control),
        move |document| Some(document.verditius.control_roll(rolled_season.get(document)?)),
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
    let Some(index) = seasons.index_of(key) else { return String::new() };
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
            "An earlier season's number, or 0 for a new effect. If Control succeeds, that season's effect gains half the power die in levels.",
            at!(season => extends),
        ),
        hinted(
            "season-verditius",
            "Verditius Magic in this season",
            "Leave empty to use the score under Set up.",
            at!(season => verditius_magic),
        )
        .when_empty(|document| document.verditius.magus.verditius_magic.get()),
        hint(
            "Fill in the next two fields only if this season's problem, under Tricks, was an extra enchantment.",
        ),
        hinted(
            "season-unreliability",
            "Unreliability total",
            "A quarter of this total is added to the level of the side effects.",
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
