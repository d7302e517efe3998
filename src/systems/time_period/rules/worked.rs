//! The periods that have been worked. They keep their figures, whatever is typed later.

use super::{Crafting, progress::Pace};
use crate::input::{Int, Name, Refusal, record};

record! {
    /// A run of periods on one design, at one crafting total.
    pub struct WorkedPeriods {
        pub design: Name,
        pub periods: Int<1, 9999, 1>,
        pub total: Int<-9999, 9999>,
        pub difficulty: Int<1, 999_999, 1>,
        pub period_days: Int<1, 999_999, 1>,
    }
}

/// What a run of periods came to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Standing {
    pub items: i64,
    /// Towards the next item.
    pub points_left: i64,
}

impl WorkedPeriods {
    fn pace(&self) -> Pace {
        Pace {
            total: self.total.get().into(),
            difficulty: self.difficulty.get().into(),
            period: self.period_days.get().into(),
        }
    }

    pub(crate) fn points(&self) -> i64 {
        i64::from(self.periods.get()) * self.pace().points()
    }

    pub(crate) fn days(&self) -> i64 {
        i64::from(self.periods.get()) * self.pace().period
    }

    fn has_design_of(&self, other: &Self) -> bool {
        self.design == other.design && self.difficulty == other.difficulty
    }
}

impl Crafting {
    fn periods_as_shown(&self) -> WorkedPeriods {
        let pace = self.pace(&self.design);
        WorkedPeriods {
            design: Name::clipped(self.design.title()),
            periods: Int::clamped(self.periods.get()),
            total: Int::clamped(pace.total as i32),
            difficulty: Int::clamped(pace.difficulty as i32),
            period_days: Int::clamped(pace.period as i32),
        }
    }

    pub(crate) fn record_periods(&mut self) -> Result<(), Refusal> {
        if !self.has_total_for(self.design.kind) {
            return Err(Refusal("Enter the crafting total first.".into()));
        }
        self.worked.push(self.periods_as_shown())
    }

    /// After each run. Points carry over to the next run on the same design.
    pub(crate) fn standings(&self) -> Vec<Standing> {
        let mut standings: Vec<Standing> = Vec::new();
        for run in self.worked.iter() {
            let earlier = self.worked.iter().zip(&standings).rfind(|(it, _)| it.has_design_of(run));
            let points = earlier.map_or(0, |(_, standing)| standing.points_left) + run.points();
            let difficulty = run.pace().difficulty;
            standings
                .push(Standing { items: points / difficulty, points_left: points % difficulty });
        }
        standings
    }

    /// The points that wait for the design on show, and the days that finish its next item. `None`
    /// days is never.
    pub(crate) fn next_item(&self) -> (i64, Option<i64>) {
        let (shown, pace) = (self.periods_as_shown(), self.pace(&self.design));
        let last =
            self.worked.iter().zip(self.standings()).rfind(|(it, _)| it.has_design_of(&shown));
        let points = last.map_or(0, |(_, standing)| standing.points_left);
        let work = (pace.difficulty - points) * pace.period;
        (points, (pace.points() > 0).then(|| (work + pace.points() - 1) / pace.points()))
    }
}
