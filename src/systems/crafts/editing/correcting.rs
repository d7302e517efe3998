//! Changes to the past. An item or a delivery keeps what was recorded, unless that very season is
//! corrected.

use crate::{
    Document,
    input::Key,
    systems::crafts::{
        ledger::{Activity, Progress, RecordedFigures, Replay},
        rules::WondrousItem,
    },
};

impl Document {
    /// Stores the original figures of each season whose result a change elsewhere would alter.
    pub(super) fn keep_recorded_figures(&mut self, before: &Replay) {
        let after = self.replay();
        let earlier = before.ledger().seasons.iter().zip(&before.accounts);
        for (index, ((was, old), new)) in earlier.zip(&after.accounts).enumerate() {
            let season = &self.ledger.seasons[index];
            let is_written_down = season.recorded != RecordedFigures::default();
            if !is_written_down && old.figures == new.figures || season.tried {
                continue;
            }
            if !season.has_work_of(was) || season.recorded == new.figures {
                self.ledger.seasons[index].recorded = RecordedFigures::default();
            } else if !is_written_down {
                self.ledger.seasons[index].recorded = old.figures.clone();
            }
        }
    }

    pub(crate) fn delete_season(&mut self, season: Key) -> String {
        let Some(index) = self.ledger.seasons.index_of(season) else { return String::new() };
        self.ledger.delete(index);
        format!("{} is deleted. No other season has moved.", self.ledger.date(index))
    }

    /// Whether an edit has changed the power of a wondrous item that has seasons in the ledger.
    pub(crate) fn redesigns_wondrous_item(&self, before: &Self) -> bool {
        let old = &before.wondrous;
        let new = &self.wondrous;
        old.number == new.number
            && (old.effect != new.effect || old.uses_per_day != new.uses_per_day)
            && before.replay().today.progress_on(old.number) != Progress::NotBegun
    }

    /// Gives the item's recorded seasons the power that it has now.
    pub(crate) fn correct_wondrous_seasons(&mut self) {
        let WondrousItem { number, effect, uses_per_day, .. } = &self.wondrous;
        for season in self.ledger.seasons.iter_mut() {
            if season.activity == Activity::Wondrous && season.wondrous.number == *number {
                season.wondrous.effect = effect.clone();
                season.wondrous.uses_per_day = *uses_per_day;
            }
        }
    }
}
