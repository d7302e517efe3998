//! A change of score that must leave earlier rolls alone.

use crate::{Document, input::Score};

impl Document {
    /// A season that already has a Control roll keeps the score that the roll was made with.
    pub(super) fn set_verditius_magic(&mut self, score: Score) {
        let work = &mut self.verditius;
        for season in work.seasons.iter_mut().filter(|season| !season.control.get().is_empty()) {
            season.verditius_magic.get_or_insert(work.magus.verditius_magic);
        }
        work.magus.verditius_magic = score;
    }
}
