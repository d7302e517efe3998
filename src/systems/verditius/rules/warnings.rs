//! The rules that an enchantment can break.

use super::{Enchanting, lab_total::MAX_RUNES};
use crate::{explain::Warning, systems::Rulings};

impl Enchanting {
    pub(crate) fn check(&self, rulings: &Rulings) -> Vec<Warning> {
        let magus = &self.magus;
        let theory = magus.magic_theory.get();
        let is_untrained = magus.verditius_magic.get() == 0;
        let obstacle = self.crafty_obstacle();
        let pawns = self.mix().pawns();
        let shapes: i32 = self.shape_bonuses.iter().map(|shape| shape.bonus.get()).sum();
        let tries_control = self.seasons.iter().any(|season| !season.control.get().is_empty());
        Warning::for_broken_rules(&[
            (
                self.unreliability_dice(rulings).value() > 50,
                "extra-dice",
                "The limit is 50 dice in one roll. Use fewer tricks.",
            ),
            (
                magus.idiosyncratic && self.has_invalid_extension(),
                "extends",
                "A season can extend only an earlier season that gave an effect of the magus's choice. Enter that season's number, or 0.",
            ),
            (self.runes.get() > MAX_RUNES, "runes", "Only 2 runes count. Remove the others."),
            (
                is_untrained && self.runes.get() > 0,
                "runes",
                "Runes need Verditius Magic. Enter the score under Set up.",
            ),
            (
                is_untrained && self.risky_pawns.get() > 0,
                "risky-pawns",
                "Risky pawns need Verditius Magic. Enter the score under Set up, or use safe pawns.",
            ),
            (
                self.pawns_available.is_some_and(|available| pawns > available.get()),
                "risky-pawns",
                "The safe and risky pawns come to more than “Vis available for tricks”, under Vis. Use fewer pawns, or raise that number.",
            ),
            (
                pawns > 2 * theory,
                "safe-pawns",
                "The safe and risky pawns come to more than twice Magic Theory, which is the 5th edition's limit for a season. Use fewer pawns.",
            ),
            (
                shapes > theory,
                "shapes",
                "The Shape and Material bonuses come to more than Magic Theory. They all count here, but the 5th edition would cap them.",
            ),
            (obstacle.is_some(), "crafty", obstacle.unwrap_or_default()),
            (
                self.tries_same_season() && !self.finishes_with_opening(rulings),
                "crafty",
                "The Lab Total is too low to open and enchant the item in one season. The effect is instilled afterwards, and costs its full vis.",
            ),
            (
                self.has_item() && self.full_effect_vis().value() > self.capacity(),
                "part-material",
                "The effect takes more pawns than the item holds. Choose a larger item or a richer material.",
            ),
            (
                magus.idiosyncratic && is_untrained && tries_control,
                "verditius",
                "A Control roll needs Verditius Magic. Enter the score under Set up.",
            ),
        ])
    }
}
