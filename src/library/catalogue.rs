//! The library's entries, and the ids that they are kept under.

use std::sync::Arc;

use super::{
    Library,
    shelf::{DOCUMENTS, Text},
};
use crate::{
    Document,
    format::file::{self, FileError},
    input::{Name, Part},
    systems::crafts::editing::IdentifyItems,
};

/// A time, a hyphen and a distinguishing part, so that later ids sort after earlier ones.
pub type Id = String;

/// An entry, which is kept as it is even if it cannot be read.
#[derive(Clone)]
pub struct Saved {
    pub id: Id,
    pub text: Text,
    pub document: Result<Arc<Document>, FileError>,
}

pub(super) fn key(id: &str) -> String {
    format!("{DOCUMENTS}{id}")
}

pub(super) fn write(document: &Document) -> Text {
    file::write_compact(document).into()
}

impl PartialEq for Saved {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.text == other.text
    }
}

impl Saved {
    /// The entry's id is the document's, which in version 1 had none of its own.
    pub(super) fn read(id: &str, text: Text, identify_items: Option<IdentifyItems>) -> Self {
        let document = file::read_with(&text, identify_items)
            .and_then(|mut all| all.pop().ok_or(FileError::Foreign));
        let document = document.map(|mut document| {
            document.id = Name::clipped(id);
            document.identify(identify_items);
            document.into()
        });
        Self { id: id.into(), text, document }
    }
}

impl Library {
    /// Newest first.
    pub fn list(&self) -> Vec<Saved> {
        let ids = self.shelf.names(DOCUMENTS);
        let list: Vec<_> = ids.iter().filter_map(|id| self.entry(id)).collect();
        self.catalogue.replace(list.clone());
        list
    }

    /// Brings an earlier list up to date with what has been typed since.
    pub fn relist_open(&self, list: &mut Vec<Saved>) {
        let id = self.open_id();
        let place = list.binary_search_by(|saved| id.cmp(&saved.id));
        let own = |text| Saved { id: id.into(), text, document: Ok(self.open.document.clone()) };
        match (place, self.open.entry.clone()) {
            (Ok(place), None) => _ = list.remove(place),
            (Ok(place), Some(text)) if self.open.saved => list[place] = own(text),
            (Err(place), Some(text)) if self.open.saved => list.insert(place, own(text)),
            _ => {}
        }
    }

    pub fn entry(&self, id: &str) -> Option<Saved> {
        let (text, listed) = (self.shelf.get(&key(id))?, self.catalogue.borrow());
        let known = listed.binary_search_by(|saved| id.cmp(&saved.id)).map(|place| &listed[place]);
        let known = known.ok().filter(|saved| saved.text == text).cloned();
        Some(known.unwrap_or_else(|| Saved::read(id, text, self.identify_items)))
    }

    pub(super) fn saved(&self, id: &str) -> Option<Arc<Document>> {
        self.entry(id)?.document.ok()
    }

    /// All that a backup holds: the library, and the open document if it is not in it.
    pub fn everything(&self) -> Vec<Document> {
        let saved = self.list().into_iter().filter_map(|saved| saved.document.ok());
        let on_screen = (!self.open.saved).then(|| self.open.document.clone());
        saved.chain(on_screen).map(Arc::unwrap_or_clone).collect()
    }

    /// The saved document with just these contents.
    pub(super) fn twin_of(&self, document: &Document) -> Option<Arc<Document>> {
        let mut saved = self.list().into_iter().filter_map(|saved| saved.document.ok());
        saved.find(|other| other.called() == document.called() && other.says_the_same_as(document))
    }

    pub(super) fn new_id(&mut self) -> Name {
        self.id_ending(&base_36(self.shelf.store.random().into()))
    }

    fn id_ending(&mut self, ending: &str) -> Name {
        self.last_id_time = self.shelf.store.milliseconds().max(self.last_id_time + 1);
        Name::clipped(&format!("{:0>8}-{ending}", base_36(self.last_id_time)))
    }

    /// For one that arrives in a link or file. Without an id, it is the saved one that has these
    /// contents, or that had them when it arrived.
    pub(super) fn recognise(&mut self, document: &mut Document) {
        document.identify(self.identify_items);
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-';
        if !document.id.get().is_empty() && document.id.get().chars().all(is_plain) {
            return;
        }
        let edited = std::mem::take(&mut document.edited);
        document.id = Name::default();
        let origin = (&*document as &dyn Part).fingerprint();
        document.edited = edited;
        let descendant = self.shelf.names(DOCUMENTS).into_iter().find(|id| id.ends_with(&origin));
        document.id = match (self.twin_of(document), descendant) {
            (Some(twin), _) => twin.id.clone(),
            (None, Some(id)) => Name::clipped(&id),
            (None, None) => self.id_ending(&origin),
        };
    }

    /// "Klaus (2)", or the first higher number that is free.
    pub(super) fn copy_of(&mut self, original: &Document) -> Document {
        let saved: Vec<_> = self.list().into_iter().filter_map(|it| it.document.ok()).collect();
        let name: String = original.called().chars().take(180).collect();
        let mut titles = (2..).map(|number| format!("{name} ({number})"));
        let title = titles.find(|title| saved.iter().all(|other| other.called() != title));
        let title = Name::clipped(&title.unwrap_or_default());
        Document { id: self.new_id(), title, ..original.clone() }
    }
}

fn base_36(number: u64) -> String {
    let last = char::from_digit((number % 36) as u32, 36).unwrap_or('0');
    format!("{}{last}", if number < 36 { String::new() } else { base_36(number / 36) })
}
