mod stock;
mod years;

pub(crate) use stock::Store;
pub use stock::{Stock, StockRow, VisAdjustment};
pub use years::{ClosedYear, YearOfCovenant};

use crate::{
    input::{Int, List, Name, Note, choice, record},
    systems::{
        core::{Date, SavedDate, SeasonName, Vis},
        crafts::ledger::Activity,
        enchantment::rules::{PastSeason, Progress},
    },
};

choice! {
    /// The kinds of thing that a season can be spent on.
    pub enum Work {
        FreeText("free-text", "Something else"),
        Enchanting("enchanting", "Enchanting"),
        Ledger("ledger", "In the workshop"),
        Wondrous("wondrous", "A wondrous item"),
        Order("order", "An order"),
    }
}

record! {
    /// How a person is to spend one season.
    pub struct Assignment {
        pub date: SavedDate,
        pub work: Work,
        /// The id of the item or order.
        pub subject: Name,
        /// The activity, which is read only for `Work::Ledger`.
        pub activity: Activity,
        /// The player's own words, which are read only for `Work::FreeText`.
        pub text: Name,
    }
}

record! {
    /// A magus's recorded season. It keeps its own figures, because Officina does not follow a
    /// magus's scores through the years.
    pub struct MagusSeason {
        /// The date, which is blank for a season that was ticked off in an earlier release.
        pub date: SavedDate,
        pub work: Work,
        /// The id of the item.
        pub subject: Name,
        /// The free text, or else the item's name at the time.
        pub text: Name,
        pub vis: List<Vis, 100>,
        pub paid_from_stock: bool,
        pub enchanting: Progress,
        pub note: Note,
    }
}

record! {
    pub struct CalendarSettings {
        /// The season that begins a year. Blank takes the one in the saga's ledgers.
        pub first_season: Option<SeasonName>,
        /// The earliest season that the season board can be at.
        pub reached: SavedDate,
    }
}

record! {
    /// What a page needs to know of the saga around it. It is gathered, and never stored.
    pub struct Today {
        /// The season that begins a year. Blank takes the one in the document's ledger.
        pub first_season: Option<SeasonName>,
        /// The first date for a person who has no recorded seasons. Blank is the start of 1220.
        pub first_date: SavedDate,
        /// The pawns of each Art. Empty without a stock.
        pub in_store: List<Int<-999_999, 999_999>, 15>,
        /// Whether somebody else in the saga has a trial open.
        pub has_other_trial: bool,
        /// What is being tried by a craftsman whose figures the page reads.
        pub makers_trial: Note,
    }
}

impl MagusSeason {
    pub(crate) fn on_item(season: PastSeason, item: &Name, name: &Name) -> Self {
        Self {
            date: season.date,
            work: Work::Enchanting,
            subject: item.clone(),
            text: name.clone(),
            vis: season.vis,
            enchanting: season.progress,
            ..Self::default()
        }
    }

    pub(crate) fn as_item_sees_it(&self) -> PastSeason {
        PastSeason {
            date: self.date.clone(),
            vis: self.vis.clone(),
            progress: self.enchanting.clone(),
        }
    }
}

impl Assignment {
    pub(crate) fn new(date: Date, work: Work, subject: &Name) -> Self {
        Self { date: date.into(), work, subject: subject.clone(), ..Self::default() }
    }

    pub(crate) fn in_ledger(date: Date, activity: Activity) -> Self {
        Self { date: date.into(), work: Work::Ledger, activity, ..Self::default() }
    }

    pub(crate) fn free_text(date: Date, text: Name) -> Self {
        Self { date: date.into(), text, ..Self::default() }
    }
}

impl Today {
    pub(crate) fn has_stock(&self) -> bool {
        !self.in_store.is_empty()
    }

    /// A warning, if the saga has a stock that cannot pay all of this.
    pub(crate) fn shortfall(&self, due: &[Vis]) -> Option<String> {
        let mut store = self.has_stock().then(|| Store::of(&self.in_store))?;
        store.pay(due).shortfall
    }
}
