//! Plans a document's order, and adds makers to it.

use super::rules::{Schedule, Start};
use crate::{
    Document,
    explain::words::count,
    input::Refusal,
    systems::{core::Date, covenant::rules::Artisan, crafts::rules::Maker},
};

impl Document {
    pub(crate) fn own_takes_part(&self) -> bool {
        self.has_maker() && !self.order.without_own
    }

    /// The date before which the order does not go on, whoever is free.
    pub(crate) fn order_earliest(&self) -> Date {
        let calendar = self.calendar();
        let after_last = self.order.dates_worked().last().map(|&last| calendar.after(last, 1));
        let usual = after_last.unwrap_or_else(|| self.next_season());
        let chosen = Date {
            year: self.order.year.map_or(usual.year, |year| year.get().into()),
            season: self.order.season.unwrap_or(usual.season),
        };
        after_last.filter(|&date| calendar.is_before(chosen, date)).unwrap_or(chosen)
    }

    fn own_maker(&self) -> Option<Maker> {
        let free_from = self.ledger.free_from(self.calendar()).map(Into::into).unwrap_or_default();
        self.own_takes_part().then(|| Maker { free_from, ..self.maker() })
    }

    /// Plans the order from the first season in which all who can work on it are free.
    pub(crate) fn order_plan(&self) -> Schedule<'_> {
        let makers = self.own_maker().into_iter().chain(self.order.makers.iter().cloned());
        let calendar = self.calendar();
        let start = Start { earliest: self.order_earliest(), calendar, keeps_free_seasons: true };
        self.order.plan(makers.collect(), self.own_takes_part(), start, &self.rulings)
    }

    /// Plans the order for only the makers who are free at `start`.
    pub(crate) fn order_plan_from(
        &self,
        start: Start,
        is_free: &dyn Fn(&Maker) -> bool,
    ) -> Schedule<'_> {
        let own = self.own_maker().filter(is_free);
        let has_own = own.is_some();
        let others = self.order.makers.iter().filter(|maker| is_free(maker)).cloned();
        let free_now = |maker| Maker { free_from: Default::default(), ..maker };
        let makers = own.into_iter().chain(others).map(free_now).collect();
        self.order.plan(makers, has_own, start, &self.rulings)
    }

    /// The indexes of the lines that none of the order's makers can make.
    pub(crate) fn unmade_lines(&self) -> Vec<usize> {
        let makers = self.own_maker().into_iter().chain(self.order.makers.iter().cloned());
        self.order.unmade(&makers.collect::<Vec<_>>(), &self.rulings)
    }

    pub(crate) fn buy_unmade_lines(&mut self) {
        for index in self.unmade_lines() {
            self.order.lines[index].bought = true;
        }
    }

    /// Adds a maker. The message is empty unless the order must wait until this maker is free.
    pub(crate) fn enlist(&mut self, maker: Maker) -> Result<String, Refusal> {
        let name = maker.display_name().to_owned();
        let free_from = maker.free_from.get();
        let calendar = self.calendar();
        let makers = self.order.makers.iter().cloned().chain(self.own_maker());
        let others_free = makers.filter_map(|other| other.free_from.get());
        let begins = calendar.latest(others_free.chain([self.order_earliest()]));
        self.order.makers.push(maker)?;
        Ok(match begins.zip(free_from) {
            Some((begins, free)) if calendar.is_before(begins, free) => {
                format!("{name} is not free until {free}, so the order waits until then.")
            }
            _ => String::new(),
        })
    }

    /// Adds the craftsmen of a covenant's roster who are not yet makers on the order.
    pub(crate) fn enlist_roster(&mut self, roster: &[Artisan]) -> Result<String, Refusal> {
        let mut present: Vec<_> = self.order.makers.iter().map(|it| it.document.clone()).collect();
        present.extend(self.own_takes_part().then(|| self.id.clone()));
        let mut added = 0;
        for artisan in roster {
            for _ in 0..artisan.count.get() {
                match present.iter().position(|id| *id == artisan.maker.document) {
                    Some(index) => {
                        present.remove(index);
                    }
                    None => {
                        self.order.makers.push(artisan.maker.clone())?;
                        added += 1;
                    }
                }
            }
        }
        Ok(match added {
            0 => "All the covenant's craftsmen are already makers on this order.".into(),
            _ => format!("{} added.", count(added, "maker")),
        })
    }
}
