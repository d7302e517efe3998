//! Backups: `{"format": "officina", "version": 3, "documents": [...]}`. The browser's storage holds
//! the same, one document to a key.

use super::{
    BadField, VERSION,
    json::{self, JsonError},
};
use crate::{
    Document,
    input::{Int, List, MAX_ITEMS, Name, Part, Refusal, Strangers, Text, record},
    systems::crafts::editing::{IDENTIFY_ITEMS, IdentifyItems},
};

pub const MAX_BYTES: usize = 10_000_000;
pub const MAX_DOCUMENTS: usize = 500;
const FORMAT: &str = "officina";

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    #[error("This file is too large: the limit is 10 MB.")]
    Oversized,
    #[error("This file is cut off: its end is missing.")]
    CutOff,
    #[error("This file is not valid JSON: line {line} is damaged.")]
    Syntax { line: usize },
    #[error("This file is not an Officina backup.")]
    Foreign,
    #[error("This file comes from a newer Officina. Reload, take the update, and try again.")]
    Newer,
    #[error("This file holds a value that Officina cannot take. {0}")]
    Invalid(BadField),
}

impl From<JsonError> for FileError {
    fn from(error: JsonError) -> Self {
        match error {
            JsonError::CutOff => Self::CutOff,
            JsonError::Syntax { line } => Self::Syntax { line },
            JsonError::Field(field) => Self::Invalid(field),
        }
    }
}

record! {
    struct Header {
        pub format: Name,
        pub version: Int<0, { i32::MAX }>,
    }
}

record! {
    struct Backup {
        pub format: Name,
        pub version: Int<0, { i32::MAX }>,
        pub documents: List<Document, MAX_DOCUMENTS>,
    }
}

/// As many files as the limits call for, so that each can be read again.
pub fn write(documents: &[Document]) -> Vec<String> {
    let (mut files, mut first, mut size) = (Vec::new(), 0, Size::default());
    for (place, document) in documents.iter().enumerate() {
        let own = Size::of(document, &write_compact(document));
        size = size.and(own);
        if place > first && !size.fits() {
            files.push(write_one(&documents[first..place]));
            (first, size) = (place, own);
        }
    }
    files.extend((first < documents.len()).then(|| write_one(&documents[first..])));
    files
}

/// What the limits of one file count.
#[derive(Clone, Copy, Default)]
struct Size {
    documents: usize,
    bytes: usize,
    entries: usize,
}

impl Size {
    fn of(document: &dyn Part, text: &str) -> Self {
        Self { documents: 1, bytes: text.len(), entries: 1 + document.entries() }
    }

    fn and(self, other: Self) -> Self {
        Self {
            documents: self.documents + other.documents,
            bytes: self.bytes + other.bytes,
            entries: self.entries + other.entries,
        }
    }

    fn fits(self) -> bool {
        self.documents <= MAX_DOCUMENTS && self.bytes <= MAX_BYTES && self.entries <= MAX_ITEMS
    }
}

/// Indented for reading, unless that would take it past the limit on bytes.
fn write_one(documents: &[Document]) -> String {
    let backup: &dyn Part = &Backup {
        format: Text::clipped(FORMAT),
        version: Int::clamped(VERSION),
        documents: List::clipped(documents.iter().cloned()),
    };
    let indented = json::write_indented(backup) + "\n";
    if indented.len() > MAX_BYTES { backup.to_json() } else { indented }
}

/// For the browser's storage, which is written at every keystroke.
pub(crate) fn write_compact(document: &Document) -> String {
    let document = (document as &dyn Part).to_json();
    format!(r#"{{"format":"{FORMAT}","version":{VERSION},"documents":[{document}]}}"#)
}

/// The same, unless it could not be read again.
pub(crate) fn write_readable(document: &Document) -> Result<String, Refusal> {
    let text = write_compact(document);
    // An entry takes two bytes at least, so a short text needs no counting.
    if text.len() < 2 * MAX_ITEMS || Size::of(document, &text).fits() {
        return Ok(text);
    }
    Err(Refusal("The limit is 10 MB and 200,000 list entries in one document.".into()))
}

pub fn read(text: &str) -> Result<Vec<Document>, FileError> {
    read_with(text, Some(IDENTIFY_ITEMS))
}

pub(crate) fn read_with(
    text: &str,
    identify_items: Option<IdentifyItems>,
) -> Result<Vec<Document>, FileError> {
    if text.len() > MAX_BYTES {
        return Err(FileError::Oversized);
    }
    let header: Header = json::read(text, Strangers::Skipped).map_err(|error| match error {
        JsonError::Field(_) => FileError::Foreign,
        error => error.into(),
    })?;
    if header.format.get() != FORMAT {
        return Err(FileError::Foreign);
    }
    if header.version.get() > VERSION {
        return Err(FileError::Newer);
    }
    let mut documents = json::read::<Backup>(text, Strangers::Refused)?.documents;
    documents
        .iter_mut()
        .for_each(|document| super::migrate(document, header.version.get(), identify_items));
    Ok(documents.into())
}
