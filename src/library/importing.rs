//! Files in and out.

use std::sync::Arc;

use super::{Done, Library, sagas::Sagas};
use crate::{
    Document, Page,
    explain::words::joined,
    format::file::{self, Backup},
    input::{Name, Refusal},
    saga::{Entry, Intake, Outcome, Saga, is_valid_id},
    systems::{Rulings, crafts::rules::Maker},
};

/// The craftsmen of documents that arrive together, of whom the same documents may hold copies.
pub(super) struct Originals(Vec<(Maker, Rulings)>);

impl Originals {
    pub fn of<'a>(documents: impl Iterator<Item = &'a Document>) -> Self {
        Self(documents.map(|document| (document.maker(), document.rulings.clone())).collect())
    }
}

/// Whether a copy has just the figures of its original.
fn matches_original(copy: &Maker, original: &Maker) -> bool {
    let mut original = Maker { number: copy.number, ..original.clone() };
    original.goods.custom.entry = Name::default();
    original == *copy
}

impl Sagas {
    /// A document without an id is known by its contents.
    pub(super) fn split(&self, document: &Document, page: Page, originals: &Originals) -> Saga {
        let id = match document.id.get() {
            id if is_valid_id(id) && !id.contains('.') => id.to_owned(),
            _ => {
                let fingerprint = document.fingerprint();
                let known = self.own().find_map(|(_, saga)| saga.id_of_document(&fingerprint));
                known.map_or_else(|| fingerprint.clone(), str::to_owned)
            }
        };
        let matches = |copy: &Maker| {
            let rulings = &document.rulings;
            let mut sagas = self.own().filter(|(_, saga)| saga.rulings() == rulings);
            let is_saved = |(_, saga): (_, &Saga)| {
                let original = saga.get(copy.document.get()).filter(|entry| !entry.loose);
                original.is_some_and(|entry| matches_original(copy, &saga.maker(entry)))
            };
            originals.0.iter().any(|(it, own)| {
                it.document == copy.document && own == rulings && matches_original(copy, it)
            }) || sagas.any(is_saved)
        };
        Saga::of_document(document, page, &id, &matches)
    }

    fn take_in_backup(&mut self, backup: &Backup) -> Outcome {
        let known: Vec<_> = self.own().map(|(id, _)| id.to_owned()).collect();
        let mut destinations = Vec::new();
        let mut intake = Intake::default();
        for saga in &backup.sagas {
            let id = self.destination(saga, &destinations);
            intake.append(self.take_in_at(&id, saga));
            destinations.push(id);
        }
        let originals = Originals::of(backup.documents.iter());
        for document in &backup.documents {
            let incoming = self.split(document, document.home_page(), &originals);
            let id = self.destination(&incoming, &[]);
            intake.append(self.take_in_at(&id, &incoming));
            destinations.push(id);
        }
        let Some(first) = destinations.first().cloned() else {
            return Outcome::saying("This backup is empty.");
        };
        let is_single = destinations.iter().all(|id| *id == first);
        let is_new = |id: &String| !known.contains(id);
        let separate = if !destinations.iter().any(is_new) || intake.added.is_empty() {
            ""
        } else if is_single {
            "It has other rulings or another name than your saga, so it is a saga of its own."
        } else {
            "It holds more than one saga."
        };
        if is_single && !is_new(&first) {
            self.move_home(&first);
        }
        let message = describe(&intake, self.get_mut(&first));
        Outcome::saying(joined(&[&message, separate], " "))
    }

    fn take_in_at(&mut self, id: &str, incoming: &Saga) -> Intake {
        let saga = self.get_mut(id);
        // The same file may have made this saga before, and the player may have deleted it.
        saga.set_deleted(false);
        saga.take_in(incoming)
    }
}

fn describe(intake: &Intake, saga: &Saga) -> String {
    let sentence = |entries: &[Arc<Entry>], write: &dyn Fn(String) -> String| {
        let mut named = entries.to_vec();
        if named.iter().any(|entry| entry.is_worth_naming()) {
            named.retain(|entry| entry.is_worth_naming());
        }
        if named.is_empty() { String::new() } else { write(saga.names_of(&named)) }
    };
    let sentences = [
        sentence(&intake.added, &|names| format!("Added {names}.")),
        sentence(&intake.offered, &|names| {
            format!("The file has another version of {names}: choose at the top of the page.")
        }),
        sentence(&intake.older, &|names| {
            format!("You have a newer version of {names}, which stays.")
        }),
        sentence(&intake.in_bin, &|names| format!("You deleted {names}: look in the bin.")),
    ];
    match joined(&sentences.each_ref().map(String::as_str), " ") {
        nothing if nothing.is_empty() => "Everything in this file is in your saga already.".into(),
        message => message,
    }
}

impl Library {
    /// Adds what the player lacks, and offers what differs. A backup of an earlier release must
    /// open whole, so the limit on entries does not apply to it.
    pub fn import(&mut self, backup: &Backup) -> Result<Done, Refusal> {
        self.catch_up();
        let import = |sagas: &mut Sagas| Ok(sagas.take_in_backup(backup));
        if backup.sagas.is_empty() {
            self.transact_without_limit("the import", &import)
        } else {
            self.transact("the import", &import)
        }
    }

    /// Imports a craftsman, a magus or a covenant from Foundry. `opens` says whether to show it,
    /// and is false while other files are waiting.
    pub fn import_actor(
        &mut self,
        actor: &Document,
        page: Page,
        opens: bool,
    ) -> Result<Done, Refusal> {
        self.run_at_home("the import", &|saga, _| {
            let intake = saga.take_in_actor(actor, page);
            let name = saga.name_by_id(saga.subject_for(page).unwrap_or_default().get());
            let message = if !intake.offered.is_empty() {
                format!("You have {name} already. Choose whether to take the file's scores.")
            } else if !intake.in_bin.is_empty() {
                format!("You deleted {}: look in the bin.", saga.names_of(&intake.in_bin))
            } else if intake.added.is_empty() {
                format!("{name} is in your saga already.")
            } else {
                format!("{name} is in your saga.")
            };
            Ok(Outcome { message, page: opens.then_some(page) })
        })
    }

    /// All that the player has saved, in every saga. The list is empty if nothing is saved.
    pub fn backup(&self) -> Vec<String> {
        let sagas =
            self.sagas.all.iter().filter(|(id, _)| *id != self.sagas.home).map(|(_, saga)| saga);
        let sagas = [self.home()].into_iter().chain(sagas).filter(|saga| !saga.settings().deleted);
        let mut sagas: Vec<_> = sagas.map(Saga::backup_entries).collect();
        sagas.retain(|entries| entries.iter().any(|entry| !entry.is_blank_settings()));
        file::write_sagas(sagas)
    }
}
