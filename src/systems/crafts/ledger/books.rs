//! How things stand between two seasons.

use super::{Business, Ledger, MASTER, WorkerNumber};
use crate::{
    explain::{Total, Wording},
    input::Level,
    systems::{
        Rulings,
        crafts::rules::{Improvement, ItemNumber, Shop, Situation, WondrousItem},
    },
};

#[derive(Clone, Debug, Default)]
pub(crate) struct Books {
    pub business: Business,
    pub labor_points: Tally,
    pub pounds: Tally,
    /// Below 0 it is a Reputation for bad work.
    pub reputation: Tally,
    /// Labor Points from Inventions, which only Innovation can use.
    pub towards_innovation: i32,
    pub unfinished: Vec<Unfinished>,
    pub(super) finished: Vec<ItemNumber>,
    /// The progress on each kind of large work.
    pub(super) large_works: Vec<LargeWork>,
    /// Each change to Craft Levels, and the seasons that it has left.
    pub setbacks: Vec<(i32, i32)>,
    pub(super) skills: Vec<Skill>,
    pub(super) habits: Vec<Habits>,
    pub(super) shoddy_run: i32,
    pub(super) last_exertion: Option<usize>,
    /// The Aging Points that each Characteristic has gathered since it last fell.
    pub(super) wear: [i32; 8],
    pub(super) thrifty_years: i32,
    pub(super) earned_this_year: i32,
    pub upkeep_paid: i32,
    pub(super) has_record_this_year: bool,
    /// Whether the ledger's first season came after the start of this year.
    pub(super) opened_this_year: bool,
}

/// A running sum that remembers how much came from where.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally(Vec<(&'static str, i32)>);

impl Tally {
    pub fn add(&mut self, source: &'static str, amount: i32) {
        let (_, sum) = find_or_add(&mut self.0, |&(name, _)| name == source, || (source, 0));
        *sum += amount;
    }

    pub fn value(&self) -> i32 {
        self.0.iter().map(|(_, amount)| amount).sum()
    }

    pub fn working(&self, label: &'static str) -> Total {
        let mut total = Total::written(label);
        for &(source, amount) in &self.0 {
            total.add_unless_zero(amount, source);
        }
        total
    }
}

pub(super) fn find_or_add<T>(
    list: &mut Vec<T>,
    wanted: impl Fn(&T) -> bool,
    new: impl FnOnce() -> T,
) -> &mut T {
    let index = list.iter().position(wanted).unwrap_or_else(|| {
        list.push(new());
        list.len() - 1
    });
    &mut list[index]
}

#[derive(Clone, Debug)]
pub(super) struct LargeWork {
    pub noun: String,
    /// The parts that are done, out of `WHOLE`.
    pub done: i64,
}

/// An Ability other than the Craft.
#[derive(Clone, Debug)]
pub(super) struct Skill {
    pub worker: WorkerNumber,
    pub name: String,
    pub experience: i32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Habits {
    pub worker: WorkerNumber,
    pub seasons_worked: i32,
    pub miser_xp: i32,
}

/// A wondrous item that is under way.
#[derive(Clone, Debug)]
pub(crate) struct Unfinished {
    /// The item, with the points gathered so far.
    pub item: WondrousItem,
    pub craft_level: i32,
    /// The season in which the item was begun.
    pub begun: usize,
}

/// How far a ledger has brought a wondrous item.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Progress {
    NotBegun,
    Points(Level),
    Finished,
}

impl Progress {
    /// The points that wait for the next season's work.
    pub fn points(self) -> Level {
        if let Self::Points(points) = self { points } else { Level::default() }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Made {
    /// "great swords, Superior"
    pub what: String,
    pub count: i32,
}

impl Books {
    pub(super) fn open(ledger: &Ledger) -> Self {
        let mut books = Self { business: ledger.opening.clone(), ..Self::default() };

        books.labor_points.add("When the ledger began", ledger.labor_points.get());
        books.pounds.add("When the ledger began", ledger.pounds.get());
        books.reputation.add("When the ledger began", ledger.reputation_xp.get());
        books.habits_of(MASTER).miser_xp = ledger.miser_xp.get();
        books
    }

    pub(super) fn habits_of(&mut self, worker: WorkerNumber) -> &mut Habits {
        let new = || Habits { worker, ..Habits::default() };
        find_or_add(&mut self.habits, |habits| habits.worker == worker, new)
    }

    pub fn miser_xp(&self, worker: WorkerNumber) -> i32 {
        self.habits.iter().find(|habits| habits.worker == worker).map_or(0, |found| found.miser_xp)
    }

    /// An item without a number, in a ledger from version 1 or written by hand, is known by its
    /// name, or where one has none by its effect.
    pub fn index_of_item(&self, item: &WondrousItem) -> Option<usize> {
        self.unfinished.iter().position(|each| match (each.item.name.get(), item.name.get()) {
            _ if item.number.get() > 0 => each.item.number == item.number,
            ("", _) | (_, "") => each.item.effect == item.effect,
            (one, other) => one.eq_ignore_ascii_case(other),
        })
    }

    pub fn progress_on(&self, number: ItemNumber) -> Progress {
        match self.unfinished.iter().find(|each| each.item.number == number) {
            _ if number.get() == 0 => Progress::NotBegun,
            Some(work) => Progress::Points(work.item.progress),
            None if self.finished.contains(&number) => Progress::Finished,
            None => Progress::NotBegun,
        }
    }

    /// The Labor Points still to be found for the next step; `None` at +3.
    pub fn price_of(&self, improvement: Improvement) -> Option<i32> {
        let earmarked =
            if improvement == Improvement::Innovation { self.towards_innovation } else { 0 };
        Some((improvement.next_cost(&self.business.workshop)? - earmarked).max(0))
    }

    /// The large works under way, each with its percentage.
    pub fn building(&self) -> impl Iterator<Item = (&str, i64)> {
        let started = self.large_works.iter().map(|work| (&*work.noun, work.done * 100 / WHOLE));
        started.filter(|&(_, percent)| percent > 0)
    }
}

/// The parts in one large work: so many that rounding each season's share up changes nothing.
pub(super) const WHOLE: i64 = 1 << 40;

impl Business {
    pub(crate) fn shop<'a>(
        &'a self,
        situation: &'a Situation,
        rulings: &'a Rulings,
        wording: Wording,
    ) -> Shop<'a> {
        Shop { craftsman: &self.craftsman, workshop: &self.workshop, situation, rulings, wording }
    }
}
