//! Every total and level takes a modifier of the user's own, with a note.

use super::*;
use crate::input::{Modifier, Note};

pub fn to_total(label: &'static str, amount: Lens<Modifier>, note: Lens<Note>) -> Vec<Node> {
    vec![
        field("other-total", label, amount.input()),
        field("other-total-note", "Why the total changes", note.input()),
    ]
}

pub fn to_level(label: &'static str, amount: Lens<Modifier>, note: Lens<Note>) -> Vec<Node> {
    vec![
        field("other-level", label, amount.input()),
        field("other-level-note", "Why the level changes", note.input()),
    ]
}
