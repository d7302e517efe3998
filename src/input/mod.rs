//! Values that carry their own limits, so that fields, links and files all obey the same ones.

mod amount;
mod choice;
mod list;
mod number;
mod pence;
mod record;
mod stored;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod typing;

pub use choice::Choice;
pub(crate) use choice::{NONE, Sealed, choice};
pub(crate) use list::Key;
pub use list::List;
pub use number::{Characteristic, Int, Level, Modifier, Score};
pub use pence::Pence;
pub(crate) use record::{Growing, Lists, Part, Shape, ShapeMut, record};
pub(crate) use stored::{MAX_ITEMS, Reader, UnknownFields, fingerprint};
pub use text::{Name, Note, Text};

/// Why a value was refused, worded for the person who entered it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(crate) String);

/// The kind of form control that edits a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Control {
    Number {
        min: i32,
        max: i32,
        optional: bool,
    },
    Check,
    /// A list of options, each a key and a label. An optional list also takes the key `none`.
    Select {
        options: &'static [(&'static str, &'static str)],
        optional: bool,
    },
    Text,
    Faces,
}

impl Control {
    /// A value's stored text, as the player would say it.
    pub fn words_for(self, text: &str) -> String {
        match self {
            Self::Check => if text == "true" { "yes" } else { "no" }.into(),
            Self::Select { options, .. } => {
                let option = options.iter().find(|(key, _)| *key == text);
                option.map_or("none", |(_, label)| label).into()
            }
            _ if text.trim().is_empty() => "none".into(),
            _ => text.into(),
        }
    }
}

/// A single value that a person can type, tick or pick.
pub(crate) trait Input {
    fn control(&self) -> Control;

    /// The value as its control shows it.
    fn text(&self) -> String;

    fn is_default(&self) -> bool;

    /// Takes what was typed, or refuses it and keeps the old value.
    fn set(&mut self, typed: &str) -> Result<(), Refusal>;
}

impl Input for bool {
    fn control(&self) -> Control {
        Control::Check
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn is_default(&self) -> bool {
        !self
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = typed.parse().map_err(|_| Refusal("Use true or false.".into()))?;
        Ok(())
    }
}

/// A checkbox that can be left unset, so that something else decides its value.
impl Input for Option<bool> {
    fn control(&self) -> Control {
        Control::Check
    }

    fn text(&self) -> String {
        self.unwrap_or_default().text()
    }

    fn is_default(&self) -> bool {
        self.is_none()
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        let mut ticked = false;
        ticked.set(typed)?;
        *self = Some(ticked);
        Ok(())
    }
}
