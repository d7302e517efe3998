//! A trial: advice or a plan that is applied to the document, and can still be put back.

use crate::{
    Document, Page, Trial,
    explain::words::{joined, listed},
    input::{Input, List, Note, Part, Refusal, Text},
    systems::crafts::{
        advice::routes::Route,
        ledger::{Correction, Season, SeasonTrial, WorkerNumber},
    },
};

impl Document {
    pub(crate) fn has_trial(&self) -> bool {
        self.trial.is_open() || self.ledger.has_trial()
    }

    /// What is being tried, in words.
    pub(crate) fn trial_description(&self) -> String {
        let seasons = if self.ledger.has_trial() { self.ledger.trial.what.get() } else { "" };
        joined(&[seasons, self.trial.what.get()], "; ")
    }

    /// Nothing real may be built on a trial, whether it is this person's or another's in the saga.
    pub(crate) fn require_no_trial(&self) -> Result<(), Refusal> {
        if self.has_trial() || self.today.has_other_trial {
            return Err(Trial::refusal());
        }
        Ok(())
    }

    /// Makes way for a new trial. This person's tried values are put back, and any other trial
    /// must be settled first.
    pub(crate) fn begin_trial(&mut self) -> Result<(), Refusal> {
        self.put_back_values();
        self.require_no_trial()
    }

    pub(crate) fn try_route(&mut self, page: Page, route: &Route) -> Result<(), Refusal> {
        self.begin_trial()?;
        let real = self.clone();
        let setup = self.setup(page);
        self.adopt(setup.after(route));
        self.number_newcomers();
        self.mark_as_tried(&real, Text::clipped(&setup.explain(route).steps));
        Ok(())
    }

    pub(crate) fn try_seasons(
        &mut self,
        seasons: Vec<Season>,
        description: &str,
    ) -> Result<(), Refusal> {
        let unrecorded = self.unrecorded(&self.replay());
        let seasons = seasons.into_iter().map(|season| Season { tried: true, ..season });
        self.enter_seasons(self.ledger.next_date(), seasons.collect())?;
        self.ledger.trial = SeasonTrial { what: Text::clipped(description), unrecorded };
        Ok(())
    }

    pub(crate) fn mark_as_tried(&mut self, real: &Self, what: Note) {
        self.trial = Trial::default();
        let mut trial = Trial { what, ..Trial::default() };
        Correction::collect(&mut trial.before, WorkerNumber::default(), self, real);
        Correction::collect(&mut trial.tried, WorkerNumber::default(), real, self);
        for tried in self.workshop.staff.iter() {
            let number = tried.number;
            let Some(was) = real.workshop.staff.iter().find(|each| each.number == number) else {
                _ = trial.hired.push(number);
                continue;
            };
            Correction::collect(&mut trial.before, number, tried, was);
            Correction::collect(&mut trial.tried, number, was, tried);
        }
        self.trial = trial;
    }

    pub(crate) fn keep_trial(&mut self) {
        self.trial = Trial::default();
        if self.ledger.has_trial() {
            for season in self.ledger.seasons.iter_mut() {
                season.tried = false;
            }
            self.ledger.trial = SeasonTrial::default();
        }
    }

    /// Other edits made during the trial stay. Returns what to tell the player.
    pub(crate) fn put_back(&mut self) -> String {
        let mut overtyped = Vec::new();
        for tried in self.trial.tried.clone().iter() {
            let is_still_tried = self.trial.before.iter().any(|was| was.is_of_field(tried));
            let now = self.value_named_by(tried).filter(|it| it.text() != tried.value.get());
            if let Some(now) = now.filter(|_| is_still_tried) {
                let value = now.control().words_for(&now.text());
                overtyped.push(format!("{} {value}", tried.field_name()));
            }
        }
        self.put_back_values();
        if self.ledger.has_trial() {
            self.ledger.drop_tried();
        }
        match &overtyped[..] {
            [] => "The trial is put back.".into(),
            _ => format!(
                "The trial is put back. Your own edits to the same fields are undone too: {}.",
                listed(&overtyped)
            ),
        }
    }

    pub(crate) fn put_back_values(&mut self) {
        let trial = std::mem::take(&mut self.trial);
        self.workshop.staff.retain(|each| !trial.hired.contains(&each.number));
        for was in trial.before.iter() {
            if let Some(value) = self.value_named_by(was) {
                _ = value.set(was.value.get());
            }
        }
    }

    /// Once the last tried season is gone, the changes from before the trial are unrecorded again.
    pub(super) fn end_season_trial(&mut self) {
        if self.ledger.trial != SeasonTrial::default() && !self.ledger.has_trial() {
            let mut business = self.business();
            std::mem::take(&mut self.ledger.trial).unrecorded.apply(&mut business);
            self.stand_as(business);
        }
    }

    pub(crate) fn drop_supposed_dice(&mut self) {
        self.goods.effort.exertion.supposed = None;
        self.wondrous.effort.exertion.supposed = None;
    }

    pub(crate) fn without_trial(&self) -> Self {
        let mut real = self.clone();
        real.put_back_values();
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
        } else {
            self.trial.is_suspended = trial.is_suspended && self.ledger.has_trial();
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
