//! Lenses for values that an older document shares between topics. Each lens shows the shared value
//! until the topic has its own, and separates the topics before an edit, so no other topic changes.

use crate::{Document, form::Lens, input::Input};

/// Wraps `lens` so that the topics are separated before each edit.
pub(super) fn separating<T: ?Sized + 'static>(lens: Lens<T>) -> Lens<T> {
    let edited = lens.clone();
    Lens::<Document>::root().find(
        move |document| lens.get(document),
        move |document| {
            document.house_rules.separate_topics();
            edited.get_mut(document)
        },
    )
}

pub(super) fn number<T: Default + 'static>(own: Lens<Option<T>>, shared: Lens<T>) -> Lens<T> {
    let edited = own.clone();
    separating(Lens::<Document>::root().find(
        move |document| own.get(document)?.as_ref().or(shared.get(document)),
        move |document| Some(edited.get_mut(document)?.get_or_insert_default()),
    ))
}

/// A lens for a list, a record or dice. It reads `shared` while `own` is empty.
pub(super) fn part<T: Default + PartialEq + 'static>(own: Lens<T>, shared: Lens<T>) -> Lens<T> {
    let edited = own.clone();
    separating(Lens::<Document>::root().find(
        move |document| {
            own.get(document).filter(|own| **own != T::default()).or(shared.get(document))
        },
        move |document| edited.get_mut(document),
    ))
}

/// A lens for a number that the player may leave empty.
pub(super) fn optional<T>(own: Lens<Option<T>>, shared: Lens<T>) -> Lens<dyn Input>
where
    T: Input + 'static,
    Option<T>: Input,
{
    let edited = own.input();
    separating(Lens::<Document>::root().find::<dyn Input>(
        move |document| {
            let own = own.get(document)?;
            let shared = shared.get(document)?;
            if own.is_none() && !shared.is_default() { Some(shared) } else { Some(own) }
        },
        move |document| edited.get_mut(document),
    ))
}
