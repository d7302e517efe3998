//! Numbers that carry their own explanation.

mod shortfall;
mod shown;
mod total;
pub(crate) mod words;

pub(crate) use shortfall::fewest_points;
pub(crate) use shown::Shown;
pub(crate) use total::{Annotation, Wording};
pub use total::{Line, Step, Total};

/// A rule that the inputs break. Storyguides overrule books, so it never stops a calculation.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[non_exhaustive]
pub struct Warning {
    /// The name of the form control, or group of controls, that it concerns.
    pub field: &'static str,
    pub text: String,
}

impl Warning {
    pub(crate) fn new(field: &'static str, text: impl Into<String>) -> Self {
        Self { field, text: text.into() }
    }

    /// A warning for each broken rule. A rule is given as whether it is broken, its field and its
    /// text.
    pub(crate) fn for_broken_rules(rules: &[(bool, &'static str, &str)]) -> Vec<Self> {
        rules
            .iter()
            .filter(|(is_broken, ..)| *is_broken)
            .map(|&(_, field, text)| Self::new(field, text))
            .collect()
    }
}

/// Division that rounds towards positive infinity, as the books' "rounded up" does.
pub(crate) fn div_up(dividend: i32, divisor: i32) -> i32 {
    dividend.div_euclid(divisor) + i32::from(dividend.rem_euclid(divisor) != 0)
}
