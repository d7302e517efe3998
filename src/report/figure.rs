use serde::Serialize;

use super::Request;
use crate::explain::{Shown, Total};

/// A named result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// The name of its `<output>` on the page. No other figure of the report has it.
    pub name: &'static str,
    pub label: String,
    /// The result as it is shown, starting with the number or the grade.
    pub text: String,
    /// The number that the text shows: a chance in percent, and money in pence. `None` for words.
    pub value: Option<f64>,
    pub note: String,
    pub working: Option<Total>,
    #[serde(skip)]
    pub(crate) request: Request,
}

impl Figure {
    pub(crate) fn new(name: &'static str, label: &str, shown: impl Into<Shown>) -> Self {
        fn erased(name: &'static str, label: &str, Shown { text, value }: Shown) -> Figure {
            // An ASCII minus sign lets a program read the text as a number.
            let text = text.strip_prefix('−').map(|rest| format!("-{rest}")).unwrap_or(text);
            Figure {
                name,
                label: label.into(),
                text,
                value,
                note: String::new(),
                working: None,
                request: None,
            }
        }
        erased(name, label, shown.into())
    }

    /// A figure with no numeric value, even if its text begins with a number.
    pub(crate) fn words(name: &'static str, label: &str, text: impl ToString) -> Self {
        Self::new(name, label, Shown::words(text))
    }

    pub(crate) fn of(name: &'static str, total: &Total) -> Self {
        Self::new(name, total.label(), total.shown()).working(total)
    }

    pub(crate) fn modifier(name: &'static str, total: &Total) -> Self {
        let shown = Shown::new(format!("{:+}", total.value()), total.value().into());
        Self::new(name, total.label(), shown).working(total)
    }

    /// Says what the number counts, in words that follow it.
    pub(crate) fn with_words(self, words: &str) -> Self {
        Self { text: format!("{} {words}", self.text), ..self }
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(crate) fn working(self, total: &Total) -> Self {
        Self { working: Some(total.clone()), ..self }
    }
}
