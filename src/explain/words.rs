//! Numbers and lists as they read in a sentence.

use std::fmt::{self, Display};

/// A modifier with its sign: +3, −1, 0.
pub(crate) struct Signed(pub i32);

impl Display for Signed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sign = ["−", "", "+"][(self.0.signum() + 1) as usize];
        write!(formatter, "{sign}{}", self.0.unsigned_abs())
    }
}

/// A count of a noun whose plural takes an s: 1 season, 3 seasons.
pub(crate) fn count(number: i32, noun: &str) -> String {
    Vast::from(i64::from(number)).of(noun)
}

/// A quotient to at most two decimals: 18, 2.4, 0.03.
pub(crate) fn decimal(dividend: i64, divisor: i64) -> String {
    match (dividend * 200 + divisor) / (divisor * 2) {
        0 if dividend > 0 => "under 0.01".into(),
        hundredths if hundredths % 100 == 0 => (hundredths / 100).to_string(),
        hundredths if hundredths % 10 == 0 => {
            format!("{}.{}", hundredths / 100, hundredths / 10 % 10)
        }
        hundredths => format!("{}.{:02}", hundredths / 100, hundredths % 100),
    }
}

/// A count that may be past any integer: its leading digits, and how many more follow them.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Vast {
    dropped: usize,
    digits: i64,
}

impl From<i64> for Vast {
    fn from(digits: i64) -> Self {
        Self { dropped: 0, digits }
    }
}

impl Vast {
    pub fn doubled(self) -> Self {
        match self.digits * 2 {
            digits @ ..1_000_000_000_000_000 => Self { digits, ..self },
            digits => Self { dropped: self.dropped + 1, digits: digits / 10 },
        }
    }

    pub fn divided(self, divisor: i64) -> Self {
        Self { digits: self.digits / divisor, ..self }
    }

    /// As `count` does.
    pub fn of(self, noun: &str) -> String {
        format!("{self} {noun}{}", if self.digits == 1 { "" } else { "s" })
    }
}

/// In full up to twelve digits, and then to the first two: 1.2 × 10^30.
impl Display for Vast {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.digits.to_string();
        match digits.len() + self.dropped {
            ..=12 => formatter.write_str(&digits),
            length => write!(formatter, "{}.{} × 10^{}", &digits[..1], &digits[1..2], length - 1),
        }
    }
}

/// The parts that are not empty, with `separator` between them.
pub(crate) fn joined(parts: &[&str], separator: &str) -> String {
    let parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(separator)
}

/// Hans; Hans and Gunter; Klaus, Hans and Gunter.
pub(crate) fn listed(items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// Text that is composed only if it is shown.
pub(crate) struct Lazy<F>(pub F);

impl<F: Fn() -> String> Display for Lazy<F> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0())
    }
}
