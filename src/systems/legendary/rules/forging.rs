//! The Forge Total against the Ease Factor, and the time that closes the gap.

use super::{SOURCE, Smithing, ease_factors};
use crate::{
    explain::{
        Total, Warning,
        words::{Vast, count},
    },
    input::{Score, choice},
    systems::{Rulings, core::armaments::Kind},
};

const SCORE_FOR_VIRTUE: i32 = 5;
const LIFETIME: Days = Days { days: 70 * 365, doublings: 0 };

choice! {
    pub enum Ability {
        Weaponsmithing("weaponsmithing", "Weaponsmithing"),
        Blacksmithing("blacksmithing", "Blacksmithing"),
        OtherCraft("other-craft", "Craft in cloth or leather"),
    }
}

/// A time of `days` doubled `doublings` times. The product could overflow any integer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Days {
    pub days: i32,
    pub doublings: i32,
}

impl Days {
    pub fn number(self) -> Vast {
        (0..self.doublings).fold(Vast::from(i64::from(self.days)), |days, _| days.doubled())
    }

    pub fn at_most(self, limit: i32) -> i32 {
        self.days.saturating_mul(2_i32.saturating_pow(self.doublings.unsigned_abs())).min(limit)
    }

    /// This time as a percentage of `longer`, which must not be shorter.
    pub fn percent_of(self, longer: Self) -> i32 {
        let halvings = (longer.doublings - self.doublings).unsigned_abs();
        (100 * self.days / longer.days).checked_shr(halvings).unwrap_or(0)
    }
}

/// A smith at work on one kind of item.
pub(crate) struct Forge {
    /// Strength and Ability, before the time modifier.
    pub skill: Total,
    pub base_days: i32,
    /// The Ease Factor before any Quality Points.
    pub plain_ease_factor: Total,
    gentle_rush: bool,
}

impl Forge {
    /// What each day saved takes off the Forge Total.
    pub fn rush_penalty(&self) -> i32 {
        if self.gentle_rush { 1 } else { 2 }
    }

    pub fn ease_factor(&self, quality_points: i32) -> Total {
        let mut ease_factor = self.plain_ease_factor.clone();
        ease_factor.add_unless_zero(quality_points, "Quality Points spent").cite(SOURCE);
        ease_factor
    }

    pub fn fewest_days(&self, quality_points: i32) -> Days {
        let margin = self.skill.value() - self.ease_factor(quality_points).value();
        if margin >= 0 {
            Days { days: (self.base_days - margin / self.rush_penalty()).max(1), doublings: 0 }
        } else {
            Days { days: self.base_days, doublings: -margin }
        }
    }

    pub fn total_in(&self, time: Days) -> Total {
        let mut total = self.skill.clone();
        let base = count(self.base_days, "day");
        if time.days < self.base_days {
            let saved = self.base_days - time.days;
            let penalty = self.rush_penalty();
            total
                .add(-penalty * saved, "Rushed work")
                .why(format_args!("−{penalty} for each day under {base}"))
                .changed_by_ruling(self.gentle_rush)
                .cite(SOURCE);
        } else {
            let doublings = (time.days / self.base_days).ilog2() as i32 + time.doublings;
            total
                .add_unless_zero(doublings, "Slow work")
                .why(format_args!("+1 for each doubling of {base}"))
                .cite(SOURCE);
        }
        total
    }

    pub fn time_modifier(&self, time: Days) -> i32 {
        self.total_in(time).value() - self.skill.value()
    }

    /// The Quality Points that `time` allows, or a negative number if even the plain item fails.
    pub fn affordable_in(&self, time: Days) -> i32 {
        self.total_in(time).value() - self.plain_ease_factor.value()
    }
}

impl Smithing {
    /// The Ability that makes this item.
    pub(crate) fn ability(&self) -> Ability {
        match self.item.statistics().kind {
            _ if !self.takes_quality_points() => Ability::OtherCraft,
            Kind::Armor => Ability::Blacksmithing,
            _ => Ability::Weaponsmithing,
        }
    }

    pub(crate) fn score(&self) -> Score {
        match self.ability() {
            Ability::Weaponsmithing => self.smith.weaponsmithing,
            Ability::Blacksmithing => self.smith.blacksmithing,
            Ability::OtherCraft => self.smith.other_craft,
        }
    }

    /// Whether anything that the Forge Total is built on has been entered.
    pub(crate) fn has_scores(&self) -> bool {
        self.smith.strength.get() != 0 || self.score().get() != 0 || self.other_total.get() != 0
    }

    pub(crate) fn fewest_days(&self, rulings: &Rulings) -> Days {
        self.forge(rulings).fewest_days(self.quality_points(rulings).value())
    }

    /// Whether this item's Ability is too low for the Virtue, so another Ability must qualify.
    pub(crate) fn needs_other_ability(&self) -> bool {
        self.budget() > 0 && self.score().get() < SCORE_FOR_VIRTUE
    }

    pub(crate) fn forge(&self, rulings: &Rulings) -> Forge {
        let mut skill = Total::written("Forge Total");
        skill.add(self.smith.strength.get(), "Strength").cite(SOURCE);
        skill.add(self.score().get(), self.ability()).cite(SOURCE);
        skill.other(self.other_total, &self.other_total_note);
        let mut plain_ease_factor = Total::written("Ease Factor");
        plain_ease_factor.add(ease_factors::ease_factor(self.item), self.item).cite(SOURCE);
        plain_ease_factor.other(self.other_level, &self.other_level_note);
        let base_days = self.base_days(rulings).value();
        Forge { skill, base_days, plain_ease_factor, gentle_rush: rulings.gentle_rush }
    }

    pub(crate) fn base_days(&self, rulings: &Rulings) -> Total {
        let swapped = ease_factors::has_swapped_load(self.item);
        let reason = if swapped && !rulings.official_loads {
            "as the source prints it; the core rules have the Loads of full metal scale and full chain mail the other way round"
        } else {
            "1 day for each point of Load; making the item lighter saves no time"
        };
        let mut days = Total::written("Usual days for this item");
        days.add(self.plain(rulings).load, "The plain item's Load")
            .why(reason)
            .changed_by_ruling(swapped && rulings.official_loads)
            .cite(SOURCE);
        days.at_least(1, "At least a day");
        days
    }

    pub(crate) fn check(&self, rulings: &Rulings) -> Vec<Warning> {
        let mut warnings = Vec::new();
        self.check_quality_points(rulings, &mut warnings);
        let best_score = self.smith.weaponsmithing.max(self.smith.blacksmithing).get();
        if self.budget() > 0 && best_score < SCORE_FOR_VIRTUE {
            warnings.push(Warning::new(
                "legendary-smithing",
                "A Legendary Smith needs a score of 5 in Weaponsmithing or Blacksmithing.",
            ));
        }
        if self.has_scores() && self.fewest_days(rulings).number() > LIFETIME.number() {
            warnings.push(Warning::new(
                "smithing",
                "The work takes more than a lifetime of 70 years. Each point more on the Forge Total, or off the Ease Factor, halves the time.",
            ));
        }
        warnings
    }
}
