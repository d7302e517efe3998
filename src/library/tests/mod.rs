//! The library as a player uses it, over a stand-in for the browser.

mod board;
mod items;
mod magus_work;
mod migration;
mod model;
mod orders;
mod past;
mod people;
mod released;
mod sharing;
mod stand_in;
mod storage;
mod trials;
mod undo;
mod vis;

use stand_in::{Browser, preset};

use super::{Gesture, Library, Trouble};
use crate::{
    Document, Page, evaluate,
    input::{Int, Text},
    saga::{Choice, Kind, seasons::State},
    systems::core::{
        Date,
        SeasonName::{self, Autumn, Spring, Summer, Winter},
    },
};

const CRAFT: &str = "craftsman.craft";
const IGNEM: &str = "magus.arts.ignem.score";
const NOBODY: [&str; 0] = [];

fn on(season: SeasonName, year: i64) -> Date {
    Date { year, season }
}

impl Library {
    /// A person's year on the board. What is only planned is in brackets.
    #[track_caller]
    fn row(&self, name: &str, year: i64) -> [String; 4] {
        let row = self.home().board(year).rows.into_iter().find(|row| row.name == name);
        row.unwrap().cells.map(|cell| match cell.state {
            State::Planned | State::Tried => format!("({})", cell.summary),
            State::Recorded => cell.summary,
            State::Empty | State::Gap => String::new(),
        })
    }

    fn record_for_everyone(&mut self) -> Result<String, crate::input::Refusal> {
        let bookings = self.saga().bookings().into_iter();
        let seasons: Vec<_> = bookings.map(|it| (it.person, it.assignment)).collect();
        let date = self.saga().now();
        let done = self.run("a season", &|saga, _| saga.record_for_everyone(date, &seasons))?;
        Ok(done.message)
    }

    fn enter_smith(&mut self, name: &str, craft: &str) {
        self.create(Page::Workshop);
        self.set("craftsman.name", name);
        self.set("craftsman.trade", "Blacksmith");
        self.set(CRAFT, craft);
    }

    fn enter_magus(&mut self, name: &str, ignem: &str) {
        self.create(Page::Magus);
        self.set("magus.name", name);
        self.set(IGNEM, ignem);
    }
}
