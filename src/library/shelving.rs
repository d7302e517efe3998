//! Changes to the library's entries. Each is one step to undo.

use std::{cell::Cell, sync::Arc};

use super::{
    Gesture, Library, Serial, Trouble,
    catalogue::{key, write},
    history::{Change, EntryChange},
    shelf::{DOCUMENTS, Text},
};
use crate::{
    Document,
    format::file::{MAX_DOCUMENTS, write_readable},
    input::{Name, Refusal},
    systems::Rulings,
};

/// A key, and what to put there.
pub(super) type Puts = Vec<(String, Option<Text>)>;

/// It is given the open document and some others, and returns what to tell the player.
pub type Amendment<'a> = &'a dyn Fn(&mut Document, &mut [Document]) -> Result<String, Refusal>;

/// What came of the documents in a backup.
#[derive(Debug, Default, PartialEq)]
pub struct Restored {
    pub added: usize,
    pub known: usize,
    /// Other versions of the library's, which wait for her choice.
    pub differing: usize,
    pub step: Option<Serial>,
}

pub(super) fn putting(document: &Document) -> (String, Option<Text>) {
    (key(document.id.get()), Some(write(document)))
}

impl Library {
    /// `None` if there was nothing to do, or another tab turns out to have written there.
    pub(super) fn change_entries(&mut self, told: &str, puts: Puts) -> Option<Serial> {
        let changes = self.put_entries(puts);
        (!changes.is_empty()).then(|| self.history.add(told, Change::Entries(changes)))
    }

    /// Like `change_entries`, for a change that involves the bin.
    pub(super) fn move_entries(
        &mut self,
        told: &str,
        puts: Puts,
    ) -> Result<Option<Serial>, Trouble> {
        let writes: Vec<_> = puts.iter().map(|(key, text)| (key.as_str(), text.as_ref())).collect();
        self.shelf.check_room(&writes)?;
        Ok(self.change_entries(told, puts))
    }

    fn put_entries(&mut self, puts: Puts) -> Vec<EntryChange> {
        let planned =
            |(key, after): (String, _)| EntryChange { before: self.shelf.get(&key), key, after };
        let mut changes: Vec<_> = puts.into_iter().map(planned).collect();
        self.rescue_held();
        if changes.iter().any(|change| self.shelf.get(&change.key) != change.before) {
            changes.clear();
        }
        changes.iter().for_each(|change| self.shelf.put(&change.key, change.after.clone()));
        _ = self.catch_up();
        changes
    }

    pub(super) fn replay_entries(
        &mut self,
        changes: &[EntryChange],
        forwards: bool,
    ) -> Result<(), Refusal> {
        self.rescue_held();
        if !self.are_unchanged(changes, forwards) {
            return Err(Refusal("That stays as it is, for it has been changed since.".into()));
        }
        let mut moves: Vec<_> =
            changes.iter().map(|it| (&it.key, it.text_at_end(forwards))).collect();
        if !forwards {
            moves.reverse();
        }
        let writes: Vec<_> = moves.iter().map(|(key, to)| (key.as_str(), to.as_ref())).collect();
        let refuse = |trouble| Refusal(format!("Nothing was changed, because {trouble}."));
        self.shelf.check_room(&writes).map_err(refuse)?;
        moves.into_iter().for_each(|(key, to)| self.shelf.put(key, to.clone()));
        _ = self.catch_up();
        Ok(())
    }

    /// Whether the entries are as these changes found them, or going backwards as they left them.
    pub(super) fn are_unchanged(&self, changes: &[EntryChange], forwards: bool) -> bool {
        changes.iter().all(|change| self.shelf.get(&change.key) == *change.text_at_end(!forwards))
    }

    pub(super) fn room_for(&self, more: usize) -> Result<(), Trouble> {
        let is_full = more > 0 && self.shelf.names(DOCUMENTS).len() + more > MAX_DOCUMENTS;
        if is_full { Err(Trouble::TooMany) } else { Ok(()) }
    }

    /// Adds those that the library lacks, in the backup's order. Nothing is replaced.
    pub fn restore(&mut self, documents: Vec<Document>) -> Result<Restored, Trouble> {
        let (mut added, mut differing, mut known) = (Vec::<Arc<Document>>::new(), Vec::new(), 0);
        for mut document in documents.into_iter().rev() {
            let was_anonymous = document.id.get().is_empty();
            self.recognise(&mut document);
            let is_it = |other: &&Arc<Document>| {
                other.id == document.id || was_anonymous && other.says_the_same_as(&document)
            };
            let entry = self.entry(document.id.get()).map(|saved| saved.document.ok());
            match entry.or_else(|| added.iter().find(is_it).cloned().map(Some)) {
                Some(Some(own)) if own.says_the_same_as(&document) => known += 1,
                Some(Some(_)) => differing.push(document.into()),
                Some(None) => added.push(Document { id: self.new_id(), ..document }.into()),
                None => added.push(document.into()),
            }
        }
        self.room_for(added.len())?;
        let step = self.change_entries("the import", added.iter().map(|it| putting(it)).collect());
        let restored = Restored { added: added.len(), known, differing: differing.len(), step };
        differing.retain(|document| !self.incoming.contains(document));
        self.incoming.extend(differing.into_iter().rev());
        Ok(restored)
    }

    /// For a preset or an actor. Returns its id, and no step if the library has the very same.
    pub fn add(&mut self, mut document: Document) -> Result<(Name, Option<Serial>), Trouble> {
        document.identify(self.identify_items);
        if let Some(twin) = self.twin_of(&document) {
            return Ok((twin.id.clone(), None));
        }
        self.room_for(1)?;
        document.id = self.new_id();
        let told = format!("adding {}", document.called());
        Ok((document.id.clone(), self.change_entries(&told, vec![putting(&document)])))
    }

    /// Returns the copy's name.
    pub fn duplicate(&mut self, original: &Document) -> Result<(String, Option<Serial>), Trouble> {
        let copy = self.copy_of(original);
        Ok((copy.called().into(), self.add(copy)?.1))
    }

    /// Returns how many other documents had other rulings.
    pub fn give_everyone(&mut self, rulings: &Rulings) -> (usize, Option<Serial>) {
        let edited = Name::clipped(&self.shelf.store.now());
        let mut puts = Vec::new();
        for document in self.list().into_iter().filter_map(|saved| saved.document.ok()) {
            if document.rulings != *rulings && document.id != self.open.document.id {
                let mut ruled = Document::clone(&document);
                (ruled.rulings, ruled.edited) = (rulings.clone(), edited.clone());
                _ = ruled.follow_through(&document);
                puts.push(putting(&ruled));
            }
        }
        (puts.len(), self.change_entries("giving the rulings to the library", puts))
    }

    /// One step that edits the open document, those others that the library has, or both. Returns
    /// what the edit says of itself.
    pub fn amend(
        &mut self,
        told: &str,
        ids: &[Name],
        edit: Amendment,
    ) -> Result<(String, Option<Serial>), Refusal> {
        let mut before: Vec<Arc<Document>> = Vec::new();
        for id in ids.iter().filter(|&id| *id != self.open.document.id) {
            before.extend(self.saved(id.get()).filter(|_| before.iter().all(|it| it.id != *id)));
        }
        let (edited, outcome) = (Name::clipped(&self.shelf.store.now()), Cell::default());
        let own = self.edit(told, Gesture::Action, &|open| {
            let mut others: Vec<_> = before.iter().map(|it| Document::clone(it)).collect();
            let (said, mut puts) = (edit(open, &mut others)?, Puts::new());
            for (mut other, _) in
                others.into_iter().zip(&before).filter(|(now, was)| *now != ***was)
            {
                other.edited = edited.clone();
                puts.push((key(other.id.get()), Some(write_readable(&other)?.into())));
            }
            outcome.set((said, puts));
            Ok(())
        })?;
        let (said, puts) = outcome.take();
        let Some(step) = own.step else { return Ok((said, self.change_entries(told, puts))) };
        let beside = self.put_entries(puts);
        if let Some(own) = self.history.done.iter_mut().find(|it| it.serial == step) {
            own.beside = beside;
        }
        Ok((said, Some(step)))
    }
}
