//! The season board: a year of everyone's seasons.

use std::sync::Arc;

use super::{Cell, Planned, State, planning::Planner};
use crate::{
    Document, Page,
    explain::words::listed,
    input::{Key, Name, Refusal},
    saga::{Entry, Kind, Outcome, Saga, selection::Role},
    systems::{
        core::{Date, SEASONS_A_YEAR, Vis},
        crafts::ledger::Activity,
        seasons::rules::{Assignment, Work},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub year: i64,
    pub dates: [Date; SEASONS_A_YEAR],
    /// The season that the troupe is about to play.
    pub now: Date,
    pub rows: Vec<Row>,
    /// A warning for each planned season that the stock of vis cannot pay for.
    pub shortfalls: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub person: Name,
    pub name: String,
    pub is_magus: bool,
    pub cells: [Cell; SEASONS_A_YEAR],
}

/// One person's part in a season that is about to be recorded for everyone.
#[derive(Clone, Debug, PartialEq)]
pub struct Booking {
    pub person: Name,
    pub name: String,
    pub summary: String,
    /// What the season costs.
    pub vis: Vec<Vis>,
    pub assignment: Assignment,
    /// Why the season cannot be recorded yet, such as an experiment without its dice.
    pub obstacle: Option<String>,
    /// The dice that can be thrown afterwards, in the ledger.
    pub rolls_owed: Vec<String>,
}

impl Saga {
    /// The magi, and then the craftsmen.
    fn people_on_board(&self) -> Vec<Arc<Entry>> {
        [self.listed(Kind::Magus), self.listed(Kind::Craftsman)].concat()
    }

    pub fn board(&self, year: i64) -> Board {
        let now = self.now();
        let dates = self.calendar().dates_of(year);
        let planner = Planner::new(self, now);
        let row = |person: &Arc<Entry>| {
            let mut cells = self.recorded_cells(person, dates);
            for planned in planner.forecast(person, dates[SEASONS_A_YEAR - 1]) {
                let date = planned.assignment.date.get();
                if let Some(index) = dates.iter().position(|&own| Some(own) == date) {
                    cells[index] = Cell::planned(person, planned);
                }
            }
            let is_magus = person.kind == Kind::Magus;
            Row { person: person.id.clone(), name: self.name_of(person), is_magus, cells }
        };
        let rows = self.people_on_board().iter().map(row).collect();
        let mut board = Board { year, dates, now, rows, shortfalls: Vec::new() };
        self.check_vis(&mut board);
        board
    }

    /// Pays for the planned seasons in turn.
    fn check_vis(&self, board: &mut Board) {
        let Some(mut store) = self.vis_in_store() else { return };
        for (index, date) in board.dates.into_iter().enumerate() {
            for Row { name, cells, .. } in &mut board.rows {
                let cell = &mut cells[index];
                store.receive(&cell.extracted);
                if cell.state == State::Planned
                    && let Some(shortfall) = store.pay(&cell.vis).shortfall
                {
                    board.shortfalls.push(format!("{name}, {date}: {shortfall}"));
                    cell.problems.push(shortfall);
                }
            }
        }
    }

    /// The years that have a record, a plan or the saga's next season, in order.
    pub fn years_in_use(&self) -> Vec<i64> {
        let mut years = vec![self.now().year];
        for person in self.people_on_board() {
            let Document { ledger, magus_seasons, plans, .. } = &person.inputs;
            let saved =
                magus_seasons.iter().map(|it| &it.date).chain(plans.iter().map(|it| &it.date));
            let in_ledger = (0..ledger.seasons.len()).map(|index| ledger.date(index));
            years
                .extend(saved.filter_map(|date| date.get()).chain(in_ledger).map(|date| date.year));
        }
        years.sort_unstable();
        years.dedup();
        years
    }

    /// The seasons that an earlier release ticked off, each with its magus's id and name.
    pub fn undated_seasons(&self) -> Vec<(Name, String, Cell)> {
        let mut found = Vec::new();
        for magus in self.listed(Kind::Magus) {
            let seasons = magus.inputs.magus_seasons.iter().enumerate();
            for (index, _) in seasons.filter(|(_, season)| season.date.get().is_none()) {
                found.push((
                    magus.id.clone(),
                    self.name_of(&magus),
                    self.magus_cell(&magus, index),
                ));
            }
        }
        found
    }

    /// The date, if any, and the cell of a magus's season.
    pub(crate) fn magus_season_by_key(
        &self,
        magus: &Name,
        key: Key,
    ) -> Option<(Option<Date>, Cell)> {
        let magus = self.get(magus.get())?;
        let index = magus.inputs.magus_seasons.index_of(key)?;
        Some((magus.inputs.magus_seasons[index].date.get(), self.magus_cell(magus, index)))
    }

    /// What an empty cell offers.
    pub fn choices_for(&self, person: &Name, date: Date) -> Vec<Planned> {
        let choices = |person: &Arc<Entry>| Planner::new(self, date).choices(person, date);
        self.get(person.get()).map(choices).unwrap_or_default()
    }

    /// A booking for each person with a plan for the season that the troupe is about to play.
    pub fn bookings(&self) -> Vec<Booking> {
        let date = self.now();
        let planner = Planner::new(self, date);
        let book = |person: &Arc<Entry>| {
            let planned = planner.forecast(person, date).pop();
            let Planned { assignment, summary, vis, .. } =
                planned.filter(|it| it.assignment.date.get() == Some(date))?;
            let mut after = self.clone();
            let obstacle =
                after.record(&person.id, &assignment).err().map(|cause| cause.to_string());
            let mut rolls_owed = self.exertion_rolls_owed(person, &assignment);
            let ends_year = person.inputs.ledger.calendar().after(date, 1).year != date.year;
            let recorded =
                after.get(person.id()).filter(|it| ends_year && it.kind == Kind::Craftsman);
            if recorded.is_some_and(|craftsman| after.owes_aging_roll(craftsman, date.year)) {
                rolls_owed.push("the year's aging roll".into());
            }
            let name = self.name_of(person);
            let person = person.id.clone();
            Some(Booking { person, name, summary, vis, assignment, obstacle, rolls_owed })
        };
        let mut bookings: Vec<_> = self.people_on_board().iter().filter_map(book).collect();
        self.book_ritual_subjects(&mut bookings);
        bookings
    }

    /// Whoever is given a Longevity Ritual does no other work in that season.
    fn book_ritual_subjects(&self, bookings: &mut [Booking]) {
        let attendance = |it: &Booking| self.attendance(self.get(it.person.get())?, &it.assignment);
        let attendances: Vec<_> = bookings.iter().filter_map(attendance).collect();
        for (client, assignment) in attendances {
            if let Some(booking) = bookings.iter_mut().find(|it| it.person == client.id) {
                booking.summary = assignment.text.get().into();
                booking.assignment = assignment;
                booking.vis.clear();
            }
        }
    }

    fn exertion_rolls_owed(&self, person: &Entry, assignment: &Assignment) -> Vec<String> {
        let focus = match (assignment.work, self.get(assignment.subject.get())) {
            (Work::Wondrous, Some(item)) => self.focus_for(item),
            (Work::Ledger, _) if assignment.activity == Activity::Goods => self.focus_for(person),
            _ => return Vec::new(),
        };
        self.gather(&focus).rolls_owed(focus.page)
    }

    /// Makes this the magus whose seasons the board's fields correct.
    pub fn choose_on_board(&mut self, person: &Name) -> Result<Outcome, Refusal> {
        self.select(Role::Subject, &self.require(person.get())?.id.clone());
        Ok(Outcome::default().on(Page::Seasons))
    }
}

impl Board {
    /// A sentence such as "Spring and Summer are past."
    pub fn caption(&self) -> String {
        let has_record =
            |&index: &usize| self.rows.iter().any(|it| it.cells[index].state == State::Recorded);
        let before_now = (0..SEASONS_A_YEAR).take_while(|&index| self.dates[index] != self.now);
        let seasons: Vec<_> =
            before_now.filter(has_record).map(|it| self.dates[it].season.to_string()).collect();
        match seasons.len() {
            _ if self.year != self.now.year => format!("The board shows {}.", self.year),
            0 => String::new(),
            1 => format!("{} is past.", seasons[0]),
            _ => format!("{} are past.", listed(&seasons)),
        }
    }
}
