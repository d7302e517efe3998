//! Points, periods and days. Fractions are kept, and only a finishing day is rounded up.

use super::{Crafting, Design, DesignKind, SOURCE};
use crate::explain::{Step, Total, fewest_points};

/// A crafter at work on one design.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub total: i64,
    pub difficulty: i64,
    /// The length of a period, in days.
    pub period: i64,
}

/// The result of some periods of work.
#[derive(Clone, Copy)]
pub(crate) struct Progress {
    pub items: i64,
    /// The points that carry over to the next item.
    pub points_left: i64,
}

pub(crate) struct Fraction {
    pub dividend: i64,
    pub divisor: i64,
}

impl Pace {
    /// The progress points earned in each period.
    pub fn points(self) -> i64 {
        (self.total - self.difficulty).max(0)
    }

    /// How much higher the crafting total must be to make any progress.
    pub fn points_to_begin(self) -> Option<i32> {
        fewest_points(&|more| Self { total: self.total + i64::from(more), ..self }.points() > 0)
    }

    pub fn after(self, periods: i64) -> Progress {
        let points = periods * self.points();
        Progress { items: points / self.difficulty, points_left: points % self.difficulty }
    }

    /// The unrounded days to make `items`, or `None` if they are too hard to make.
    pub fn exact_days(self, items: i64) -> Option<Fraction> {
        (self.points() > 0).then(|| Fraction {
            dividend: items * self.period * self.difficulty,
            divisor: self.points(),
        })
    }

    pub fn days(self, items: i64) -> Option<i64> {
        let Fraction { dividend, divisor } = self.exact_days(items)?;
        Some((dividend + divisor - 1) / divisor)
    }

    /// The highest difficulty at which `items` are done in `days`, or `None` if that is below 1.
    pub fn hardest_in(self, days: i64, items: i64) -> Option<i32> {
        Some((days * self.total / (days + items * self.period)) as i32)
            .filter(|&hardest| hardest >= 1)
    }
}

impl Crafting {
    pub(crate) fn pace(&self, design: &Design) -> Pace {
        Pace {
            total: self.total_for(design.kind).value().into(),
            difficulty: design.difficulty().value().into(),
            period: design.days_in_period().into(),
        }
    }

    pub(crate) fn points_each_period(&self) -> Total {
        let mut points =
            self.total_for(self.design.kind).continued_as("Progress points each period");
        points.add(-self.design.difficulty().value(), "Difficulty").cite(SOURCE);
        points.at_least(0, "Too hard to make at all");
        points
    }

    /// The days to make one item, or `None` if the item is too hard to make.
    pub(crate) fn days_for_one(&self) -> Option<Total> {
        let points = self.points_each_period().value();
        if points == 0 {
            return None;
        }
        let mut days = Total::written("Days for one item");
        days.add(self.design.days_in_period(), "Days in a period");
        days.apply(
            Step::Times(self.design.difficulty().value()),
            &"Progress points that an item needs",
        )
        .why("as many as its difficulty")
        .cite(SOURCE);
        days.apply(Step::DivideUp(points), &"Progress points each period")
            .why("the result is rounded up to a whole day")
            .cite(SOURCE);
        Some(days)
    }

    /// The days to write one song's words and then its tune, both to the design's bonus.
    pub(crate) fn days_for_whole_song(&self) -> Option<i64> {
        let halves = [DesignKind::Words, DesignKind::Tune].map(|kind| Design {
            kind,
            count: Default::default(),
            ..self.design.clone()
        });
        let ends = self.finishing_days(&halves);
        ends[0].and(ends[1])
    }

    /// The day on which each job ends. A job that is too hard is skipped, and gives `None`.
    pub(crate) fn finishing_days(&self, jobs: &[Design]) -> Vec<Option<i64>> {
        // The fractions are floats because a common multiple of fifty divisors could overflow.
        let mut whole_days = 0;
        let mut fractions = 0.0;
        let finish = |design: &Design| {
            let Fraction { dividend, divisor } =
                self.pace(design).exact_days(design.count.get().into())?;
            whole_days += dividend / divisor;
            fractions += (dividend % divisor) as f64 / divisor as f64;
            Some(whole_days + (fractions - 1e-12_f64).ceil() as i64)
        };
        jobs.iter().map(finish).collect()
    }
}
