//! Buttons that edit the document.

use std::sync::Arc;

use super::{Kind, Lens, Node, Words};
use crate::{Document, input::Refusal};

/// Returns what to tell the player, which may be nothing.
type Edit = dyn Fn(&mut Document) -> Result<String, Refusal> + Send + Sync;

#[derive(Clone)]
pub struct Action {
    pub label: Words,
    /// The edit's name in Undo, where that differs from the label.
    pub description: Option<&'static str>,
    pub edit: Arc<Edit>,
}

pub fn action(
    label: &'static str,
    edit: impl Fn(&mut Document) -> Result<(), Refusal> + Send + Sync + 'static,
) -> Node {
    announced(label, None, move |document| edit(document).map(|()| String::new()))
}

/// A button that changes one part of the document.
pub fn action_at<T: 'static>(
    label: &'static str,
    part: &Lens<T>,
    edit: impl Fn(&mut T) -> Result<(), Refusal> + Send + Sync + 'static,
) -> Node {
    let part = part.clone();
    action(label, move |document| part.get_mut(document).map_or(Ok(()), &edit))
}

/// A button that says what it did, and offers to undo it.
pub fn announced(
    label: impl Into<Words>,
    description: Option<&'static str>,
    edit: impl Fn(&mut Document) -> Result<String, Refusal> + Send + Sync + 'static,
) -> Node {
    Kind::Action(Action { label: label.into(), description, edit: Arc::new(edit) }).into()
}
