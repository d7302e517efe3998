//! A craftsman's ordinary work is what the Workshop page shows, in as many seasons of the year as
//! the craftsman's wealth requires.

use crate::{
    Document,
    systems::{
        core::Date,
        crafts::ledger::{Activity, Job, SEASONS_A_YEAR, Season},
    },
};

impl Document {
    /// Whether the craftsman's wealth requires another season of work in this year.
    pub(crate) fn owes_work(&self, year: i64) -> bool {
        self.ledger.worked_in(year) < self.craftsman.wealth.working_seasons()
    }

    /// A season that is not spent making anything.
    pub(crate) fn season_away(&self, activity: Activity) -> Season {
        let work = self.ordinary_work();
        if activity.is_work() {
            return Season { activity, ..work };
        }
        Season { activity, ..work.in_ordinary_year(&self.business(), false, 0) }
    }

    /// The seasons from this date to the end of its year, with the work first.
    pub(super) fn rest_of_ordinary_year(&self, first: Date) -> Vec<Season> {
        let work = self.ordinary_work();
        let business = self.business();
        let mut worked = self.ledger.worked_in(first.year);
        let dates = self.ledger.calendar().dates_of(first.year);
        let season = |_| {
            let works = worked < business.craftsman.wealth.working_seasons();
            let season = work.in_ordinary_year(&business, works, worked);
            worked += usize::from(works);
            season
        };
        dates.into_iter().skip_while(|&date| date != first).map(season).collect()
    }

    /// Repeats the last four seasons, up to a year's end. A year that is under way counts as one.
    pub(super) fn years_again(&self, years: usize) -> Vec<Season> {
        let seasons = &self.ledger.seasons;
        let last_year = &seasons[seasons.len().saturating_sub(SEASONS_A_YEAR)..];
        let work = self.ordinary_work();
        // Each season's goods are repeated, unless the player has since chosen others.
        let keeps_goods = last_year.iter().any(|it| it.goods.kind() == work.goods.kind());
        let again = |model: &Season| {
            let is_free =
                !model.activity.is_work() && model.duties.iter().all(|duty| duty.job == Job::Rest);
            let mut season = model.again();
            if model.is_for_order() {
                season = work.clone();
            } else if !keeps_goods {
                season.goods = work.goods.clone();
            }
            if is_free && !season.activity.is_work() {
                season.duties = self.season_away(Activity::Rest).duties;
            }
            season
        };
        let count = (years * SEASONS_A_YEAR).saturating_sub(seasons.len() % SEASONS_A_YEAR);
        let models: Vec<_> = last_year.iter().map(again).collect();
        models.into_iter().cycle().take(count).collect()
    }
}
