//! Changes to the craftsman and staff that no rule brought about.

use super::{MASTER, WorkerNumber};
use crate::{
    explain::words::capitalized,
    input::{Int, List, Lists, Name, Part, Text, record},
    systems::crafts::rules::{Assistant, Craftsman, Workshop},
};

record! {
    pub struct Business {
        pub craftsman: Craftsman,
        pub workshop: Workshop,
    }
}

record! {
    /// One field given a new value.
    pub struct Correction {
        pub worker: WorkerNumber,
        /// The field's path: `craftsman.leadership` for the master, or `craft` for an assistant.
        pub field: Name,
        pub value: Name,
    }
}

record! {
    pub struct Revision {
        pub hired: List<Assistant, 50>,
        pub dismissed: List<WorkerNumber, 50>,
        pub corrections: List<Correction, 500>,
    }
}

// A revision carries single values and the staff, and would pass over any other list.
const _: () = assert!(Business::COUNT == 1 && Assistant::COUNT == 0);

/// Numbers the staff who have no number, counting on from `last`.
pub(crate) fn number(staff: &mut [Assistant], last: &mut i32) {
    for newcomer in staff.iter_mut().filter(|each| each.number.get() == 0) {
        *last += 1;
        newcomer.number = Int::clamped(*last);
    }
}

impl Business {
    pub(crate) fn index_of(&self, worker: WorkerNumber) -> Option<usize> {
        let mut staff = self.workshop.staff.iter();
        staff.position(|each| each.number == worker && worker != MASTER)
    }

    pub(crate) fn name_of(&self, worker: WorkerNumber) -> String {
        match self.index_of(worker) {
            Some(index) => self.workshop.name_of(index),
            None if worker == MASTER => self.craftsman.display_name().into(),
            None => "Someone not on the staff".into(),
        }
    }

    /// The master, and then the staff.
    pub(crate) fn workers(&self) -> Vec<WorkerNumber> {
        let staff = self.workshop.staff.iter().map(|each| each.number);
        [MASTER].into_iter().chain(staff).collect()
    }
}

impl Revision {
    /// Who helps with a job is no lasting change, so it is left out.
    pub(crate) fn between(old: &Business, new: &Business) -> Self {
        let mut revision = Self::default();
        revision.correct(MASTER, old, new);
        for assistant in new.workshop.staff.iter() {
            match old.index_of(assistant.number).map(|index| &old.workshop.staff[index]) {
                Some(was) => {
                    let now = Assistant {
                        elsewhere: was.elsewhere,
                        helps: was.helps,
                        ..assistant.clone()
                    };
                    revision.correct(was.number, was, &now);
                }
                None => _ = revision.hired.push(assistant.clone()),
            }
        }
        let staff = old.workshop.staff.iter().map(|each| each.number);
        revision.dismissed = List::clipped(staff.filter(|&each| new.index_of(each).is_none()));
        revision
    }

    fn correct(&mut self, worker: WorkerNumber, old: &dyn Part, new: &dyn Part) {
        Correction::collect(&mut self.corrections, worker, old, new);
    }

    /// Returns what could not be done. Dismissals make room first, but may be of a newcomer too.
    pub(crate) fn apply(&self, business: &mut Business) -> Vec<String> {
        let mut problems = Vec::new();
        for &worker in self.dismissed.iter() {
            match business.index_of(worker) {
                Some(index) => _ = business.workshop.staff.remove(index),
                None if self.hire_of(worker).is_some() => {}
                None => problems.push("The worker to be dismissed is not on the staff.".into()),
            }
        }
        for newcomer in self.hired.iter().filter(|each| !self.dismissed.contains(&each.number)) {
            if business.workshop.staff.push(newcomer.clone()).is_err() {
                problems.push(format!(
                    "No room for {}: the limit is 50 staff.",
                    newcomer.display_name()
                ));
            }
        }
        for correction in self.corrections.iter() {
            if correction.apply(business).is_none() {
                problems.push(format!(
                    "This change cannot be made: {}.",
                    correction.description(business)
                ));
            }
        }
        problems
    }

    fn hire_of(&self, worker: WorkerNumber) -> Option<&Assistant> {
        self.hired.iter().find(|newcomer| newcomer.number == worker)
    }

    pub(crate) fn description(&self, before: &Business) -> Vec<String> {
        let mut lines = Vec::new();
        for newcomer in self.hired.iter() {
            lines.push(format!("{} hired", newcomer.display_name()));
        }
        for &worker in self.dismissed.iter() {
            let newcomer = self.hire_of(worker).map(|newcomer| newcomer.display_name().into());
            lines.push(format!("{} dismissed", newcomer.unwrap_or_else(|| before.name_of(worker))));
        }
        lines.extend(self.corrections.iter().map(|correction| correction.description(before)));
        lines
    }
}

impl Correction {
    /// Adds the corrections that turn `old` into `new`.
    pub(crate) fn collect(
        corrections: &mut List<Self, 500>,
        worker: WorkerNumber,
        old: &dyn Part,
        new: &dyn Part,
    ) {
        old.differences(new, "", &mut |field, value| {
            let field = Text::clipped(field);
            let value = Text::clipped(value);
            _ = corrections.push(Self { worker, field, value });
        });
    }

    pub(crate) fn is_of_field(&self, other: &Self) -> bool {
        self.worker == other.worker && self.field == other.field
    }

    fn apply(&self, business: &mut Business) -> Option<()> {
        let part: &mut dyn Part = match business.index_of(self.worker) {
            Some(index) => &mut business.workshop.staff[index],
            None => business,
        };
        part.value_at(self.field.get())?.set(self.value.get()).ok()
    }

    /// "Klaus's Leadership: 4"
    pub(crate) fn description(&self, business: &Business) -> String {
        let part: &mut dyn Part = if self.worker == MASTER {
            &mut Business::default()
        } else {
            &mut Assistant::default()
        };
        let value = match part.value_at(self.field.get()) {
            Some(field) => field.control().words_for(self.value.get()),
            None => self.value.get().into(),
        };
        format!("{}'s {}: {value}", business.name_of(self.worker), self.field_name())
    }

    /// "Artes Liberales", or for an Art's score "Creo".
    pub(crate) fn field_name(&self) -> String {
        let mut names = self.field.get().rsplit('.').filter(|&name| name != "score");
        let words = names.next().unwrap_or_default().split('-');
        words.map(capitalized).collect::<Vec<_>>().join(" ")
    }
}
