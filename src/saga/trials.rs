//! A trial holds the way back for one item's fields, so it ends before that item is left.

use super::{Entry, Kind, Saga};
use crate::{
    Document, Page,
    input::{Name, Refusal},
};

impl Saga {
    /// For a person who turns to this item. Returns any news of it.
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
        self.put_back(&person)?;
        Ok("The trial for the other item is put back.".into())
    }

    /// Puts back any trial that was made for this item.
    pub(super) fn end_trial_of(&mut self, item: &Entry) -> Result<(), Refusal> {
        let people: Vec<_> =
            self.entries.iter().filter(|it| it.trial_item == item.id).cloned().collect();
        people.iter().try_for_each(|person| self.put_back(person))
    }

    pub(super) fn put_back(&mut self, person: &Entry) -> Result<(), Refusal> {
        let page = if person.kind == Kind::Magus { Page::Enchantment } else { Page::Wondrous };
        let put_back = |document: &mut Document| {
            document.put_back();
            Ok(())
        };
        self.edit(&self.focus_on(page, &person.id), &put_back)
    }
}
