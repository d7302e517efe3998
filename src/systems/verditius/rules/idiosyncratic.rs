//! Idiosyncratic Enchantments: the side effects that gather in an item, season by season.

use super::{Enchanting, SOURCE, unreliability::Problem};
use crate::{
    dice::{Check, Dice, Faces, OPEN_ENDED, Roll, Rolled, stress},
    explain::Total,
    input::{Int, Level, Score, record},
};

const CONTROL_EASE_FACTOR: i32 = 10;
const HIGHEST_NAMED_LEVEL: i32 = 20;

record! {
    /// One season of work on the item, its opening included.
    pub struct ItemSeason {
        pub power: Faces,
        /// The Control roll, which is blank if the magus does not attempt it.
        pub control: Faces,
        /// The earlier season whose effect this one extends, counted from 1, or 0 for none.
        pub extends: Int<0, 50>,
        /// The Unreliability total and dice, if they brought an extra enchantment.
        pub unreliability_total: Int<0, 999_999>,
        pub unreliability_dice: Int<0, 999>,
        /// The magus's score when the Control roll was made. If blank, the current score is used.
        pub verditius_magic: Option<Score>,
        /// The season's Unreliability dice and problem die, for the record.
        pub unreliability: Faces,
        pub problem: Faces,
        /// The result of `unreliability`. It and `rolled_problem` are blank if there was no roll,
        /// and in documents older than format version 3.
        pub rolled_total: Option<Int<-999_999, 999_999>>,
        pub rolled_problem: Option<Problem>,
        /// The Lab Total, which is blank if the season was not spent on the effect.
        pub lab_total: Option<Int<-999_999, 999_999>>,
        pub points: Int<0, 999_999>,
        /// The safe pawns spent on tricks in this season.
        pub safe_pawns: Level,
        pub risky_pawns: Level,
    }
}

/// The side effects, controlled effects and flaws from all the seasons so far.
pub(crate) struct Powers {
    pub wild: Total,
    pub chosen: Vec<ChosenEffect>,
    /// The seasons whose enchantment has a major flaw.
    pub flawed: Vec<i32>,
}

/// What a successful Control roll makes of a season's power die.
pub(crate) struct ChosenEffect {
    /// The season that began the effect, counted from 1.
    pub season: i32,
    pub level: i32,
}

/// On the power die a 0 adds nothing, and calls for no botch dice.
fn power_die(dice: &mut dyn Dice) -> Rolled<i32> {
    let level = stress(dice, 0, OPEN_ENDED)?.value;
    if level > HIGHEST_NAMED_LEVEL {
        dice.say(&format_args!("Level {level}."));
    }
    Ok(level)
}

pub(crate) fn power_roll() -> Roll {
    let names = (0..=HIGHEST_NAMED_LEVEL)
        .map(|level| format!("Level {level}"))
        .chain(["Over level 20".into()]);
    Roll::new(names.collect(), |dice| Ok(power_die(dice)?.min(HIGHEST_NAMED_LEVEL + 1) as usize))
}

impl Enchanting {
    pub(crate) fn control_roll(&self, season: &ItemSeason) -> Roll {
        let score = season.verditius_magic.unwrap_or(self.magus.verditius_magic);
        let modifier = score.get() - season.unreliability_dice.get();
        Check::stress(modifier, 1)
            .against(CONTROL_EASE_FACTOR, ["Controlled", "Not controlled", "Botch: a major flaw"])
    }

    pub(crate) fn powers(&self) -> Powers {
        let mut wild = Total::written("Idiosyncratic Power");
        let mut chosen = Vec::<ChosenEffect>::new();
        let mut flawed = Vec::new();
        for (number, season) in (1..).zip(self.seasons.iter()) {
            let label = format_args!("Season {number}");
            let unreliability = season.unreliability_total.get();
            wild.add_unless_zero(unreliability / 4, label)
                .why(format_args!("a quarter of the Unreliability total of {unreliability}"))
                .cite(SOURCE);
            let control = self.control_roll(season).read(&season.control).index();
            if control == Some(Check::BOTCH) {
                flawed.push(number);
            }
            let Some(level) = season.power.settle(&power_die) else {
                wild.not_counted(label).why("its power die is not rolled yet");
                continue;
            };
            if control != Some(Check::SUCCESS) {
                wild.add(level, label).why("the power die").cite(SOURCE);
            } else if let Some(earlier) =
                chosen.iter_mut().find(|effect| effect.season == season.extends.get())
            {
                earlier.level += level / 2;
                wild.not_counted(label).why(format_args!(
                    "controlled: half of {level} is added to the effect of season {}",
                    earlier.season
                ));
            } else {
                chosen.push(ChosenEffect { season: number, level });
                wild.not_counted(label).why(format_args!(
                    "controlled: an effect of level {level}, of the magus's choice"
                ));
            }
        }
        Powers { wild, chosen, flawed }
    }

    /// Removes a season, and renumbers `extends` so that the others still extend the same effects.
    pub(crate) fn remove_season(&mut self, index: usize) {
        self.seasons.remove(index);
        let removed = index as i32 + 1;
        for season in self.seasons.iter_mut() {
            match season.extends.get() {
                target if target == removed => season.extends = Int::default(),
                target if target > removed => season.extends = Int::clamped(target - 1),
                _ => {}
            }
        }
    }

    /// Whether any season's `extends` fails to name an earlier season that made a free effect.
    pub(super) fn has_invalid_extension(&self) -> bool {
        let chosen = self.powers().chosen;
        (1..).zip(self.seasons.iter()).any(|(number, season)| {
            let target = season.extends.get();
            target > 0 && !chosen.iter().any(|effect| effect.season == target && target < number)
        })
    }
}
