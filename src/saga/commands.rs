//! What a command returns, and the commands that open or rename an entry.

use super::{Focus, Kind, SETTINGS, Saga, selection::Role};
use crate::{
    Page,
    input::{Name, Refusal},
    systems::crafts::rules::Item,
};

/// What came of a command.
#[derive(Debug, Default, PartialEq)]
pub struct Outcome {
    /// The message for the player, which may be empty.
    pub message: String,
    /// The page that shows the result.
    pub page: Option<Page>,
}

impl Outcome {
    pub fn saying(message: impl Into<String>) -> Self {
        Self { message: message.into(), page: None }
    }

    pub fn on(self, page: Page) -> Self {
        Self { page: Some(page), ..self }
    }
}

impl Saga {
    /// Shows an entry on its own page.
    pub fn open(&mut self, id: &str) -> Result<Outcome, Refusal> {
        let focus = self.focus_for(&*self.require(id)?);
        match focus.page {
            Page::Rolls => self.track(&focus.companion),
            _ => self.show(&focus),
        }
    }

    /// Shows another subject on the same page.
    pub fn switch_to(&mut self, page: Page, id: &str) -> Result<Outcome, Refusal> {
        self.select(Role::Subject, &self.require(id)?.id.clone());
        Ok(Outcome::default().on(page))
    }

    pub fn show(&mut self, focus: &Focus) -> Result<Outcome, Refusal> {
        let message = self.end_trial_unless_for(&focus.subject, &focus.companion)?;
        self.return_to(focus);
        Ok(Outcome::saying(message).on(focus.page))
    }

    /// Sets the Craft Magic page to what the Workshop makes, at its craftsman's pace.
    pub fn conjure(&mut self, workshop: &Focus) -> Result<Outcome, Refusal> {
        let workshop = self.gather(workshop);
        workshop.require_no_trial()?;
        let magus = self.focus(Page::CraftMagic).subject;
        self.update(magus.get(), |magus| magus.maker = Name::default());
        let focus = self.focus(Page::CraftMagic);
        self.edit(&focus, &|document| {
            document.conjure_goods(&workshop);
            Ok(())
        })?;
        let message = "The goods and the craftsman's Craft are taken from the Workshop page.";
        Ok(Outcome::saying(message).on(Page::CraftMagic))
    }

    /// Gives an entry another name, just as typing it on the entry's own page would.
    pub fn rename(&mut self, id: &str, name: &str) -> Result<Outcome, Refusal> {
        let name = Name::new(name.trim())?;
        let entry = self.require(id)?;
        if name.get() == self.name_of(&entry) {
            return Ok(Outcome::default());
        }
        if entry.kind == Kind::Item {
            let card = entry.card();
            self.store_card(id, card, &Item { name: name.clone(), ..card.clone() })?;
        } else {
            self.edit(&self.focus_for(&entry), &|document| {
                match entry.kind {
                    Kind::Craftsman => document.rename_craftsman(name.clone()),
                    Kind::Magus => document.magus.name = name.clone(),
                    Kind::Laboratory => document.enchantment.laboratory.name = name.clone(),
                    Kind::Covenant => document.covenant.name = name.clone(),
                    Kind::Book => document.book.name = name.clone(),
                    Kind::Order => document.order.name = name.clone(),
                    Kind::Goods => document.goods.custom.name = name.clone(),
                    _ => document.title = name.clone(),
                }
                Ok(())
            })?;
        }
        if self.require(id)?.own_name() == name.get() && !name.get().is_empty() {
            self.update(id, |entry| entry.inputs.title = Name::default());
        }
        Ok(Outcome::default())
    }

    /// Marks a saga as the player's own, or as one that came from somebody else.
    pub fn set_visiting(&mut self, visiting: bool) {
        self.adjust(SETTINGS, |settings| settings.visiting = visiting);
    }

    pub fn set_deleted(&mut self, deleted: bool) {
        self.update(SETTINGS, |settings| settings.deleted = deleted);
    }
}
