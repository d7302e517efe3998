//! Everyone in a ledger has a number, by which its seasons refer to him.

use super::{Ledger, MASTER, WorkerNumber, revision};
use crate::{input::Name, systems::crafts::rules::Assistant};

impl Ledger {
    /// All who were ever on the staff, each as he arrived.
    pub(crate) fn everyone(&self) -> impl Iterator<Item = &Assistant> {
        let hired = self.seasons.iter().flat_map(|season| season.revision.hired.iter());
        self.opening.workshop.staff.iter().chain(hired)
    }

    pub(crate) fn highest_number(&self) -> i32 {
        self.everyone().map(|each| each.number.get()).max().unwrap_or(0)
    }

    /// Also of those who are gone from the ledger, while a season still refers to them.
    pub(crate) fn highest_number_mentioned(&self) -> i32 {
        let mut highest = self.highest_number();
        let mut note = |number: WorkerNumber| highest = highest.max(number.get());
        for season in self.seasons.iter() {
            note(season.study.trainer);
            season.revision.dismissed.iter().for_each(|&worker| note(worker));
            season.revision.corrections.iter().for_each(|correction| note(correction.worker));
            for duty in season.duties.iter() {
                note(duty.worker.max(duty.helps).max(duty.study.trainer));
            }
        }
        highest
    }

    /// Gives each newcomer a number of his own, counting on from `last`.
    pub(crate) fn number_staff(&mut self, last: &mut i32) {
        // Left untouched, the seasons still compare at once with their copies.
        if self.everyone().all(|each| each.number != MASTER) {
            return;
        }
        revision::number(&mut self.opening.workshop.staff, last);
        for season in self.seasons.iter_mut() {
            revision::number(&mut season.revision.hired, last);
        }
    }

    /// For someone who is no longer hired at all. His pupils and helpers stay, to be flagged.
    pub(crate) fn forget(&mut self, worker: WorkerNumber) {
        for season in self.seasons.iter_mut() {
            season.duties.retain(|duty| duty.worker != worker);
            season.revision.dismissed.retain(|&dismissed| dismissed != worker);
            season.revision.corrections.retain(|correction| correction.worker != worker);
        }
    }

    /// In every season.
    pub(crate) fn rename(&mut self, worker: WorkerNumber, name: &Name) {
        let rename = |staff: &mut [Assistant]| {
            let own = staff.iter_mut().filter(|each| each.number == worker);
            own.for_each(|each| each.name = name.clone());
        };
        if worker == MASTER {
            self.opening.craftsman.name = name.clone();
        }
        rename(&mut self.opening.workshop.staff);
        for season in self.seasons.iter_mut() {
            rename(&mut season.revision.hired);
            season.revision.corrections.retain(|correction| {
                correction.worker != worker
                    || !matches!(correction.field.get(), "name" | "craftsman.name")
            });
        }
    }
}
