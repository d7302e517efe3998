use super::{Control, Input, Refusal};

/// Text of at most `MAX` characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text<const MAX: usize>(String);

pub type Name = Text<200>;
pub type Note = Text<2000>;

impl<const MAX: usize> Text<MAX> {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        match text.chars().count() {
            count if count > MAX => {
                Err(Refusal(format!("The limit is {MAX} characters; this has {count}.")))
            }
            _ => Ok(Self(text.to_owned())),
        }
    }

    /// Cuts text to the limit. This is only for text that the program itself supplies.
    pub(crate) fn clipped(text: &str) -> Self {
        Self(text.chars().take(MAX).collect())
    }

    /// The text without the spaces around it.
    pub fn get(&self) -> &str {
        self.0.trim()
    }

    /// The text, or `fallback` if it is blank.
    pub fn or<'a>(&'a self, fallback: &'a str) -> &'a str {
        if self.get().is_empty() { fallback } else { self.get() }
    }
}

impl<const MAX: usize> Input for Text<MAX> {
    fn control(&self) -> Control {
        Control::Text
    }

    fn text(&self) -> String {
        self.0.clone()
    }

    fn is_default(&self) -> bool {
        self.0.is_empty()
    }

    fn set(&mut self, typed: &str) -> Result<(), Refusal> {
        *self = Self::new(typed)?;
        Ok(())
    }
}
