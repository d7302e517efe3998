//! Runes and vis that raise the Lab Total, and the Unreliability roll that they call for.

use crate::{
    Document,
    explain::words::count,
    form::*,
    systems::{RuneDice, verditius::rules::unreliability::botch_dice},
};

pub(super) fn fields() -> Vec<Node> {
    let rune_hint = Words::live(|document| {
        let text = match document.rulings.rune_dice {
            RuneDice::One => {
                "+3 to the Lab Total each, two at most. Using any runes adds 1 Unreliability die in all."
            }
            RuneDice::None => "+3 to the Lab Total each, two at most, with no risk.",
            RuneDice::Each => "Each adds 3 to the Lab Total and 1 Unreliability die. Two at most.",
        };
        text.into()
    });
    let runes = hinted("runes", "Runes", rune_hint, at!(verditius.runes));
    let safe = hinted(
        "safe-pawns",
        "Safe pawns",
        "Extra vis used the ordinary way: +5 to the Lab Total a pawn, with no risk.",
        at!(verditius.safe_pawns),
    );
    let risky = hinted(
        "risky-pawns",
        "Risky pawns",
        "Extra vis used the Verditius way: +6 to the Lab Total and 1 Unreliability die a pawn.",
        at!(verditius.risky_pawns),
    );
    let unreliability = DiceField::new(
        ["faces", "roll-result"],
        "Unreliability",
        at!(verditius.unreliability),
        |document| document.verditius.unreliability_roll(&document.rulings),
    )
    .followed_by(at!(verditius.problem));
    let problem = DiceField::new(
        ["problem-die", "problem"],
        "Problem (a simple die)",
        at!(verditius.problem),
        |document| document.verditius.problem_roll(&document.rulings),
    );
    vec![
        hint(
            "Tricks are runes and extra vis that raise the Lab Total. The vis must match one of the effect's Arts, and is spent again each season. Risky tricks add Unreliability dice: stress dice that are added up each season. A total of 20 or more causes a problem.",
        ),
        clearing_rolls(runes.with_chip()),
        safe.with_chip(),
        clearing_rolls(risky.with_chip()),
        when(|document| dice(document) > 0, vec![hint(Words::live(how_to_roll))]),
        unreliability.bare(),
        problem.bare(),
        super::seasons::recorder(),
    ]
}

/// Makes `field` clear the rolled faces, which do not fit a new number of dice or botch dice.
pub(super) fn clearing_rolls(field: Node) -> Node {
    field.clearing(&[at!(verditius.unreliability), at!(verditius.problem)])
}

fn dice(document: &Document) -> i32 {
    document.verditius.unreliability_dice(&document.rulings).value()
}

fn how_to_roll(document: &Document) -> String {
    let number_of = |number: i32, kind: &str| match number {
        1 => format!("1 {kind} die"),
        _ => format!("{number} {kind} dice"),
    };
    let stress = number_of(dice(document), "stress");
    let botch = number_of(botch_dice(document.verditius.magus.verditius_magic.get()), "botch");
    format!(
        "Throw {stress} each season for the Unreliability total; low is good. For each 0, throw {botch}. Here botches help: each takes 3 off the Unreliability total."
    )
}

pub(super) fn vis() -> Vec<Node> {
    let available = hinted(
        "pawns-available",
        "Vis available for tricks",
        "The limit on safe and risky pawns together, in one season. Leave empty to use twice Magic Theory.",
        at!(verditius.pawns_available),
    );
    let effect = hinted(
        "effect-pawns",
        "Pawns for the effect",
        "The usual cost, before any Virtue lowers it. Leave empty to use 1 pawn for every 10 levels.",
        at!(verditius.effect_pawns),
    );
    vec![
        best_mix_button(),
        available.when_empty(|document| document.verditius.pawn_limit()),
        effect.when_empty(|document| document.verditius.full_effect_vis().value()),
    ]
}

fn best_mix_button() -> Node {
    let better_mix = |document: &Document| {
        let work = &document.verditius;
        work.best_mix(&work.mixes(&document.rulings)).filter(|&mix| mix != work.mix())
    };
    let button = announced("Use the safest mix of tricks", None, move |document| {
        let Some(mix) = better_mix(document) else { return Ok(String::new()) };
        document.verditius.use_mix(mix, &document.rulings);
        Ok(format!(
            "The magus now uses {}, {} and {}.",
            count(mix.safe, "safe pawn"),
            count(mix.risky, "risky pawn"),
            count(mix.runes, "rune")
        ))
    });
    when(move |document| better_mix(document).is_some(), vec![chips(vec![button])])
}
