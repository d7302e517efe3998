//! Between the ledger and the craftsman on the other pages. He is the ledger's craftsman of today,
//! plus whatever has been changed since; only recording a season carries that into the ledger.

use std::sync::Arc;

use crate::{
    Document,
    systems::crafts::{
        ledger::{Business, Replay, Revision},
        rules::Assistant,
    },
};

/// Who has come or gone since the last season. Those only being tried have not come yet.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Turnover {
    pub hired: bool,
    pub lost: bool,
}

impl Document {
    pub(crate) fn replay(&self) -> Arc<Replay> {
        Replay::of(&self.ledger, &self.rulings)
    }

    pub(crate) fn business(&self) -> Business {
        Business { craftsman: self.craftsman.clone(), workshop: self.workshop.clone() }
    }

    /// How the other pages' craftsman differs from the ledger's.
    pub(crate) fn unrecorded(&self, replay: &Replay) -> Revision {
        if replay.accounts.is_empty() {
            return Revision::default();
        }
        Revision::between(&replay.today.business, &self.business())
    }

    /// The same in words. A trial is left out, because it is not recorded unless it is kept.
    pub(crate) fn unrecorded_changes(&self) -> Vec<String> {
        let replay = self.replay();
        let real = self.trial.is_open().then(|| self.without_trial());
        real.as_ref().unwrap_or(self).unrecorded(&replay).description(&replay.today.business)
    }

    /// Drops those changes, and any trial that was made on top of them.
    pub(crate) fn drop_unrecorded_changes(&mut self) {
        self.put_back_values();
        self.stand_as(self.replay().today.business.clone());
    }

    /// Who is helping with the job in hand stays as it is.
    pub(crate) fn stand_as(&mut self, mut business: Business) {
        for (assistant, &key) in self.workshop.staff.iter().zip(self.workshop.staff.keys()) {
            if let Some(index) = business.index_of(assistant.number) {
                let own = &mut business.workshop.staff[index];
                (own.elsewhere, own.helps) = (assistant.elsewhere, assistant.helps);
                business.workshop.staff.rekey(index, key);
            }
        }
        (self.craftsman, self.workshop) = (business.craftsman, business.workshop);
    }

    /// To be called after any change to the ledger, with its replay from before that change.
    pub(crate) fn follow_ledger(&mut self, before: &Replay) -> Arc<Replay> {
        for gone in before.ledger().everyone().map(|each| each.number) {
            if self.ledger.everyone().all(|each| each.number != gone) {
                self.ledger.forget(gone);
            }
        }
        let after = self.replay();
        if !before.accounts.is_empty() || !after.accounts.is_empty() {
            let mut real = self.trial.is_open().then(|| self.without_trial());
            for document in real.iter_mut().chain([&mut *self]) {
                let mut today = after.today.business.clone();
                // Changes that came with a deleted last season are unrecorded again.
                let deleted = before.ledger().seasons.iter().skip(after.accounts.len());
                for season in deleted.filter(|season| !season.tried) {
                    season.revision.apply(&mut today);
                }
                document.unrecorded(before).apply(&mut today);
                document.stand_as(today);
                document.follow_progress(before, &after);
            }
            if let Some(real) = real {
                self.mark_as_tried(&real, self.trial.what.clone());
            }
        }
        after
    }

    pub(crate) fn turnover(&self, replay: &Replay) -> Turnover {
        let (recorded, staff) = (&replay.today.business.workshop.staff, &self.workshop.staff);
        let lacks = |list: &[Assistant], one: &Assistant| {
            !replay.accounts.is_empty() && list.iter().all(|each| each.number != one.number)
        };
        let is_tried = |one: &Assistant| self.trial.hired.contains(&one.number);
        Turnover {
            hired: staff.iter().any(|one| lacks(recorded, one) && !is_tried(one)),
            lost: recorded.iter().any(|one| lacks(staff, one)),
        }
    }

    /// Ticks the trouble that a change of staff brings, so that the page shows the season as the
    /// ledger will have it.
    pub(crate) fn expect_turnover(&mut self, was: Turnover, replay: &Replay) {
        let now = self.turnover(replay);
        if now.hired != was.hired {
            self.situation.new_employee = now.hired;
        }
        if now.lost != was.lost {
            self.situation.lost_employee = now.lost;
        }
    }
}
