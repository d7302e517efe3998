//! An order's season, shared out among its makers.

use super::recording::{Season, date_of};
use crate::{
    Page,
    explain::words::{count, joined, listed},
    input::{Name, Refusal},
    saga::{Focus, Outcome, Saga},
    systems::{
        core::Date,
        order::{recording::Stint, rules::Start},
        seasons::rules::{Assignment, Work},
    },
};

impl Saga {
    /// Records the next season of the order on the page, for all who work in it.
    pub fn record_order(&mut self, order: &Focus) -> Result<Outcome, Refusal> {
        let document = self.gather(order);
        document.require_no_trial()?;
        let plan = document.order_plan();
        if plan.finish == 0 {
            return Err(Refusal("There is no work left that anyone can do.".into()));
        }
        let date = plan.begins;
        let made: i32 = plan.jobs.iter().flatten().map(|job| job.during(0).1).sum();
        let (craftsmen, others): (Vec<_>, Vec<_>) =
            plan.craftsmen_at_work().into_iter().partition(|id| self.get(id.get()).is_some());
        let unlisted = match others.first() {
            Some(id) => self.shares_of(&order.subject, date, std::slice::from_ref(id))?.remove(0),
            None => None,
        };
        let assignment = Assignment::new(date, Work::Order, &order.subject);
        self.record_all(&Vec::from_iter(
            craftsmen.iter().map(|id| (id.clone(), assignment.clone())),
        ))?;
        if let Some(stint) = unlisted {
            self.edit(order, &|document| {
                document.count_as_made(&stint);
                Ok(())
            })?;
        }
        let names: Vec<_> = craftsmen.iter().map(|id| self.name_by_id(id.get())).collect();
        let ledgers = match &names[..] {
            [] => String::new(),
            _ => format!("It is in the ledger of {}.", listed(&names)),
        };
        let made = format!("{date} is recorded, with {} made.", count(made, "item"));
        Ok(Outcome::saying(joined(&[&made, &ledgers], " ")))
    }

    /// The work of each of these craftsmen, if the order goes on at this date.
    fn shares_of(
        &mut self,
        order: &Name,
        date: Date,
        craftsmen: &[Name],
    ) -> Result<Vec<Option<Stint>>, Refusal> {
        let focus = self.focus_on(Page::Order, &self.require(order.get())?.id);
        self.edit(&focus, &|document| {
            document.begin_recording_order(date);
            Ok(())
        })?;
        self.keep(order.get());
        let start = Start { earliest: date, calendar: self.calendar(), keeps_free_seasons: false };
        let document = self.gather(&focus);
        let plan =
            document.order_plan_from(start, &|maker| self.is_free(maker.document.get(), date));
        Ok(craftsmen.iter().map(|craftsman| plan.stint_of(craftsman)).collect())
    }

    pub(super) fn is_free(&self, person: &str, date: Date) -> bool {
        self.get(person).is_none_or(|person| !person.has_record_on(date))
    }

    /// The stint for each of the seasons, which is `None` unless the season is spent on an order.
    pub(super) fn stints_for(&mut self, seasons: &[Season]) -> Result<Vec<Option<Stint>>, Refusal> {
        let mut stints: Vec<Option<Stint>> = seasons.iter().map(|_| None).collect();
        for (first, (_, assignment)) in seasons.iter().enumerate() {
            if assignment.work != Work::Order || stints[first].is_some() {
                continue;
            }
            let together = seasons.iter().enumerate().filter(|(_, (_, other))| other == assignment);
            let (indexes, craftsmen): (Vec<_>, Vec<_>) =
                together.map(|(index, (craftsman, _))| (index, craftsman.clone())).unzip();
            let date = date_of(assignment)?;
            let shares = self.shares_of(&assignment.subject, date, &craftsmen)?;
            for ((index, craftsman), stint) in indexes.into_iter().zip(&craftsmen).zip(shares) {
                let name = self.name_by_id(craftsman.get());
                let idle = || Refusal(format!("The order has no work for {name} in {date}."));
                stints[index] = Some(stint.ok_or_else(idle)?);
            }
        }
        Ok(stints)
    }
}
