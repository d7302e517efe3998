//! Two versions of one document. Neither is dropped until she chooses, and then only to the bin.

use std::sync::Arc;

use super::{
    Library, Serial, Trouble,
    catalogue::{key, write},
    shelving::putting,
};
use crate::{Document, input::Name};

/// A line for each clash: the document's id, a space, and the id that its other version took.
const CLASHES: &str = "officina:clashes";

/// Where the other version is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Between {
    /// On screen, from a link or bookmark.
    Link,
    /// In a backup that was just imported.
    Backup,
    /// In the library too: it was edited apart from the first.
    Edits,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rivalry {
    pub between: Between,
    /// The library's.
    pub mine: Arc<Document>,
    pub theirs: Arc<Document>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Mine,
    Theirs,
    Both,
}

impl Rivalry {
    /// `None` if their dates do not tell. One without a date has not been edited since dates were kept.
    pub fn newer(&self) -> Option<Side> {
        let (mine, theirs) = (self.mine.edited.get(), self.theirs.edited.get());
        (mine != theirs).then_some(if mine > theirs { Side::Mine } else { Side::Theirs })
    }
}

impl Library {
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let rivalry = |between, id: &str, theirs: Option<Arc<Document>>| {
            let (theirs, mine) = (theirs?, self.saved(id)?);
            Some(Rivalry { between, mine, theirs })
        };
        let linked = self.is_beside_its_entry().then(|| self.open.document.clone());
        let mut all = Vec::from_iter(rivalry(Between::Link, self.open_id(), linked));
        let clashes = self.shelf.get(CLASHES).unwrap_or_default();
        for (id, other) in clashes.lines().filter_map(|line| line.split_once(' ')) {
            all.extend(rivalry(Between::Edits, id, self.saved(other)));
        }
        for theirs in &self.incoming {
            all.extend(rivalry(Between::Backup, theirs.id.get(), Some(theirs.clone())));
        }
        all
    }

    /// Stores a version under an id of its own, and notes the clash.
    pub(super) fn fork(&mut self, version: &Document) -> Document {
        let fork = Document { id: self.new_id(), ..version.clone() };
        self.shelf.put(&key(fork.id.get()), Some(write(&fork)));
        let clashes = self.shelf.get(CLASHES).unwrap_or_default();
        let clashes = format!("{clashes}{} {}\n", version.id.get(), fork.id.get());
        self.shelf.put(CLASHES, Some(clashes.into()));
        fork
    }

    pub(super) fn fork_open(&mut self) {
        let version = self.open.document.clone();
        let fork = self.fork(&version);
        self.history.move_to(&version.id, &fork.id);
        (self.open.entry, self.open.saved) = (Some(write(&fork)), true);
        self.open.document = fork.into();
        self.remember_open();
    }

    /// Does nothing if either version has changed since she was asked.
    pub fn settle(&mut self, rivalry: &Rivalry, side: Side) -> Result<Option<Serial>, Trouble> {
        if !self.rivalries().contains(rivalry) {
            return Ok(None);
        }
        let Rivalry { between, mine, theirs } = rivalry;
        let (mut puts, mut kept) = (Vec::new(), mine.id.clone());
        if *between == Between::Edits {
            puts.push(self.without_clash(&theirs.id));
        }
        match (side, between) {
            (Side::Mine, Between::Edits) => {
                puts.push((key(theirs.id.get()), None));
                puts.extend(self.binning(theirs.id.get()));
            }
            (Side::Mine, _) => {}
            (Side::Theirs, _) => {
                puts.extend((*between == Between::Edits).then(|| (key(theirs.id.get()), None)));
                puts.push(putting(&Document { id: mine.id.clone(), ..Document::clone(theirs) }));
                puts.extend(self.binning(mine.id.get()));
            }
            (Side::Both, _) => {
                let mut copy = self.copy_of(theirs);
                if theirs.called() != mine.called() {
                    copy.title = theirs.title.clone();
                }
                if *between == Between::Edits {
                    copy.id = theirs.id.clone();
                }
                puts.push(putting(&copy));
                kept = copy.id;
            }
        }
        let was_on_screen = *between != Between::Backup && self.open.document.id == theirs.id;
        let step = self.move_entries(&format!("the choice of {}", mine.called()), puts)?;
        self.incoming.retain(|waiting| *between != Between::Backup || waiting != theirs);
        if was_on_screen {
            _ = self.open_saved(kept.get());
        }
        Ok(step)
    }

    fn without_clash(&self, fork: &Name) -> (String, Option<super::shelf::Text>) {
        let clashes = self.shelf.get(CLASHES).unwrap_or_default();
        let others =
            clashes.split_inclusive('\n').filter(|line| !line.trim_end().ends_with(fork.get()));
        let others: String = others.collect();
        (CLASHES.into(), (!others.is_empty()).then(|| others.into()))
    }
}
