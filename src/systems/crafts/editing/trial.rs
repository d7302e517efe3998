//! Advice that is only being tried. The document shows it, and holds the way back.

use crate::{
    Document, Page, Trial,
    input::{Input, List, Note, Part, Text},
    systems::crafts::{
        advice::routes::Route,
        ledger::{Correction, WorkerNumber},
    },
};

impl Document {
    /// In place of any route that was being tried.
    pub(crate) fn try_route(&mut self, page: Page, route: &Route) {
        self.put_back();
        let (real, setup) = (self.clone(), self.setup(page));
        self.adopt(setup.after(route));
        self.number_newcomers();
        self.mark_as_tried(&real, Text::clipped(&setup.explain(route).steps));
    }

    pub(crate) fn mark_as_tried(&mut self, real: &Self, what: Note) {
        self.trial = Trial::default();
        let mut trial = Trial { what, ..Trial::default() };
        Correction::collect(&mut trial.before, WorkerNumber::default(), self, real);
        for tried in self.workshop.staff.iter() {
            match real.workshop.staff.iter().find(|each| each.number == tried.number) {
                Some(was) => Correction::collect(&mut trial.before, tried.number, tried, was),
                None => _ = trial.hired.push(tried.number),
            }
        }
        self.trial = trial;
    }

    pub(crate) fn keep_trial(&mut self) {
        self.trial = Trial::default();
    }

    /// Other edits made during the trial stay.
    pub(crate) fn put_back(&mut self) {
        let trial = std::mem::take(&mut self.trial);
        self.workshop.staff.retain(|each| !trial.hired.contains(&each.number));
        for was in trial.before.iter() {
            _ = self.value_named_by(was).map(|value| value.set(was.value.get()));
        }
    }

    pub(crate) fn drop_supposed_dice(&mut self) {
        self.goods.effort.exertion.supposed = None;
        self.wondrous.effort.exertion.supposed = None;
    }

    pub(crate) fn without_trial(&self) -> Self {
        let mut real = self.clone();
        real.put_back();
        real
    }

    /// A trial ends by itself once all of it has been undone by hand.
    pub(crate) fn trim_trial(&mut self) {
        let mut trial = std::mem::take(&mut self.trial);
        trial.hired.retain(|&hire| self.workshop.staff.iter().any(|each| each.number == hire));
        let still_tried = |was: &&Correction| {
            self.value_named_by(was).is_some_and(|value| value.text() != was.value.get())
        };
        trial.before = List::clipped(trial.before.iter().filter(still_tried).cloned());
        if trial.is_open() {
            self.trial = trial;
        }
    }

    fn value_named_by(&mut self, correction: &Correction) -> Option<&mut dyn Input> {
        let part: &mut dyn Part = match correction.worker.get() {
            0 => self,
            _ => self.workshop.staff.iter_mut().find(|each| each.number == correction.worker)?,
        };
        part.value_at(correction.field.get())
    }
}
