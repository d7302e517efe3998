//! Numbers and lists as they read in a sentence.

use std::fmt::{self, Display};

/// A modifier with its sign: +3, −1, 0.
pub(crate) struct Signed(pub i32);

impl Display for Signed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let sign = match self.0 {
            ..0 => "−",
            0 => "",
            1.. => "+",
        };
        write!(formatter, "{sign}{}", self.0.unsigned_abs())
    }
}

/// A count of a noun whose plural takes an s: 1 season, 3 seasons.
pub(crate) fn count(number: i32, noun: &str) -> String {
    Vast::from(i64::from(number)).of(noun)
}

/// The singular of a noun that was typed in the plural: goblets, knives, pairs of shoes.
pub(crate) fn singular(plural: &str) -> String {
    const ENDINGS: &str = "staves:staff ives:ife lves:lf oaves:oaf arves:arf pies:pie ies:y sses:ss \
        axes:axe xes:x ches:ch shes:sh ss:ss us:us s:";
    let head = [" of ", " for ", " with "].iter().filter_map(|link| plural.find(link)).min();
    let (head, rest) = plural.split_at(head.unwrap_or(plural.len()));
    let mut endings = ENDINGS.split_whitespace().filter_map(|pair| pair.split_once(':'));
    let one =
        endings.find_map(|(many, one)| Some(format!("{}{one}{rest}", head.strip_suffix(many)?)));
    one.unwrap_or_else(|| plural.into())
}

/// The text with a capital first letter, if that letter is ASCII.
pub(crate) fn capitalized(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

/// The text with a full stop added if it needs one, so that what follows does not run into it.
pub(crate) fn sentence(text: &str) -> String {
    let is_ended = text.trim_end_matches([')', '"', '”', '’']).ends_with(['.', '!', '?', '…']);
    format!("{text}{}", if is_ended { "" } else { "." })
}

/// Wraps each stretch of Hebrew or Arabic in Unicode isolates. It would otherwise draw the figures
/// beside it into its own right-to-left order.
pub(crate) fn isolated(text: &str) -> String {
    let is_right_to_left = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let mut fenced = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(is_right_to_left) {
        let (before, run) = rest.split_at(start);
        let run = run.split(|c: char| c.is_ascii_alphanumeric() || c == '\n').next().unwrap_or(run);
        let run = run.trim_end_matches(|c| !is_right_to_left(c));
        fenced += &format!("{before}\u{2068}{run}\u{2069}");
        rest = &rest[start + run.len()..];
    }
    fenced + rest
}

pub(super) fn hundredths(dividend: i64, divisor: i64) -> i64 {
    (dividend * 200 + divisor) / (divisor * 2)
}

/// A quotient to at most two decimals: 18, 2.4, 0.03.
pub(crate) fn decimal(dividend: i64, divisor: i64) -> String {
    match hundredths(dividend, divisor) {
        0 if dividend > 0 => "under 0.01".into(),
        hundredths if hundredths % 100 == 0 => (hundredths / 100).to_string(),
        hundredths if hundredths % 10 == 0 => {
            format!("{}.{}", hundredths / 100, hundredths / 10 % 10)
        }
        hundredths => format!("{}.{:02}", hundredths / 100, hundredths % 100),
    }
}

/// A quotient to at most two decimals, which may be negative or round to 0.
pub(crate) fn fraction(dividend: i32, divisor: i32) -> String {
    let size = i64::from(dividend).abs();
    let divisor = i64::from(divisor);
    if 200 * size < divisor {
        return "0".into();
    }
    format!("{}{}", if dividend < 0 { "-" } else { "" }, decimal(size, divisor))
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

impl From<i32> for Vast {
    fn from(digits: i32) -> Self {
        i64::from(digits).into()
    }
}

impl Vast {
    /// The number as it is displayed. `None` if it is too large for an `f64`.
    pub fn as_written(self) -> Option<f64> {
        let length = self.digits.unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
        let power = length as usize + self.dropped;
        if power <= 12 {
            return Some(self.digits as f64);
        }
        let first_two = self.digits / 10_i64.pow(length.saturating_sub(2));
        Some(first_two as f64 / 10.0 * 10_f64.powi(power as i32 - 1)).filter(|it| it.is_finite())
    }

    pub fn doubled(self) -> Self {
        match self.digits * 2 {
            digits @ ..1_000_000_000_000_000 => Self { digits, ..self },
            digits => Self { dropped: self.dropped + 1, digits: digits / 10 },
        }
    }

    /// The quotient, to the nearest whole number.
    pub fn divided(self, divisor: i64) -> Self {
        Self { digits: (self.digits + divisor / 2) / divisor, ..self }
    }

    /// The number with a noun whose plural takes an s.
    pub fn of(self, noun: &str) -> String {
        format!("{self} {noun}{}", if self.digits == 1 { "" } else { "s" })
    }
}

/// Writes up to twelve digits in full, and only the first two of a longer number: 1.2 × 10^30.
impl Display for Vast {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = self.digits.to_string();
        match digits.len() + self.dropped {
            ..=12 => formatter.write_str(&digits),
            length => write!(formatter, "{}.{} × 10^{}", &digits[..1], &digits[1..2], length - 1),
        }
    }
}

/// The text with commas in its leading number. Four digits get no comma, because they may be a
/// year.
pub(crate) fn grouped(text: &str) -> String {
    let start = text.len() - text.trim_start_matches(['£', '+', '-', '−']).len();
    let digits = text[start..].bytes().take_while(u8::is_ascii_digit).count();
    let mut grouped = text.to_owned();
    if digits >= 5 {
        for after in (3..digits).step_by(3) {
            grouped.insert(start + digits - after, ',');
        }
    }
    grouped
}

/// The parts that are not empty, with `separator` between them.
pub(crate) fn joined(parts: &[&str], separator: &str) -> String {
    let parts: Vec<_> = parts.iter().copied().filter(|part| !part.is_empty()).collect();
    parts.join(separator)
}

/// A list as it reads in a sentence, such as "Klaus, Hans and Gunter".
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

#[test]
fn a_leading_number_is_grouped_from_five_digits() {
    for (plain, expected) in [
        ("9999 days", "9999 days"),
        ("10000 days", "10,000 days"),
        ("-123456", "-123,456"),
        ("£1234567 10s", "£1,234,567 10s"),
        ("0.000012%", "0.000012%"),
        ("Smith 12345", "Smith 12345"),
    ] {
        assert_eq!(grouped(plain), expected);
    }
}
