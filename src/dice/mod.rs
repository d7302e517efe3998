//! Each roll is defined once, as a function of [`Dice`]. Thrown dice, typed-in faces and exact odds
//! all run that definition.

mod chance;
mod exact;
mod faces;
mod roll;
mod sum;
mod table;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub(crate) use chance::{Chance, Odds};
pub(crate) use exact::{odds, values};
pub use faces::Faces;
pub(crate) use roll::{Check, Reading, Roll};
pub(crate) use sum::Sum;
pub(crate) use table::Table;

/// The typed faces ran out; this is what to throw next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Missing {
    pub dice: i32,
    pub kind: &'static str,
}

pub(crate) type Rolled<T> = Result<T, Missing>;

pub(crate) trait Dice {
    /// One die, 0 to 9.
    fn face(&mut self, kind: &'static str) -> Rolled<i32>;

    /// Throws `dice` botch dice, and counts those that show less than `below`.
    fn botches(&mut self, dice: i32, below: i32) -> Rolled<i32>;

    /// Whether a stress die may stop once all its continuations lead to the same outcome.
    fn pools_tails(&self) -> bool {
        false
    }

    /// Whether typed faces are left over.
    fn has_more(&self) -> bool {
        false
    }

    /// Ends the roll early, ignoring any faces left over. `whose` names the owner of the next die.
    fn ignore_rest(&mut self, _whose: &str) {}

    /// Adds a sentence to the story of the roll, if these dice keep one.
    fn say(&mut self, _sentence: &dyn Display) {}
}

/// The `enough` of a stress die whose every value matters. Past this value, only a rival die that
/// explodes about as far could change the outcome, and that is too rare for an `f64` to register.
pub(crate) const OPEN_ENDED: i32 = 1 << 13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stress {
    pub value: i32,
    pub botches: i32,
}

pub(crate) fn simple(dice: &mut dyn Dice) -> Rolled<i32> {
    simple_called(dice, "simple die")
}

/// A simple die that the player is asked for in these words, which say what it decides.
pub(crate) fn simple_called(dice: &mut dyn Dice, words: &'static str) -> Rolled<i32> {
    dice.face(words).map(ten_for_zero)
}

/// Rolls a stress die. Every value from `enough` up must lead to the same outcome.
pub(crate) fn stress(dice: &mut dyn Dice, botch_dice: i32, enough: i32) -> Rolled<Stress> {
    let first = dice.face("stress die")?;
    finish_stress(first, dice, botch_dice, enough)
}

/// A stress die whose first 0 is thrown again.
fn confident(dice: &mut dyn Dice, botch_dice: i32, enough: i32) -> Rolled<Stress> {
    match dice.face("stress die")? {
        0 => stress(dice, botch_dice, enough),
        first => finish_stress(first, dice, botch_dice, enough),
    }
}

fn finish_stress(first: i32, dice: &mut dyn Dice, botch_dice: i32, enough: i32) -> Rolled<Stress> {
    let botches = if first == 0 { dice.botches(botch_dice, 1)? } else { 0 };
    let value = if first == 1 { exploded(dice, enough)? } else { first };
    Ok(Stress { value, botches })
}

const DOUBLED_DIE: &str = "die, to be doubled";

/// Rolls again after a 1 and doubles the result, doubling again for each further 1.
pub(crate) fn exploded(dice: &mut dyn Dice, enough: i32) -> Rolled<i32> {
    let mut multiplier = 2;
    loop {
        if dice.pools_tails() && multiplier * 2 >= enough {
            return Ok(multiplier * 2);
        }
        match dice.face(DOUBLED_DIE)? {
            1 => multiplier = (multiplier * 2).min(1 << 20),
            face => return Ok(multiplier * ten_for_zero(face)),
        }
    }
}

fn ten_for_zero(face: i32) -> i32 {
    if face == 0 { 10 } else { face }
}
