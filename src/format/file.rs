//! Backups: `{"format": "officina", "version": 3, "sagas": [{"entries": [...]}]}`. The browser's
//! storage holds the same, one entry to a key. A file may also hold whole `documents`, as programs
//! and earlier releases write them.

use super::{
    BadField, VERSION,
    json::{self, JsonError},
};
use crate::{
    Document,
    input::{Int, List, MAX_ITEMS, Name, Part, Refusal, Text, UnknownFields, record},
    saga::{Entry, SETTINGS, Saga},
};

pub const MAX_BYTES: usize = 10_000_000;
pub const MAX_DOCUMENTS: usize = 500;
/// This is more than can be saved, because the 500 documents of an earlier release may have become more.
const MAX_ENTRIES: usize = 20_000;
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
    struct SagaFile {
        pub entries: List<Entry, MAX_ENTRIES>,
    }
}

record! {
    struct File {
        pub format: Name,
        pub version: Int<0, { i32::MAX }>,
        pub sagas: List<SagaFile, MAX_DOCUMENTS>,
        pub documents: List<Document, MAX_DOCUMENTS>,
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Backup {
    pub documents: Vec<Document>,
    pub(crate) sagas: Vec<Saga>,
}

impl File {
    fn new() -> Self {
        Self { format: Text::clipped(FORMAT), version: Int::clamped(VERSION), ..Self::default() }
    }

    /// The JSON is indented for reading, unless that would take it past the limit on bytes.
    fn write(&self) -> String {
        let indented = json::write_indented(self) + "\n";
        if indented.len() > MAX_BYTES { (self as &dyn Part).to_json() } else { indented }
    }
}

/// What the limits of one file count.
#[derive(Clone, Copy, Default)]
struct Size {
    parts: usize,
    bytes: usize,
    list_items: usize,
}

impl Size {
    /// Room for what surrounds a part in a file, which includes a saga's settings.
    const MARGIN: usize = 100;

    fn of(part: &dyn Part) -> Self {
        Self {
            parts: 1,
            bytes: part.to_json().len() + Self::MARGIN,
            list_items: 2 + part.entries(),
        }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            parts: self.parts + other.parts,
            bytes: self.bytes + other.bytes,
            list_items: self.list_items + other.list_items,
        }
    }

    fn fits(self, max_parts: usize) -> bool {
        self.parts <= max_parts && self.bytes <= MAX_BYTES && self.list_items <= MAX_ITEMS
    }
}

/// Divides parts into runs that each fit one file beside `fixed`.
fn runs<T: Part>(parts: &[T], max_parts: usize, fixed: Size) -> Vec<&[T]> {
    let mut runs = Vec::new();
    let mut first = 0;
    let mut size = fixed;
    for (index, part) in parts.iter().enumerate() {
        let part_size = Size::of(part);
        size = size.plus(part_size);
        if index > first && !size.fits(max_parts) {
            runs.push(&parts[first..index]);
            first = index;
            size = fixed.plus(part_size);
        }
    }
    if first < parts.len() {
        runs.push(&parts[first..]);
    }
    runs
}

/// Writes as many files as the limits call for, so that each can be read again.
pub fn write(documents: &[Document]) -> Vec<String> {
    let write =
        |run: &[Document]| File { documents: List::clipped(run.to_vec()), ..File::new() }.write();
    runs(documents, MAX_DOCUMENTS, Size::default()).into_iter().map(write).collect()
}

/// Writes sagas to as many files as the limits call for. Each part of a divided saga has its
/// settings.
pub(crate) fn write_sagas(sagas: Vec<Vec<Entry>>) -> Vec<String> {
    let mut parts = Vec::new();
    for entries in sagas {
        let (settings, others): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|it| it.id() == SETTINGS);
        let fixed = settings.first().map_or_else(Size::default, |settings| Size::of(settings));
        let mut runs = runs(&others, MAX_ENTRIES, fixed);
        runs.resize(runs.len().max(1), &[]);
        for run in runs {
            parts.push(SagaFile { entries: List::clipped(settings.iter().chain(run).cloned()) });
        }
    }
    let write =
        |run: &[SagaFile]| File { sagas: List::clipped(run.to_vec()), ..File::new() }.write();
    runs(&parts, MAX_DOCUMENTS, Size::default()).into_iter().map(write).collect()
}

/// Writes one entry for the browser's storage, which is written at every keystroke.
pub(crate) fn write_entry(entry: &Entry) -> String {
    let entry = (entry as &dyn Part).to_json();
    format!(r#"{{"format":"{FORMAT}","version":{VERSION},"sagas":[{{"entries":[{entry}]}}]}}"#)
}

/// Refuses an entry that could not be read again from a file.
pub(crate) fn check_size(entry: &Entry) -> Result<(), Refusal> {
    if Size::of(entry).fits(1) {
        return Ok(());
    }
    Err(Refusal("The limit is 10 MB and 200,000 list entries for one person or thing.".into()))
}

/// Reads one stored entry. `id` comes from the storage key, and replaces any id in the text.
pub(crate) fn read_entry(text: &str, id: &str) -> Result<Entry, FileError> {
    let entry = read_file(text)?.sagas.remove(0).and_then(|mut saga| saga.entries.remove(0));
    let entry = entry.ok_or(FileError::Foreign)?;
    Ok(Entry { id: Name::clipped(id), loose: false, ..entry })
}

/// The file's documents, and then the document of each entry's own page.
pub fn read(text: &str) -> Result<Vec<Document>, FileError> {
    let Backup { mut documents, sagas } = read_backup(text)?;
    for saga in &sagas {
        let entries = saga.entries().iter().filter(|it| it.is_active() && it.is_person_or_thing());
        documents.extend(entries.map(|entry| saga.gather(&saga.focus_for(entry))));
    }
    Ok(documents)
}

pub(crate) fn read_backup(text: &str) -> Result<Backup, FileError> {
    let File { version, sagas, mut documents, .. } = read_file(text)?;
    for document in documents.iter_mut() {
        super::migrate(document, version.get());
    }
    for saga in sagas.iter() {
        super::check_ids(&saga.entries).map_err(FileError::Invalid)?;
    }
    let sagas = Vec::from(sagas).into_iter().map(|saga| Saga::of(Vec::from(saga.entries)));
    Ok(Backup { documents: documents.into(), sagas: sagas.collect() })
}

fn read_file(text: &str) -> Result<File, FileError> {
    if text.len() > MAX_BYTES {
        return Err(FileError::Oversized);
    }
    let header: Header = json::read(text, UnknownFields::Skipped).map_err(|error| match error {
        JsonError::Field(_) => FileError::Foreign,
        error => error.into(),
    })?;
    if header.format.get() != FORMAT {
        return Err(FileError::Foreign);
    }
    if header.version.get() > VERSION {
        return Err(FileError::Newer);
    }
    Ok(json::read(text, UnknownFields::Refused)?)
}
