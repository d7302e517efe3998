//! The seasons that have been worked. They keep their Lab Total, points, vis and Unreliability.

use std::mem;

use super::{Enchanting, ItemSeason, unreliability::Problem};
use crate::{
    input::{Choice, Int, Refusal},
    systems::Rulings,
};

impl Enchanting {
    /// Adds a season, and moves the Unreliability roll and its results into it.
    pub(crate) fn add_season(&mut self, rulings: &Rulings) -> Result<(), Refusal> {
        let season = self.take_rolls(rulings);
        self.seasons.push(season)
    }

    /// Adds a season of work on the effect, with its Lab Total, points, vis and Unreliability roll.
    pub(crate) fn record_season(&mut self, rulings: &Rulings) -> Result<(), Refusal> {
        let refuse = |text: &str| Err(Refusal(text.into()));
        if !self.has_scores() {
            return refuse("Enter the effect's level and the magus's scores first.");
        }
        if self.seasons_needed(rulings) == Some(0) {
            return refuse("The effect is finished.");
        }
        if self.unreliability_roll(rulings).is_some() && self.unreliability_total(rulings).is_none()
        {
            return refuse("Roll the season's Unreliability first.");
        }
        if self.problem_roll(rulings).is_some() && self.rolled_problem(rulings).is_none() {
            return refuse("Roll the problem die first.");
        }
        let season = ItemSeason {
            lab_total: Some(Int::clamped(self.lab_total().value())),
            points: Int::clamped(self.points_each_season(rulings).value()),
            safe_pawns: self.safe_pawns,
            risky_pawns: Int::clamped(self.risky_pawns.get()),
            ..self.take_rolls(rulings)
        };
        self.seasons.push(season)
    }

    fn rolled_problem(&self, rulings: &Rulings) -> Option<Problem> {
        Some(Problem::ALL[self.problem_roll(rulings)?.read(&self.problem).index()?])
    }

    fn take_rolls(&mut self, rulings: &Rulings) -> ItemSeason {
        let mut season = ItemSeason {
            rolled_total: self.unreliability_total(rulings).map(Int::clamped),
            rolled_problem: self.rolled_problem(rulings),
            ..ItemSeason::default()
        };
        if let Some(total) = self.extra_enchantment(rulings) {
            season.unreliability_total = Int::clamped(total);
            season.unreliability_dice = Int::clamped(self.unreliability_dice(rulings).value());
        }
        season.unreliability = mem::take(&mut self.unreliability);
        season.problem = mem::take(&mut self.problem);
        season
    }

    pub(crate) fn seasons_on_effect(&self) -> impl Iterator<Item = &ItemSeason> {
        self.seasons.iter().filter(|season| season.lab_total.is_some())
    }

    pub(crate) fn points_gathered(&self) -> i32 {
        self.seasons_on_effect().map(|season| season.points.get()).sum()
    }
}
