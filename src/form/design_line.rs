//! The field in which an effect's design line is shown, and can be pasted.

use super::*;
use crate::{input::Refusal, systems::core::design_line::Design};

/// Copies this text to the clipboard.
pub struct CopyText(pub &'static str, pub fn(&Document) -> String);

/// `apply` takes a line that was read, and returns what to tell the player.
pub fn design_line(
    write: fn(&Document) -> String,
    apply: fn(&mut Document, &Design) -> Result<String, Refusal>,
) -> Node {
    let take = move |document: &mut Document, line: &str| {
        if line.trim().is_empty() || line == write(document) {
            return Ok(String::new());
        }
        apply(document, &Design::read(line)?)
    };
    full_width(field::computed(
        "design-line",
        "Design line, to copy or paste over",
        Arc::new(write),
        Arc::new(take),
    ))
}
