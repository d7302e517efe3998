use std::fmt;

use crate::input::{Choice, choice};

choice! {
    pub enum SeasonName {
        Spring("spring", "Spring"),
        Summer("summer", "Summer"),
        Autumn("autumn", "Autumn"),
        Winter("winter", "Winter"),
    }
}

/// A season, counted from the spring of the year 0.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) struct Date(pub i64);

impl Date {
    pub fn new(year: i32, season: SeasonName) -> Self {
        Self(4 * i64::from(year) + season.index() as i64)
    }

    pub fn year(self) -> i64 {
        self.0 / 4
    }

    pub fn season(self) -> SeasonName {
        SeasonName::ALL[self.0 as usize % 4]
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.season(), self.year())
    }
}
