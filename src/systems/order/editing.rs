//! Makers coming to an order.

use super::rules::Plan;
use crate::{
    Document,
    explain::words::count,
    input::{Int, Refusal},
    systems::{
        core::Date,
        covenant::rules::Artisan,
        crafts::{ledger::Ledger, rules::Maker},
    },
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

    /// An order that has no date of its own waits until the maker's ledger leaves him free.
    pub(crate) fn enlist(&mut self, maker: Maker, ledger: &Ledger) -> Result<String, Refusal> {
        let free = ledger.next_date();
        let is_undated = self.order.year.is_none() && self.order.season.is_none();
        let name = maker.called().to_owned();
        self.order.makers.push(maker)?;
        if !is_undated || ledger.seasons.is_empty() || free <= self.order_begins() {
            return Ok(String::new());
        }
        self.begin_order_in(free);
        Ok(format!("The order now begins in {free}, where the ledger of {name} stands."))
    }

    /// Adds those of a covenant's roster whom the order lacks.
    pub(crate) fn enlist_roster(&mut self, roster: &[Artisan]) -> Result<String, Refusal> {
        let mut present: Vec<_> = self.order.makers.iter().map(|it| it.document.clone()).collect();
        present.extend(self.own_takes_part().then(|| self.id.clone()));
        let mut added = 0;
        for artisan in roster {
            for _ in 0..artisan.count.get() {
                match present.iter().position(|id| *id == artisan.maker.document) {
                    Some(index) => _ = present.remove(index),
                    None => {
                        self.order.makers.push(artisan.maker.clone())?;
                        added += 1;
                    }
                }
            }
        }
        Ok(match added {
            0 => "They are all among its makers already.".into(),
            _ => format!("{} added.", count(added, "maker")),
        })
    }
}
