//! The one way into the ledger. Every button, order and plan that records a season ends here.

use crate::{
    Document,
    input::Refusal,
    systems::{core::Date, crafts::ledger::Season},
};

impl Document {
    /// The date of the craftsman's next season. A first season is the one that the saga has reached.
    pub(crate) fn next_season(&self) -> Date {
        let today = self.first_date();
        let is_in_step =
            self.calendar() == self.ledger.calendar() && today.year == self.ledger.date(0).year;
        let is_newcomer = self.ledger.is_undated() || self.ledger.seasons.is_empty() && is_in_step;
        if is_newcomer { today } else { self.ledger.next_date() }
    }

    /// Enters seasons that follow each other from this date, for the craftsman as shown on screen.
    /// A season that fills a gap in the past uses the craftsman of that time.
    pub(crate) fn enter_seasons(
        &mut self,
        date: Date,
        mut seasons: Vec<Season>,
    ) -> Result<(), Refusal> {
        self.require_no_trial()?;
        let is_past = self.ledger.calendar().is_before(date, self.ledger.next_date());
        let is_opening = self.ledger.seasons.is_empty();
        if let Some(first) = seasons.first_mut().filter(|_| is_opening || !is_past) {
            self.carry_changes_into(first)?;
        }
        self.ledger.enter(date, seasons)
    }

    /// Moves all that has changed since the last season into this one.
    fn carry_changes_into(&mut self, season: &mut Season) -> Result<(), Refusal> {
        let replay = self.replay();
        let turnover = self.turnover(&replay);
        let mut situation = self.situation.clone();
        season.smooth_turnover =
            turnover.hired && !situation.new_employee || turnover.lost && !situation.lost_employee;
        // The replay works out turnover itself, so that taking back a hire removes its penalty.
        if !season.smooth_turnover {
            situation.new_employee &= !turnover.hired;
            situation.lost_employee &= !turnover.lost;
        }
        season.situation = situation;
        self.situation = self.situation.continued();

        let own = std::mem::replace(&mut season.revision, self.unrecorded(&replay));
        for correction in own.corrections.iter() {
            season.revision.corrections.push(correction.clone())?;
        }
        if replay.accounts.is_empty() {
            self.ledger.opening = self.business();
        } else {
            self.stand_as(replay.today.business.clone());
        }
        Ok(())
    }
}
