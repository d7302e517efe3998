use std::fmt::{self, Display};

use super::quality::Quality;
use crate::{explain::words::joined, input::Pence};

/// A sum of Mythic money, kept in farthings: a quarter of a penny.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Money(pub i64);

impl Money {
    pub const fn pence(pence: i32) -> Self {
        Self(pence as i64 * 4)
    }

    pub fn is_something(self) -> bool {
        self.0 > 0
    }

    pub fn in_pence(self) -> f64 {
        self.0 as f64 / 4.0
    }

    /// A percentage of the sum, to the nearest farthing.
    pub fn percent(self, percent: i32) -> Self {
        Self((self.0 * i64::from(percent) + 50) / 100)
    }
}

impl<const MAX: i32, const DEFAULT: i32> From<Pence<MAX, DEFAULT>> for Money {
    fn from(sum: Pence<MAX, DEFAULT>) -> Self {
        Self(sum.farthings().into())
    }
}

impl<const MAX: i32, const DEFAULT: i32> From<Money> for Pence<MAX, DEFAULT> {
    fn from(sum: Money) -> Self {
        Self::clamped(sum.0)
    }
}

impl Quality {
    pub(crate) fn price_percent(self) -> i32 {
        match self {
            Self::Shoddy => 50,
            Self::Standard => 100,
            Self::Superior => 200,
            Self::Excellent => 500,
        }
    }
}

/// "£3 5s 6½d": twelve pence to the shilling, twenty shillings to the pound.
impl Display for Money {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let pence = self.0 / 4;
        let fraction = ["", "¼", "½", "¾"][(self.0 % 4) as usize];
        let digits = |number: i64| if number == 0 { String::new() } else { number.to_string() };
        let coin = |before: &str, amount: String, after: &str| {
            if amount.is_empty() { amount } else { format!("{before}{amount}{after}") }
        };
        let pounds = coin("£", digits(pence / 240), "");
        let shillings = coin("", digits(pence / 12 % 20), "s");
        let pence = coin("", digits(pence % 12) + fraction, "d");
        let text = joined(&[&pounds, &shillings, &pence], " ");
        formatter.write_str(if text.is_empty() { "0d" } else { &text })
    }
}
