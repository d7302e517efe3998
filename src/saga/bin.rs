//! Deleting, restoring and erasing. A deleted entry stays where it is, marked, so the entries that
//! refer to it keep their figures and a restored one has its links again.

use std::sync::Arc;

use super::{Entry, Kind, Outcome, Saga, gathering::rolls_id};
use crate::input::Refusal;

impl Saga {
    /// The entries in the bin, with the most recently deleted first.
    pub fn bin(&self) -> Vec<Arc<Entry>> {
        let is_shown = |entry: &&Arc<Entry>| {
            let goes_with_magus =
                self.entries.iter().any(|it| it.deleted && it.laboratory == entry.id);
            entry.deleted && !entry.loose && entry.kind != Kind::Settings && !goes_with_magus
        };
        let mut deleted: Vec<_> = self.entries.iter().filter(is_shown).cloned().collect();
        deleted.sort_by(|one, other| one.edited.get().cmp(other.edited.get()));
        deleted.reverse();
        deleted
    }

    pub fn delete(&mut self, id: &str) -> Result<Outcome, Refusal> {
        let entry = self.require(id)?;
        if entry.deleted {
            return Ok(Outcome::default());
        }
        let name = self.name_of(&entry);
        self.end_trial_of(&entry)?;
        self.move_to_bin(&entry);
        let users: Vec<_> = self.users_of(id).filter(|user| user.is_active()).cloned().collect();
        Ok(Outcome::saying(match &users[..] {
            [] => format!("{name} is in the bin."),
            _ => format!(
                "{name} is in the bin, but is still used by {}, whose figures stay as they are.",
                self.names_of(&users)
            ),
        }))
    }

    /// A laboratory that has no name of its own, and no other use, goes with its magus.
    pub(super) fn move_to_bin(&mut self, entry: &Entry) {
        self.update(entry.id(), |entry| entry.deleted = true);
        self.deselect(entry.id());
        if let Some(laboratory) = self.get(entry.laboratory.get()).cloned()
            && laboratory.given_name().is_empty()
            && self.users_of(laboratory.id()).all(|user| user.deleted)
        {
            self.update(laboratory.id(), |laboratory| laboratory.deleted = true);
            self.deselect(laboratory.id());
        }
    }

    /// Deletes every person and thing, for a document that was in an earlier release's bin.
    pub fn move_all_to_bin(&mut self) {
        for entry in self.entries.clone().iter().filter(|it| it.is_person_or_thing()) {
            if entry.partial {
                // A partial entry only stands for a craftsman who is saved already.
                self.remove(entry.id());
            } else {
                self.adjust(entry.id(), |entry| entry.deleted = true);
            }
        }
    }

    /// Takes an entry out of the bin. A restored draft is listed like any other entry.
    pub fn restore(&mut self, id: &str) -> Result<Outcome, Refusal> {
        let entry = self.require(id)?;
        if !entry.deleted {
            return Ok(Outcome::default());
        }
        if entry.kind == Kind::Stock {
            return Ok(self.exchange_stock_with(&entry));
        }
        self.update(entry.laboratory.get(), |laboratory| laboratory.deleted = false);
        self.update(id, |entry| {
            entry.deleted = false;
            entry.draft = false;
        });
        Ok(Outcome::saying(format!("{} is back in your saga.", self.name_of(&entry))))
    }

    /// Erases entries for good, apart from any that another entry still needs.
    pub fn erase(&mut self, ids: &[&str]) -> Result<Outcome, Refusal> {
        let asked: Vec<_> = ids.iter().filter_map(|id| self.get(id).cloned()).collect();
        let laboratories = asked.iter().filter_map(|magus| self.get(magus.laboratory.get()));
        let mut to_erase = asked.clone();
        to_erase.extend(laboratories.filter(|laboratory| laboratory.deleted).cloned());
        // An entry that stays may in turn need another.
        loop {
            let is_erased = |id: &str| to_erase.iter().any(|entry| entry.id() == id);
            let staying = self
                .entries
                .iter()
                .filter(|it| !it.loose && it.kind != Kind::Rolls && !is_erased(it.id()));
            let needed: Vec<_> = staying.flat_map(|entry| entry.references()).collect();
            let is_needed = |entry: &Entry| {
                needed.contains(&entry.id())
                    || self.worked_on_by(entry).any(|it| !is_erased(it.id()))
            };
            let next: Vec<_> = to_erase.iter().filter(|entry| !is_needed(entry)).cloned().collect();
            let count = to_erase.len();
            to_erase = next;
            if to_erase.len() == count {
                break;
            }
        }
        let staying: Vec<_> = asked
            .into_iter()
            .filter(|entry| !to_erase.iter().any(|it| it.id == entry.id))
            .collect();
        let mut users: Vec<Arc<Entry>> = Vec::new();
        for user in
            staying.iter().flat_map(|it| self.users_of(it.id()).chain(self.worked_on_by(it)))
        {
            if !users.contains(user) {
                users.push(user.clone());
            }
        }
        let still_used = format!(
            "{} cannot be erased while used by {}.",
            self.names_of(&staying),
            self.names_of(&users)
        );
        if to_erase.is_empty() && !staying.is_empty() {
            return Err(Refusal(still_used));
        }
        for entry in &to_erase {
            self.carry_over_payments(entry)?;
            self.remove(entry.id());
            self.remove(&rolls_id(&entry.id));
        }
        let erased = "Erased. Once this page closes, that is final.";
        Ok(Outcome::saying(if staying.is_empty() {
            erased.into()
        } else {
            format!("{erased} {still_used}")
        }))
    }
}
