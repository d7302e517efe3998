//! Scribes who are not magi, and their supervision.

use super::{SOURCE, Saga};
use crate::{
    dice::{Check, Dice, Faces, Odds, Roll, Rolled, odds},
    explain::Total,
    input::{Characteristic, Int, Name, Score, record},
    systems::Rulings,
};

const EASE_FACTOR: i32 = 6;
const QUALITY_LOST: i32 = 9;

record! {
    /// A scribe, and the book that is being copied, written or glossed.
    pub struct Scribe {
        pub name: Name,
        pub intelligence: Characteristic,
        pub magic_theory: Score,
        pub quality: Int<0, 99, 12>,
        pub seasons: Int<1, 50, 1>,
        pub faces: Faces,
    }
}

/// Returns 1 if the season's roll fails, and otherwise 0.
fn roll_season(dice: &mut dyn Dice, check: Check) -> Rolled<usize> {
    let rolled = check.total(dice, "Season", EASE_FACTOR)?;
    Ok((rolled.botches > 0 || rolled.value < EASE_FACTOR).into())
}

impl Scribe {
    pub(crate) fn modifier(&self, saga: &Saga) -> Total {
        let mut modifier = Total::written("Roll modifier");
        modifier.add(self.intelligence.get(), "Intelligence").cite(SOURCE);
        modifier.add(self.magic_theory.get(), "Magic Theory").cite(SOURCE);
        saga.modifiers.scribes.add_to(&mut modifier);
        modifier
    }

    fn check(&self, saga: &Saga, rulings: &Rulings) -> Check {
        let modifier = self.modifier(saga).value();
        if rulings.scribes_roll_stress {
            Check::stress(modifier, 1)
        } else {
            Check::simple(modifier)
        }
    }

    /// The book's quality after each number of failed seasons.
    pub(crate) fn qualities(&self) -> Vec<String> {
        let after = |failures: i32| {
            format!("Quality {}", (self.quality.get() - QUALITY_LOST * failures).max(0))
        };
        (0..=self.seasons.get()).map(after).collect()
    }

    /// This roll has too many combinations for `Roll::odds`, so `failures` gives its odds.
    pub(crate) fn roll(&self, saga: &Saga, rulings: &Rulings) -> Roll {
        let check = self.check(saga, rulings);
        let seasons = self.seasons.get();
        Roll::new(self.qualities(), move |dice| {
            (0..seasons).map(|_| roll_season(dice, check)).sum()
        })
    }

    /// The odds of each number of failures in that many seasons.
    pub(crate) fn failures(&self, seasons: i32, saga: &Saga, rulings: &Rulings) -> Odds {
        let one_season = odds(&|dice| roll_season(dice, self.check(saga, rulings)));
        (0..seasons).fold(Odds::certain(0), |so_far, _| {
            so_far.with(&one_season, &|earlier, latest| earlier + latest)
        })
    }
}

impl Saga {
    pub(crate) fn scribes_supervised(&self) -> Total {
        let mut scribes = Total::written("Can be supervised");
        let leadership = self.supervisor_leadership.unwrap_or(self.leadership);
        scribes.add(1, "Any magus can supervise 1 scribe").cite(SOURCE);
        scribes.add(leadership.get(), "Leadership").cite(SOURCE);
        scribes
    }

    /// The magus supervises from the top of the list.
    pub(crate) fn is_supervised(&self, index: usize) -> bool {
        self.supervising && (index as i32) < self.scribes_supervised().value()
    }
}
