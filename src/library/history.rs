//! The steps that can be undone. Each document has its own, and the library has its own.

use std::sync::Arc;

use super::{Gesture, shelf::Text};
use crate::{Document, input::Name};

const MOST_STEPS: usize = 100;
/// Every step holds a whole document, so long ledgers get fewer of them.
const MOST_SEASONS: usize = 20_000;

/// Names one step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Serial(u32);

pub(super) struct Step {
    pub serial: Serial,
    /// What it did, in words.
    pub told: String,
    pub change: Change,
    /// What an edit did to other documents, which is undone with it.
    pub beside: Vec<EntryChange>,
}

pub(super) enum Change {
    Edit {
        id: Name,
        before: Arc<Document>,
        after: Arc<Document>,
        /// It brought the document into the library.
        joined: bool,
    },
    Entries(Vec<EntryChange>),
}

/// `None` is an entry that is not there.
pub(super) struct EntryChange {
    pub key: String,
    pub before: Option<Text>,
    pub after: Option<Text>,
}

impl EntryChange {
    pub fn text_at_end(&self, forwards: bool) -> &Option<Text> {
        if forwards { &self.after } else { &self.before }
    }
}

#[derive(Default)]
pub(super) struct History {
    pub done: Vec<Step>,
    pub undone: Vec<Step>,
    /// How the last step was made, while more of the same may still become part of it.
    pub visit: Option<Gesture>,
    last: Serial,
}

impl Step {
    pub fn is_of(&self, document: &Name) -> bool {
        matches!(&self.change, Change::Edit { id, .. } if id == document)
    }

    fn seasons(&self) -> usize {
        match &self.change {
            Change::Edit { before, .. } => before.ledger.seasons.len(),
            Change::Entries(_) => 0,
        }
    }
}

impl History {
    pub fn add(&mut self, told: &str, change: Change) -> Serial {
        self.undone.retain(|step| match &change {
            Change::Edit { id, .. } => !step.is_of(id),
            Change::Entries(_) => matches!(step.change, Change::Edit { .. }),
        });
        (self.last.0, self.visit) = (self.last.0 + 1, None);
        self.done.push(Step { serial: self.last, told: told.into(), change, beside: Vec::new() });
        while self.done.len() > MOST_STEPS
            || self.done.iter().map(Step::seasons).sum::<usize>() > MOST_SEASONS
        {
            self.done.remove(0);
        }
        self.last
    }

    /// For a document that is about to be shown. If it has changed behind its history's back, that
    /// is a step of its own, so that no Undo takes it away unannounced.
    pub fn notice(&mut self, shown: &Arc<Document>) {
        self.visit = None;
        let expected = |steps: &[Step], done: bool| match &steps
            .iter()
            .rfind(|step| step.is_of(&shown.id))?
            .change
        {
            Change::Edit { before, after, .. } => Some(if done { after } else { before }.clone()),
            Change::Entries(_) => None,
        };
        let expected = expected(&self.done, true).or_else(|| expected(&self.undone, false));
        if let Some(before) = expected.filter(|expected| !expected.says_the_same_as(shown)) {
            let (id, after) = (shown.id.clone(), shown.clone());
            self.add("a change made elsewhere", Change::Edit { id, before, after, joined: false });
        }
    }

    /// For a document that goes on under another id, and stays in the library from then on.
    pub fn move_to(&mut self, old: &Name, new: &Name) {
        for step in self.done.iter_mut().chain(&mut self.undone) {
            if let Change::Edit { id, joined, .. } = &mut step.change
                && id == old
            {
                (*id, *joined) = (new.clone(), false);
            }
        }
    }
}
