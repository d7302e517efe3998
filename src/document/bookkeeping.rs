//! Between the ledger and the craftsman on the other pages. He is the ledger's craftsman of today,
//! plus whatever is being tried; only recording a season carries that into the ledger.

use super::{Document, Page};
use crate::{
    explain::Wording,
    input::{Int, Refusal},
    ledger::{Activity, Business, Duty, Job, Replay, Revision, Season},
    rules::crafts::assistants::Help,
};

impl Document {
    pub(crate) fn replay(&self) -> Replay {
        Replay::new(&self.ledger, &self.rulings)
    }

    fn business(&self) -> Business {
        Business { craftsman: self.craftsman.clone(), workshop: self.workshop.clone() }
    }

    /// How the other pages' craftsman differs from the ledger's.
    pub(crate) fn being_tried(&self, replay: &Replay) -> Revision {
        if replay.accounts.is_empty() {
            return Revision::default();
        }
        Revision::between(&replay.today.business, &self.business())
    }

    /// Who is helping with the job in hand stays as it is.
    pub(crate) fn stand_as(&mut self, mut business: Business) {
        for assistant in self.workshop.staff.iter() {
            if let Some(place) = business.place_of(assistant.number) {
                business.workshop.staff[place].elsewhere = assistant.elsewhere;
            }
        }
        (self.craftsman, self.workshop) = (business.craftsman, business.workshop);
    }

    /// To be called after any change to the ledger, with its replay from before that change.
    pub(crate) fn follow_ledger(&mut self, before: &Replay) -> Replay {
        self.ledger.number_staff();
        let after = self.replay();
        if !before.accounts.is_empty() || !after.accounts.is_empty() {
            let mut today = after.today.business.clone();
            self.being_tried(before).apply(&mut today);
            self.stand_as(today);
            let [was, now] = [before, &after].map(|each| each.today.progress_on(&self.wondrous));
            if was != now {
                self.wondrous.progress = Int::clamped(now.unwrap_or(0));
            }
        }
        after
    }

    /// Adds the season that the Workshop or Wondrous page shows, with all that is being tried.
    pub(crate) fn record_season(&mut self, page: Page, replay: &Replay) -> Result<(), Refusal> {
        self.ledger.room_for(1)?;
        let wondrous = page == Page::Wondrous;
        let mut season = Season {
            activity: if wondrous { Activity::Wondrous } else { Activity::Goods },
            goods: self.goods.clone(),
            situation: self.situation.clone(),
            thrift: self.ledger.seasons.last().and_then(|season| season.thrift),
            ..Season::default()
        };
        let helpers = self.shop(Wording::Skipped).helpers(if wondrous {
            Help::Wondrous
        } else {
            Help::Everyone
        });
        self.number_newcomers(replay);
        for (place, assistant) in self.workshop.staff.iter().enumerate() {
            if assistant.is_skilled() && !helpers.contains(&place) {
                let duty = Duty { worker: assistant.number, job: Job::Bench, ..Duty::default() };
                season.duties.push(duty)?;
            }
        }
        if wondrous {
            season.goods.effort.exertion.clear();
            season.wondrous = self.wondrous.clone();
            if replay.today.progress_on(&self.wondrous).is_some() {
                season.wondrous.progress = Int::default();
            } else {
                self.wondrous.progress = Int::default();
            }
            self.wondrous.effort.exertion.clear();
        } else {
            self.goods.effort.exertion.clear();
        }
        self.situation = self.situation.continued();
        if replay.accounts.is_empty() {
            self.ledger.opening = self.business();
        } else {
            season.revision = self.being_tried(replay);
            self.stand_as(replay.today.business.clone());
        }
        self.ledger.seasons.push(season)
    }

    fn number_newcomers(&mut self, replay: &Replay) {
        let mut last = self.ledger.highest_number();
        for assistant in self.workshop.staff.iter_mut() {
            if replay.accounts.is_empty()
                || replay.today.business.place_of(assistant.number).is_none()
            {
                last += 1;
                assistant.number = Int::clamped(last);
            }
        }
    }
}
