//! Everyone in a ledger has a number, by which the seasons refer to that person.

use super::{Ledger, MASTER, WorkerNumber, revision};
use crate::{input::Name, systems::crafts::rules::Assistant};

impl Ledger {
    /// Everyone who was ever on the staff, as they were on arrival.
    pub(crate) fn everyone(&self) -> impl Iterator<Item = &Assistant> {
        let hired = self.seasons.iter().flat_map(|season| season.revision.hired.iter());
        self.opening.workshop.staff.iter().chain(hired)
    }

    pub(crate) fn highest_number(&self) -> i32 {
        self.everyone().map(|each| each.number.get()).max().unwrap_or(0)
    }

    /// The highest staff number, counting people who are gone but whom a season still refers to.
    pub(crate) fn highest_number_mentioned(&self) -> i32 {
        let mut highest = self.highest_number();
        let mut note = |number: WorkerNumber| highest = highest.max(number.get());
        for season in self.seasons.iter() {
            note(season.study.trainer);
            for &worker in season.revision.dismissed.iter() {
                note(worker);
            }
            for correction in season.revision.corrections.iter() {
                note(correction.worker);
            }
            for duty in season.duties.iter() {
                note(duty.worker.max(duty.helps).max(duty.study.trainer));
            }
        }
        highest
    }

    /// Gives each newcomer a unique number, counting on from `last`.
    pub(crate) fn number_staff(&mut self, last: &mut i32) {
        // Seasons that are never borrowed mutably stay quick to compare with their copies.
        if self.everyone().all(|each| each.number != MASTER) {
            return;
        }
        revision::number(&mut self.opening.workshop.staff, last);
        for season in self.seasons.iter_mut() {
            revision::number(&mut season.revision.hired, last);
        }
    }

    /// Removes a worker whose hiring is gone. The worker's pupils and helpers stay, to be flagged.
    pub(crate) fn forget(&mut self, worker: WorkerNumber) {
        for season in self.seasons.iter_mut() {
            season.duties.retain(|duty| duty.worker != worker);
            season.revision.dismissed.retain(|&dismissed| dismissed != worker);
            season.revision.corrections.retain(|correction| correction.worker != worker);
        }
    }

    /// Renames a worker in every season.
    pub(crate) fn rename(&mut self, worker: WorkerNumber, name: &Name) {
        let rename = |staff: &mut [Assistant]| {
            for assistant in staff.iter_mut().filter(|each| each.number == worker) {
                assistant.name = name.clone();
            }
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
