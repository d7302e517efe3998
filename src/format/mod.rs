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

pub use json::BadField;

/// Rises whenever a document gains a field, so that an older page can say why it cannot read it.
pub const VERSION: i32 = 1;
