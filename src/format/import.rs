//! Tells a link, a backup and a Foundry actor apart, and reads whichever it is.

use super::{
    file::{self, Backup, FileError},
    foundry::{Actor, ActorError, read_covenant, read_laboratory},
    link::{self, Address, LinkError},
    tidy,
};
use crate::Document;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Import {
    Link(Box<Address>),
    Backup(Backup),
    Actor(Box<Actor>),
    /// A covenant from Foundry.
    Covenant(Box<Document>),
    /// A laboratory from Foundry.
    Laboratory(Box<Document>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("There is nothing to import: it is empty.")]
    Empty,
    #[error(
        "This link names a page, but holds no person or item. Use Share to copy the whole of it."
    )]
    BareLink,
    #[error("This is not an Officina link, an Officina backup or a Foundry actor.")]
    Unknown,
    #[error("Line {line} has curly quotes, as a word processor makes them. Send the file itself.")]
    CurlyQuotes { line: usize },
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Actor(#[from] ActorError),
}

pub fn read(text: &str) -> Result<Import, ImportError> {
    if text.len() > file::MAX_BYTES {
        return Err(FileError::Oversized.into());
    }
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Err(ImportError::Empty);
    }
    if let Some(json) = tidy::json_in(text) {
        return read_json(&json);
    }
    if !tidy::unescaped(text).contains("#/") {
        return Err(ImportError::Unknown);
    }
    let address = link::read(text)?;
    if address.document.is_none() {
        return Err(ImportError::BareLink);
    }
    Ok(Import::Link(address.into()))
}

fn read_json(json: &str) -> Result<Import, ImportError> {
    let is_curly =
        |line: usize| json.lines().nth(line - 1).is_some_and(|it| it.contains(['“', '”']));
    match file::read_backup(json) {
        Err(FileError::Foreign) => match Actor::read(json) {
            Err(ActorError::Foreign) => Err(ImportError::Unknown),
            Err(other @ ActorError::NotACharacter(_)) => match read_covenant(json) {
                Err(ActorError::Foreign) => match read_laboratory(json) {
                    Err(ActorError::Foreign) => Err(other.into()),
                    laboratory => Ok(Import::Laboratory(laboratory?.into())),
                },
                covenant => Ok(Import::Covenant(covenant?.into())),
            },
            actor => Ok(Import::Actor(actor?.into())),
        },
        Err(FileError::Syntax { line }) if is_curly(line) => Err(ImportError::CurlyQuotes { line }),
        backup => Ok(Import::Backup(backup?)),
    }
}
