//! The season that the Workshop or Wondrous page shows, and what must be settled before it is recorded.

use std::ptr;

use crate::{
    Document, Page,
    explain::{
        Wording,
        words::{count, joined, listed},
    },
    input::{Choice, Refusal, Text},
    systems::{
        core::Date,
        crafts::{
            ledger::{Activity, Duty, Job, MASTER, Progress, Replay, Season},
            rules::{Exertion, Improvement, Workshop, assistants::Help},
        },
    },
};

/// What must be settled before the season can be recorded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Question {
    Finished,
    SupposedDie,
    /// Exertion dice that were thrown for another job than the one being recorded.
    OtherDice,
    /// Improvements that the ledger has not paid for.
    Unbought,
}

/// The steps from the ledger's improvements to the page's.
struct Purchases {
    steps: Vec<Improvement>,
    cost: i32,
    /// "Innovation +3"
    what: String,
}

impl Document {
    pub(crate) fn exertion_on(&self, page: Page) -> &Exertion {
        let effort =
            if page == Page::Wondrous { &self.wondrous.effort } else { &self.goods.effort };
        &effort.exertion
    }

    /// The first other job that has exertion dice: its name, and the dice.
    fn other_exertion(&self, page: Page) -> Option<(String, &Exertion)> {
        let goods = (format!("the Workshop's {}", self.goods.noun(true)), &self.goods.effort);
        let items = self.wondrous_items().map(|item| (item.display_name().into(), &item.effort));
        let mut jobs =
            [goods].into_iter().chain(items).map(|(job, effort)| (job, &effort.exertion));
        let own = self.exertion_on(page);
        jobs.find(|(_, exertion)| exertion.has_dice() && !ptr::eq(*exertion, own))
    }

    fn exertion_mut(&mut self, page: Page) -> &mut Exertion {
        let effort =
            if page == Page::Wondrous { &mut self.wondrous.effort } else { &mut self.goods.effort };
        &mut effort.exertion
    }

    fn clear_exertions(&mut self) {
        self.goods.effort.exertion.clear();
        for item in [&mut self.wondrous].into_iter().chain(self.set_aside.iter_mut()) {
            item.effort.exertion.clear();
        }
    }

    /// Leaves only this page's job with dice: another job's if `takes_them`, or else its own.
    pub(crate) fn settle_other_dice(&mut self, page: Page, takes_them: bool) {
        let other = self.other_exertion(page).filter(|_| takes_them);
        let kept = other.map_or(self.exertion_on(page), |(_, exertion)| exertion).clone();
        self.clear_exertions();
        *self.exertion_mut(page) = kept;
    }

    pub(crate) fn question(&self, page: Page, replay: &Replay) -> Option<Question> {
        let questions = [
            (page == Page::Wondrous && self.wondrous.finished, Question::Finished),
            (self.exertion_on(page).supposition().is_some(), Question::SupposedDie),
            (self.other_exertion(page).is_some(), Question::OtherDice),
            (self.has_unpaid_improvements(replay), Question::Unbought),
        ];
        questions.into_iter().find_map(|(applies, question)| applies.then_some(question))
    }

    pub(crate) fn ask(&self, question: Question, page: Page, replay: &Replay) -> String {
        match question {
            Question::Finished => format!("{} is finished.", self.wondrous.display_name()),
            Question::SupposedDie => format!(
                "You are only trying out that exertion die, and the ledger needs a real roll. Still to roll: {}.",
                listed(&self.exertion_on(page).owed(&self.craftsman))
            ),
            Question::OtherDice => format!(
                "Exertion dice were rolled this season for {}. Should they count for this work instead?",
                self.other_exertion(page).map(|(job, _)| job).unwrap_or_default()
            ),
            Question::Unbought => {
                let Purchases { steps, cost, what } = self.purchases(replay);
                format!(
                    "{what} is not paid for. It costs {cost} Labor Points and takes {}. The craftsman has {} Labor Points.",
                    count(steps.len() as i32, "season"),
                    replay.today.labor_points.value()
                )
            }
        }
    }

    /// The rolls that a season of real exertion would be recorded without.
    pub(crate) fn rolls_owed(&self, page: Page) -> Vec<String> {
        let exertion = self.exertion_on(page);
        exertion.value().map(|_| exertion.owed(&self.craftsman)).unwrap_or_default()
    }

    pub(super) fn has_unpaid_improvements(&self, replay: &Replay) -> bool {
        !self.purchases(replay).steps.is_empty()
    }

    fn purchases(&self, replay: &Replay) -> Purchases {
        let played = !replay.accounts.is_empty();
        let mut owned =
            if played { replay.today.business.workshop.clone() } else { Workshop::default() };
        let mut steps = Vec::new();
        let mut cost = 0;
        let mut what = Vec::new();
        for &improvement in Improvement::ALL {
            let score = improvement.score(&owned);
            let wanted = improvement.score(&self.workshop);
            what.extend((score < wanted).then(|| format!("{improvement} +{wanted}")));
            for _ in score..wanted {
                cost += improvement.next_cost(&owned).unwrap_or(0);
                improvement.raise(&mut owned);
                steps.push(improvement);
            }
        }
        Purchases { steps, cost, what: listed(&what) }
    }

    /// Records the seasons that buy the page's improvements. The page's own season is still to come.
    pub(crate) fn buy_improvements(&mut self, replay: &Replay) -> Result<(), Refusal> {
        let Purchases { steps, cost, what } = self.purchases(replay);
        self.require_no_trial()?;
        let date = self.next_season();
        if replay.accounts.is_empty() {
            self.ledger.opening = self.business();
            let workshop = &mut self.ledger.opening.workshop;
            workshop.innovation = Default::default();
            workshop.raw_materials = Default::default();
        }
        // The craftsman on screen has the improvements already, so unrecorded changes are left
        // for the next season.
        let season = |step| Season { activity: Activity::of(step), ..Season::default() };
        self.ledger.enter(date, steps.into_iter().map(season).collect())?;
        let after = self.replay();
        if !self.has_unpaid_improvements(&after) {
            return Ok(());
        }
        let seasons = &after.accounts[replay.accounts.len()..];
        let problem = seasons.iter().flat_map(|account| &account.problems).next();
        Err(Refusal(format!(
            "{what} cannot be bought yet. The full cost is {cost} Labor Points. {}",
            problem.map_or("", String::as_str)
        )))
    }

    /// Improvements that are not paid for are refused, or with `as_gift` are noted in the first season.
    pub(crate) fn record_seasons(
        &mut self,
        date: Date,
        mut seasons: Vec<Season>,
        as_gift: bool,
    ) -> Result<(), Refusal> {
        self.require_no_trial()?;
        let replay = self.replay();
        let Purchases { steps, cost, what } = self.purchases(&replay);
        if let Some(first) = seasons.first_mut().filter(|_| !steps.is_empty()) {
            if !as_gift {
                return Err(Refusal(self.ask(Question::Unbought, Page::Workshop, &replay)));
            }
            let gift = format!("{what}: a gift, worth {cost} Labor Points.");
            first.note = Text::clipped(&joined(&[first.note.get(), &gift], ". "));
        }
        self.enter_seasons(date, seasons)
    }

    /// The page's work as a season, which takes the exertion dice off the page.
    pub(crate) fn take_work(&mut self, page: Page) -> Result<Season, Refusal> {
        self.require_no_trial()?;
        let replay = self.replay();
        if let Some(question) = self.question(page, &replay).filter(|&it| it != Question::Unbought)
        {
            return Err(Refusal(self.ask(question, page, &replay)));
        }
        let mut season = self.work_on(page);
        if page == Page::Wondrous {
            self.record_item(&mut season, &replay);
        }
        self.clear_exertions();
        Ok(season)
    }

    /// The Workshop page's work, as a season that can be repeated.
    pub(crate) fn ordinary_work(&self) -> Season {
        self.work_on(Page::Workshop).again()
    }

    fn work_on(&self, page: Page) -> Season {
        let mut season = Season {
            goods: self.goods.clone(),
            situation: self.situation.continued(),
            ..Season::default()
        };
        let help = if page == Page::Wondrous { Help::Wondrous } else { Help::Everyone };
        let helpers = self.shop(Wording::Skipped).helpers(help);
        for (index, assistant) in self.workshop.staff.iter().enumerate() {
            if assistant.is_skilled() && !helpers.contains(&index) {
                let (job, helps) = match self.workshop.lead_of(index) {
                    Some(_) => (Job::Help, assistant.helps),
                    None => (Job::Bench, MASTER),
                };
                let duty = Duty { worker: assistant.number, job, helps, ..Duty::default() };
                _ = season.duties.push(duty);
            }
        }
        season
    }

    fn record_item(&mut self, season: &mut Season, replay: &Replay) {
        let recorded = replay.today.progress_on(self.number_of_shown_item());
        season.activity = Activity::Wondrous;
        season.goods.effort.exertion.clear();
        season.wondrous = self.wondrous.clone();
        season.wondrous.entry = Default::default();
        if recorded != Progress::NotBegun {
            let entered = std::mem::take(&mut season.wondrous.progress);
            season.corrected_progress = Some(entered).filter(|_| entered != recorded.points());
        }
        self.wondrous.progress = recorded.points();
    }
}
