//! The command that a field runs, where a new value brings other changes with it.

use std::sync::Arc;

use super::Lens;
use crate::{
    Document,
    input::{Input, Refusal},
};

/// Takes what was typed, and returns what to tell the player, which may be nothing.
pub(crate) type Command = Arc<dyn Fn(&mut Document, &str) -> Result<String, Refusal> + Send + Sync>;

/// What a command may return, so that one which never refuses or has no news need not say so.
pub(crate) trait IntoNews {
    fn into_news(self) -> Result<String, Refusal>;
}

impl IntoNews for () {
    fn into_news(self) -> Result<String, Refusal> {
        Ok(String::new())
    }
}

impl IntoNews for Option<&'static str> {
    fn into_news(self) -> Result<String, Refusal> {
        Ok(self.unwrap_or_default().into())
    }
}

impl IntoNews for Result<String, Refusal> {
    fn into_news(self) -> Result<String, Refusal> {
        self
    }
}

/// Entering the value that the field already has is no edit, so the command does not run then.
pub(super) fn on_change<T: Input + Default, N: IntoNews>(
    current: Lens<dyn Input>,
    run: impl Fn(&mut Document, T) -> N + Send + Sync + 'static,
) -> Command {
    Arc::new(move |document, typed| {
        let mut value = T::default();
        value.set(typed)?;
        match current.get(document) {
            Some(current) if current.text() != value.text() => run(document, value).into_news(),
            _ => Ok(String::new()),
        }
    })
}
