//! The Unreliability dice that risky tricks add, and the problems that they cause.

use super::{Enchanting, SOURCE, lab_total::MAX_RUNES};
use crate::{
    dice::{self, Chance, Dice, Odds, Roll, Rolled, Sum, simple, stress},
    explain::{
        Total,
        words::{count, listed},
    },
    input::{Choice, choice},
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
const FIRST_PROBLEM_BAND: usize = 2;
/// A die need not explode past this value: no botches could bring the total out of the top band.
const DIE_CEILING: i32 = 1 << 15;

pub(crate) fn band(total: i32) -> usize {
    THRESHOLDS.partition_point(|&threshold| threshold <= total)
}

pub(crate) fn problem_chance(bands: &Odds) -> Chance {
    bands.of(&|band| band >= FIRST_PROBLEM_BAND)
}

/// The botch dice for each Unreliability die that shows a 0.
pub(crate) fn botch_dice(verditius_magic: i32) -> i32 {
    1 + verditius_magic
}

/// A stress die whose botches are worth −3 each, which here is good.
fn one_die(dice: &mut dyn Dice, botch_dice: i32) -> Rolled<i32> {
    let die = stress(dice, botch_dice, DIE_CEILING)?;
    Ok(die.value - 3 * die.botches)
}

fn total(dice: &mut dyn Dice, number: i32, botch_dice: i32) -> Rolled<i32> {
    let values = (0..number).map(|_| one_die(dice, botch_dice)).collect::<Rolled<Vec<_>>>()?;
    let total = values.iter().sum();
    let values: Vec<_> = values.iter().map(i32::to_string).collect();
    dice.say(&format_args!("Total {total}, from {}.", listed(&values)));
    Ok(total)
}

/// The odds of each band with no dice, one die and so on up to `most`.
pub(crate) fn odds_up_to(most: i32, verditius_magic: i32) -> Vec<Odds> {
    let die = dice::values(&|dice| one_die(dice, botch_dice(verditius_magic)));
    let mut sum = Sum::new(&die, most, 60);
    let mut all = vec![Odds::certain(band(0))];
    for _ in 0..most {
        sum.add_die();
        let mut bands = Odds::default();
        // One die can reach every band, so none is impossible, however rare.
        for band in 0..BANDS.len() {
            bands.add(band, f64::MIN_POSITIVE);
        }
        for (total, chance) in sum.totals() {
            bands.add(band(total), chance);
        }
        all.push(bands);
    }
    all
}

choice! {
    pub enum Problem {
        Injury("injury", "Injury") => "The magus loses 1 body level (a step of wounds in older editions) at an Unreliability total of 20, and 1 more for every further 10.",
        Enfeeblement("enfeeblement", "Enfeeblement") => "One of the magus's attributes drops by 1 or 2. At an Unreliability total of 40 or more, the loss is permanent.",
        Curse("curse", "Curse") => "Magic akin to the enchantment clings to the magus or the item. The storyguide says what it does and whether it ever ends.",
        AnnoyingSideEffect("annoying", "Annoying side effect") => "The enchantment works, but has a quirk that is mostly a nuisance.",
        HelpfulSideEffect("helpful", "Helpful side effect") => "The enchantment works, and has a quirk that is mostly welcome.",
        ExtraEnchantment("extra", "Extra enchantment") => "The item gains a hidden power of the storyguide's choice, whose level is about a third of the Unreliability total.",
    }
    fn description() -> &'static str;
}

impl Problem {
    /// The problem for a value of the problem die.
    pub(crate) fn of(value: i32) -> Self {
        match value {
            1..=2 => Self::Injury,
            3..=4 => Self::Enfeeblement,
            5..=7 => Self::Curse,
            8 => Self::AnnoyingSideEffect,
            9 => Self::HelpfulSideEffect,
            _ => Self::ExtraEnchantment,
        }
    }
}

impl Enchanting {
    pub(crate) fn unreliability_dice(&self, rulings: &Rulings) -> Total {
        let runes = self.runes.get().min(MAX_RUNES);
        let (for_runes, reason) = match rulings.rune_dice {
            RuneDice::One => (runes.min(1), "runes are one trick, so they add one die"),
            RuneDice::None => (0, "runes add no dice"),
            RuneDice::Each => (runes, "one die for each rune"),
        };
        let mut dice = Total::written("Unreliability dice");
        if runes > 0 {
            dice.add(for_runes, count(runes, "rune")).why(reason).changed_by_ruling(for_runes != 1);
        }
        dice.add(self.risky_pawns.get(), "Risky pawns").why("one die for each pawn").cite(SOURCE);
        dice.add_unless_zero(self.extra_dice.get(), "Other tricks");
        dice
    }

    /// This roll has too many combinations for `Roll::odds`, so `odds_up_to` gives its odds.
    pub(crate) fn unreliability_roll(&self, rulings: &Rulings) -> Option<Roll> {
        let number = self.unreliability_dice(rulings).value();
        let botch_dice = botch_dice(self.magus.verditius_magic.get());
        (number > 0)
            .then(|| Roll::named(&BANDS, move |dice| Ok(band(total(dice, number, botch_dice)?))))
    }

    pub(crate) fn unreliability_total(&self, rulings: &Rulings) -> Option<i32> {
        let number = self.unreliability_dice(rulings).value();
        let botch_dice = botch_dice(self.magus.verditius_magic.get());
        // Without dice to throw there is no roll, whatever faces are left from an earlier one.
        self.unreliability.settle(&|dice| total(dice, number, botch_dice)).filter(|_| number > 0)
    }

    pub(crate) fn experience(&self, rulings: &Rulings) -> Option<i32> {
        self.unreliability_total(rulings).filter(|&total| total < 0).map(|total| -total / 3)
    }

    pub(crate) fn problem_description(&self, problem: Problem) -> &'static str {
        if problem == Problem::ExtraEnchantment && self.magus.idiosyncratic {
            "A quarter of the Unreliability total is added to the level of the item's side effects, and the season's Control roll loses 1 for each Unreliability die."
        } else {
            problem.description()
        }
    }

    /// The problem's name, and how bad this Unreliability total makes it.
    fn problem_result(&self, problem: Problem, total: i32) -> String {
        let extent = match problem {
            Problem::Injury => format!("about {}", count(total / 10 - 1, "body level")),
            Problem::Enfeeblement if total >= 40 => "1 or 2 off an attribute, for good".into(),
            Problem::Enfeeblement => "1 or 2 off an attribute, for a time".into(),
            Problem::ExtraEnchantment if self.magus.idiosyncratic => {
                format!("{} more Idiosyncratic Power", total / 4)
            }
            Problem::ExtraEnchantment => format!("about level {}", total / 3),
            _ => return problem.to_string(),
        };
        format!("{problem}: {extent}")
    }

    /// The problem die, whose outcomes are in the order of `Problem::ALL`.
    pub(crate) fn problem_roll(&self, rulings: &Rulings) -> Option<Roll> {
        let total =
            self.unreliability_total(rulings).filter(|&total| band(total) >= FIRST_PROBLEM_BAND)?;
        let results = Problem::ALL.iter().map(|&problem| self.problem_result(problem, total));
        let descriptions: Vec<_> =
            Problem::ALL.iter().map(|&problem| self.problem_description(problem)).collect();
        Some(Roll::new(results.collect(), move |dice| {
            let index = Problem::of(simple(dice)?).index();
            dice.say(&descriptions[index]);
            Ok(index)
        }))
    }

    /// The Unreliability total, where it has brought an extra enchantment.
    pub(crate) fn extra_enchantment(&self, rulings: &Rulings) -> Option<i32> {
        let rolled = self.problem_roll(rulings)?.read(&self.problem).index()?;
        self.unreliability_total(rulings).filter(|_| rolled == Problem::ExtraEnchantment.index())
    }
}
