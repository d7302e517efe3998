//! Keeps the ledger and the other pages in step. Those pages show the ledger's latest craftsman,
//! plus any later changes. Only recording a season carries the changes into the ledger.

use std::sync::Arc;

use crate::{
    Document,
    systems::crafts::{
        ledger::{Business, Replay, Revision},
        rules::Assistant,
    },
};

/// Who has come or gone since the last season. A hire that is only on trial does not count.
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

    /// The unrecorded changes in words. A trial is left out, because it is recorded only if kept.
    pub(crate) fn unrecorded_changes(&self) -> Vec<String> {
        let replay = self.replay();
        let real = self.trial.is_open().then(|| self.without_trial());
        real.as_ref().unwrap_or(self).unrecorded(&replay).description(&replay.today.business)
    }

    /// Drops the unrecorded changes, and any trial that was made on top of them.
    pub(crate) fn drop_unrecorded_changes(&mut self) {
        self.put_back_values();
        self.stand_as(self.replay().today.business.clone());
    }

    /// Replaces the craftsman and workshop, but keeps who is helping with the current job.
    pub(crate) fn stand_as(&mut self, mut business: Business) {
        for (assistant, &key) in self.workshop.staff.iter().zip(self.workshop.staff.keys()) {
            if let Some(index) = business.index_of(assistant.number) {
                let own = &mut business.workshop.staff[index];
                own.elsewhere = assistant.elsewhere;
                own.helps = assistant.helps;
                business.workshop.staff.rekey(index, key);
            }
        }
        self.craftsman = business.craftsman;
        self.workshop = business.workshop;
    }

    /// Call this after any change to the ledger, with the replay from before that change.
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
        let recorded = &replay.today.business.workshop.staff;
        let staff = &self.workshop.staff;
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
