//! The season ledger: an opening state and what was done each season. All else is replayed.

mod accounts;
mod aging;
mod books;
mod entry;
pub(crate) mod forecast;
mod learning;
mod people;
mod replay;
mod revision;
mod season;
mod work;
mod years;

pub(crate) use books::{Books, Made, Progress};
pub(crate) use entry::Entry;
pub(crate) use replay::{Account, Replay, Telling};
pub(crate) use revision::number;
pub use revision::{Business, Correction, Revision};
pub(crate) use season::MASTER;
pub use season::{Activity, Adjustment, Delivery, Duty, Job, Season, Study, WorkerNumber};
pub use years::YearEnd;

use crate::input::{Choice, Int, Key, List, Modifier, Note, Refusal, record};
use crate::systems::core::Date;
pub use crate::systems::core::SeasonName;

pub(crate) const SEASONS_A_YEAR: usize = 4;
const MAX_SEASONS: usize = 2000;

record! {
    /// What goes with the seasons that are only being tried.
    pub struct SeasonTrial {
        pub what: Note,
        /// How the craftsman had changed before them, which putting them back must not lose.
        pub unrecorded: Revision,
    }
}

record! {
    pub struct Ledger {
        pub year: Int<1, 9999, 1220>,
        /// The season with which each of its years begins.
        pub first_season: SeasonName,
        /// The craftsman and workshop before the first season.
        pub opening: Business,
        pub labor_points: Int<-9999, 9999>,
        pub pounds: Int<-9999, 9999>,
        pub reputation_xp: Modifier,
        pub miser_xp: Int<0, 999>,
        /// The Miser experience for a year of overwork, to which the book puts no number.
        pub overwork_xp: Int<0, 99, 1>,
        pub seasons: List<Season, MAX_SEASONS>,
        /// The ends of the years that deleted seasons have left unfinished, the nearest first.
        pub later_years: List<YearEnd, { MAX_SEASONS / SEASONS_A_YEAR }>,
        pub trial: SeasonTrial,
    }
}

impl Ledger {
    pub(crate) fn year_of(&self, index: usize) -> i32 {
        self.year.get() + (index / SEASONS_A_YEAR) as i32
    }

    pub(crate) fn season_of(&self, index: usize) -> SeasonName {
        SeasonName::ALL[(self.first_season.index() + index) % SEASONS_A_YEAR]
    }

    pub(crate) fn next_date(&self) -> Date {
        Date::new(self.year_of(self.seasons.len()), self.season_of(self.seasons.len()))
    }

    /// "Spring 1220"
    pub(crate) fn date(&self, index: usize) -> String {
        format!("{} {}", self.season_of(index), self.year_of(index))
    }

    /// Refuses before anything is changed, so that a long repeat is never half done.
    pub(crate) fn room_for(&self, seasons: usize) -> Result<(), Refusal> {
        if self.seasons.len() + seasons > MAX_SEASONS {
            return Err(Refusal("The limit is 2,000 seasons in a ledger.".into()));
        }
        Ok(())
    }

    pub(crate) fn add(&mut self, season: Season) -> Result<(), Refusal> {
        self.insert(self.seasons.len(), season)
    }

    /// For as many as there is room for.
    pub(crate) fn extend(&mut self, mut more: Vec<Season>) {
        self.keeping_year_ends(&mut |seasons| more.drain(..).for_each(|it| _ = seasons.push(it)));
    }

    /// The seasons of work in the year that is under way.
    pub(crate) fn worked_this_year(&self) -> usize {
        let this_year = self.seasons.iter().rev().take(self.seasons.len() % SEASONS_A_YEAR);
        this_year.filter(|season| season.activity.is_work()).count()
    }

    pub(crate) fn has_trial(&self) -> bool {
        self.seasons.iter().any(|season| season.tried)
    }

    pub(crate) fn drop_tried(&mut self) {
        self.keeping_year_ends(&mut |seasons| seasons.retain(|season| !season.tried));
    }

    pub(crate) fn insert(&mut self, index: usize, season: Season) -> Result<(), Refusal> {
        self.room_for(1)?;
        self.keeping_year_ends(&mut |seasons| _ = seasons.insert(index, season.clone()));
        Ok(())
    }

    /// Puts one like it after it.
    pub(crate) fn copy(&mut self, season: Key) -> Result<(), Refusal> {
        let Some(place) = self.seasons.place_of(season) else { return Ok(()) };
        self.insert(place + 1, self.seasons[place].again())
    }

    pub(crate) fn delete(&mut self, season: Key) {
        self.keeping_year_ends(&mut |seasons| _ = seasons.take(season));
    }

    /// Repeats the last four seasons up to a year's end. A year that is under way counts as one.
    pub(crate) fn repeat_years(&mut self, years: usize) -> Result<(), Refusal> {
        let begun = self.seasons.len() % SEASONS_A_YEAR;
        self.repeat(SEASONS_A_YEAR, (years * SEASONS_A_YEAR).saturating_sub(begun))
    }

    pub(crate) fn repeat_season(&mut self) -> Result<(), Refusal> {
        self.repeat(1, 1)
    }

    /// Adds `count` seasons, each like the one `period` before it.
    pub(crate) fn repeat(&mut self, period: usize, count: usize) -> Result<(), Refusal> {
        self.room_for(count)?;
        let period = period.min(self.seasons.len());
        self.keeping_year_ends(&mut |seasons| {
            for _ in 0..count {
                let model = seasons.get(seasons.len() - period);
                _ = seasons.push(model.map(Season::again).unwrap_or_default());
            }
        });
        Ok(())
    }
}
