//! Unreliability: the price of each trick.

use super::{Enchanting, SOURCE, lab_total::MAX_RUNES};
use crate::{
    dice::{self, Chance, Dice, Odds, Roll, Rolled, Sum, stress},
    explain::{
        Total,
        words::{count, listed},
    },
    systems::{Rulings, RuneDice},
};

/// The lowest total of each band after the first.
const THRESHOLDS: [i32; 6] = [0, 20, 30, 40, 50, 60];
pub(crate) const BANDS: [&str; 7] = [
    "Below 0: experience",
    "0–19: no effect",
    "20–29: fleeting or minor problem",
    "30–39: temporary or minor problem",
    "40–49: like a −1 Flaw",
    "50–59: like a −2 Flaw",
    "60 or more: like a −3 Flaw, or worse",
];
const FIRST_PROBLEM: usize = 2;
/// No other dice could pull a die this high back under the last threshold.
const BEYOND_RECALL: i32 = 1 << 15;

fn band(total: i32) -> usize {
    THRESHOLDS.partition_point(|&threshold| threshold <= total)
}

pub(crate) fn problem_chance(bands: &Odds) -> Chance {
    bands.of(&|band| band >= FIRST_PROBLEM)
}

/// A stress die whose botches are worth −3 each, which here is good.
fn one_die(dice: &mut dyn Dice, verditius_magic: i32) -> Rolled<i32> {
    let die = stress(dice, 1 + verditius_magic, BEYOND_RECALL)?;
    Ok(die.value - 3 * die.botches)
}

fn total(dice: &mut dyn Dice, number: i32, verditius_magic: i32) -> Rolled<i32> {
    let values = (0..number).map(|_| one_die(dice, verditius_magic)).collect::<Rolled<Vec<_>>>()?;
    let (total, values) =
        (values.iter().sum(), values.iter().map(i32::to_string).collect::<Vec<_>>());
    dice.say(&format_args!("Total {total}, from {}.", listed(&values)));
    Ok(total)
}

/// The odds of each band with no dice, one die and so on up to `most`.
pub(crate) fn odds_up_to(most: i32, verditius_magic: i32) -> Vec<Odds> {
    let die = dice::values(&|dice| one_die(dice, verditius_magic));
    let (mut sum, mut all) = (Sum::new(&die, most, 60), vec![Odds::certain(band(0))]);
    for _ in 0..most {
        sum.add_die();
        let mut bands = Odds::default();
        // One die can reach every band, so none is impossible, however rare.
        (0..BANDS.len()).for_each(|band| bands.add(band, f64::MIN_POSITIVE));
        sum.totals().for_each(|(total, chance)| bands.add(band(total), chance));
        all.push(bands);
    }
    all
}

/// What each value of the problem die brings.
pub(crate) const PROBLEMS: [&str; 10] = [
    "Injury",
    "Injury",
    "Enfeeblement",
    "Enfeeblement",
    "Curse",
    "Curse",
    "Curse",
    "Annoying side effect",
    "Helpful side effect",
    "Extra enchantment",
];

impl Enchanting {
    pub(crate) fn unreliability_dice(&self, rulings: &Rulings) -> Total {
        let (runes, mut dice) =
            (self.runes.get().min(MAX_RUNES), Total::written("Unreliability dice"));
        let (for_runes, reason) = match rulings.rune_dice {
            RuneDice::One => (runes.min(1), "one method, so one die"),
            RuneDice::None => (0, "no risk"),
            RuneDice::Each => (runes, "a die each"),
        };
        if runes > 0 {
            dice.add(for_runes, count(runes, "rune")).why(reason).ruled(for_runes != 1);
        }
        dice.add(self.risky_pawns.get(), "Risky pawns").why("a die each").cite(SOURCE);
        dice.modify(self.extra_dice.get(), "Other tricks");
        dice
    }

    /// Too many ways to fall for `Roll::odds`; see `odds_up_to`.
    pub(crate) fn unreliability_roll(&self, rulings: &Rulings) -> Option<Roll> {
        let (number, score) =
            (self.unreliability_dice(rulings).value(), self.magus.verditius_magic.get());
        (number > 0).then(|| Roll::named(&BANDS, move |dice| Ok(band(total(dice, number, score)?))))
    }

    pub(crate) fn unreliability_total(&self, rulings: &Rulings) -> Option<i32> {
        let (number, score) =
            (self.unreliability_dice(rulings).value(), self.magus.verditius_magic.get());
        self.unreliability.settle(&|dice| total(dice, number, score))
    }

    pub(crate) fn experience(&self, rulings: &Rulings) -> Option<i32> {
        self.unreliability_total(rulings).filter(|&total| total < 0).map(|total| -total / 3)
    }

    pub(crate) fn problem_roll(&self, rulings: &Rulings) -> Option<Roll> {
        let total =
            self.unreliability_total(rulings).filter(|&total| band(total) >= FIRST_PROBLEM)?;
        Some(Roll::simple_die(&|value| {
            let extent = match value {
                1..=2 => format!(": about {}", count(total / 10 - 1, "body level")),
                3..=4 if total >= 40 => ": 1 or 2 off an attribute, for good".into(),
                3..=4 => ": 1 or 2 off an attribute, for a time".into(),
                10 if self.magus.idiosyncratic => {
                    format!(": {} more Idiosyncratic Power", total / 4)
                }
                10 => format!(": about level {}", total / 3),
                _ => String::new(),
            };
            format!("{}{extent}", PROBLEMS[value as usize - 1])
        }))
    }

    /// The Unreliability total, where it has brought an extra enchantment.
    pub(crate) fn extra_enchantment(&self, rulings: &Rulings) -> Option<i32> {
        let rolled = self.problem_roll(rulings)?.read(&self.problem).index()?;
        self.unreliability_total(rulings).filter(|_| rolled == PROBLEMS.len() - 1)
    }
}
