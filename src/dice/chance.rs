use crate::explain::Shown;
use std::fmt::{self, Display};

/// The chance of each outcome, by its number.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Odds(Vec<f64>);

impl Odds {
    pub fn certain(outcome: usize) -> Self {
        let mut odds = Self::default();
        odds.add(outcome, 1.0);
        odds
    }

    pub fn add(&mut self, outcome: usize, chance: f64) {
        if self.0.len() <= outcome {
            self.0.resize(outcome + 1, 0.0);
        }
        self.0[outcome] += chance;
    }

    /// The outcomes that can happen.
    pub fn possible(&self) -> impl Iterator<Item = (usize, f64)> {
        self.0.iter().copied().enumerate().filter(|(_, chance)| *chance > 0.0)
    }

    pub fn of(&self, wanted: &dyn Fn(usize) -> bool) -> Chance {
        let mut chance = Chance { yes: 0.0, no: 0.0 };
        for (outcome, share) in self.possible() {
            if wanted(outcome) {
                chance.yes += share;
            } else {
                chance.no += share;
            }
        }
        chance
    }

    /// The odds of the combined outcome of this roll and an independent one.
    pub fn with(&self, other: &Self, together: &dyn Fn(usize, usize) -> usize) -> Self {
        let mut odds = Self::default();
        for (first, first_chance) in self.possible() {
            for (second, second_chance) in other.possible() {
                odds.add(together(first, second), first_chance * second_chance);
            }
        }
        odds
    }
}

/// A probability and its complement. Both are kept so that rounding cannot make a near-certainty
/// certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Chance {
    pub yes: f64,
    pub no: f64,
}

impl Chance {
    pub fn at_least_once_in(self, tries: i32) -> Self {
        let never = Self { yes: 0.0, no: 1.0 };
        (0..tries).fold(never, |so_far, _| Self {
            yes: so_far.yes + so_far.no * self.yes,
            // Underflow must not make the possible impossible.
            no: (so_far.no * self.no).max(self.no.min(f64::MIN_POSITIVE)),
        })
    }

    pub fn percent(self) -> i32 {
        (self.yes * 100.0 + 0.5) as i32
    }
}

/// A percentage with one decimal, or up to three near either end. Only an impossible result shows
/// as 0.0%, and only a certain one as 100.0%.
impl From<Chance> for Shown {
    fn from(chance: Chance) -> Self {
        let (decimals, scale) = match chance.yes.min(chance.no) {
            0.0 | 0.00095.. => (1, 10),
            0.000095.. => (2, 100),
            0.000005.. => (3, 1000),
            _ if chance.yes < chance.no => return Self::new("<0.001%", 0.001),
            _ => return Self::new(">99.999%", 99.999),
        };
        // The nudge settles exact halves, which binary fractions can only approach.
        let units = (chance.yes * f64::from(100 * scale) + 0.500_000_1) as i32;
        let text = format!("{}.{:0decimals$}%", units / scale, units % scale);
        Self::new(text, f64::from(units) / f64::from(scale))
    }
}

impl Display for Chance {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Shown::from(*self).fmt(formatter)
    }
}
