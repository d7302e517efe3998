//! Deleting, restoring and erasing. A move to or from the bin is stored whole or refused.

use super::{
    Id, Library, Saved, Serial, Trouble,
    catalogue::key,
    shelf::{BIN, Text},
    shelving::putting,
};

impl Library {
    /// Moves it to the bin. If it is the open one, that stays on screen, unsaved.
    pub fn delete(&mut self, id: &str) -> Result<Option<Serial>, Trouble> {
        let Some(binned) = self.binning(id) else { return Ok(None) };
        // The removal comes first, to make room.
        self.move_entries(&format!("deleting {}", self.name_of(id)), vec![(key(id), None), binned])
    }

    /// Deletes it without keeping it in the bin, which is the way to make room in a full store.
    pub fn erase(&mut self, id: &str) -> Option<Serial> {
        self.shelf.get(&key(id))?;
        self.change_entries(&format!("erasing {}", self.name_of(id)), vec![(key(id), None)])
    }

    fn name_of(&self, id: &str) -> String {
        self.saved(id).map_or("an entry".into(), |document| document.called().to_owned())
    }

    pub(super) fn binning(&mut self, id: &str) -> Option<(String, Option<Text>)> {
        let text = self.shelf.get(&key(id))?;
        Some((format!("{BIN}{}:{id}", self.new_id().get()), Some(text)))
    }

    /// The names of its entries, last deleted first.
    pub fn bin(&self) -> Vec<Id> {
        self.shelf.names(BIN)
    }

    pub fn binned(&self, name: &str) -> Option<Saved> {
        let text = self.shelf.get(&format!("{BIN}{name}"))?;
        Some(Saved {
            id: name.into(),
            ..Saved::read(name.split_once(':')?.1, text, self.identify_items)
        })
    }

    /// As a copy, if the library has that document again.
    pub fn take_from_bin(&mut self, name: &str) -> Result<Option<Serial>, Trouble> {
        let (Some(saved), Some((_, id))) = (self.binned(name), name.split_once(':')) else {
            return Ok(None);
        };
        self.room_for(1)?;
        let put = match (self.shelf.get(&key(id)), saved.document) {
            (None, _) => (key(id), Some(saved.text)),
            (Some(_), Ok(document)) => putting(&self.copy_of(&document)),
            (Some(_), Err(_)) => (key(self.new_id().get()), Some(saved.text)),
        };
        self.move_entries("restoring from the bin", vec![(format!("{BIN}{name}"), None), put])
    }

    pub fn erase_from_bin(&mut self, names: &[String]) -> Option<Serial> {
        let keys = names.iter().map(|name| format!("{BIN}{name}"));
        let puts = keys.filter(|key| self.shelf.get(key).is_some()).map(|key| (key, None));
        self.change_entries("erasing from the bin", puts.collect())
    }
}
