//! What people are to do in the seasons that have no record yet: what the player has planned, or
//! else more of their current work.

mod craftsman;
mod magus;

use std::{cell::RefCell, rc::Rc, sync::Arc};

use crate::{
    Document, Page,
    input::{Choice, Name, Part},
    saga::{Entry, Kind, Saga},
    systems::{
        core::{Calendar, Date, Vis},
        crafts::ledger::Replay,
        order::rules::{Schedule, Start},
        seasons::rules::{Assignment, Work},
    },
};

use craftsman::CraftsmanForecast;
use magus::MagusForecast;

/// The most working seasons of an order that are forecast.
const SEASONS_FORESEEN: i64 = 40;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Planned {
    pub assignment: Assignment,
    /// A few words, for a cell of the board.
    pub summary: String,
    pub details: String,
    /// What the stock is to pay.
    pub vis: Vec<Vis>,
    /// What the stock is to gain.
    pub extracted: Vis,
    pub problems: Vec<String>,
}

/// An order's plan from some date on: who makes what, and when.
struct Outline {
    order: Name,
    from: Date,
    is_begun: bool,
    shares: Vec<Share>,
}

/// What one craftsman makes for an order in one season.
struct Share {
    craftsman: Name,
    date: Date,
    description: String,
}

impl Outline {
    fn shares_of<'a>(&'a self, craftsman: &'a Name) -> impl Iterator<Item = &'a Share> {
        self.shares.iter().filter(move |share| share.craftsman == *craftsman)
    }
}

/// Remembers the orders that it has shared out, because several people ask about each.
pub(super) struct Planner<'a> {
    saga: &'a Saga,
    calendar: Calendar,
    /// Nobody carries on before this season.
    now: Date,
    outlines: RefCell<Vec<Rc<Outline>>>,
}

impl Entry {
    /// A craftsman who is only a row of a roster has no goods, and so nothing to carry on with.
    pub(super) fn has_ordinary_work(&self) -> bool {
        self.kind == Kind::Craftsman
            && (self.has_seasons() || !(&self.inputs.goods as &dyn Part).is_blank())
    }

    fn plan_for(&self, date: Date) -> Option<&Assignment> {
        self.inputs.plans.iter().find(|plan| plan.date.get() == Some(date))
    }
}

fn free_text(assignment: Assignment) -> Planned {
    let summary = assignment.text.or(Work::FreeText.label()).to_owned();
    Planned { assignment, summary, ..Planned::default() }
}

impl Saga {
    /// The parts of the Enchantment page's document that this item's plan needs.
    pub(super) fn enchanting_document(&self, item: &Entry) -> Document {
        let mut document = Document { rulings: self.rulings().clone(), ..Document::default() };
        if let Some(magus) = self.get(item.magus.get()) {
            self.gather_magus(magus, Some(item), &mut document);
        }
        document.enchantment.device.made.name = Name::clipped(&self.name_of(item));
        document
    }

    pub(super) fn replay_of(&self, craftsman: &Entry) -> Arc<Replay> {
        Replay::of(&craftsman.inputs.ledger, self.rulings())
    }
}

impl<'a> Planner<'a> {
    pub fn new(saga: &'a Saga, now: Date) -> Self {
        Self { saga, calendar: saga.calendar(), now, outlines: RefCell::default() }
    }

    /// The person's planned seasons up to this date.
    pub fn forecast(&self, person: &Entry, last: Date) -> Vec<Planned> {
        let calendar = self.calendar;
        let carries_on_from =
            calendar.latest(person.free_from(calendar).into_iter().chain([self.now]));
        let carries_on_from = calendar.number(carries_on_from.unwrap_or(self.now));
        let chosen = person.inputs.plans.iter().filter_map(|plan| plan.date.get());
        let first = chosen.map(|date| calendar.number(date)).fold(carries_on_from, i64::min);
        let dates = (first..=calendar.number(last)).map(|number| calendar.date(number));
        let is_due = |date: Date| calendar.number(date) >= carries_on_from;
        let mut dates = dates
            .filter(|&it| {
                (is_due(it) || person.plan_for(it).is_some()) && !person.has_record_on(it)
            })
            .peekable();
        if dates.peek().is_none() {
            return Vec::new();
        }
        if person.kind == Kind::Magus {
            let mut magus = MagusForecast::new(self, person);
            return dates.filter_map(|date| magus.spend(date, person.plan_for(date))).collect();
        }
        let mut craftsman = CraftsmanForecast::new(self, person);
        dates.filter_map(|date| craftsman.spend(date, person.plan_for(date))).collect()
    }

    /// Every way for this person to spend the season that Officina can work out. Continuing the
    /// current work comes first.
    pub fn choices(&self, person: &Entry, date: Date) -> Vec<Planned> {
        let mut choices = Vec::new();
        if person.kind == Kind::Magus {
            let new_forecast = || MagusForecast::new(self, person);
            choices.extend(new_forecast().spend(date, None));
            let items = self.saga.by_name(new_forecast().items());
            let assignments =
                items.iter().map(|it| Assignment::new(date, Work::Enchanting, &it.id));
            let assignments = assignments.chain(new_forecast().open_work(date));
            let planned = assignments.filter_map(|it| new_forecast().spend(date, Some(&it)));
            choices.extend(planned.filter(|it| it.problems.is_empty()));
        } else {
            let new_forecast = || CraftsmanForecast::new(self, person);
            choices.extend(new_forecast().spend(date, None));
            let assignments = new_forecast().assignments(date);
            choices
                .extend(assignments.iter().filter_map(|it| new_forecast().spend(date, Some(it))));
        }
        let first = choices.first().map(|first| first.assignment.clone());
        let later = choices.split_off(choices.len().min(1));
        choices.extend(later.into_iter().filter(|it| Some(&it.assignment) != first.as_ref()));
        choices
    }

    fn outline(&self, order: &Entry, from: Date, keeps_free_seasons: bool) -> Rc<Outline> {
        let is_match =
            |it: &&Rc<Outline>| keeps_free_seasons && it.order == order.id && it.from == from;
        if let Some(known) = self.outlines.borrow().iter().find(is_match) {
            return known.clone();
        }
        let saga = self.saga;
        let calendar = self.calendar;
        let document = saga.gather(&saga.focus_on(Page::Order, &order.id));
        let is_dated = order.inputs.order.year.is_some() && keeps_free_seasons;
        let own_date = document.order_earliest();
        let waits =
            is_dated && document.order.history.is_empty() && calendar.is_before(from, own_date);
        let earliest = if waits { own_date } else { from };
        let start = Start { earliest, calendar, keeps_free_seasons };
        let plan = document.order_plan_from(start, &|it| saga.is_free(it.document.get(), earliest));
        let mut shares = Vec::new();
        for season in 0..Schedule::seasons_by(plan.finish).min(SEASONS_FORESEEN) {
            for maker in &plan.makers {
                let description = plan.share_of(&maker.document, season);
                if !description.is_empty() {
                    let craftsman = maker.document.clone();
                    shares.push(Share { craftsman, date: plan.date(season), description });
                }
            }
        }
        let is_begun = !document.order.history.is_empty();
        let outline = Rc::new(Outline { order: order.id.clone(), from, is_begun, shares });
        if keeps_free_seasons {
            self.outlines.borrow_mut().push(outline.clone());
        }
        outline
    }
}
