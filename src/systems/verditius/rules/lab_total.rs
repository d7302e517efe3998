use super::{BORROWED, Enchanting, SOURCE};
use crate::{
    explain::{Step, Total, Warning, div_up, words::count},
    systems::Rulings,
};

pub(super) const MAX_RUNES: i32 = 2;
pub(super) const SAFE_BONUS: i32 = 5;
pub(super) const RISKY_BONUS: i32 = 6;

impl Enchanting {
    pub(crate) fn lab_total(&self) -> Total {
        let (magus, mut total) = (&self.magus, Total::written("Lab Total"));
        total.add(magus.technique.get(), "Technique");
        total.add(magus.form.get(), "Form");
        total.add(magus.intelligence.get(), "Intelligence");
        total.add(magus.magic_theory.get(), "Magic Theory");
        total.add(self.aura.get(), "Aura").cite(SOURCE);
        total.modify(self.lab_bonus.get(), "Laboratory").cite(SOURCE);
        for shape in self.shape_bonuses.iter() {
            total.modify(shape.bonus.get(), shape.label.or("Shape and Material")).cite(SOURCE);
        }
        let runes = self.runes.get().min(MAX_RUNES);
        total.modify(3 * runes, count(runes, "rune")).why("+3 each, two at most").cite(SOURCE);
        if magus.adds_craft {
            total.add(magus.craft.get(), "Craft").why("by the Virtue").cite(SOURCE);
        } else if magus.craft.get() > 0 {
            total.not_counted("Craft").why("it takes a Virtue of its own");
        }
        let (safe, risky) = (self.safe_pawns.get(), self.risky_pawns.get());
        total.modify(SAFE_BONUS * safe, count(safe, "safe pawn")).why("+5 each").cite(SOURCE);
        total
            .modify(RISKY_BONUS * risky, count(risky, "risky pawn"))
            .why("+6 and a die each")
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

    /// The level as the Lab Total meets it.
    fn level_to_beat(&self, rulings: &Rulings) -> Total {
        let mut level = self.effect_level("Total needed");
        if !rulings.verditius_subtracted_last {
            level.modify(-self.magus.verditius_magic.get(), "Verditius Magic").cite(SOURCE);
        }
        level.at_least(1, "Never below 1");
        level
    }

    /// To finish in one season.
    pub(crate) fn total_needed(&self, rulings: &Rulings) -> Total {
        let mut needed = self.level_to_beat(rulings);
        if self.tries_same_season() {
            needed.apply(Step::Times(3), &"In the season of opening").cite(SOURCE);
        } else {
            needed.apply(Step::Times(2), &"In one season").cite(BORROWED);
        }
        if rulings.verditius_subtracted_last {
            needed
                .modify(-self.magus.verditius_magic.get(), "Verditius Magic")
                .ruled(true)
                .cite(SOURCE);
        }
        needed
    }

    pub(crate) fn shortfall(&self, rulings: &Rulings) -> i32 {
        self.total_needed(rulings).value() - self.lab_total().value()
    }

    /// The points gathered in a season, and the points that finish the effect.
    pub(crate) fn pace(&self, rulings: &Rulings) -> (i32, i32) {
        let level = self.level_to_beat(rulings).value();
        let help =
            if rulings.verditius_subtracted_last { self.magus.verditius_magic.get() } else { 0 };
        ((self.lab_total().value() + help - level).max(0), level)
    }

    /// `None` is never.
    pub(crate) fn seasons_needed(&self, rulings: &Rulings) -> Option<i32> {
        let (points, level) = self.pace(rulings);
        (points > 0).then(|| div_up(level, points))
    }

    pub(crate) fn pawn_limit(&self) -> i32 {
        self.pawns_available.map_or(2 * self.magus.magic_theory.get(), |pawns| pawns.get())
    }

    pub(crate) fn check(&self, rulings: &Rulings) -> Vec<Warning> {
        let (magus, obstacle) = (&self.magus, self.crafty_obstacle());
        let pawns = self.safe_pawns.get() + self.risky_pawns.get();
        let shapes: i32 = self.shape_bonuses.iter().map(|shape| shape.bonus.get()).sum();
        let (theory, untrained) = (magus.magic_theory.get(), magus.verditius_magic.get() == 0);
        let controlled = self.seasons.iter().any(|season| !season.control.get().is_empty());
        Warning::those(&[
            (
                self.unreliability_dice(rulings).value() > 50,
                "extra-dice",
                "The limit is 50 dice in one roll.",
            ),
            (
                magus.idiosyncratic && self.extends_nothing(),
                "extends",
                "Only an earlier season's free effect can be extended.",
            ),
            (self.runes.get() > MAX_RUNES, "runes", "At most 2 runes count."),
            (
                untrained && self.risky_pawns.get() > 0,
                "risky-pawns",
                "Only a Verditius magus can use vis the risky way.",
            ),
            (
                self.pawns_available.is_some_and(|spare| pawns > spare.get()),
                "risky-pawns",
                "The safe and risky pawns are more than he has to spare.",
            ),
            (
                pawns > 2 * theory,
                "safe-pawns",
                "The 5th edition allows twice Magic Theory in pawns a season.",
            ),
            (
                shapes > theory,
                "shapes",
                "The 5th edition caps Shape and Material at Magic Theory; this text has no cap.",
            ),
            (magus.crafty.is_some() && obstacle.is_some(), "crafty", obstacle.unwrap_or_default()),
            (
                self.tries_same_season() && self.shortfall(rulings) > 0,
                "crafty",
                "The Lab Total is short of three times the level, so the effect must wait a season, at full cost.",
            ),
            (
                !self.parts.is_empty() && self.full_effect_vis().value() > self.capacity(),
                "crafty",
                "The effect takes more pawns than the item holds.",
            ),
            (
                magus.idiosyncratic && untrained && controlled,
                "verditius",
                "A Control roll needs Verditius Magic.",
            ),
        ])
    }
}
