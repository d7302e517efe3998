//! The public formats. Whatever one release writes, every later one must read.

pub mod csv;
pub mod file;
pub mod foundry;
pub mod import;
pub(crate) mod json;
pub mod link;
pub mod markdown;
#[cfg(test)]
mod schema;
mod tidy;

pub use json::BadField;

use crate::saga::{Entry, is_valid_id};

/// The format version. It rises whenever a document or an entry gains a field, so that an older
/// page can say why it cannot read a file.
pub const VERSION: i32 = 3;

/// Brings a document that was written in `version` up to date. No version has removed a field.
fn migrate(document: &mut crate::Document, version: i32) {
    // Version 1 knew wondrous items by name or effect, and staff by position outside the ledger.
    if version < 2 {
        document.identify();
    }
}

/// Refuses entries whose ids could not go into a storage key or an address.
fn check_ids(entries: &[Entry]) -> Result<(), BadField> {
    let Some(index) = entries.iter().position(|entry| !is_valid_id(entry.id.get())) else {
        return Ok(());
    };
    let problem = "Use letters, digits, hyphens and full stops.".into();
    Err(BadField { field: format!("entries[{index}].id"), problem })
}
