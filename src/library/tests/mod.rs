//! The library as a player uses it, over a stand-in for the browser.

mod items;
mod migration;
mod model;
mod orders;
mod people;
mod sharing;
mod stand_in;
mod storage;
mod undo;

use stand_in::{Browser, preset};

use super::{Gesture, Library, Trouble};
use crate::{
    Document, Page, evaluate,
    input::{Int, Text},
    saga::{Choice, Kind},
};

const CRAFT: &str = "craftsman.craft";
const IGNEM: &str = "magus.arts.ignem.score";
const NOBODY: [&str; 0] = [];

impl Library {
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
