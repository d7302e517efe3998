//! Dates, and the order in which they come.

use std::fmt;

use crate::input::{Choice, Int, choice, record};

pub(crate) const SEASONS_A_YEAR: usize = 4;

choice! {
    pub enum SeasonName {
        Spring("spring", "Spring"),
        Summer("summer", "Summer"),
        Autumn("autumn", "Autumn"),
        Winter("winter", "Winter"),
    }
}

choice! {
    /// The kinds of thing that a season can be spent on.
    pub enum Work {
        FreeText("free-text", "Something else"),
        Enchanting("enchanting", "Enchanting"),
        Ledger("ledger", "In the workshop"),
        Wondrous("wondrous", "A wondrous item"),
        Order("order", "An order"),
        Inventing("inventing", "Inventing a spell"),
        Improving("improving", "Improving the laboratory"),
        Writing("writing", "Writing a book"),
        Longevity("longevity", "A Longevity Ritual"),
        Binding("binding", "Forging a familiar's cords"),
        Empowering("empowering", "A power in the familiar's bond"),
        Extracting("extracting", "Extracting vis"),
        Fixing("fixing", "Fixing an Arcane Connection"),
    }
}

impl Work {
    /// Whether it is a magus's work that has a page of its own, other than enchanting.
    pub(crate) fn is_of_laboratory(self) -> bool {
        self >= Self::Inventing
    }
}

/// Dates have no order of their own, because troupes begin the year in different seasons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Date {
    pub year: i64,
    pub season: SeasonName,
}

impl Date {
    /// The date at which the core rules begin a saga.
    pub const USUAL_START: Self = Self { year: 1220, season: SeasonName::Spring };

    pub fn new(year: i32, season: SeasonName) -> Self {
        Self { year: year.into(), season }
    }
}

impl fmt::Display for Date {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.season, self.year)
    }
}

record! {
    /// A stored date. A blank year means that there is no date.
    pub struct SavedDate {
        pub year: Option<Int<1, 9999, 1220>>,
        pub season: SeasonName,
    }
}

impl SavedDate {
    pub(crate) fn get(&self) -> Option<Date> {
        Some(Date::new(self.year?.get(), self.season))
    }
}

impl From<Date> for SavedDate {
    fn from(Date { year, season }: Date) -> Self {
        Self { year: Some(Int::clamped(year.min(9999) as i32)), season }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Calendar {
    /// The season in which the year's number changes.
    pub first_season: SeasonName,
}

impl Calendar {
    const YEAR: i64 = SEASONS_A_YEAR as i64;

    /// Counts the seasons from the start of the year 0.
    pub fn number(self, date: Date) -> i64 {
        let offset = date.season.index() as i64 - self.first_season.index() as i64;
        date.year * Self::YEAR + offset.rem_euclid(Self::YEAR)
    }

    pub fn date(self, number: i64) -> Date {
        let season = (self.first_season.index() as i64 + number).rem_euclid(Self::YEAR);
        Date { year: number.div_euclid(Self::YEAR), season: SeasonName::ALL[season as usize] }
    }

    pub fn after(self, date: Date, seasons: i64) -> Date {
        self.date(self.number(date) + seasons)
    }

    pub fn is_before(self, date: Date, other: Date) -> bool {
        self.number(date) < self.number(other)
    }

    pub fn latest(self, dates: impl IntoIterator<Item = Date>) -> Option<Date> {
        dates.into_iter().max_by_key(|&date| self.number(date))
    }

    pub fn dates_of(self, year: i64) -> [Date; SEASONS_A_YEAR] {
        [0, 1, 2, 3].map(|season| self.date(year * Self::YEAR + season))
    }
}

#[test]
fn the_year_turns_at_its_first_season() {
    let next = |first_season, season| {
        Calendar { first_season }.after(Date::new(1220, season), 1).to_string()
    };
    assert_eq!(next(SeasonName::Spring, SeasonName::Autumn), "Winter 1220");
    assert_eq!(next(SeasonName::Spring, SeasonName::Winter), "Spring 1221");
    assert_eq!(next(SeasonName::Winter, SeasonName::Autumn), "Winter 1221");
    assert_eq!(next(SeasonName::Winter, SeasonName::Winter), "Spring 1220");
}
