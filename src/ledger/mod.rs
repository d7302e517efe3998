//! The season ledger: an opening state and what was done each season. All else is replayed.

mod accounts;
mod aging;
mod books;
pub(crate) mod forecast;
mod learning;
mod replay;
mod revision;
mod season;
mod work;

pub(crate) use books::{Books, Made};
pub(crate) use replay::{Account, Replay};
pub use revision::{Business, Correction, Revision};
pub use season::{Activity, Adjustment, Duty, Job, Season, Study, WorkerNumber};

use crate::input::{Choice, Int, List, Modifier, Refusal, choice, record};

pub(crate) const SEASONS_A_YEAR: usize = 4;
const MAX_SEASONS: usize = 2000;

choice! {
    pub enum SeasonName {
        Spring("spring", "Spring"),
        Summer("summer", "Summer"),
        Autumn("autumn", "Autumn"),
        Winter("winter", "Winter"),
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
    }
}

impl Ledger {
    pub(crate) fn year_of(&self, index: usize) -> i32 {
        self.year.get() + (index / SEASONS_A_YEAR) as i32
    }

    pub(crate) fn season_of(&self, index: usize) -> SeasonName {
        SeasonName::ALL[(self.first_season.index() + index) % SEASONS_A_YEAR]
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

    /// Adds `count` seasons, each like the one `period` before it.
    pub(crate) fn repeat(&mut self, period: usize, count: usize) -> Result<(), Refusal> {
        self.room_for(count)?;
        let period = period.min(self.seasons.len());
        for _ in 0..count {
            let model = self.seasons.get(self.seasons.len() - period);
            self.seasons.push(model.map(Season::again).unwrap_or_default())?;
        }
        Ok(())
    }

    /// The highest number that anyone in the ledger has.
    pub(crate) fn highest_number(&self) -> i32 {
        let hired = self.seasons.iter().flat_map(|season| season.revision.hired.iter());
        let staff = self.opening.workshop.staff.iter().chain(hired);
        staff.map(|each| each.number.get()).max().unwrap_or(0)
    }

    /// Gives each newcomer a number of his own.
    pub(crate) fn number_staff(&mut self) {
        let mut last = self.highest_number();
        revision::number(&mut self.opening.workshop.staff, &mut last);
        for season in self.seasons.iter_mut() {
            revision::number(&mut season.revision.hired, &mut last);
        }
    }
}
