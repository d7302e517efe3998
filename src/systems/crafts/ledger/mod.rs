//! The season ledger: an opening state and what was done each season. All else is replayed.

mod accounts;
mod aging;
mod books;
mod dates;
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
pub(crate) use replay::{Account, NarratedSeason, Replay};
pub(crate) use revision::number;
pub use revision::{Business, Correction, Revision};
pub(crate) use season::MASTER;
pub use season::{
    Activity, Adjustment, Delivery, Duty, Gap, Job, RecordedFigures, Season, Study, WorkerNumber,
};
pub use years::YearEnd;

pub(crate) use crate::systems::core::SEASONS_A_YEAR;
use crate::{
    input::{Int, List, Modifier, Note, record},
    systems::core::SeasonName,
};

const MAX_SEASONS: usize = 2000;

record! {
    /// The details of a trial of seasons.
    pub struct SeasonTrial {
        pub what: Note,
        /// The craftsman's changes from before the trial, which putting it back must not lose.
        pub unrecorded: Revision,
    }
}

record! {
    pub struct Ledger {
        pub year: Int<1, 9999, 1220>,
        /// The season with which each of the ledger's years begins.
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
        /// The player chose Spring 1220, so that default does not follow the saga's date.
        pub is_dated: bool,
    }
}

impl Ledger {
    /// The seasons of work in a year.
    pub(crate) fn worked_in(&self, year: i64) -> usize {
        let dates = self.calendar().dates_of(year);
        let seasons = dates.into_iter().filter_map(|date| self.recorded_on(date));
        seasons.filter(|season| season.activity.is_work()).count()
    }

    pub(crate) fn has_trial(&self) -> bool {
        self.seasons.iter().any(|season| season.tried)
    }

    pub(crate) fn drop_tried(&mut self) {
        self.keeping_year_ends(&mut |seasons| {
            // A saved ledger may have real seasons after tried ones, so gaps keep their dates.
            for season in seasons.iter_mut().filter(|season| season.tried) {
                *season = Season::gap(Gap::Unrecorded);
            }
        });
        self.drop_last_gaps();
    }
}
