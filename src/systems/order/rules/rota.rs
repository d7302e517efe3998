//! The seasons in which a maker works on an order.
//!
//! The order's time counts only the seasons in which somebody works, and a maker's own time only
//! those in which that maker does. The two are the same where everyone works equally much.

use super::SEASON;

#[derive(Clone, Copy, Debug)]
pub(super) struct Rota {
    /// The seasons of each year in which this maker works, which are the first of the order's.
    pub own_seasons: i64,
    /// The seasons of each year in which somebody works.
    pub order_seasons: i64,
    /// The working seasons of this year that are already recorded.
    pub seasons_past: i64,
}

impl Rota {
    pub const EVERY_SEASON: Self = Self { own_seasons: 1, order_seasons: 1, seasons_past: 0 };

    #[inline(always)]
    fn has_no_breaks(&self) -> bool {
        self.own_seasons == self.order_seasons
    }

    fn worked_already(&self) -> i64 {
        self.seasons_past.min(self.own_seasons) * SEASON
    }

    /// How long the maker has worked by `time`, which is in the order's time.
    // A large order's search calls this millions of times, and a build for size would not inline
    // it.
    #[inline(always)]
    pub fn worked_by(&self, time: i64) -> i64 {
        if self.has_no_breaks() { time } else { self.worked_between_breaks(time) }
    }

    fn worked_between_breaks(&self, time: i64) -> i64 {
        let year = self.order_seasons * SEASON;
        let own_year = self.own_seasons * SEASON;
        let time = time + self.seasons_past * SEASON;
        time / year * own_year + (time % year).min(own_year) - self.worked_already()
    }

    /// The order's time at which the maker has done `work`.
    pub fn done_at(&self, work: i64) -> i64 {
        if self.has_no_breaks() || work == 0 {
            return work;
        }
        let work = work + self.worked_already();
        let breaks = (work - 1) / (self.own_seasons * SEASON);
        work + (breaks * (self.order_seasons - self.own_seasons) - self.seasons_past) * SEASON
    }
}

#[test]
fn a_maker_who_works_one_season_in_three_waits_out_the_other_two() {
    let rota = |seasons_past| Rota { own_seasons: 1, order_seasons: 3, seasons_past };
    let worked = |past| [1, 2, 3, 4].map(|time| rota(past).worked_by(time * SEASON) / SEASON);
    assert_eq!([0, 1, 2].map(worked), [[1, 1, 1, 2], [0, 0, 1, 1], [0, 1, 1, 1]]);
    assert_eq!([SEASON, SEASON + 1].map(|work| rota(0).done_at(work)), [SEASON, 3 * SEASON + 1]);
    assert_eq!([0, 1].map(|work| rota(1).done_at(work)), [0, 2 * SEASON + 1]);
}
