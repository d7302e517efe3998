use super::{Quality, Rulings, cite};
use crate::{
    explain::{Step, Total, words::Signed},
    input::Choice,
};

/// What decides how much an item can take.
#[derive(Clone, Copy)]
pub(crate) struct Build {
    pub quality: Quality,
    /// Wondrous, or enchanted by a magus.
    pub supernatural: bool,
    pub size: i32,
    pub lock: bool,
}

impl Build {
    pub fn damage_levels(self, rulings: &Rulings) -> Total {
        let mut levels = Total::written("Damage levels");
        let (base, label) = match self.quality {
            _ if self.supernatural => (5, "Supernatural"),
            Quality::Shoddy => (1, self.quality.label()),
            Quality::Standard => (2, self.quality.label()),
            Quality::Superior => (3, self.quality.label()),
            Quality::Excellent => (4, self.quality.label()),
        };
        levels.add(base, label).cite(cite::DAMAGE);
        // The table lists Size +5 in two rows.
        let ruled = self.size == 5 && rulings.size_five_triples;
        let multiplier = match self.size {
            ..=1 => 1,
            5 if ruled => 3,
            2..=5 => 2,
            6..=8 => 3,
            _ => 4,
        };
        levels
            .apply(Step::Times(multiplier), &format_args!("Size {}", Signed(self.size)))
            .ruled(ruled);
        if self.lock {
            levels.apply(Step::Times(2), &"A lock").cite(cite::LOCKS);
        }
        levels
    }
}
