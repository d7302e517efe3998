//! The commands of the buttons that record a page's work. Each returns what came of it, in words.

use super::recording::Question;
use crate::{
    Document, Page, explain::words::listed, input::Refusal, systems::crafts::ledger::Progress,
};

impl Document {
    /// `as_gift` takes any improvements without payment.
    pub(crate) fn record_work(&mut self, page: Page, as_gift: bool) -> Result<String, Refusal> {
        let index = self.ledger.seasons.len();
        let owed = self.rolls_owed(page);
        self.record_season(page, &self.replay(), as_gift)?;

        let replay = self.replay();
        let date = self.ledger.date(index);
        let points = replay.today.labor_points.value();
        let mut news = vec![format!("{date} is recorded: {points} Labor Points in hand.")];
        let progress = replay.today.progress_on(self.wondrous.number);
        if page == Page::Wondrous && progress == Progress::Finished {
            news.push(self.ask(Question::Finished, page, &replay));
        }
        if !owed.is_empty() {
            news.push(format!("Still to roll, in the ledger: {}.", listed(&owed)));
        }
        news.extend(replay.accounts[index].problems.first().cloned());
        Ok(news.join(" "))
    }

    /// Records the page's work, and then the rest of the year.
    pub(crate) fn record_ordinary_year(
        &mut self,
        page: Page,
        as_gift: bool,
    ) -> Result<String, Refusal> {
        self.record_season(page, &self.replay(), as_gift)?;
        self.add_ordinary_year()
    }

    pub(crate) fn record_purchases(&mut self) -> Result<String, Refusal> {
        self.buy_improvements(&self.replay())?;
        let points = self.replay().today.labor_points.value();
        Ok(format!(
            "The purchase is in the ledger: {points} Labor Points in hand. This season is still to record."
        ))
    }
}
