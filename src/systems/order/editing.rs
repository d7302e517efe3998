//! Makers coming to an order.

use super::rules::Plan;
use crate::{
    Document,
    explain::words::count,
    input::{Int, Refusal},
    systems::{core::Date, crafts::rules::Maker},
};

impl Document {
    pub(crate) fn own_takes_part(&self) -> bool {
        self.has_maker() && !self.order.without_own
    }

    fn order_begins(&self) -> Date {
        let usual = self.ledger.next_date();
        Date::new(
            self.order.year.map_or(usual.year() as i32, Int::get),
            self.order.season.unwrap_or(usual.season()),
        )
    }

    pub(super) fn begin_order_in(&mut self, date: Date) {
        (self.order.year, self.order.season) =
            (Some(Int::clamped(date.year() as i32)), Some(date.season()));
    }

    pub(crate) fn order_plan(&self) -> Plan<'_> {
        let own = self.own_takes_part().then(|| self.maker());
        let makers = own.into_iter().chain(self.order.makers.iter().cloned()).collect();
        self.order.plan(makers, self.own_takes_part(), self.order_begins(), &self.rulings)
    }

    /// An order that has no date of its own waits until his ledger leaves him free.
    pub(crate) fn enlist(&mut self, maker: Maker, his: &Self) -> Result<String, Refusal> {
        let (free, is_undated) =
            (his.ledger.next_date(), (self.order.year, self.order.season) == (None, None));
        self.order.makers.push(maker)?;
        if !is_undated || his.ledger.seasons.is_empty() || free <= self.order_begins() {
            return Ok(String::new());
        }
        self.begin_order_in(free);
        Ok(format!("The order now begins in {free}, where the ledger of {} stands.", his.called()))
    }

    /// Those of the covenant's roster whom the order lacks.
    pub(crate) fn enlist_roster(&mut self) -> Result<String, Refusal> {
        let (mut present, mut added) = (self.order.makers.to_vec(), 0);
        let is_own =
            |maker: &Maker| maker.is_copy() && maker.document == self.id && !self.order.without_own;
        for artisan in self.covenant.roster.iter().filter(|artisan| !is_own(&artisan.maker)) {
            for _ in 0..artisan.count.get() {
                let is_he = |other: &Maker| {
                    *other == artisan.maker.clone().in_place_of(other)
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
