//! How the page of an unofficial system begins.

use super::*;
use crate::{Page, Preset, input::Note};

/// `origin` says which game it is for, and whose it is. An example fills only `inputs`, and is
/// offered openly if they are blank as the page opens.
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
        announced(Words::live(move |_| label.clone()), None, move |document| {
            if let Some(inputs) = inputs.get_mut(document) {
                *inputs = source.clone().unwrap_or_default();
            }
            Ok(notice.into())
        })
    };
    let example = |Preset { title, document, .. }| {
        fill(title, inputs.get(&document).cloned(), "This page now has the example.")
    };
    let clear = fill("Clear this page".into(), None, "This page is cleared.");
    let buttons = examples.into_iter().map(example).chain([clear]).collect();
    let examples = if inputs.get(opening) == Some(&T::default()) {
        boxed("", vec![hint("Begin with an example, or below:"), chips(buttons)])
    } else {
        folded("Examples, or start afresh", vec![chips(buttons)])
    };
    let note = Words::live(move |it| inputs.get(it).map_or("", |it| note(it).get()).into());
    card(page.label(), vec![hint(origin), hint(note), examples])
}
