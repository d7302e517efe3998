//! The periods that have been worked. They keep their figures, whatever is typed later.

use super::{
    Crafting,
    progress::{Pace, Progress},
};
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
    fn current_run(&self) -> WorkedPeriods {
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
        self.worked.push(self.current_run())
    }

    /// The result of each recorded run. Points carry over to the next run on the same design.
    pub(crate) fn progress_by_run(&self) -> Vec<Progress> {
        let mut results: Vec<Progress> = Vec::new();
        for run in self.worked.iter() {
            let earlier = self.worked.iter().zip(&results).rfind(|(it, _)| it.has_design_of(run));
            let points = earlier.map_or(0, |(_, progress)| progress.points_left) + run.points();
            let difficulty = run.pace().difficulty;
            results.push(Progress { items: points / difficulty, points_left: points % difficulty });
        }
        results
    }

    /// The points that the recorded runs leave towards the current design's next item.
    pub(crate) fn points_carried(&self) -> i64 {
        let current = self.current_run();
        let mut runs = self.worked.iter().zip(self.progress_by_run());
        let last = runs.rfind(|(run, _)| run.has_design_of(&current));
        last.map_or(0, |(_, progress)| progress.points_left)
    }

    /// The days to finish the current design's next item, or `None` if it is too hard to make.
    pub(crate) fn days_to_next_item(&self) -> Option<i64> {
        let pace = self.pace(&self.design);
        let work = (pace.difficulty - self.points_carried()) * pace.period;
        (pace.points() > 0).then(|| (work + pace.points() - 1) / pace.points())
    }
}
