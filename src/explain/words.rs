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
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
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
