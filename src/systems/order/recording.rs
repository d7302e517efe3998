//! A season of an order passes: its items are made, and it goes into its makers' ledgers.

use std::mem;

use super::rules::{Begun, Job};
use crate::{
    Document, Page,
    input::{Int, List, Name, Refusal, Text},
    systems::{
        core::Date,
        crafts::{
            ledger::{Delivery, SEASONS_A_YEAR},
            rules::Goods,
        },
    },
};

/// One maker's season, as his ledger takes it.
pub(crate) struct Stint {
    pub craftsman: Name,
    /// Those that take most of it, and so give it its Workshop Total.
    goods: Goods,
    deliveries: List<Delivery, 200>,
}

/// A season of an order, which has yet to go into its makers' ledgers.
pub(crate) struct RecordedSeason {
    pub date: Date,
    /// How many were finished.
    pub items: i32,
    pub stints: Vec<Stint>,
    order: Name,
}

impl Stint {
    fn of(id: &Name, jobs: &[Job]) -> Option<Self> {
        let delivery = |job: &Job| Delivery {
            what: Text::clipped(&format!("{}: {}", job.outcome.grade, job.goods.noun(true))),
            count: Int::clamped(job.during(0).1),
        };
        Some(Self {
            craftsman: id.clone(),
            goods: jobs
                .iter()
                .filter(|job| job.during(0).0 > 0)
                .max_by_key(|job| job.during(0).0)?
                .goods
                .clone(),
            deliveries: List::clipped(jobs.iter().map(delivery).filter(|it| it.count.get() > 0)),
        })
    }
}

impl Document {
    pub(crate) fn record_order(&mut self) -> Result<RecordedSeason, Refusal> {
        self.number_makers();
        let plan = self.order_plan();
        if plan.finish == 0 {
            return Err(Refusal("There is no work left that anyone can do.".into()));
        }
        let (date, next, seasons_a_year) = (plan.date(0), plan.date(1), plan.seasons_a_year);
        let (mut stints, mut progress) =
            (Vec::<Stint>::new(), Vec::<(usize, i32, Option<Begun>)>::new());
        for (maker, jobs) in plan.makers.iter().zip(&plan.jobs) {
            progress.extend(
                jobs.iter().map(|job| (job.place, job.during(0).1, job.left_unfinished(maker))),
            );
            let is_new = !maker.document.get().is_empty()
                && stints.iter().all(|it| it.craftsman != maker.document);
            stints.extend(Stint::of(&maker.document, jobs).filter(|_| is_new));
        }

        let order = &mut self.order;
        order.lines.iter_mut().for_each(|line| line.begun = List::default());
        for (place, made, begun) in &progress {
            let line = &mut order.lines[*place];
            line.made = Int::clamped(line.made.get() + made);
            begun.iter().try_for_each(|begun| line.begun.push(begun.clone()))?;
        }
        order.worked = Int::clamped((order.worked.get() + 1) % seasons_a_year);
        let order = Name::clipped(order.name.or("An order"));
        self.begin_order_in(next);
        Ok(RecordedSeason { date, items: progress.iter().map(|it| it.1).sum(), stints, order })
    }

    /// No number is given out again while an unfinished item has it.
    fn number_makers(&mut self) {
        let order = &mut self.order;
        let begun = order.lines.iter().flat_map(|line| line.begun.iter().map(|it| it.maker));
        let mut last =
            order.makers.iter().map(|it| it.number).chain(begun).max().map_or(0, Int::get);
        for maker in order.makers.iter_mut().filter(|it| it.number.get() == 0) {
            last += 1;
            maker.number = Int::clamped(last);
        }
    }

    /// Returns the date that it has in the maker's ledger, which may not be the order's.
    pub(crate) fn record_stint(
        &mut self,
        stint: &Stint,
        recorded: &RecordedSeason,
    ) -> Result<Date, Refusal> {
        let RecordedSeason { date, order, .. } = recorded;
        let (replay, index) = (self.replay(), self.ledger.seasons.len());
        if index == 0 {
            self.ledger.year = Int::clamped(date.year() as i32);
        }
        let (idle, own) = (
            date.0 - self.ledger.next_date().0,
            mem::replace(&mut self.goods, stint.goods.clone()),
        );
        // A ledger that opens with this season opens with his improvements too.
        self.record_season(Page::Workshop, &replay, index == 0)?;
        self.goods = own;
        let (business, season) = (self.business(), &mut self.ledger.seasons[index]);
        (season.order, season.deliveries) = (order.clone(), stint.deliveries.clone());
        // A ledger that is less than a year behind has had free seasons since.
        let free = season.in_ordinary_year(&business, false, 0);
        for _ in 0..if idle < SEASONS_A_YEAR as i64 { idle } else { 0 } {
            self.ledger.insert(index, free.clone())?;
        }
        Ok(Date(self.ledger.next_date().0 - 1))
    }
}
