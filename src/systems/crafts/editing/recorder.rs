//! The commands of the buttons that record a craftsman's work. Each returns what came of it, in words.

use super::recording::Question;
use crate::{
    Document, Page,
    explain::words::{count, listed},
    input::Refusal,
    systems::{
        core::Date,
        crafts::ledger::{Progress, SEASONS_A_YEAR},
    },
};

/// How much one button records.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Span {
    Season,
    OrdinaryYear,
    /// The last year over again, so many times.
    YearsAgain(usize),
}

impl Document {
    /// Records from the craftsman's next season on. `as_gift` takes any improvements without payment.
    pub(crate) fn record(
        &mut self,
        page: Page,
        span: Span,
        as_gift: bool,
    ) -> Result<String, Refusal> {
        let date = self.next_season();
        match span {
            Span::Season => self.record_work(date, page, as_gift),
            Span::OrdinaryYear => self.record_ordinary_year(date, as_gift),
            Span::YearsAgain(years) => {
                self.record_seasons(date, self.years_again(years), as_gift)?;
                Ok(format!("The ledger now runs to {}.", self.last_date()))
            }
        }
    }

    /// The page's dice matter only if its work is among the seasons.
    pub(crate) fn question_before(&self, page: Page, span: Span) -> Option<Question> {
        let replay = self.replay();
        let takes_work = match span {
            Span::Season => true,
            Span::OrdinaryYear => self.owes_work(self.next_season().year),
            Span::YearsAgain(_) => false,
        };
        if takes_work {
            return self.question(page, &replay);
        }
        self.has_unpaid_improvements(&replay).then_some(Question::Unbought)
    }

    fn last_date(&self) -> Date {
        self.ledger.date(self.ledger.seasons.len().saturating_sub(1))
    }

    /// Records the season that the Workshop or Wondrous page shows.
    pub(crate) fn record_work(
        &mut self,
        date: Date,
        page: Page,
        as_gift: bool,
    ) -> Result<String, Refusal> {
        let owed = self.rolls_owed(page);
        let season = self.take_work(page)?;
        self.record_seasons(date, vec![season], as_gift)?;

        let replay = self.replay();
        let points = replay.today.labor_points.value();
        let mut messages = vec![format!(
            "{date} is recorded in the ledger. The balance is now {}.",
            count(points, "Labor Point")
        )];
        let progress = replay.today.progress_on(self.wondrous.number);
        if page == Page::Wondrous && progress == Progress::Finished {
            messages.push(self.ask(Question::Finished, page, &replay));
        }
        if !owed.is_empty() {
            messages.push(format!("Still to roll, in the ledger: {}.", listed(&owed)));
        }
        let account = self.ledger.index_of(date).and_then(|index| replay.accounts.get(index));
        messages.extend(account.and_then(|account| account.problems.first().cloned()));
        Ok(messages.join(" "))
    }

    /// Fills the year that is under way, or else adds one.
    fn record_ordinary_year(&mut self, date: Date, as_gift: bool) -> Result<String, Refusal> {
        let mut seasons = self.rest_of_ordinary_year(date);
        if self.owes_work(date.year) {
            seasons[0].goods = self.take_work(Page::Workshop)?.goods;
        }
        self.record_seasons(date, seasons, as_gift)?;
        let year = date.year;
        let wealth = self.craftsman.wealth;
        let worked = self.ledger.worked_in(year);
        let free = SEASONS_A_YEAR - worked;
        Ok(format!(
            "{year} is recorded, with {worked} of its seasons at work and {free} free. The craftsman's wealth is {wealth}."
        ))
    }

    pub(crate) fn record_purchases(&mut self) -> Result<String, Refusal> {
        self.buy_improvements(&self.replay())?;
        let points = self.replay().today.labor_points.value();
        Ok(format!(
            "The purchase is in the ledger, leaving {}. This season's work is not recorded yet.",
            count(points, "Labor Point")
        ))
    }
}
