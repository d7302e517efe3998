//! A change of score that must leave earlier rolls alone.

use crate::{Document, input::Score};

impl Document {
    /// A season whose Control roll is thrown keeps the score that it was thrown with.
    pub(super) fn set_verditius_magic(&mut self, score: Score) {
        let work = &mut self.verditius;
        for season in work.seasons.iter_mut().filter(|each| !each.control.get().is_empty()) {
            season.verditius_magic.get_or_insert(work.magus.verditius_magic);
        }
        work.magus.verditius_magic = score;
    }
}
