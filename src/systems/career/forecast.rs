//! Chooses each season to come by the plan, and has the ledger play it.

use std::{fmt, sync::Arc};

use super::rules::{Ambition, Career, LEAST_AGE, Pastime, Plan};
use crate::{
    Document,
    explain::Wording,
    input::{Choice, Int, Text},
    systems::{
        common::quality::Grade,
        crafts::{
            ledger::{
                Account, Activity, Adjustment, Books, Business, Replay, Revision, SEASONS_A_YEAR,
                Season,
            },
            rules::{Craftsman, Goods, Improvement, IncomeBand, Rank, Wealth},
        },
    },
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Milestone {
    Rank(Rank),
    Workshop,
    Grade(Grade),
    Means(Wealth),
    Class(IncomeBand),
    Craft(i32),
    Improvement(Improvement, i32),
}

impl fmt::Display for Milestone {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rank(rank) => rank.fmt(formatter),
            Self::Workshop => formatter.write_str("Builds a workshop"),
            Self::Grade(grade) => write!(formatter, "{grade} work"),
            Self::Means(wealth) => write!(formatter, "Turns {wealth}"),
            Self::Class(band) => write!(formatter, "A {band} income"),
            Self::Craft(score) => write!(formatter, "Craft {score}"),
            Self::Improvement(improvement, score) => write!(formatter, "{improvement} +{score}"),
        }
    }
}

impl Milestone {
    fn fulfils(self, ambition: Ambition) -> bool {
        matches!(
            (self, ambition),
            (Self::Means(Wealth::Wealthy), Ambition::Wealthy)
                | (Self::Grade(_), Ambition::NextGrade)
                | (Self::Rank(Rank::Master), Ambition::Master)
                | (Self::Class(_), Ambition::NextClass)
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Reached {
    pub milestone: Milestone,
    /// An index into the forecast's steps.
    pub step: usize,
}

/// A season to come, and the craftsman's state after it.
pub(super) struct Step {
    pub season: Season,
    pub account: Account,
    pub craft: i32,
    pub pounds: i32,
    /// The craftsman's age during the season.
    pub age: i32,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    Ambition,
    /// Plays every year of the forecast, with the first year in words.
    Horizon,
}

pub(super) struct Forecast<'a> {
    career: &'a Career,
    plan: &'a Plan,
    document: &'a Document,
    replay: Arc<Replay>,
    books: Books,
    /// A working season.
    work: Season,
    worked_this_year: usize,
    best: Grade,
    lacks_workshop: bool,
    pub steps: Vec<Step>,
    pub milestones: Vec<Reached>,
    /// The craftsman at the time of paying the fee to become a master.
    pub candidate: Option<Craftsman>,
}

impl<'a> Forecast<'a> {
    /// Starts from the end of the ledger, with the Workshop page's craftsman and goods.
    pub fn of(document: &'a Document, plan: &'a Plan, until: Until) -> Self {
        let career = &document.career;
        let replay = document.replay();
        let mut books = replay.today.clone();
        books.business = document.business();
        let mut work = document.ordinary_work();
        work.goods = Goods { at_most: None, ..work.goods };
        let best = books
            .business
            .shop(&work.situation, &document.rulings, Wording::Skipped)
            .best_grade(&work.goods);
        let mut forecast = Self {
            career,
            plan,
            document,
            replay,
            books,
            work,
            worked_this_year: document.ledger.worked_in(document.ledger.next_date().year),
            best,
            lacks_workshop: false,
            steps: Vec::new(),
            milestones: Vec::new(),
            candidate: None,
        };
        let is_over = |it: &Self| {
            until == Until::Ambition
                && !it.lacks_workshop
                && (it.fulfilment().is_some() || it.is_fulfilled_already())
        };
        for ahead in 0..career.years.get() as usize * SEASONS_A_YEAR {
            if is_over(&forecast) {
                break;
            }
            let is_narrated = until == Until::Horizon && ahead < SEASONS_A_YEAR;
            forecast.play(if is_narrated { Wording::Written } else { Wording::Skipped });
        }
        forecast
    }

    pub fn is_fulfilled_already(&self) -> bool {
        let craftsman = &self.document.craftsman;
        match self.career.ambition {
            Ambition::Wealthy => craftsman.wealth == Wealth::Wealthy,
            Ambition::Master => craftsman.rank.is_master(),
            _ => false,
        }
    }

    pub fn fulfilment(&self) -> Option<Reached> {
        self.milestones.iter().copied().find(|it| it.milestone.fulfils(self.career.ambition))
    }

    /// The date at which a candidate who is too young to be a master will be old enough.
    pub fn old_enough_for_guild(&self) -> Option<String> {
        let is_promotion = |it: &&Reached| it.milestone == Milestone::Rank(Rank::Master);
        let step = self.milestones.iter().find(is_promotion)?.step;
        let years = usize::try_from(LEAST_AGE - self.steps[step].age).ok().filter(|&it| it > 0)?;
        let year = (self.document.ledger.seasons.len() + step) / SEASONS_A_YEAR;
        Some(self.document.ledger.date((year + years) * SEASONS_A_YEAR).to_string())
    }

    pub fn date(&self, step: usize) -> String {
        self.document.ledger.date(self.document.ledger.seasons.len() + step).to_string()
    }

    fn play(&mut self, wording: Wording) {
        let index = self.document.ledger.seasons.len() + self.steps.len();
        let season = self.choose(index);
        let before = self.standing();
        let age = self.books.business.craftsman.aging.age.get();
        let account = self.replay.play(&mut self.books, index, &season, wording);
        let reached = self.standing().into_iter().zip(before).filter(|(now, was)| now != was);
        // The rise to a new class leaves the craftsman Poor, which is no milestone.
        let reached =
            reached.map(|(now, _)| now).filter(|&it| it != Milestone::Means(Wealth::Poor));
        let finer = account.best_grade.filter(|&grade| grade > self.best);
        for milestone in reached.chain(finer.map(Milestone::Grade)) {
            self.milestones.push(Reached { milestone, step: self.steps.len() });
        }
        self.best = finer.unwrap_or(self.best);
        self.worked_this_year = match (index + 1) % SEASONS_A_YEAR {
            0 => 0,
            _ => self.worked_this_year + usize::from(season.activity.is_work()),
        };
        let craft = self.books.business.craftsman.craft.get();
        let pounds = self.books.pounds.value();
        self.steps.push(Step { season, account, craft, pounds, age });
    }

    fn standing(&self) -> [Milestone; 6] {
        let Business { craftsman, workshop } = &self.books.business;
        let improvement = |it: Improvement| Milestone::Improvement(it, it.score(workshop));
        [
            Milestone::Rank(craftsman.rank),
            Milestone::Means(craftsman.wealth),
            Milestone::Class(craftsman.income_band().unwrap_or_default()),
            Milestone::Craft(craftsman.craft.get()),
            improvement(Improvement::Innovation),
            improvement(Improvement::RawMaterials),
        ]
    }

    fn choose(&mut self, index: usize) -> Season {
        let plan = self.plan;
        let business = &self.books.business;
        let wanted = plan
            .seasons
            .map_or(business.craftsman.wealth.working_seasons(), |it| it.get() as usize);
        let works = self.worked_this_year < wanted;
        let mut season = self.work.in_ordinary_year(business, works, self.worked_this_year);
        if self.steps.is_empty() {
            season.situation = self.document.situation.clone();
        }
        if plan.learns_other {
            season.study.ability = Text::clipped("Other Abilities");
        }
        match plan.pastime {
            _ if works => {}
            Pastime::Rest => {}
            Pastime::Training
                if !plan.learns_other && business.craftsman.craft.get() < plan.trainer.get() =>
            {
                season.activity = Activity::BeTrained;
                season.study.outside_trainer = Some(Int::clamped(plan.trainer.get()));
            }
            _ => season.activity = Activity::Practise,
        }
        // A craftsman who works every season must give up a season of work to build or buy.
        let is_free = !works || wanted == SEASONS_A_YEAR;
        let is_taken = self.spend_pounds(&mut season, is_free, index % SEASONS_A_YEAR);
        self.spend_labor(&mut season, is_free && !is_taken);
        season
    }

    /// The guild and a workshop come before any investment. Returns whether that takes the season.
    fn spend_pounds(&mut self, season: &mut Season, is_free: bool, season_of_year: usize) -> bool {
        let career = self.career;
        let business = &self.books.business;
        let craftsman = &business.craftsman;
        let mut pounds = self.books.pounds.value();
        let pay = |season: &mut Season, what: &str, sum: i32| {
            let payment = Adjustment {
                note: Text::clipped(what),
                pounds: Int::clamped(-sum),
                ..Adjustment::default()
            };
            _ = season.adjustments.push(payment);
            sum
        };
        let mut promote = |rank, income| {
            let craftsman = Craftsman { rank, income, ..craftsman.clone() };
            season.revision =
                Revision::between(business, &Business { craftsman, ..business.clone() });
        };
        let fee = career.fee_for(craftsman);
        let building = career.workshop_pounds(&self.work.goods);
        let mut is_saving = career.seeks_mastership() && !craftsman.rank.is_master();
        let builds = self.lacks_workshop && is_free && pounds >= building;
        if craftsman.rank == Rank::Apprentice {
            // Promotion later in the year would bring a year's upkeep without a year's work.
            if season_of_year == 0 && craftsman.craft.get() >= Rank::Journeyman.least_craft() {
                promote(Rank::Journeyman, craftsman.income);
            }
        } else if is_saving && pounds >= fee {
            // A higher band of income has a price of its own.
            promote(Rank::Master, craftsman.income_band());
            pounds -= pay(season, "The guild's fee for a master's place", fee);
            is_saving = false;
            self.lacks_workshop = !career.has_workshop;
            self.candidate = Some(craftsman.clone());
        } else if builds {
            *season = self.work.in_ordinary_year(business, false, 0);
            pounds -= pay(season, "Builds a workshop", building);
            self.lacks_workshop = false;
            self.milestones
                .push(Reached { milestone: Milestone::Workshop, step: self.steps.len() });
        }
        if season_of_year == SEASONS_A_YEAR - 1 {
            pounds += craftsman.income_band().map_or(0, IncomeBand::yearly_pounds);
            if career.dues.get() > 0 && craftsman.rank != Rank::Apprentice {
                pounds -= pay(season, "Guild dues", career.dues.get());
            }
            let reserved = if is_saving { fee } else { building * i32::from(self.lacks_workshop) };
            let invested = self.plan.invested.get().min(pounds - reserved);
            if invested > 0
                && let Some(investment) = season.invested_mut()
            {
                *investment = Int::clamped(invested);
            }
        }
        builds
    }

    /// Spends only the Labor Points that are left once the year's upkeep is provided for.
    fn spend_labor(&self, season: &mut Season, is_free: bool) {
        let books = &self.books;
        let craftsman = &books.business.craftsman;
        let shop = books.business.shop(&season.situation, &self.document.rulings, Wording::Skipped);
        let invested =
            craftsman.income_band().unwrap_or_default().labor_points_for(season.invested().get());
        let spare = books.labor_points.value() + invested
            - (shop.upkeep().value() - books.upkeep_paid).max(0);
        let (means, cost) = craftsman.wealth.next();
        if craftsman.rank == Rank::Apprentice || season.revision != Revision::default() {
            return;
        }
        let is_barred = |it: Improvement| {
            it == Improvement::Innovation && craftsman.primitive_equipment.is_some()
        };
        let improvements =
            Improvement::ALL.iter().filter(|&&it| self.plan.improves && !is_barred(it));
        let cheapest =
            improvements.filter_map(|&it| Some((books.price_of(it)? + it.upkeep(), it))).min();
        let wants_class = self.career.ambition == Ambition::NextClass
            && self.fulfilment().is_none()
            && craftsman.income_band() < Some(IncomeBand::Legendary);
        let purchase = match cheapest {
            Some((price, improvement)) if spare >= price => Some(Activity::of(improvement)),
            _ => (means == Wealth::Poor && wants_class && spare >= cost)
                .then_some(Activity::NextClass),
        };
        if let Some(activity) = purchase.filter(|_| is_free) {
            let own = std::mem::take(&mut season.adjustments);
            *season = Season {
                activity,
                adjustments: own,
                ..self.work.in_ordinary_year(&books.business, false, 0)
            };
            if self.plan.learns_other {
                season.study.ability = Text::clipped("Other Abilities");
            }
        } else if means != Wealth::Poor && !self.plan.keeps_means {
            let earned = if season.activity.is_work() { shop.labor_points().value() } else { 0 };
            season.rises_in_wealth = spare + earned >= cost;
        }
    }
}
