//! A year's aging roll and thrift are kept in its last season, and stay with the year when that
//! season is deleted or recorded anew.

use std::mem;

use super::{Ledger, MAX_SEASONS, SEASONS_A_YEAR, Season};
use crate::{
    dice::Faces,
    input::{List, record},
    systems::crafts::rules::Thrift,
};

record! {
    pub struct YearEnd {
        pub thrift: Option<Thrift>,
        pub aging: Faces,
        pub crisis: Faces,
    }
}

impl YearEnd {
    fn exchange_with(&mut self, season: &mut Season) {
        mem::swap(&mut self.thrift, &mut season.thrift);
        mem::swap(&mut self.aging, &mut season.aging);
        mem::swap(&mut self.crisis, &mut season.crisis);
    }
}

impl Ledger {
    fn last_seasons(&mut self) -> impl Iterator<Item = &mut Season> {
        self.seasons.iter_mut().skip(SEASONS_A_YEAR - 1).step_by(SEASONS_A_YEAR)
    }

    /// Rearranges the seasons, and leaves each year its dice and thrift. A year that ends for the
    /// first time takes the thrift of the year before.
    pub(super) fn keeping_year_ends(
        &mut self,
        rearrange: &mut dyn FnMut(&mut List<Season, MAX_SEASONS>),
    ) {
        let take_end = |season: &mut Season| {
            let mut end = YearEnd::default();
            end.exchange_with(season);
            end
        };
        let mut ends: Vec<_> = self.last_seasons().map(take_end).collect();
        ends.extend(self.later_years.iter().cloned());
        let thrift = ends.last().and_then(|end| end.thrift);
        rearrange(&mut self.seasons);

        let mut ends = ends.into_iter();
        for season in self.last_seasons() {
            let kept = ends.next().unwrap_or(YearEnd { thrift, ..YearEnd::default() });
            let own = take_end(season);
            let mut end = if own == YearEnd::default() { kept } else { own };
            end.exchange_with(season);
        }
        let waiting = ends.as_slice();
        let in_use = waiting.iter().rposition(|end| *end != YearEnd::default());
        self.later_years = List::clipped(ends.take(in_use.map_or(0, |last| last + 1)));
    }
}
