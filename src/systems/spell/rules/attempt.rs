//! One attempt to cast. The exact odds, thrown dice and typed faces all run `Attempt::throw`.

use super::{Caster, Way};
use crate::{
    dice::{self, Chance, Dice, Faces, OPEN_ENDED, Odds, Rolled, Stress},
    explain::{div_up, fewest_points, words::count},
};

const MOST_FATIGUE: i32 = 5;
const WOUNDS: [&str; 4] = ["a Light", "a Medium", "a Heavy", "an Incapacitating"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Outcome {
    Cast { fatigue: i32 },
    Failed { fatigue: i32 },
    Botch,
}

impl Outcome {
    /// Every outcome, from the best to the worst.
    fn all() -> impl Iterator<Item = Self> {
        let cast = (0..=MOST_FATIGUE).map(|fatigue| Self::Cast { fatigue });
        cast.chain((0..=MOST_FATIGUE).map(|fatigue| Self::Failed { fatigue })).chain([Self::Botch])
    }

    fn index(self) -> usize {
        Self::all().position(|other| other == self).unwrap_or_default()
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Attempt<'a> {
    caster: Caster<'a>,
    way: Way,
    level: i32,
    score: i32,
    botch_dice: i32,
    penetration_bonus: i32,
}

pub(crate) struct CastingOdds {
    /// The chance that the spell takes effect, without Life-Linked Spontaneous Magic.
    pub cast: Chance,
    /// The chance that the Casting Total reaches the level.
    pub at_least_cost: Chance,
    pub botch: Chance,
    /// The chance that it is cast and penetrates. `None` if no Magic Resistance is entered.
    pub penetration: Option<Chance>,
    /// The odds of each of `Attempt::outcome_names`.
    pub outcomes: Odds,
}

impl<'a> Caster<'a> {
    pub fn attempt(self, way: Way) -> Attempt<'a> {
        let caster = self.without_working();
        Attempt {
            caster,
            way,
            level: caster.spell.level_value(),
            score: caster.casting_score(way).value(),
            botch_dice: caster.botch_dice(way).value(),
            penetration_bonus: caster.penetration_bonus(way).value(),
        }
    }
}

impl Attempt<'_> {
    fn total(&self, die: i32) -> i32 {
        self.caster.casting_total(self.way, self.score, Some(die)).value()
    }

    fn penetration(&self, total: i32) -> i32 {
        self.caster.penetration_total(total, self.level, self.penetration_bonus).value()
    }

    fn penetrates(&self, total: i32) -> bool {
        self.caster.casting.magic_resistance.is_none_or(|it| self.penetration(total) > it.get())
    }

    pub fn has_simple_die(&self) -> bool {
        let Caster { spell, casting, .. } = self.caster;
        self.way == Way::Known && casting.calm && !spell.is_ritual() && spell.mastery.get() == 0
    }

    /// The value of a stress die from which nothing more is gained.
    fn enough(&self) -> i32 {
        let suffices =
            |die| Some(self.total(die)).is_some_and(|it| it >= self.level && self.penetrates(it));
        fewest_points(&suffices).unwrap_or(OPEN_ENDED)
    }

    fn die(&self, dice: &mut dyn Dice, enough: i32) -> Rolled<Stress> {
        match self.way {
            Way::NonFatiguing => Ok(Stress { value: 0, botches: 0 }),
            _ if self.has_simple_die() => Ok(Stress { value: dice::simple(dice)?, botches: 0 }),
            _ => dice::stress(dice, self.botch_dice, enough),
        }
    }

    fn outcome(&self, total: i32) -> Outcome {
        let short = (self.level - total).max(0);
        let least_fatigue = i32::from(self.way == Way::Fatiguing);
        match self.way {
            Way::Known if self.caster.spell.is_ritual() => {
                let fatigue = (1 + div_up(short, 5)).min(MOST_FATIGUE);
                if short <= 10 { Outcome::Cast { fatigue } } else { Outcome::Failed { fatigue } }
            }
            _ if short == 0 => Outcome::Cast { fatigue: least_fatigue },
            Way::Known if short <= 10 => Outcome::Cast { fatigue: 1 },
            Way::Known => Outcome::Failed { fatigue: 1 },
            Way::Fatiguing
                if self.caster.magus.virtues.life_linked && div_up(short, 5) < MOST_FATIGUE =>
            {
                Outcome::Cast { fatigue: 1 + div_up(short, 5) }
            }
            _ => Outcome::Failed { fatigue: least_fatigue },
        }
    }

    /// Rolls the die, and returns an index into `outcome_names`.
    pub fn throw(&self, dice: &mut dyn Dice) -> Rolled<usize> {
        let Stress { value, botches } = self.die(dice, self.enough())?;
        if botches > 0 {
            let twilight = if botches > 1 { " Roll for Twilight." } else { "" };
            dice.say(&format_args!(
                "The Casting Total is 0, and the magus gains {}.{twilight}",
                count(botches, "Warping Point")
            ));
            return Ok(Outcome::Botch.index());
        }
        let total = self.total(value);
        let outcome = self.outcome(total);
        dice.say(&format_args!("Die {value}: Casting Total {total}, for level {}.", self.level));
        if matches!(outcome, Outcome::Cast { .. }) {
            let resistance = match self.caster.casting.magic_resistance {
                None => "",
                Some(_) if self.penetrates(total) => ", which beats the Magic Resistance",
                Some(_) => ", which does not beat the Magic Resistance",
            };
            dice.say(&format_args!("Penetration {}{resistance}.", self.penetration(total)));
        }
        Ok(outcome.index())
    }

    /// The die's value, if these faces are a whole roll and no botch.
    pub fn die_of(&self, faces: &Faces) -> Option<i32> {
        let value = |dice: &mut dyn Dice| {
            self.die(dice, OPEN_ENDED).map(|it| if it.botches > 0 { -1 } else { it.value })
        };
        faces.settle(&value).filter(|&value| value >= 0)
    }

    pub fn outcome_names(&self) -> Vec<String> {
        let is_ritual = self.caster.is_ritual(self.way);
        let cost = |fatigue: i32| {
            let unpaid = fatigue - self.caster.casting.fatigue_left.get();
            match fatigue {
                0 => "with no Fatigue".into(),
                _ if !is_ritual => format!("for {}", count(fatigue, "Fatigue level")),
                _ if unpaid <= 0 => format!("for {}", count(fatigue, "long-term Fatigue level")),
                _ => format!(
                    "for {}, so {} Wound",
                    count(fatigue, "long-term Fatigue level"),
                    WOUNDS[unpaid.min(4) as usize - 1]
                ),
            }
        };
        let name = |outcome| match outcome {
            Outcome::Cast { fatigue } => format!("Cast, {}", cost(fatigue)),
            Outcome::Failed { fatigue } => format!("Fails, {}", cost(fatigue)),
            Outcome::Botch => "Botch".into(),
        };
        Outcome::all().map(name).collect()
    }

    pub fn odds(&self) -> CastingOdds {
        let enough = self.enough();
        let ways = match self.caster.obstacle(self.way) {
            Some(_) => Vec::new(),
            None => dice::values(&|dice| {
                self.die(dice, enough).map(|it| if it.botches > 0 { -1 } else { it.value })
            }),
        };
        let totals: Vec<_> = ways
            .into_iter()
            .map(|(die, chance)| ((die >= 0).then(|| self.total(die)), chance))
            .collect();
        let chance = |is_wanted: &dyn Fn(Option<i32>) -> bool| {
            let sum = |wanted: bool| {
                totals.iter().filter(|it| is_wanted(it.0) == wanted).map(|it| it.1).sum()
            };
            if totals.is_empty() {
                Chance { yes: 0.0, no: 1.0 }
            } else {
                Chance { yes: sum(true), no: sum(false) }
            }
        };
        let is_cast = |total: i32| match self.way {
            Way::Known => matches!(self.outcome(total), Outcome::Cast { .. }),
            _ => total >= self.level,
        };
        let mut outcomes = Odds::default();
        for &(total, chance) in &totals {
            outcomes.add(total.map_or(Outcome::Botch, |total| self.outcome(total)).index(), chance);
        }
        let penetration =
            || chance(&|total| total.is_some_and(|it| is_cast(it) && self.penetrates(it)));
        CastingOdds {
            cast: chance(&|total| total.is_some_and(is_cast)),
            at_least_cost: chance(&|total| total.is_some_and(|it| it >= self.level)),
            botch: chance(&|total| total.is_none()),
            penetration: self.caster.casting.magic_resistance.map(|_| penetration()),
            outcomes,
        }
    }
}
