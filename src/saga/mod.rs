//! A saga: its people and things, each entered once.
//!
//! A page works on a [`Document`](crate::Document) that is gathered from the entries on screen,
//! and an edit goes back to the entries that own what was edited. Nothing here needs a browser.

mod actors;
mod beginning;
mod bin;
mod books;
mod clients;
mod commands;
mod differences;
mod entry;
mod examples;
mod excerpt;
mod gathering;
mod item_commands;
mod items;
mod kind;
mod laboratories;
mod merging;
mod names;
mod orders;
mod revision;
pub mod seasons;
mod selection;
mod splitting;
mod storing;
mod trials;
mod versions;

use std::sync::Arc;

pub use commands::Outcome;
pub use differences::Difference;
pub use entry::{Entry, is_valid_id};
pub use kind::Kind;
pub use merging::Intake;
pub use revision::Standing;
pub use selection::{Focus, MOST_SELECTIONS, Selected};
pub use storing::Edit;
pub use versions::{Choice, Question, Reason};

use crate::{
    input::{Name, Refusal},
    systems::Rulings,
};

/// The id of the entry that holds a saga's name, rulings and aura.
pub const SETTINGS: &str = "saga";
/// The id of the entry that holds a saga's stock of vis and its closed years.
const STOCK: &str = "vis";

/// Who is editing, and when. The caller supplies it, so that a saga needs no clock and no dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Author {
    /// The name under which edits are counted in an entry's revision.
    pub writer: String,
    /// The time of the edit, in ISO 8601 and UTC.
    pub now: String,
    /// The prefix of each new id.
    pub id_prefix: String,
    pub ids_given: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Saga {
    /// The entries, sorted by id. The settings are always among them.
    entries: Vec<Arc<Entry>>,
    /// What the pages have shown, the latest first.
    pub selections: Vec<Selected>,
    pub author: Author,
}

impl Default for Saga {
    fn default() -> Self {
        let settings = Entry { loose: true, ..Entry::blank(Kind::Settings, SETTINGS) };
        Self { entries: vec![settings.into()], selections: Vec::new(), author: Author::default() }
    }
}

impl Saga {
    pub fn with_rulings(rulings: &Rulings) -> Self {
        let mut saga = Self::default();
        saga.adjust(SETTINGS, |settings| settings.inputs.rulings = rulings.clone());
        saga
    }

    /// Skips entries without an id, and those whose id and kind disagree about being the settings.
    pub fn of(entries: impl IntoIterator<Item = Entry>) -> Self {
        let mut saga = Self::default();
        for entry in entries {
            if !entry.id().is_empty() && (entry.id() == SETTINGS) == (entry.kind == Kind::Settings)
            {
                saga.insert(Entry { loose: false, ..entry }.into());
            }
        }
        saga
    }

    pub fn entries(&self) -> &[Arc<Entry>] {
        &self.entries
    }

    fn position(&self, id: &str) -> Result<usize, usize> {
        self.entries.binary_search_by(|entry| entry.id().cmp(id))
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Entry>> {
        self.position(id).ok().map(|index| &self.entries[index])
    }

    /// Finds a command's entry, or refuses, because another tab may have erased the entry.
    fn require(&self, id: &str) -> Result<Arc<Entry>, Refusal> {
        self.get(id).cloned().ok_or_else(|| Refusal("That is no longer in the saga.".into()))
    }

    pub fn settings(&self) -> &Entry {
        self.get(SETTINGS).expect("the settings are never removed")
    }

    pub fn rulings(&self) -> &Rulings {
        &self.settings().inputs.rulings
    }

    /// Whether nothing in the saga has been saved.
    pub fn is_unused(&self) -> bool {
        self.entries.iter().all(|entry| entry.loose)
    }

    /// The entries of this kind that are saved and not in the bin.
    pub fn active(&self, kind: Kind) -> impl Iterator<Item = &Arc<Entry>> {
        self.entries.iter().filter(move |it| it.kind == kind && it.is_active() && !it.loose)
    }

    /// The active entries of this kind, including the unsaved ones of an open link.
    pub fn present(&self, kind: Kind) -> impl Iterator<Item = &Arc<Entry>> {
        let is_present = move |it: &&Arc<Entry>| {
            it.kind == kind && it.is_active() && (!it.loose || it.is_from_link())
        };
        self.entries.iter().filter(is_present)
    }

    /// Inserts or replaces an entry, without counting that as an edit.
    pub fn insert(&mut self, entry: Arc<Entry>) {
        match self.position(entry.id()) {
            Ok(index) => self.entries[index] = entry,
            Err(index) => self.entries.insert(index, entry),
        }
    }

    /// Removes an entry even if others refer to it. Removing the settings resets them.
    pub fn remove(&mut self, id: &str) {
        if id == SETTINGS {
            self.insert(Self::default().entries.remove(0));
        } else if let Ok(index) = self.position(id) {
            self.entries.remove(index);
        }
    }

    fn new_id(&mut self) -> Name {
        loop {
            self.author.ids_given += 1;
            let id = format!("{}{}", self.author.id_prefix, self.author.ids_given);
            if self.get(&id).is_none() {
                return Name::clipped(&id);
            }
        }
    }

    /// Changes an entry without counting that as an edit.
    fn adjust(&mut self, id: &str, change: impl FnOnce(&mut Entry)) {
        if let Ok(index) = self.position(id) {
            change(Arc::make_mut(&mut self.entries[index]));
        }
    }

    /// Edits an entry. An edit that changes nothing is ignored, so that an example stays unsaved.
    fn update(&mut self, id: &str, change: impl FnOnce(&mut Entry)) {
        let Some(old) = self.get(id).cloned() else { return };
        let mut entry = Entry::clone(&old);
        change(&mut entry);
        if entry == *old {
            return;
        }
        // A title stands in for a name, so a new name replaces it.
        if entry.own_name() != old.own_name() && entry.inputs.title == old.inputs.title {
            entry.inputs.title = Name::default();
        }
        self.put(entry);
    }

    /// Saves a new or edited entry.
    fn put(&mut self, mut entry: Entry) {
        // Seasons that are recorded without the earlier ones begin a separate history.
        if entry.partial && entry.has_seasons() {
            entry.partial = false;
            entry.free_from = Default::default();
            entry.revision = Name::default();
        }
        entry.revision = revision::advanced(&entry.revision, &self.author.writer);
        entry.edited = Name::clipped(&self.author.now);
        let id = entry.id.clone();
        let was_from_link = self.get(id.get()).is_some_and(|old| old.is_from_link());
        entry.loose = true;
        self.insert(entry.into());
        self.keep(id.get());
        if was_from_link {
            self.keep_link();
        }
    }

    /// Saves an entry that was only on screen, with all that it needs.
    pub fn keep(&mut self, id: &str) {
        let Some(entry) = self.get(id).filter(|entry| entry.loose).cloned() else { return };
        let Author { writer, now, .. } = self.author.clone();
        self.adjust(id, |entry| {
            entry.loose = false;
            if entry.revision.get().is_empty() {
                entry.revision = revision::advanced(&entry.revision, &writer);
                entry.edited = Name::clipped(&now);
            }
        });
        self.keep(SETTINGS);
        for needed in entry.references() {
            self.keep(needed);
        }
        if !entry.inputs.ledger.seasons.is_empty() {
            for item in self.items_in_ledger(id) {
                self.keep(item.id());
            }
        }
    }

    /// Saves all that came with a link, so that no part of it is left behind.
    pub fn keep_link(&mut self) {
        for entry in self.entries.clone() {
            if entry.is_from_link() {
                self.keep(entry.id());
            }
        }
    }

    /// The saved entries that refer to this one, apart from a craftsman's rolls.
    pub fn users_of<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a Arc<Entry>> {
        let is_user =
            move |it: &&Arc<Entry>| !it.loose && it.kind != Kind::Rolls && it.refers_to(id);
        self.entries.iter().filter(is_user)
    }

    /// Each saved entry that refers to an unsaved or missing entry, with the id that it refers to.
    pub fn loose_ends(&self) -> Vec<(Arc<Entry>, String)> {
        let mut ends = Vec::new();
        for entry in self.entries.iter().filter(|entry| !entry.loose) {
            let is_unsaved = |id: &&str| self.get(id).is_none_or(|needed| needed.loose);
            let unsaved = entry.references().into_iter().chain([SETTINGS]).filter(is_unsaved);
            ends.extend(unsaved.map(|id| (entry.clone(), id.to_owned())));
        }
        ends
    }
}
