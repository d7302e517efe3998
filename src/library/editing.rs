//! Edits to the open document, and undoing them.

use std::{mem::take, sync::Arc};

use super::{
    Library, Serial,
    catalogue::{key, write},
    history::{Change, Step},
    shelf::Text,
};
use crate::{
    Document,
    format::file,
    input::{MAX_ITEMS, Name, Refusal},
};

/// How an edit was made. The number tells one visit to a field from the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Action,
    /// Each keystroke starts again from the document as it was before the typing began.
    Typing(u32),
    /// Each step goes on from the last.
    Stepping(u32),
}

#[derive(Debug, Default, PartialEq)]
pub struct Edited {
    /// `None` if nothing changed.
    pub step: Option<Serial>,
    /// Something else that it brought about, in words.
    pub news: Option<String>,
}

pub type Edit<'a> = &'a dyn Fn(&mut Document) -> Result<(), Refusal>;

impl Library {
    /// Changes the open document and saves it. A refusal changes nothing, and takes back what was
    /// typed earlier in the same visit. A keystroke may leave its save due.
    pub fn edit(&mut self, told: &str, gesture: Gesture, edit: Edit) -> Result<Edited, Refusal> {
        let continues = self.history.visit == Some(gesture);
        let (start, joined) = match self.history.done.last().map(|step| &step.change) {
            Some(Change::Edit { before, joined, .. }) if continues => (before.clone(), *joined),
            _ => (self.open.document.clone(), !self.open.saved),
        };
        let retyping = continues && matches!(gesture, Gesture::Typing(_));
        let base = if retyping { start.clone() } else { self.open.document.clone() };

        let mut next = Document::clone(&base);
        let outcome = edit(&mut next).and_then(|()| next.follow_through(&base));
        let changed = outcome.is_ok() && next != *base;
        let can_wait = gesture != Gesture::Action && self.can_save_later();
        self.stamp(&mut next);
        let text = |next| if can_wait { Ok(None) } else { file::write_readable(next).map(Some) };
        let text = outcome.and_then(|news| Ok((news, text(&next)?)));
        let (news, text) = match text {
            Ok(done) if changed => done,
            unchanged => {
                if retyping && let Some(step) = self.history.done.pop() {
                    self.replay_step(&step, false);
                }
                return unchanged.map(|_| Edited::default());
            }
        };
        if continues {
            self.history.done.pop();
        }
        let (id, after) = (next.id.clone(), Arc::new(next));
        self.open.document = after.clone();
        let step = self.history.add(told, Change::Edit { id, before: start, after, joined });
        match text {
            Some(text) => self.save(text.into()),
            None => self.is_save_due = true,
        }
        if gesture != Gesture::Action {
            self.history.visit = Some(gesture);
        }
        Ok(Edited { step: Some(step), news })
    }

    /// Storage works, and the entry is so short that no keystroke can take it past a limit.
    fn can_save_later(&self) -> bool {
        let is_short = self.open.entry.as_ref().is_some_and(|text| text.len() < MAX_ITEMS);
        is_short && self.open.saved && self.trouble().is_none()
    }

    /// If so, `finish_saving` must come before any other change.
    pub fn is_save_due(&self) -> bool {
        self.is_save_due
    }

    pub fn finish_saving(&mut self) {
        if take(&mut self.is_save_due) {
            self.save(write(&self.open.document));
        }
    }

    /// Adds the open document to the library as it is. `None` if it is there already.
    pub fn keep_open(&mut self, told: &str) -> Option<Serial> {
        let (id, document) = (self.open.document.id.clone(), self.open.document.clone());
        let change = Change::Edit { id, before: document.clone(), after: document, joined: true };
        let step = (!self.open.saved).then(|| self.history.add(told, change))?;
        self.save(write(&self.open.document));
        Some(step)
    }

    /// Gives it the open document's id and this moment's date.
    fn stamp(&self, document: &mut Document) {
        document.id = self.open.document.id.clone();
        document.edited = Name::clipped(&self.shelf.store.now());
    }

    /// Never writes over a version that this tab has not shown.
    fn save(&mut self, text: Text) {
        let id = self.open.document.id.clone();
        self.rescue_held();
        let entry = self.shelf.get(&key(self.open_id()));
        if id != self.open.document.id {
            // It was stored as it now stands, under a new id.
        } else if self.is_beside_its_entry() || entry.is_some() && entry != self.open.entry {
            self.fork_open();
        } else {
            self.store_open(text);
        }
    }

    pub(super) fn store_open(&mut self, text: Text) {
        self.shelf.put(&key(self.open_id()), Some(text.clone()));
        (self.open.entry, self.open.saved) = (Some(text), true);
        self.remember_open();
    }

    /// Puts the document as it was before the step, or `forwards` as it was after it.
    fn replay_step(&mut self, step: &Step, forwards: bool) {
        let Change::Edit { before, after, joined, .. } = &step.change else { return };
        let mut document = Document::clone(if forwards { after } else { before });
        let is_unshared = self.shelf.get(&key(self.open_id())) == self.open.entry;
        let leaves = *joined && !forwards && is_unshared && self.open.saved;
        if !leaves {
            self.stamp(&mut document);
        }
        let text = file::write_readable(&document).ok().filter(|_| !leaves);
        (self.open.document, self.history.visit) = (document.into(), None);
        match text {
            Some(text) => self.save(text.into()),
            None => {
                self.shelf.put(&key(self.open_id()), None);
                (self.open.entry, self.open.saved) = (None, false);
            }
        }
    }

    /// The step that Undo would take back, or with `forwards` that Redo would make again: one of
    /// the open document's, or where the library is on screen one of the library's too.
    pub fn next_step(&self, forwards: bool, in_library: bool) -> Option<(Serial, &str)> {
        let steps = if forwards { &self.history.undone } else { &self.history.done };
        let step = steps.iter().rfind(|step| match step.change {
            Change::Edit { .. } => step.is_of(&self.open.document.id),
            Change::Entries(_) => in_library,
        })?;
        Some((step.serial, &step.told))
    }

    /// Whether that very step can be undone now.
    pub fn can_undo(&self, serial: Serial) -> bool {
        let mut steps = self.history.done.iter().rev();
        let of_library = steps.find(|step| matches!(step.change, Change::Entries(_)));
        self.next_step(false, false).map(|step| step.0) == Some(serial)
            || of_library.is_some_and(|step| step.serial == serial)
    }

    /// Undoes the step, or `forwards` makes it again, and returns what it was.
    pub fn take_step(&mut self, serial: Serial, forwards: bool) -> Result<String, Refusal> {
        let steps = if forwards { &mut self.history.undone } else { &mut self.history.done };
        let place = steps.iter().position(|step| step.serial == serial);
        let place = place.ok_or_else(|| Refusal("That is done already.".into()))?;
        let step = steps.remove(place);
        let entries = match &step.change {
            Change::Edit { .. } => &step.beside,
            Change::Entries(changes) => changes,
        };
        let id = self.open.document.id.clone();
        if !entries.is_empty()
            && let Err(refusal) = self.replay_entries(entries, forwards)
        {
            // An edit is kept as the next step, because undoing an earlier one would take back half
            // of it. So is any step that waits only for room in the store.
            if matches!(step.change, Change::Edit { .. }) || self.are_unchanged(entries, forwards) {
                let steps =
                    if forwards { &mut self.history.undone } else { &mut self.history.done };
                steps.insert(place, step);
            }
            return Err(refusal);
        }
        let told = step.told.clone();
        self.replay_step(&step, forwards);
        if forwards { &mut self.history.done } else { &mut self.history.undone }.push(step);
        if id != self.open.document.id {
            self.history.move_to(&id, &self.open.document.id);
        }
        Ok(told)
    }
}
