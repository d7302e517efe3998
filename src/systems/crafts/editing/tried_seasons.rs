//! Seasons that are in the ledger only as a trial.

use std::mem::take;

use crate::{
    Document,
    input::{Refusal, Text},
    systems::crafts::ledger::{Season, SeasonTrial},
};

impl Document {
    /// They begin with the craftsman as the other pages have him.
    pub(crate) fn try_seasons(&mut self, seasons: Vec<Season>, what: &str) -> Result<(), Refusal> {
        self.ledger.room_for(seasons.len())?;
        let replay = self.replay();
        let unrecorded = self.unrecorded(&replay);
        if replay.accounts.is_empty() {
            self.ledger.opening = self.business();
        } else {
            self.stand_as(replay.today.business.clone());
        }
        let mut seasons = seasons.into_iter().map(|season| Season { tried: true, ..season });
        let mut first = seasons.next().unwrap_or_default();
        let own = std::mem::replace(&mut first.revision, unrecorded.clone());
        own.corrections.iter().try_for_each(|it| first.revision.corrections.push(it.clone()))?;
        // Its situation has any trouble that they bring.
        first.smooth_turnover = true;
        self.ledger.extend([first].into_iter().chain(seasons).collect());
        self.ledger.trial = SeasonTrial { what: Text::clipped(what), unrecorded };
        Ok(())
    }

    pub(crate) fn keep_tried_seasons(&mut self) {
        self.ledger.seasons.iter_mut().for_each(|season| season.tried = false);
        self.ledger.trial = SeasonTrial::default();
    }

    pub(crate) fn put_back_tried_seasons(&mut self) {
        self.ledger.drop_tried();
    }

    /// Once the last of them is gone, what had been changed before they began is unrecorded again.
    pub(super) fn end_season_trial(&mut self) {
        if self.ledger.trial != SeasonTrial::default() && !self.ledger.has_trial() {
            let mut business = self.business();
            take(&mut self.ledger.trial).unrecorded.apply(&mut business);
            self.stand_as(business);
        }
    }
}
