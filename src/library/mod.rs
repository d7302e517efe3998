//! The user's saved documents, and the one that is open. Every edit is saved and can be undone.

mod reminder;
mod shelf;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use shelf::{Change, Shelf};
pub use shelf::{Id, Store, Trouble};

use crate::{
    Document,
    format::file::{self, FileError, MAX_DOCUMENTS},
    rules::Rulings,
};

const LAST_OPEN_KEY: &str = "officina:last-open";
const UNDO_DEPTH: usize = 100;

/// The document on screen. It joins the library at its first edit, never by being opened.
#[derive(Clone)]
struct Open {
    id: Id,
    text: Rc<str>,
    saved: bool,
}

/// One undoable action, and what was on screen before and after it.
struct Action {
    changes: Vec<Change>,
    before: Open,
    after: Open,
}

pub struct Library {
    shelf: Shelf,
    open: Open,
    done: Vec<Action>,
    undone: Vec<Action>,
    /// The control that made the last action; more typing in it extends that action.
    typing_in: Option<u32>,
    forked: bool,
}

/// A stored entry, which is kept as it is even if it cannot be read.
pub struct Saved {
    pub id: Id,
    pub text: Rc<str>,
    pub document: Result<Document, FileError>,
}

fn write(document: &Document) -> Rc<str> {
    file::write_compact(document).into()
}

fn read(text: &str) -> Result<Document, FileError> {
    file::read(text)?.pop().ok_or(FileError::Foreign)
}

impl Library {
    pub fn new(store: Box<dyn Store>, document: &Document) -> Self {
        let open = Open { id: store.new_id(), text: write(document), saved: false };
        let shelf = Shelf::new(store);
        Self { shelf, open, done: Vec::new(), undone: Vec::new(), typing_in: None, forked: false }
    }

    pub fn open_id(&self) -> &Id {
        &self.open.id
    }

    pub fn is_saved(&self) -> bool {
        self.open.saved
    }

    /// Why some work is held only in memory, if any is.
    pub fn trouble(&self) -> Option<Trouble> {
        self.shelf.trouble()
    }

    /// Whether a reload would lose work. The address keeps the open document, saved or not.
    pub fn is_at_risk(&self) -> bool {
        self.shelf.holds_other_than(&self.open.id)
    }

    /// Whether, since the last call, a clash with another tab was settled by keeping both versions.
    pub fn take_forked(&mut self) -> bool {
        std::mem::take(&mut self.forked)
    }

    /// Newest first.
    pub fn list(&self) -> Vec<Saved> {
        let entry = |(id, text): (Id, Rc<str>)| Saved { id, document: read(&text), text };
        self.shelf.entries().into_iter().map(entry).collect()
    }

    pub fn open_saved(&mut self, id: &Id) -> Option<Document> {
        let text = self.shelf.get(id)?;
        let document = read(&text).ok()?;
        self.show(Open { id: id.clone(), text, saved: true });
        Some(document)
    }

    pub fn open_last(&mut self) -> Option<Document> {
        self.open_saved(&self.shelf.setting(LAST_OPEN_KEY)?)
    }

    /// Opens a link or preset beside the user's own work, or as her saved copy if that is the same.
    /// `known_as` is the id that it had when this tab last showed it.
    pub fn open_other(&mut self, document: &Document, known_as: Option<Id>) {
        let text = write(document);
        let twin = self.shelf.entries().into_iter().find(|entry| entry.1 == text);
        let saved = twin.is_some();
        let id = twin.map(|twin| twin.0).or(known_as).unwrap_or_else(|| self.shelf.new_id());
        self.show(Open { id, text, saved });
    }

    /// Saves the open document as it now stands.
    pub fn save(&mut self, document: &Document, typing_in: Option<u32>) {
        let (before, text) = (self.open.clone(), write(document));
        if before.text == text && before.saved {
            return;
        }
        let from = before.saved.then(|| before.text.clone());
        let change = Change { id: before.id.clone(), from, to: Some(text.clone()) };
        let after = Open { id: before.id.clone(), text, saved: true };
        let continues = typing_in.is_some() && typing_in == self.typing_in;
        let mut action = self.perform(Action { changes: vec![change], before, after });
        if continues
            && let Some(earlier) = self.done.pop_if(|earlier| earlier.after.id == action.after.id)
        {
            action.changes[0].from.clone_from(&earlier.changes[0].from);
            action.before = earlier.before;
        }
        self.remember(action);
        self.typing_in = typing_in;
    }

    /// Adds those that the library lacks, and returns how many that was. Nothing is replaced.
    pub fn merge(&mut self, documents: &[Document]) -> Result<usize, Trouble> {
        let mut known: Vec<_> = self.shelf.entries().into_iter().map(|entry| entry.1).collect();
        let mut changes = Vec::new();
        for text in documents.iter().map(write) {
            if !known.contains(&text) {
                known.push(text.clone());
                changes.push(Change { id: self.shelf.new_id(), from: None, to: Some(text) });
            }
        }
        if known.len() > MAX_DOCUMENTS {
            return Err(Trouble::TooMany);
        }
        Ok(self.change_entries(changes))
    }

    /// If it is the open one, that stays on screen, unsaved.
    pub fn delete(&mut self, id: &Id) {
        self.change_entries(vec![Change { id: id.clone(), from: self.shelf.get(id), to: None }]);
    }

    /// Returns how many documents had other rulings.
    pub fn give_everyone(&mut self, rulings: &Rulings) -> usize {
        let change = |Saved { id, text, document }| {
            let document = document.ok().filter(|document| document.rulings != *rulings)?;
            let ruled = Document { rulings: rulings.clone(), ..document };
            Some(Change { id, from: Some(text), to: Some(write(&ruled)) })
        };
        let others = self.list().into_iter().filter(|saved| saved.id != self.open.id);
        self.change_entries(others.filter_map(change).collect())
    }

    fn change_entries(&mut self, changes: Vec<Change>) -> usize {
        let (count, before, mut after) = (changes.len(), self.open.clone(), self.open.clone());
        after.saved &= changes.iter().all(|change| change.id != after.id);
        if count > 0 {
            let action = self.perform(Action { changes, before, after });
            self.remember(action);
        }
        count
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the document to show.
    pub fn undo(&mut self) -> Option<Document> {
        let action = self.done.pop()?;
        let undoing = self.perform(action.reversed());
        self.undone.push(undoing);
        read(&self.open.text).ok()
    }

    pub fn redo(&mut self) -> Option<Document> {
        let undoing = self.undone.pop()?;
        let action = self.perform(undoing.reversed());
        self.done.push(action);
        read(&self.open.text).ok()
    }

    /// Returns the action as it turned out, for a clash moves a change to a new entry.
    fn perform(&mut self, mut action: Action) -> Action {
        for change in &mut action.changes {
            let is_open = change.id == action.after.id;
            self.forked |= self.shelf.commit(change);
            if is_open {
                action.after.id = change.id.clone();
            }
        }
        self.show(action.after.clone());
        action
    }

    fn remember(&mut self, action: Action) {
        if self.done.len() == UNDO_DEPTH {
            self.done.remove(0);
        }
        self.done.push(action);
        self.undone.clear();
    }

    fn show(&mut self, open: Open) {
        if open.saved {
            self.shelf.set_setting(LAST_OPEN_KEY, &open.id);
        }
        self.open = open;
        self.typing_in = None;
    }
}

impl Action {
    fn reversed(self) -> Self {
        let reverse = |Change { id, from, to }| Change { id, from: to, to: from };
        Self {
            changes: self.changes.into_iter().map(reverse).collect(),
            before: self.after,
            after: self.before,
        }
    }
}
