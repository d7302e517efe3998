//! Who makes what, and when. A maker goes from one line to the next within a season, at the days
//! that each item takes him.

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
        /// His number; 0 is the document's own craftsman.
        pub maker: Int<0, 999_999>,
        pub millionths_done: Int<0, 999_999>,
    }
}

record! {
    pub struct Line {
        /// Only what they are is read.
        pub goods: Goods,
        pub count: Int<0, 999, 1>,
        /// The least that will do.
        pub quality: Quality,
        /// Read only for excellent goods.
        pub bonus: Int<1, 99, 1>,
        /// These two are from before the order's `history`.
        pub made: Int<0, 999>,
        pub begun: List<Begun, 51>,
        /// By which a season knows it; 0 until one is recorded.
        pub number: Int<0, 999_999>,
        /// Those in the order's `history`. In a saga it is gathered with that.
        pub delivered: Int<0, 999_999>,
        /// Whatever is left of it is bought, and so needs no maker.
        pub bought: bool,
    }
}

record! {
    pub struct Order {
        pub name: Name,
        pub lines: List<Line, 200>,
        /// Beside the document's own craftsman.
        pub makers: List<Maker, 50>,
        pub without_own: bool,
        /// Whether makers take on the goods of other trades, at their penalty.
        pub other_trades: bool,
        /// Its work goes on no sooner than this. Blank takes the next season of the document's ledger.
        pub year: Option<Int<1, 9999, 1220>>,
        pub season: Option<SeasonName>,
        /// Read only while `works_by_means` is not set.
        pub seasons_a_year: Int<1, 4, 4>,
        /// Each maker works as many seasons as their means require, unless `seasons_for_all` is set.
        /// Every order that is begun on the page has this.
        pub works_by_means: bool,
        pub seasons_for_all: Option<Int<1, 4, 2>>,
        /// The seasons of work since the last free season, before its `history`.
        pub worked: Int<0, 3>,
        /// The grogs whom a kit equips.
        pub turb: Int<1, 999, 12>,
        /// In a saga it is gathered from the ledgers, in the order of its dates.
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

    /// "12 short spears"
    pub(crate) fn so_many(&self, count: i32) -> String {
        format!("{count} {}", self.goods.noun(count != 1))
    }

    /// What is left of it: "12 short spears, Superior".
    pub(crate) fn description(&self) -> String {
        let goods = self.so_many(self.left());
        if self.quality == Quality::Standard { goods } else { format!("{goods}, {}", self.grade()) }
    }
}

impl Order {
    /// An order that has nothing in it yet counts as one that goes by means.
    pub(crate) fn goes_by_means(&self) -> bool {
        self.works_by_means || self.lines.is_empty() && self.seasons_a_year == Int::default()
    }

    /// Writes that down, before the first line would make it look like a stored order.
    pub(crate) fn begin(&mut self) {
        self.works_by_means = self.goes_by_means();
    }

    /// The seasons of each year in which this maker works on it.
    pub(crate) fn seasons_of(&self, maker: &Maker) -> i32 {
        if !self.goes_by_means() {
            return self.seasons_a_year.get();
        }
        self.seasons_for_all.map_or(maker.craftsman.wealth.working_seasons() as i32, Int::get)
    }

    /// To the line that has these goods at standard quality, if there is one.
    pub(crate) fn add(&mut self, goods: &Goods, count: i32) -> Result<(), Refusal> {
        self.begin();
        let is_it = |line: &&mut Line| line.goods == *goods && line.quality == Quality::Standard;
        match self.lines.iter_mut().find(is_it) {
            Some(line) => Int::new(line.count.get() + count).map(|more| line.count = more),
            None => self.lines.push(Line {
                goods: goods.clone(),
                count: Int::new(count)?,
                ..Line::default()
            }),
        }
    }
}
