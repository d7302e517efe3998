//! Backups: `{"format": "officina", "version": 1, "documents": [...]}`. The browser's storage holds
//! the same, one document to a key.

use super::{
    BadField, VERSION,
    json::{self, JsonError},
};
use crate::{
    Document,
    input::{Int, List, Name, Strangers, Text, record},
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

/// As many files as the limit on documents calls for.
pub fn write(documents: &[Document]) -> Vec<String> {
    documents.chunks(MAX_DOCUMENTS).map(write_one).collect()
}

/// Indented for reading, unless that would take it past the limit on bytes.
fn write_one(documents: &[Document]) -> String {
    let backup = Backup {
        format: Text::clipped(FORMAT),
        version: Int::clamped(VERSION),
        documents: List::clipped(documents.iter().cloned()),
    };
    let indented = json::write_indented(&backup) + "\n";
    if indented.len() > MAX_BYTES { json::write(&backup) } else { indented }
}

/// For the browser's storage, which is written at every keystroke.
pub(crate) fn write_compact(document: &Document) -> String {
    let document = json::write(document);
    format!(r#"{{"format":"{FORMAT}","version":{VERSION},"documents":[{document}]}}"#)
}

pub fn read(text: &str) -> Result<Vec<Document>, FileError> {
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
    Ok(json::read::<Backup>(text, Strangers::Refused)?.documents.into())
}
