//! The fields for mastered spells, and for a roll with Confidence.

use super::{other_modifier, own};
use crate::{
    form::*,
    systems::house_rules::rules::{CastingMode, CastingRoll},
};

const DICE_NAMES: [&str; 2] = ["faces", "roll-result"];

pub(super) fn mastery() -> Vec<Node> {
    // The shared dice belong to the selected roll, so they move there before the mode changes.
    let mode = own::separating(at!(house_rules.casting.mode));
    let mut fields = vec![field("casting", "Way of casting", mode.input())];
    fields.extend(by_choice(|document| document.house_rules.casting.mode, way_of_casting));
    fields
}

fn way_of_casting(mode: CastingMode) -> Vec<Node> {
    let casting = at!(house_rules.casting);
    let roll = casting
        .find(move |casting| Some(casting.roll(mode)), move |casting| Some(casting.roll_mut(mode)));
    let mut fields = match mode {
        CastingMode::Several => several_at_once(&roll),
        CastingMode::Lone => one_spell(&roll),
        CastingMode::Fast => fast_casting(&roll),
    };
    let die = if mode == CastingMode::Lone { "Simple die" } else { "Stress die" };
    let faces = own::part(at!(roll => faces), at!(casting => faces));
    let dice = DiceField::new(DICE_NAMES, die, faces, |document| {
        let saga = document.house_rules.separated();
        Some(saga.casting_roll(saga.casting.phase, &document.rulings))
    });
    let modifier = own::part(at!(roll => modifier), at!(house_rules.modifiers.casting));
    fields.push(dice.logged_as(mode.to_string()).bare());
    fields.push(other_modifier("Added to the roll", modifier));
    fields
}

fn several_at_once(roll: &Lens<CastingRoll>) -> Vec<Node> {
    let finesse = own::number(at!(house_rules.casting.finesse), at!(house_rules.finesse));
    vec![
        hint(
            "In the spell phase, Intelligence + Finesse + a stress die is rolled against 9 + the number of spells. The spell phase is the part of a 4th edition combat round in which spells are cast.",
        ),
        field("spells", "Number of spells", at!(house_rules.casting.spells)),
        field("intelligence", "Intelligence", at!(house_rules.intelligence)),
        field("finesse", "Finesse", finesse.input()),
        botch_dice(roll),
    ]
}

fn one_spell(roll: &Lens<CastingRoll>) -> Vec<Node> {
    vec![
        hint(
            "A single mastered spell, cast in the spell phase of a combat round, always uses a simple die.",
        ),
        casting_total(roll),
        target(roll),
    ]
}

fn fast_casting(roll: &Lens<CastingRoll>) -> Vec<Node> {
    vec![
        hint(
            "Cast one spell before the round's spell phase, on a stress die. The casting total takes −10 in the movement phase, −5 in the missile phase, and no penalty in melee.",
        ),
        casting_total(roll),
        target(roll),
        field("phase", "Phase of the round", at!(house_rules.casting.phase)),
        botch_dice(roll),
    ]
}

fn casting_total(roll: &Lens<CastingRoll>) -> Node {
    let total = own::number(at!(roll => casting_total), at!(house_rules.casting.casting_total));
    hinted("casting-score", "Casting total", "Before adding the die.", total.input()).amount()
}

fn target(roll: &Lens<CastingRoll>) -> Node {
    let target = own::number(at!(roll => target), at!(house_rules.casting.target));
    hinted("casting-target", "Total needed", "Usually the spell's level.", target.input()).amount()
}

fn botch_dice(roll: &Lens<CastingRoll>) -> Node {
    let dice = own::number(at!(roll => botch_dice), at!(house_rules.casting.botch_dice));
    field("botch-dice", "Botch dice", dice.input())
}

pub(super) fn confidence() -> Vec<Node> {
    let roll = at!(house_rules.confidence);
    let dice = DiceField::new(DICE_NAMES, "Stress die", at!(roll => faces), |document| {
        let confidence = &document.house_rules.confidence;
        Some(confidence.roll(!confidence.point_kept))
    });
    let spent =
        inverted_tick("confidence-spent", "Spend a Confidence point", at!(roll => point_kept));
    vec![
        hinted(
            "roll-modifier",
            "Roll modifier",
            "Everything that is added to the die.",
            at!(roll => modifier),
        ),
        field("ease-factor", "Ease Factor", at!(roll => ease_factor)).amount(),
        field("botch-dice", "Botch dice", at!(roll => botch_dice)),
        chips(vec![spent]),
        dice.logged_as("A roll with Confidence").bare(),
    ]
}
