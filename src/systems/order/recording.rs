//! A season of an order passes: its items are made, and it goes into its makers' ledgers.

use std::mem;

use super::rules::{Begun, Job};
use crate::{
    Document, Page,
    explain::words::{count, listed},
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
struct Stint {
    /// His document.
    id: Name,
    /// Those that take most of it, and so give it its Workshop Total.
    goods: Goods,
    deliveries: List<Delivery, 200>,
}

impl Stint {
    fn of(id: &Name, jobs: &[Job]) -> Option<Self> {
        let delivery = |job: &Job| Delivery {
            what: Text::clipped(&format!("{}: {}", job.outcome.grade, job.goods.noun(true))),
            count: Int::clamped(job.during(0).1),
        };
        Some(Self {
            id: id.clone(),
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
    /// `others` are the documents of its makers that the library has. Returns what it did, in words.
    pub(crate) fn record_order(&mut self, others: &mut [Self]) -> Result<String, Refusal> {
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
            let is_new = maker.is_copy() && stints.iter().all(|it| it.id != maker.document);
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
        let (name, mut ledgers) = (Name::clipped(order.name.or("An order")), Vec::new());
        self.begin_order_in(next);

        for stint in &stints {
            if stint.id == self.id {
                ledgers.push(self.record_stint(stint, &name, date)?);
            } else if let Some(his) = others.iter_mut().find(|it| it.id == stint.id) {
                let before = his.clone();
                ledgers.push(his.record_stint(stint, &name, date)?);
                his.keep_books(&before)?;
                // A copy that was up to date stays so.
                let copies = self
                    .order
                    .makers
                    .iter_mut()
                    .filter(|it| **it == before.maker().in_place_of(it));
                copies.for_each(|copy| *copy = his.maker().in_place_of(copy));
            }
        }
        let items = count(progress.iter().map(|it| it.1).sum(), "item");
        Ok(match &ledgers[..] {
            [] => format!("{date} is recorded, with {items} made."),
            _ => format!(
                "{date} is recorded, with {items} made. It is in the ledger of {}.",
                listed(&ledgers)
            ),
        })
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

    /// Returns his name, and his ledger's date if that is not the order's.
    fn record_stint(&mut self, stint: &Stint, order: &Name, date: Date) -> Result<String, Refusal> {
        let (replay, index) = (self.replay(), self.ledger.seasons.len());
        if index == 0 {
            self.ledger.year = Int::clamped(date.year() as i32);
        }
        let (idle, own) = (
            date.0 - self.ledger.next_date().0,
            mem::replace(&mut self.goods, stint.goods.clone()),
        );
        // A ledger that opens with this season opens with his improvements too.
        self.record_season(Page::Workshop, &replay, index == 0).map_err(|cause| {
            Refusal(format!("{cause} Settle that on the Workshop page of {}.", self.called()))
        })?;
        self.goods = own;
        let (business, season) = (self.business(), &mut self.ledger.seasons[index]);
        (season.order, season.deliveries) = (order.clone(), stint.deliveries.clone());
        // A ledger that is less than a year behind has had free seasons since.
        let free = season.in_ordinary_year(&business, false, 0);
        for _ in 0..if idle < SEASONS_A_YEAR as i64 { idle } else { 0 } {
            self.ledger.insert(index, free.clone())?;
        }
        let entered = Date(self.ledger.next_date().0 - 1);
        Ok(if entered == date {
            self.called().into()
        } else {
            format!("{}, as {entered}", self.called())
        })
    }
}
