//! Renaming is not an event in one season, so a new name goes to every season.

use crate::{
    Document,
    input::{Key, Name},
    systems::crafts::{ledger::MASTER, rules::ItemNumber},
};

impl Document {
    pub(crate) fn rename_craftsman(&mut self, name: Name) {
        if !self.ledger.seasons.is_empty() {
            self.ledger.rename(MASTER, &name);
        }
        self.craftsman.name = name;
    }

    pub(crate) fn rename_assistant(&mut self, assistant: Key, name: Name) {
        let Some(assistant) = self.workshop.staff.by_key_mut(assistant) else { return };
        // An assistant without a number is in no season, and would be mistaken for the master.
        if !self.ledger.seasons.is_empty() && assistant.number != MASTER {
            self.ledger.rename(assistant.number, &name);
        }
        assistant.name = name;
    }

    /// Renames the wondrous item on screen.
    pub(crate) fn rename_item(&mut self, name: Name) {
        self.rename_numbered_item(self.wondrous.number, &name);
        self.wondrous.name = name;
    }

    /// Renames the wondrous item that this season worked on.
    pub(crate) fn rename_item_of_season(&mut self, season: Key, name: Name) {
        let Some(season) = self.ledger.seasons.by_key_mut(season) else { return };
        season.wondrous.name = name.clone();
        let number = season.wondrous.number;
        self.rename_numbered_item(number, &name);
    }

    fn rename_numbered_item(&mut self, number: ItemNumber, name: &Name) {
        // Items that have no number yet are not the same item.
        if number.get() == 0 {
            return;
        }
        let recorded = self.ledger.seasons.iter_mut().map(|season| &mut season.wondrous);
        let items = recorded.chain(self.set_aside.iter_mut()).chain([&mut self.wondrous]);
        for item in items.filter(|item| item.number == number) {
            item.name = name.clone();
        }
    }
}
