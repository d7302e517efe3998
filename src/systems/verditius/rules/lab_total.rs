//! The Lab Total, and the time in which it instills the effect.

use super::{CORE_RULES, Enchanting, SOURCE};
use crate::{
    explain::{Step, Total, div_up, fewest_points, words::count},
    systems::Rulings,
};

pub(super) const MAX_RUNES: i32 = 2;
const RUNE_BONUS: i32 = 3;
pub(super) const SAFE_BONUS: i32 = 5;
pub(super) const RISKY_BONUS: i32 = 6;

impl Enchanting {
    /// Whether any of the scores that every Lab Total is built on has been entered.
    pub(crate) fn has_scores(&self) -> bool {
        let magus = &self.magus;
        let scores = [
            magus.technique.get(),
            magus.form.get(),
            magus.intelligence.get(),
            magus.magic_theory.get(),
            self.lab_bonus.get(),
            self.other_total.get(),
        ];
        scores.iter().any(|&score| score != 0)
    }

    pub(crate) fn lab_total(&self) -> Total {
        let magus = &self.magus;
        let mut total = Total::written("Lab Total");
        total.add(magus.technique.get(), "Technique");
        total.add(magus.form.get(), "Form");
        total.add(magus.intelligence.get(), "Intelligence");
        total.add(magus.magic_theory.get(), "Magic Theory");
        total.add(self.aura.get(), "Aura").cite(SOURCE);
        total.add_unless_zero(self.lab_bonus.get(), "Laboratory").cite(SOURCE);
        for shape in self.shape_bonuses.iter() {
            total
                .add_unless_zero(shape.bonus.get(), shape.label.or("Shape and Material"))
                .cite(SOURCE);
        }
        let runes = self.runes.get().min(MAX_RUNES);
        total
            .add_unless_zero(RUNE_BONUS * runes, count(runes, "rune"))
            .why("+3 each, two at most")
            .cite(SOURCE);
        if magus.adds_craft {
            total
                .add(magus.craft.get(), "Craft")
                .why("the magus has the Virtue that adds Craft")
                .cite(SOURCE);
        } else if magus.craft.get() > 0 {
            total.not_counted("Craft").why("the magus lacks the Virtue that adds Craft");
        }
        let safe = self.safe_pawns.get();
        let risky = self.risky_pawns.get();
        total
            .add_unless_zero(SAFE_BONUS * safe, count(safe, "safe pawn"))
            .why("+5 each")
            .cite(SOURCE);
        total
            .add_unless_zero(RISKY_BONUS * risky, count(risky, "risky pawn"))
            .why("+6 each; each also adds a die to the roll for problems")
            .cite(SOURCE);
        total.other(self.other_total, &self.other_total_note);
        total
    }

    pub(super) fn effect_level(&self, label: &'static str) -> Total {
        let mut level = Total::written(label);
        level.add(self.level.get(), "Effect level");
        level.other(self.other_level, &self.other_level_note);
        level.at_least(1, "Never below 1");
        level
    }

    /// The effect's level, less Verditius Magic unless a ruling subtracts that score later.
    fn level_to_beat(&self, rulings: &Rulings) -> Total {
        let mut level = self.effect_level("Lab Total for one season");
        if !rulings.verditius_subtracted_last {
            level
                .add_unless_zero(-self.magus.verditius_magic.get(), "Verditius Magic")
                .cite(SOURCE);
        }
        level.at_least(1, "Never below 1");
        level
    }

    /// The Lab Total needed to finish in one season.
    pub(crate) fn total_needed(&self, rulings: &Rulings) -> Total {
        let mut needed = self.level_to_beat(rulings);
        if self.tries_same_season() {
            needed.apply(Step::Times(3), &"To open and enchant in one season").cite(SOURCE);
        } else {
            needed.apply(Step::Times(2), &"To finish in one season").cite(CORE_RULES);
        }
        if rulings.verditius_subtracted_last {
            needed
                .add_unless_zero(-self.magus.verditius_magic.get(), "Verditius Magic")
                .changed_by_ruling(true)
                .cite(SOURCE);
        }
        needed
    }

    pub(crate) fn shortfall(&self, rulings: &Rulings) -> i32 {
        self.total_needed(rulings).value() - self.lab_total().value()
    }

    /// The points that finish the effect.
    pub(crate) fn points_needed(&self, rulings: &Rulings) -> i32 {
        self.level_to_beat(rulings).value()
    }

    /// The points that each season would give if the Lab Total were `more` higher.
    fn points_with(&self, more: i32, rulings: &Rulings) -> Total {
        let mut points = Total::written("Points each season");
        points.add(self.lab_total().value() + more, "Lab Total");
        let level = self.points_needed(rulings);
        if rulings.verditius_subtracted_last {
            points.add(-level, "Effect level").cite(CORE_RULES);
            points
                .add_unless_zero(self.magus.verditius_magic.get(), "Verditius Magic")
                .changed_by_ruling(true);
        } else {
            points.add(-level, "Effect level, less Verditius Magic").cite(CORE_RULES);
        }
        points.at_least(0, "Never below 0");
        points
    }

    pub(crate) fn points_each_season(&self, rulings: &Rulings) -> Total {
        self.points_with(0, rulings)
    }

    /// How much higher the Lab Total must be to gain any points.
    pub(crate) fn more_to_begin(&self, rulings: &Rulings) -> Option<i32> {
        fewest_points(&|more| self.points_with(more, rulings).value() > 0)
    }

    /// The seasons of work left on the effect, or `None` if it can never be finished.
    pub(crate) fn seasons_needed(&self, rulings: &Rulings) -> Option<i32> {
        let points = self.points_each_season(rulings).value();
        match self.points_needed(rulings) - self.points_gathered() {
            ..=0 => Some(0),
            left => (points > 0).then(|| div_up(left, points)),
        }
    }

    /// The seasons for the opening and the effect, or `None` if the effect can never be finished.
    pub(crate) fn total_seasons(&self, rulings: &Rulings) -> Option<Total> {
        let for_effect = self.seasons_needed(rulings)?;
        let mut seasons = Total::written("Seasons in all");
        if self.finishes_with_opening(rulings) {
            seasons.add(1, "Making the item, opening it and instilling the effect").cite(SOURCE);
            return Some(seasons);
        }
        if !self.has_item() {
            seasons
                .not_counted("Opening the item")
                .why("choose its material and size under Set up");
        } else if self.is_crafty() {
            seasons.add(1, "Making and opening the item").cite(SOURCE);
        } else {
            seasons.add(1, "Opening the item").cite(CORE_RULES);
        }
        seasons
            .add_unless_zero(self.seasons_on_effect().count() as i32, "Seasons already recorded");
        let left = (self.points_needed(rulings) - self.points_gathered()).max(0);
        let needed = count(left, "point");
        let each_season = self.points_each_season(rulings).value();
        seasons
            .add(for_effect, "Instilling the effect")
            .why(format_args!("{needed} at {each_season} a season"))
            .cite(CORE_RULES);
        Some(seasons)
    }

    pub(crate) fn pawn_limit(&self) -> i32 {
        self.pawns_available.map_or(2 * self.magus.magic_theory.get(), |pawns| pawns.get())
    }
}
