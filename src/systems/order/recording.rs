//! Records a season of an order in each maker's ledger, from which the order's progress is read.

use super::rules::{LineSchedule, Schedule};
use crate::{
    Document,
    explain::words::listed,
    input::{Int, List, Name, Refusal, Text},
    systems::{
        core::{Date, SEASONS_A_YEAR},
        crafts::{
            ledger::{Activity, Delivery, Season},
            rules::{Goods, Maker},
        },
    },
};

/// One craftsman's work in an order's next season.
pub(crate) struct Stint {
    /// The goods that take most of the season, and so decide its Workshop Total.
    goods: Goods,
    pub deliveries: List<Delivery, 200>,
}

impl<'a> Schedule<'a> {
    /// All of a craftsman's jobs. Several rows of makers can stand for one craftsman's entry.
    fn jobs_of(&self, craftsman: &Name) -> impl Iterator<Item = (&Maker, &LineSchedule<'a>)> {
        let rows = self
            .makers
            .iter()
            .zip(&self.jobs)
            .filter(move |(maker, _)| maker.document == *craftsman);
        rows.flat_map(|(maker, jobs)| jobs.iter().map(move |job| (maker, job)))
    }

    /// The ids of the craftsmen who work in the order's next season.
    pub fn craftsmen_at_work(&self) -> Vec<Name> {
        let mut ids = Vec::new();
        for maker in &self.makers {
            if !ids.contains(&maker.document) && self.stint_of(&maker.document).is_some() {
                ids.push(maker.document.clone());
            }
        }
        ids
    }

    pub fn stint_of(&self, craftsman: &Name) -> Option<Stint> {
        let jobs = || self.jobs_of(craftsman).filter(|(_, job)| job.time_during(0) > 0);
        let delivery = |(maker, job): (&Maker, &LineSchedule)| Delivery {
            what: Text::clipped(&format!("{}: {}", job.outcome.grade, job.goods.noun(true))),
            count: Int::clamped(job.made_during(0)),
            line: job.line.number,
            maker: maker.number,
            millionths_done: Int::clamped(job.millionths_left_done()),
        };
        let (_, longest) = jobs().max_by_key(|(_, job)| job.time_during(0))?;
        Some(Stint {
            goods: longest.goods.clone(),
            deliveries: List::clipped(jobs().map(delivery)),
        })
    }

    /// A craftsman's work in one working season, such as "8 axes and work on stone towers". The
    /// text is empty if there is no work.
    pub fn share_of(&self, craftsman: &Name, season: i64) -> String {
        let shares = self.jobs_of(craftsman).filter_map(|(_, job)| job.share_during(season));
        listed(&shares.collect::<Vec<_>>())
    }
}

impl LineSchedule<'_> {
    pub(super) fn share_during(&self, season: i64) -> Option<String> {
        match self.during(season) {
            (0, _) => None,
            (_, 0) => Some(format!("work on {}", self.goods.noun(true))),
            (_, made) => Some(self.line.so_many(made)),
        }
    }
}

impl Document {
    /// Makes the order ready for seasons to refer to it.
    pub(crate) fn begin_recording_order(&mut self, date: Date) {
        let order = &mut self.order;
        order.number_lines_and_makers();
        // A lone year or season is completed from the order's next season, which is about to move.
        if order.year.is_some() != order.season.is_some() {
            order.year = Some(Int::clamped(date.year as i32));
            order.season = Some(date.season);
        }
    }

    /// Counts the work of a maker who was typed into the order, and so has no ledger.
    pub(crate) fn count_as_made(&mut self, stint: &Stint) {
        for delivery in stint.deliveries.iter() {
            for line in self.order.lines.iter_mut().filter(|line| line.number == delivery.line) {
                line.made = Int::clamped(line.made.get() + delivery.count.get());
            }
        }
    }

    /// Records the stint in the craftsman's own document. `order` is the id of the order's entry.
    pub(crate) fn record_stint(
        &mut self,
        date: Date,
        stint: &Stint,
        order: &Name,
        order_name: &str,
    ) -> Result<(), Refusal> {
        let season = Season {
            goods: stint.goods.clone(),
            order: Name::clipped(order_name),
            order_entry: order.clone(),
            deliveries: stint.deliveries.clone(),
            ..self.ordinary_work()
        };
        let free = self.season_away(Activity::Rest);
        let first_free = self.ledger.seasons.len();
        // A ledger that opens with this season also opens with the craftsman's improvements.
        self.record_seasons(date, vec![season], first_free == 0)?;
        // A ledger that was less than a year behind has had free seasons since.
        let skipped = self.ledger.seasons.len().saturating_sub(first_free + 1);
        if first_free > 0 && (1..SEASONS_A_YEAR).contains(&skipped) {
            self.ledger.enter(self.ledger.date(first_free), vec![free; skipped])?;
        }
        Ok(())
    }
}
