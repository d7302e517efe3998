//! Makers coming to an order, and its seasons going to their ledgers.

use std::mem;

use super::rules::{Job, Plan};
use crate::{
    Document, Page,
    explain::words::count,
    input::{Int, List, Name, Refusal, Text},
    systems::crafts::{
        ledger::Delivery,
        rules::{Goods, Maker},
    },
};

/// One maker's season of an order, as his ledger takes it.
#[derive(Clone, PartialEq)]
pub(crate) struct Stint {
    pub date: String,
    /// The order and the date, by which the ledger knows that it has it.
    label: Name,
    /// Those that take most of it, and so give it its Workshop Total.
    goods: Goods,
    deliveries: List<Delivery, 200>,
}

impl Plan<'_> {
    /// The first of a maker's seasons that his ledger lacks.
    pub(crate) fn next_stint(&self, maker: usize, his: &Document) -> Option<Stint> {
        let (jobs, name) = (&self.jobs[maker], self.order.name.or("An order"));
        let name: String = name.chars().take(150).collect();
        let label = |season| Name::clipped(&format!("{name}, {}", self.order.date(season)));
        let recorded: Vec<_> = his.ledger.seasons.iter().map(|season| &season.order).collect();
        let season = (0..Self::seasons_by(jobs.last()?.end()))
            .find(|&it| !recorded.contains(&&label(it)))?;
        let delivery = |job: &Job| {
            let what = Text::clipped(&format!("{}: {}", job.outcome.grade, job.goods.noun(true)));
            Some(job.during(season).1)
                .filter(|&made| made > 0)
                .map(|made| Delivery { what, count: Int::clamped(made) })
        };
        Some(Stint {
            date: self.order.date(season),
            label: label(season),
            goods: jobs.iter().max_by_key(|job| job.during(season).0)?.goods.clone(),
            deliveries: List::clipped(jobs.iter().filter_map(delivery)),
        })
    }
}

impl Document {
    /// Its own craftsman first, if he takes part.
    pub(crate) fn order_plan(&self) -> Plan<'_> {
        let own = (self.has_maker() && !self.order.without_own).then(|| self.maker());
        self.order
            .plan(own.into_iter().chain(self.order.makers.iter().cloned()).collect(), &self.rulings)
    }

    /// Returns what it did, in words.
    pub(crate) fn record_stint(&mut self, stint: &Stint) -> Result<String, Refusal> {
        let (replay, date) = (self.replay(), self.ledger.date(self.ledger.seasons.len()));
        let own = mem::replace(&mut self.goods, stint.goods.clone());
        // A ledger that opens with this season opens with his improvements too.
        let recorded = self.record_season(Page::Workshop, &replay, replay.accounts.is_empty());
        recorded.map_err(|cause| {
            Refusal(format!("{cause} Settle that on the Workshop page of {}.", self.called()))
        })?;
        self.goods = own;
        if let Some(season) = self.ledger.seasons.last_mut() {
            (season.order, season.deliveries) = (stint.label.clone(), stint.deliveries.clone());
        }
        Ok(format!("It is in the ledger of {}, as {date}.", self.called()))
    }

    /// An order that has no maker or date yet begins where his ledger stands.
    pub(crate) fn enlist(&mut self, maker: Maker, his: &Self) -> Result<(), Refusal> {
        let (order, next) = (&mut self.order, his.ledger.seasons.len());
        if order.makers.is_empty() && (order.year, order.first_season) == Default::default() {
            (order.year, order.first_season) =
                (Int::clamped(his.ledger.year_of(next)), his.ledger.season_of(next));
        }
        order.makers.push(maker)
    }

    /// Those of the covenant's roster whom the order lacks.
    pub(crate) fn enlist_roster(&mut self) -> Result<String, Refusal> {
        let (mut present, mut added) = (self.order.makers.to_vec(), 0);
        let is_own =
            |maker: &Maker| maker.is_copy() && maker.document == self.id && !self.order.without_own;
        for artisan in self.covenant.roster.iter().filter(|artisan| !is_own(&artisan.maker)) {
            for _ in 0..artisan.count.get() {
                let is_he = |other: &Maker| {
                    *other == artisan.maker
                        || other.is_copy() && other.document == artisan.maker.document
                };
                match present.iter().position(is_he) {
                    Some(place) => _ = present.remove(place),
                    None => self.order.makers.push(artisan.maker.clone()).map(|()| added += 1)?,
                }
            }
        }
        Ok(match added {
            0 => "They are all among its makers already.".into(),
            _ => format!("{} added.", count(added, "maker")),
        })
    }
}
