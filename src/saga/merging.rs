//! Merging another saga's entries, one by one. None of the player's entries is replaced here: a
//! version that differs is stored beside the existing one until the player chooses.

use std::sync::Arc;

use super::{
    Entry, Kind, SETTINGS, Saga, Standing,
    revision::{self, standing},
};
use crate::{
    Document,
    input::{Int, Name},
};

/// The incoming entries, sorted by what happened to them.
#[derive(Debug, Default, PartialEq)]
pub struct Intake {
    pub added: Vec<Arc<Entry>>,
    /// The versions that wait for the player's choice.
    pub offered: Vec<Arc<Entry>>,
    /// The entries of which the player has a later version.
    pub older: Vec<Arc<Entry>>,
    /// The entries that the player has in the bin.
    pub in_bin: Vec<Arc<Entry>>,
}

impl Intake {
    pub fn append(&mut self, mut other: Self) {
        self.added.append(&mut other.added);
        self.offered.append(&mut other.offered);
        self.older.append(&mut other.older);
        self.in_bin.append(&mut other.in_bin);
    }
}

impl Saga {
    fn saved(&self, id: &str) -> Option<&Arc<Entry>> {
        self.get(id).filter(|entry| !entry.loose)
    }

    /// Whether this saga has saved any of the other's people or things. Goods with the same
    /// description have the same id in unrelated sagas, so they do not count.
    pub fn shares_entries_with(&self, other: &Self) -> bool {
        let mut candidates =
            other.entries.iter().filter(|it| it.is_person_or_thing() && it.kind != Kind::Goods);
        candidates.any(|entry| self.saved(entry.id()).is_some())
    }

    /// Whether this saga has all of the other's entries unchanged, apart from unedited examples.
    pub fn has_all_of(&self, other: &Self) -> bool {
        let has = |theirs: &Arc<Entry>| match self.saved(theirs.id()) {
            Some(mine) => {
                let is_as_whole = theirs.partial || !mine.partial;
                mine.says_the_same_as(theirs) && mine.deleted == theirs.deleted && is_as_whole
            }
            None => theirs.revision.get().is_empty(),
        };
        let mut entries = other.entries.iter().filter(|entry| entry.kind != Kind::Settings);
        self.rulings() == other.rulings() && entries.all(has)
    }

    pub fn take_in(&mut self, other: &Self) -> Intake {
        let mut intake = Intake::default();
        let is_same_saga = self.shares_entries_with(other);
        if self.is_unused() && !other.settings().loose {
            self.add(&Entry { visiting: false, deleted: false, ..other.settings().clone() }, other);
        } else if is_same_saga && self.rulings() != other.rulings() {
            // A link's settings have no revision, so its rulings are never offered.
            self.take_in_version(&other.get(SETTINGS).expect("always there").clone(), &mut intake);
        }
        if is_same_saga {
            self.catch_up_with(other);
        }
        for theirs in other.entries.iter().filter(|entry| entry.kind != Kind::Settings) {
            if self.saved(theirs.id()).is_some() {
                self.take_in_version(theirs, &mut intake);
            } else if !(theirs.revision.get().is_empty() && theirs.is_blank()) {
                self.add(theirs, other);
                if theirs.is_worth_naming() && theirs.is_active() {
                    intake.added.push(theirs.clone());
                }
            }
        }
        // A blank example comes only if another entry needs it.
        for (_, id) in self.loose_ends() {
            if let Some(needed) = other.get(&id).filter(|_| id != SETTINGS) {
                self.add(needed, other);
            }
        }
        intake
    }

    fn add(&mut self, theirs: &Entry, their_saga: &Self) {
        let mut entry = Entry { loose: true, ..theirs.clone() };
        let number = entry.inputs.wondrous.number;
        let has_number = |mine: &Arc<Entry>| {
            their_saga.get(mine.id()).is_none() && mine.inputs.wondrous.number == number
        };
        // Two people may each have begun an item in the same ledger.
        if number.get() > 0 && self.items_in_ledger(entry.maker.get()).iter().any(has_number) {
            entry.inputs.wondrous.number = Int::default();
        }
        // Earlier releases copied a magus for each item, and kept no note of it.
        if entry.kind == Kind::Magus && entry.id().ends_with(".m") && !entry.own_name().is_empty() {
            let namesake = self.active(Kind::Magus).find(|it| it.own_name() == entry.own_name());
            if let Some(namesake) = namesake
                .filter(|it| it.id().ends_with(".m") && entry.revision.get().ends_with(":1"))
            {
                entry.copy_of = namesake.id.clone();
            }
        }
        self.insert(entry.into());
        self.keep(theirs.id());
    }

    fn take_in_version(&mut self, theirs: &Arc<Entry>, intake: &mut Intake) {
        let Some(mine) = self.get(theirs.id()).cloned() else { return };
        if mine.says_the_same_as(theirs) {
            if mine.partial && !theirs.partial && !mine.has_seasons() {
                self.insert(
                    Entry { loose: false, deleted: mine.deleted, ..Entry::clone(theirs) }.into(),
                );
                intake.added.push(theirs.clone());
            } else if mine.deleted && !theirs.deleted {
                intake.in_bin.push(mine);
            } else if mine.partial && !theirs.partial {
                intake.offered.extend(self.offer(theirs));
            }
            return;
        }
        match standing(&theirs.revision, &mine.revision) {
            _ if theirs.deleted => {}
            // A difference in rolls is not worth a question, so the newer version wins.
            Standing::Newer if theirs.kind == Kind::Rolls => {
                self.insert(Entry { loose: false, ..Entry::clone(theirs) }.into());
            }
            _ if theirs.kind == Kind::Rolls => {}
            Standing::Older if theirs.kind == Kind::Settings => {}
            Standing::Older if mine.deleted => intake.in_bin.push(mine),
            Standing::Older => intake.older.push(theirs.clone()),
            Standing::Newer | Standing::Diverged => intake.offered.extend(self.offer(theirs)),
        }
    }

    /// Stores another version beside the player's own, and returns the stored version.
    pub fn offer(&mut self, theirs: &Entry) -> Option<Arc<Entry>> {
        let is_match = |it: &&Arc<Entry>| it.version_of == theirs.id && it.says_the_same_as(theirs);
        if let Some(waiting) = self.entries.iter().find(is_match) {
            return Some(waiting.clone());
        }
        let id = self.new_id();
        let version =
            Entry { id: id.clone(), version_of: theirs.id.clone(), loose: true, ..theirs.clone() };
        self.insert(version.into());
        self.keep(id.get());
        self.get(id.get()).cloned()
    }

    /// Offers a version that another tab saved while this tab was editing. Both tabs are one
    /// writer, so the version is marked as a separate line of edits.
    pub fn offer_clash(&mut self, theirs: &Entry) {
        let writer = self.new_id();
        let revision = revision::advanced(&Name::default(), writer.get());
        self.offer(&Entry { revision, ..theirs.clone() });
    }

    /// Recovers an edit that storage refused, but that the page's address has kept.
    pub fn recover(&mut self, edited: &Entry, has_been_written_since: bool) {
        let own = self.saved(edited.id()).cloned();
        let mut entry = edited.clone();
        match own {
            Some(own) if own.kind == Kind::Settings => {
                entry = Entry::clone(&own);
                entry.inputs =
                    Document { title: own.inputs.title.clone(), ..edited.inputs.clone() };
            }
            Some(own) if own.says_the_same_as(edited) => return,
            Some(_) if has_been_written_since => return self.offer_clash(edited),
            Some(own) => entry = own.replaced_by(edited),
            None => {}
        }
        self.put(entry);
    }
}
