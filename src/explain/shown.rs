//! A result's text together with its number, so that no program has to read one out of the other.

use std::fmt::{self, Display};

use super::words::{Signed, Vast, decimal, fraction, hundredths};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shown {
    pub text: String,
    /// The number, rounded as in the text. `None` for words.
    pub value: Option<f64>,
}

impl Shown {
    pub fn new(text: impl ToString, value: f64) -> Self {
        Self { text: text.to_string(), value: Some(value) }
    }

    pub fn words(text: impl ToString) -> Self {
        Self { text: text.to_string(), value: None }
    }

    /// A count, such as "3 seasons".
    pub fn count(number: impl Into<Vast>, noun: &str) -> Self {
        let number = number.into();
        Self { text: number.of(noun), value: number.as_written() }
    }

    /// A length of time, such as "3 seasons", or "Never" for `None`.
    pub fn time(number: Option<impl Into<Vast>>, unit: &str) -> Self {
        number.map_or("Never".into(), |number| Self::count(number, unit))
    }

    /// A quotient to two decimals. A positive one that rounds to 0 is shown as "under 0.01".
    pub fn decimal(dividend: i64, divisor: i64) -> Self {
        let hundredths = hundredths(dividend, divisor).max(dividend.signum());
        Self::new(decimal(dividend, divisor), hundredths as f64 / 100.0)
    }

    /// A quotient to two decimals, which may be negative or round to 0.
    pub fn fraction(dividend: i32, divisor: i32) -> Self {
        let size = hundredths(i64::from(dividend).abs(), divisor.into());
        Self::new(fraction(dividend, divisor), (size * i64::from(dividend.signum())) as f64 / 100.0)
    }

    /// Appends a unit, as in "2.5 days".
    pub fn with_unit(self, unit: &str) -> Self {
        let plural = if self.value == Some(1.0) { "" } else { "s" };
        Self { text: format!("{} {unit}{plural}", self.text), ..self }
    }
}

impl Display for Shown {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

impl From<&str> for Shown {
    fn from(words: &str) -> Self {
        Self::words(words)
    }
}

impl From<i32> for Shown {
    fn from(number: i32) -> Self {
        Self::new(number, number.into())
    }
}

impl From<i64> for Shown {
    fn from(number: i64) -> Self {
        Self::new(number, number as f64)
    }
}

impl From<Signed> for Shown {
    fn from(modifier: Signed) -> Self {
        Self::new(&modifier, modifier.0.into())
    }
}
