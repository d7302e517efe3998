//! Tells a link, a backup and a Foundry actor apart, and reads whichever it is.

use super::{
    file::{self, FileError},
    foundry::{Actor, ActorError},
    link::{self, LinkError},
};
use crate::{Document, Page};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Import {
    Link(Page, Box<Document>),
    Backup(Vec<Document>),
    Actor(Box<Actor>),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("There is nothing to import: it is empty.")]
    Empty,
    #[error("This link names a page, but holds no craftsman. Use Share to copy the whole of it.")]
    BareLink,
    #[error("This is not an Officina link, an Officina backup or a Foundry actor.")]
    Unknown,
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
    let text = without_fence(text);
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if start.is_empty() {
        return Err(ImportError::Empty);
    }
    if start.starts_with('{') {
        return match file::read(text) {
            Err(FileError::Foreign) => match Actor::read(text) {
                Err(ActorError::Foreign) => Err(ImportError::Unknown),
                actor => Ok(Import::Actor(actor?.into())),
            },
            documents => Ok(Import::Backup(documents?)),
        };
    }
    let address = link::read(&text[text.find("#/").ok_or(ImportError::Unknown)?..])?;
    Ok(Import::Link(address.page, address.document.ok_or(ImportError::BareLink)?.into()))
}

/// A backup copied from a chat or forum comes in a Markdown code fence.
fn without_fence(text: &str) -> &str {
    let fenced = text.trim().strip_prefix("```");
    fenced.map_or(text, |code| code.trim_start_matches("json").trim_end_matches('`'))
}
