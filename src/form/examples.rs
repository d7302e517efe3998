//! How the page of an unofficial system begins.

use super::*;
use crate::{Page, Preset, input::Note};

/// `origin` says which game the system is for, and whose it is. An example replaces all of
/// `inputs`, so a page that holds several separate things makes its own [`button`]s.
pub fn heading<T: Clone + Default + PartialEq + Send + Sync + 'static>(
    opening: &Document,
    page: Page,
    origin: &'static str,
    inputs: Lens<T>,
    note: fn(&T) -> &Note,
    examples: Vec<Preset>,
) -> Node {
    let fill = |label: String, source: Option<T>, notice: &'static str| {
        let inputs = inputs.clone();
        button(label, notice, move |document| {
            if let Some(inputs) = inputs.get_mut(document) {
                *inputs = source.clone().unwrap_or_default();
            }
        })
    };
    let example = |Preset { title, document, .. }| {
        let notice = "The example has replaced what was on this page.";
        fill(title, inputs.get(&document).cloned(), notice)
    };
    let clear = fill("Clear this page".into(), None, "This page is cleared.");
    let buttons = examples.into_iter().map(example).chain([clear]).collect();
    let examples = offer(inputs.get(opening) == Some(&T::default()), buttons);
    let note = Words::live(move |it| inputs.get(it).map_or("", |it| note(it).get()).into());
    card(page.label(), vec![hint(origin), hint(note), examples])
}

/// A button that loads an example or clears something. `notice` says what was replaced.
pub fn button(
    label: impl Into<Words>,
    notice: &'static str,
    edit: impl Fn(&mut Document) + Send + Sync + 'static,
) -> Node {
    announced(label, None, move |document| {
        edit(document);
        Ok(notice.into())
    })
}

/// The buttons are in sight on a page that opens empty, and folded away on any other.
pub fn offer(opens_empty: bool, buttons: Vec<Node>) -> Node {
    if opens_empty {
        boxed("", vec![hint("Enter your own figures, or begin with an example:"), chips(buttons)])
    } else {
        folded("Examples, or start afresh", vec![chips(buttons)])
    }
}
