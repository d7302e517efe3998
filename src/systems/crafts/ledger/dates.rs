//! A season's index in the ledger is its date, so no season ever moves. A season that has no
//! record is a gap.

use super::{Gap, Ledger, MAX_SEASONS, SEASONS_A_YEAR, Season};
use crate::{
    input::{Int, Refusal},
    systems::core::{Calendar, Date},
};

impl Ledger {
    pub(crate) fn calendar(&self) -> Calendar {
        Calendar { first_season: self.first_season }
    }

    pub(crate) fn date(&self, index: usize) -> Date {
        self.calendar().after(Date::new(self.year.get(), self.first_season), index as i64)
    }

    /// `None` for a date before the ledger's first year.
    pub(crate) fn index_of(&self, date: Date) -> Option<usize> {
        let calendar = self.calendar();
        usize::try_from(calendar.number(date) - calendar.number(self.date(0))).ok()
    }

    pub(crate) fn next_date(&self) -> Date {
        self.date(self.seasons.len())
    }

    /// Whether the ledger has no seasons, and nobody has said when it begins.
    pub(crate) fn is_undated(&self) -> bool {
        self.seasons.is_empty() && !self.is_dated && self.date(0) == Date::USUAL_START
    }

    pub(crate) fn recorded_on(&self, date: Date) -> Option<&Season> {
        self.seasons.get(self.index_of(date)?).filter(|season| season.gap.is_none())
    }

    /// The first date after all the seasons, in a calendar that may differ from the ledger's.
    pub(crate) fn free_from(&self, calendar: Calendar) -> Option<Date> {
        let last_year = (0..self.seasons.len()).rev().take(SEASONS_A_YEAR);
        let last = calendar.latest(last_year.map(|index| self.date(index)))?;
        Some(calendar.after(last, 1))
    }

    /// Enters seasons that follow each other from this date. Any dates skipped become gaps.
    pub(crate) fn enter(&mut self, date: Date, seasons: Vec<Season>) -> Result<(), Refusal> {
        let is_opening = self.seasons.is_empty();
        if is_opening {
            self.year = Int::new(date.year as i32)?;
        }
        let first = self.index_of(date).ok_or_else(|| {
            let year = self.year.get();
            Refusal(format!("The ledger begins in {year}, so {date} is too early to record."))
        })?;
        let end = first + seasons.len();
        if end > MAX_SEASONS {
            return Err(Refusal("The limit is 2,000 seasons in a ledger.".into()));
        }
        let mut dates = (first..end).map(|index| self.date(index));
        if let Some(taken) = dates.find(|&date| self.recorded_on(date).is_some()) {
            return Err(Refusal(format!("{taken} is recorded already.")));
        }
        let gap = Season::gap(if is_opening { Gap::BeforeOpening } else { Gap::Unrecorded });
        self.keeping_year_ends(&mut |all| {
            for _ in all.len()..end {
                _ = all.push(gap.clone());
            }
            for (old, season) in all[first..].iter_mut().zip(&seasons) {
                let kept = std::mem::replace(old, season.clone()).revision;
                if kept != Default::default() {
                    old.revision = kept;
                }
            }
        });
        Ok(())
    }

    /// Leaves a gap that keeps the season's hires and dismissals, because later seasons need them.
    pub(crate) fn delete(&mut self, index: usize) {
        self.keeping_year_ends(&mut |seasons| {
            if let Some(season) = seasons.get_mut(index) {
                *season =
                    Season { revision: season.revision.clone(), ..Season::gap(Gap::Unrecorded) };
            }
        });
        self.drop_last_gaps();
    }

    pub(super) fn drop_last_gaps(&mut self) {
        self.keeping_year_ends(&mut |seasons| {
            while seasons.last().is_some_and(|season| season.gap.is_some()) {
                seasons.remove(seasons.len() - 1);
            }
        });
    }
}
