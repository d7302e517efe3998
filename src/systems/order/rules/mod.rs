//! Who makes what, and when. Each item takes its maker a number of days, so a maker can go from one
//! line to the next within a season.

mod history;
mod kits;
mod plan;
mod rota;
mod sharing;

pub use history::Delivered;
pub(crate) use kits::{KITS, Kit};
pub(crate) use plan::{LineSchedule, SEASON, Schedule, Start};

use crate::{
    input::{Choice, Int, List, Name, Refusal, record},
    systems::{
        common::quality::{Grade, Quality},
        core::SeasonName,
        crafts::rules::{Goods, Maker, Product},
    },
};

record! {
    /// An item that the end of a season left unfinished.
    pub struct Begun {
        /// The maker's number. The document's own craftsman is 0.
        pub maker: Int<0, 999_999>,
        pub millionths_done: Int<0, 999_999>,
    }
}

record! {
    pub struct Line {
        /// The kind of goods. The fields that say how they are made are ignored.
        pub goods: Goods,
        pub count: Int<0, 999, 1>,
        /// The lowest quality accepted.
        pub quality: Quality,
        /// The lowest bonus accepted, which is read only for Excellent goods.
        pub bonus: Int<1, 99, 1>,
        /// The items made before the order's `history`.
        pub made: Int<0, 999>,
        /// The items left unfinished before the order's `history`.
        pub begun: List<Begun, 51>,
        /// The number by which recorded seasons refer to the line, or 0 until one is recorded.
        pub number: Int<0, 999_999>,
        /// The items made in the order's `history`. A saga gathers this count with the history.
        pub delivered: Int<0, 999_999>,
        /// Whether the rest of the line is bought, and so needs no maker.
        pub bought: bool,
    }
}

record! {
    pub struct Order {
        pub name: Name,
        pub lines: List<Line, 200>,
        /// The makers other than the document's own craftsman.
        pub makers: List<Maker, 50>,
        pub without_own: bool,
        /// Whether makers take on the goods of other trades, at their penalty.
        pub other_trades: bool,
        /// The year of the earliest start. Blank takes the next season of the document's ledger.
        pub year: Option<Int<1, 9999, 1220>>,
        pub season: Option<SeasonName>,
        /// The seasons that every maker works in a year, read only while `works_by_means` is unset.
        pub seasons_a_year: Int<1, 4, 4>,
        /// Whether each maker's wealth decides the seasons worked, unless `seasons_for_all` is set.
        /// This is set for every order that is begun on the page.
        pub works_by_means: bool,
        pub seasons_for_all: Option<Int<1, 4, 2>>,
        /// The seasons worked between the last free season and the start of `history`.
        pub worked: Int<0, 3>,
        /// The grogs whom a kit equips.
        pub turb: Int<1, 999, 12>,
        /// The recorded deliveries, by date. A saga gathers them from the ledgers.
        pub history: List<Delivered, 5000>,
    }
}

impl Line {
    pub(crate) fn display_name(&self) -> &str {
        if self.goods.product == Product::Custom {
            self.goods.custom.name.or("Other goods")
        } else {
            self.goods.product.label()
        }
    }

    pub(crate) fn made_in_all(&self) -> i32 {
        self.made.get() + self.delivered.get()
    }

    pub(crate) fn left(&self) -> i32 {
        if self.bought { 0 } else { (self.count.get() - self.made_in_all()).max(0) }
    }

    pub(crate) fn grade(&self) -> Grade {
        Grade::of(self.quality, self.bonus.get())
    }

    /// A number of the line's goods, such as "12 short spears".
    pub(crate) fn so_many(&self, count: i32) -> String {
        format!("{count} {}", self.goods.noun(count != 1))
    }

    /// What is left of the line, such as "12 short spears, Superior".
    pub(crate) fn description(&self) -> String {
        let goods = self.so_many(self.left());
        if self.quality == Quality::Standard { goods } else { format!("{goods}, {}", self.grade()) }
    }
}

impl Order {
    /// Whether the makers' wealth decides the seasons worked, as it does for an empty order.
    pub(crate) fn goes_by_means(&self) -> bool {
        self.works_by_means || self.lines.is_empty() && self.seasons_a_year == Int::default()
    }

    /// Stores `goes_by_means` before the first line is added. Without the flag, an order with lines
    /// is taken to have a fixed `seasons_a_year`.
    pub(crate) fn begin(&mut self) {
        self.works_by_means = self.goes_by_means();
    }

    /// The seasons of each year in which this maker works on the order.
    pub(crate) fn seasons_of(&self, maker: &Maker) -> i32 {
        if !self.goes_by_means() {
            return self.seasons_a_year.get();
        }
        self.seasons_for_all.map_or(maker.craftsman.wealth.working_seasons() as i32, Int::get)
    }

    /// Adds to the line that has these goods at Standard quality, or else adds a new line.
    pub(crate) fn add(&mut self, goods: &Goods, count: i32) -> Result<(), Refusal> {
        self.begin();
        let is_same = |line: &&mut Line| line.goods == *goods && line.quality == Quality::Standard;
        match self.lines.iter_mut().find(is_same) {
            Some(line) => {
                line.count = Int::new(line.count.get() + count)?;
                Ok(())
            }
            None => self.lines.push(Line {
                goods: goods.clone(),
                count: Int::new(count)?,
                ..Line::default()
            }),
        }
    }
}
