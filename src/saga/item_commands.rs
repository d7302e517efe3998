//! Commands that take an item from one page or person to another.

use super::{Entry, Focus, Kind, Outcome, Saga, selection::Role};
use crate::{
    Document, Page,
    explain::words::joined,
    input::{Name, Refusal},
};

impl Saga {
    /// Takes the page's item to the Rolls page.
    pub fn track_item_on(&mut self, focus: &Focus) -> Result<Outcome, Refusal> {
        let id = self.item_on(focus)?;
        self.keep(id.get());
        let mut outcome = self.track(&id)?;
        if focus.page == Page::Workshop {
            outcome.message = format!("{} is added to your items.", self.name_by_id(id.get()));
        }
        Ok(outcome)
    }

    pub fn track(&mut self, item: &Name) -> Result<Outcome, Refusal> {
        self.select(Role::Tracked, item);
        self.ask_about_item()?;
        Ok(Outcome::default().on(Page::Rolls))
    }

    pub(super) fn ask_about_item(&mut self) -> Result<(), Refusal> {
        let focus = self.focus(Page::Rolls);
        let ask = |document: &mut Document| {
            document.rolls.turn_to_item();
            Ok(())
        };
        self.edit(&focus, &ask)
    }

    /// Gives the page's item to a magus, or to a new magus if none is given.
    pub fn enchant(&mut self, from: &Focus, magus: Option<&str>) -> Result<Outcome, Refusal> {
        if let Some(item) = self.enchanted_item_on(from).cloned() {
            return self.open(item.id());
        }
        let document = self.gather(from);
        document.require_no_trial()?;
        let goods = document.goods_of(from.page);
        let item = self.item_on(from)?;
        let magus = match magus {
            Some(id) => self.require(id)?.id.clone(),
            None => self.begin(Kind::Magus),
        };
        let mut entry = Entry::clone(&*self.require(item.get())?);
        let card = self.card_of(&entry);
        self.prepare_to_enchant(&mut entry, &magus);
        entry.draft = false;
        self.put(entry);
        let focus = Focus { page: Page::Enchantment, subject: magus, companion: item };
        let trial_message = self.show(&focus)?.message;
        let advice =
            self.command(&focus, &|document| Ok(document.enchant(card.clone(), goods.clone())))?;
        Ok(Outcome::saying(joined(&[&advice, &trial_message], " ")).on(Page::Enchantment))
    }

    /// Names another craftsman as an item's maker, or another magus as its enchanter.
    pub fn reassign(&mut self, item: &str, person: &str) -> Result<Outcome, Refusal> {
        let item = self.require(item)?;
        let person = self.require(person)?;
        let is_magus = person.kind == Kind::Magus;
        let former = if is_magus { &item.magus } else { &item.maker };
        if !is_magus && *former != person.id && item.inputs.wondrous.number.get() > 0 {
            return Err(Refusal(format!(
                "The ledger of {} has seasons of work on {}, so its maker cannot change.",
                self.name_by_id(former.get()),
                self.name_of(&item)
            )));
        }
        self.end_trial_of(&item)?;
        self.update(item.id(), |item| {
            let card = &mut item.inputs.rolls.item;
            let (id, typed_name) = if is_magus {
                (&mut item.magus, &mut card.enchanter)
            } else {
                (&mut item.maker, &mut card.maker)
            };
            *id = person.id.clone();
            *typed_name = Name::default();
        });
        let verb = if is_magus { "enchanted" } else { "made" };
        Ok(Outcome::saying(format!(
            "{} is now {verb} by {}.",
            self.name_of(&item),
            self.name_of(&person)
        )))
    }
}
