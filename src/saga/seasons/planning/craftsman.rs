//! What a craftsman will do, season after season, as the ledger would play it.

use std::{rc::Rc, sync::Arc};

use crate::{
    Document, Page,
    explain::Wording,
    input::{Choice, Name},
    saga::{Entry, Kind},
    systems::{
        core::{Date, SEASONS_A_YEAR},
        crafts::ledger::{Activity, Books, Replay, Season},
        seasons::rules::{Assignment, Work},
    },
};

use super::{Outline, Planned, Planner, free_text};

pub(super) struct CraftsmanForecast<'a> {
    planner: &'a Planner<'a>,
    craftsman: &'a Entry,
    document: Document,
    replay: Arc<Replay>,
    books: Books,
    /// The year of the last season that was forecast.
    year: i64,
    /// The seasons of work so far in `year`.
    seasons_worked: usize,
    /// The order that the craftsman works on, if any. The outer `None` means not yet looked for.
    order: Option<Option<Rc<Outline>>>,
    /// The id of the wondrous item that is under way.
    item: Option<Name>,
}

impl<'a> CraftsmanForecast<'a> {
    pub fn new(planner: &'a Planner<'a>, craftsman: &'a Entry) -> Self {
        let saga = planner.saga;
        let document = saga.gather(&saga.focus_on(Page::Workshop, &craftsman.id));
        let replay = saga.replay_of(craftsman);
        let mut books = replay.today.clone();
        books.business = document.business();
        let last_work = document.ledger.seasons.iter().rfind(|season| season.activity.is_work());
        let number =
            last_work.filter(|it| it.activity == Activity::Wondrous).map(|it| it.wondrous.number);
        let item = document.wondrous_items().find(|it| Some(it.number) == number && !it.finished);
        let item = item.map(|item| item.entry.clone());
        Self {
            planner,
            craftsman,
            document,
            replay,
            books,
            year: 0,
            seasons_worked: 0,
            order: None,
            item,
        }
    }

    fn orders(&self, date: Date, keeps_free_seasons: bool) -> impl Iterator<Item = Rc<Outline>> {
        let planner = self.planner;
        let id = &self.craftsman.id;
        let orders = planner.saga.active(Kind::Order).filter(move |it| it.refers_to(id.get()));
        let outlines = orders.map(move |order| planner.outline(order, date, keeps_free_seasons));
        outlines.filter(move |outline| outline.shares_of(id).next().is_some())
    }

    pub fn assignments(&self, date: Date) -> Vec<Assignment> {
        let is_now =
            |it: &Rc<Outline>| it.shares_of(&self.craftsman.id).any(|share| share.date == date);
        let orders = self.orders(date, false).filter(is_now);
        let items = self.document.wondrous_items().filter(|item| {
            !item.finished && self.planner.saga.get(item.entry.get()).is_some_and(|it| !it.loose)
        });
        let others =
            Activity::ALL.iter().filter(|it| !matches!(it, Activity::Wondrous | Activity::Other));
        (orders.map(|outline| Assignment::new(date, Work::Order, &outline.order)))
            .chain(items.map(|item| Assignment::new(date, Work::Wondrous, &item.entry)))
            .chain(others.map(|&activity| Assignment::in_ledger(date, activity)))
            .collect()
    }

    /// An order comes first. Without one, the craftsman works the seasons that the craftsman's
    /// wealth requires, to the end of this year.
    fn carry_on(&mut self, date: Date) -> Option<Assignment> {
        let calendar = self.planner.calendar;
        let id = &self.craftsman.id;
        if self.order.is_none() {
            let first_date =
                |it: &Rc<Outline>| it.shares_of(id).next().map(|share| calendar.number(share.date));
            self.order =
                Some(self.orders(date, true).min_by_key(|it| (!it.is_begun, first_date(it))));
        }
        if let Some(Some(outline)) = &self.order {
            let dates = || outline.shares_of(id).map(|share| share.date);
            if dates().any(|on| on == date) {
                return Some(Assignment::new(date, Work::Order, &outline.order));
            }
            let is_begun = outline.is_begun || dates().any(|on| calendar.is_before(on, date));
            if is_begun && dates().any(|on| calendar.is_before(date, on)) {
                return Some(Assignment::in_ledger(date, Activity::Rest));
            }
        }
        let is_this_year = date.year == self.planner.now.year;
        if !self.craftsman.has_ordinary_work() || !is_this_year && self.item.is_none() {
            return None;
        }
        Some(match &self.item {
            _ if self.seasons_worked >= self.document.craftsman.wealth.working_seasons() => {
                Assignment::in_ledger(date, Activity::Rest)
            }
            Some(item) => Assignment::new(date, Work::Wondrous, item),
            None => Assignment::in_ledger(date, Activity::Goods),
        })
    }

    pub fn spend(&mut self, date: Date, chosen: Option<&Assignment>) -> Option<Planned> {
        if self.year != date.year {
            self.year = date.year;
            self.seasons_worked = self.document.ledger.worked_in(date.year);
        }
        let assignment = chosen.cloned().or_else(|| self.carry_on(date))?;
        let season = match assignment.work {
            Work::Order => return Some(self.on_order(date, assignment, chosen.is_some())),
            Work::Ledger => self.document.season_away(assignment.activity),
            Work::Wondrous => {
                let item =
                    self.document.wondrous_items().find(|it| it.entry == assignment.subject)?;
                Season { wondrous: item.clone(), ..self.document.season_away(Activity::Wondrous) }
            }
            _ => return Some(free_text(assignment)),
        };
        let in_year = self.planner.calendar.number(date) as usize % SEASONS_A_YEAR;
        let index = self.document.ledger.index_of(date).unwrap_or(in_year);
        let account = self.replay.play(&mut self.books, index, &season, Wording::Written);
        if season.activity.is_work() {
            self.seasons_worked += 1;
        }
        if assignment.work == Work::Wondrous {
            let is_unfinished = self.books.index_of_item(&season.wondrous).is_some();
            let goes_on = is_unfinished && account.figures.points.is_some_and(|it| it.get() > 0);
            self.item = goes_on.then(|| assignment.subject.clone());
        }
        let details =
            if account.headline == account.summary { String::new() } else { account.headline };
        Some(Planned {
            assignment,
            summary: account.summary,
            details,
            problems: account.problems,
            ..Planned::default()
        })
    }

    fn on_order(&mut self, date: Date, assignment: Assignment, is_chosen: bool) -> Planned {
        let saga = self.planner.saga;
        let is_current = |it: &Rc<Outline>| {
            it.order == assignment.subject
                && it.shares_of(&self.craftsman.id).any(|share| share.date == date)
        };
        if is_chosen && !self.order.as_ref().is_some_and(|it| it.as_ref().is_some_and(is_current)) {
            let order = saga.get(assignment.subject.get());
            self.order = Some(order.map(|order| self.planner.outline(order, date, false)));
        }
        self.seasons_worked += 1;
        let outline = self.order.clone().flatten();
        let share = outline
            .as_ref()
            .and_then(|it| it.shares_of(&self.craftsman.id).find(|share| share.date == date));
        let name = saga.name_by_id(assignment.subject.get());
        let mut planned = Planned { assignment, ..Planned::default() };
        match share {
            Some(share) => {
                planned.summary = format!("Order: {}", share.description);
                planned.details = format!("For the order “{name}”");
            }
            None => {
                planned.summary = name;
                planned.problems.push("The order has no work for this craftsman then.".into());
            }
        }
        planned
    }
}
