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
            RuneDice::One => "+3 each, two at most; one Unreliability die in all",
            RuneDice::None => "+3 each, two at most; no risk",
            RuneDice::Each => "+3 and an Unreliability die each, two at most",
        };
        text.into()
    });
    let runes = hinted("runes", "Runes", rune_hint, at!(verditius.runes));
    let safe = hinted("safe-pawns", "Safe pawns", "+5 each; no risk", at!(verditius.safe_pawns));
    let risky = hinted(
        "risky-pawns",
        "Risky pawns",
        "+6 and an Unreliability die each",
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
        hint("Tricks raise the Lab Total. The pawns, of a matching Art, are spent every season."),
        changing_the_roll(runes.with_chip()),
        safe.with_chip(),
        changing_the_roll(risky.with_chip()),
        when(|document| dice(document) > 0, vec![hint(Words::live(how_to_roll))]),
        unreliability.bare(),
        problem.bare(),
        super::seasons::recorder(),
    ]
}

/// Another number of dice or botch dice makes another roll, so the last one's faces are cleared.
pub(super) fn changing_the_roll(field: Node) -> Node {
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
        "Throw {stress} each season; low is good. After a 0, throw {botch}: each botch takes 3 off the total."
    )
}

pub(super) fn vis() -> Vec<Node> {
    let spare = hinted(
        "pawns-available",
        "Pawns to spare",
        "The most for tricks in one season. Leave empty to use twice Magic Theory.",
        at!(verditius.pawns_available),
    );
    let effect = hinted(
        "effect-pawns",
        "Full vis for the effect",
        "Leave empty to use a pawn for every 10 levels.",
        at!(verditius.effect_pawns),
    );
    vec![
        best_mix_button(),
        spare.when_empty(|document| document.verditius.pawn_limit()),
        effect.when_empty(|document| document.verditius.full_effect_vis().value()),
    ]
}

fn best_mix_button() -> Node {
    let better_mix = |document: &Document| {
        let work = &document.verditius;
        work.best_mix(&work.mixes(&document.rulings)).filter(|&mix| mix != work.mix())
    };
    let button = announced("Use the mix with the least risk", None, move |document| {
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
