//! The difficulty of a design, and what a given difficulty would buy.

use super::{Design, DesignKind, SOURCE, designs::ORDINARY_DIFFICULTY};
use crate::explain::{Total, words::Signed};

const USUAL_TEXT_QUALITY: i32 = 5;

impl Design {
    /// The difficulty before the minimum of 1 is applied.
    fn raw_difficulty(&self) -> Total {
        let mut difficulty = Total::written("Difficulty");
        let base = if self.kind == DesignKind::Item {
            self.base_difficulty.get()
        } else {
            ORDINARY_DIFFICULTY
        };
        difficulty.add(base, "Base difficulty").cite(SOURCE);
        let mut buy = |points: i32, price: i32, label: &str| {
            difficulty
                .add_unless_zero(points * price, format_args!("{label}: {}", Signed(points)))
                .why(format_args!("{price} difficulty for each point"))
                .cite(SOURCE);
        };
        let Self { armour, weapon, book, .. } = self;
        match self.kind {
            DesignKind::Item => {
                buy(self.roll_bonus.get(), 2, "Bonus to rolls");
                buy(self.resistance.get(), 1, "Bonus to resistance");
            }
            DesignKind::Armour => {
                buy(
                    armour.leftover_protection() + armour.extra_protection.get(),
                    1,
                    "Extra protection",
                );
                buy(armour.penalty_cut.get(), 2, "Acting penalty removed");
            }
            DesignKind::Weapon => {
                buy(weapon.acting.get(), 2, "Bonus to the acting total");
                buy(weapon.effect.get(), 2, "Bonus to the effect total");
                buy(-weapon.free_bonus(), 2, "Free bonus from the longer period");
            }
            DesignKind::Text => {
                buy(
                    book.quality.get() - USUAL_TEXT_QUALITY,
                    1,
                    "Quality compared with the usual 5",
                );
                let above_half = book.target.get() - book.author_score.get() / 2;
                buy(above_half.max(0), 1, "Target above half the author's score");
            }
            DesignKind::Treatise | DesignKind::Thesis => buy(book.quality.get(), 1, "Quality"),
            DesignKind::Words | DesignKind::Tune => {
                buy(self.song.bonus.get(), 2, "Performance bonus");
            }
        }
        difficulty.other(self.other_level, &self.other_level_note);
        difficulty
    }

    pub(crate) fn difficulty(&self) -> Total {
        let mut difficulty = self.raw_difficulty();
        difficulty.at_least(1, "Never below 1");
        difficulty
    }

    /// The main benefit that this design would have at `difficulty`, such as "Bonus to rolls +2".
    pub(crate) fn main_benefit_at(&self, difficulty: i32) -> Option<String> {
        let spare = difficulty - self.raw_difficulty().value();
        let bonus = |label, current: i32| {
            Some(format!("{label} {}", Signed(current + spare.div_euclid(2))))
        };
        let amount = |label, current: i32| {
            (current + spare >= 0).then(|| format!("{label} {}", current + spare))
        };
        match self.kind {
            DesignKind::Item => bonus("Bonus to rolls", self.roll_bonus.get()),
            DesignKind::Armour => amount(
                "Protection",
                self.armour.protection.get() + self.armour.extra_protection.get(),
            ),
            DesignKind::Weapon => bonus("Net bonus", self.weapon.net_bonus()),
            DesignKind::Text | DesignKind::Treatise | DesignKind::Thesis => {
                amount("Quality", self.book.quality.get())
            }
            DesignKind::Words | DesignKind::Tune => {
                bonus("Performance bonus", self.song.bonus.get())
            }
        }
    }
}
