//! A saga has one trial at a time. The trial belongs to a person, and remembers the earlier values
//! of one item's fields, so it must end before the person turns to another item.

use std::sync::Arc;

use super::{Entry, Focus, Kind, Outcome, Saga};
use crate::{
    Page,
    input::{Name, Refusal},
};

impl Entry {
    /// Tried seasons come last in a ledger, so only the last season needs checking.
    fn has_blocking_trial(&self) -> bool {
        let inputs = &self.inputs;
        let has_tried_seasons = inputs.ledger.seasons.last().is_some_and(|season| season.tried);
        (inputs.trial.is_open() || has_tried_seasons)
            && !inputs.trial.is_suspended
            && self.is_active()
    }
}

impl Saga {
    /// The person whose trial is open, leaving aside any that an earlier release left suspended.
    pub(super) fn people_on_trial(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter(|entry| entry.has_blocking_trial())
    }

    /// The people whose figures a page reads, and who are trying something.
    pub(super) fn on_trial_for<'a>(
        &'a self,
        focus: &'a Focus,
    ) -> impl Iterator<Item = &'a Arc<Entry>> {
        let subject = self.get(focus.subject.get());
        let lists_makers = subject.filter(|it| matches!(it.kind, Kind::Order | Kind::Covenant));
        let makers = lists_makers.map(|entry| entry.references()).unwrap_or_default();
        let ids = [focus.subject.get(), focus.companion.get()].into_iter().chain(makers);
        ids.filter_map(|id| self.get(id)).filter(|entry| entry.inputs.has_trial())
    }

    /// The person whose trial the page shows.
    pub fn trial_on(&self, focus: &Focus) -> Option<Arc<Entry>> {
        let on_board = self.people_on_trial().filter(|_| focus.page == Page::Seasons);
        on_board.chain(self.on_trial_for(focus)).next().cloned()
    }

    /// The person whose trial must be kept or put back before anything real is done from this page.
    pub fn trial_in_the_way(&self, focus: &Focus) -> Option<Arc<Entry>> {
        self.trial_on(focus).or_else(|| self.people_on_trial().next().cloned())
    }

    pub fn keep_trial(&mut self, person: &str) -> Result<Outcome, Refusal> {
        let focus = self.trial_focus(&*self.require(person)?);
        let had_newcomer = self.gather(&focus).situation.new_employee;
        self.edit(&focus, &|document| {
            document.keep_trial();
            Ok(())
        })?;
        let has_newcomer = self.gather(&focus).situation.new_employee;
        Ok(Outcome::saying(if has_newcomer && !had_newcomer {
            "The change is kept. A new employee adds 1 to Craft Levels, for this season only."
        } else {
            "The change is kept."
        }))
    }

    pub fn put_back(&mut self, person: &str) -> Result<Outcome, Refusal> {
        let focus = self.trial_focus(&*self.require(person)?);
        self.command(&focus, &|document| Ok(document.put_back())).map(Outcome::saying)
    }

    fn trial_focus(&self, person: &Entry) -> Focus {
        let page = if person.kind == Kind::Magus { Page::Enchantment } else { Page::Wondrous };
        self.focus_on(page, &person.id)
    }

    /// Puts back the person's trial if it was made for another item. Returns a message if it did.
    pub(super) fn end_trial_unless_for(
        &mut self,
        person: &Name,
        item: &Name,
    ) -> Result<String, Refusal> {
        let Some(person) = self.get(person.get()).cloned() else { return Ok(String::new()) };
        if person.trial_item.get().is_empty() || person.trial_item == *item || item.get().is_empty()
        {
            return Ok(String::new());
        }
        self.put_back(person.id())?;
        Ok("The trial for the other item is put back.".into())
    }

    /// Puts back any trial that was made for this item.
    pub(super) fn end_trial_of(&mut self, item: &Entry) -> Result<(), Refusal> {
        let people: Vec<_> =
            self.entries.iter().filter(|it| it.trial_item == item.id).cloned().collect();
        for person in people {
            self.put_back(person.id())?;
        }
        Ok(())
    }
}
