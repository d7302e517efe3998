mod stock;
mod years;

pub(crate) use stock::Store;
pub use stock::{Stock, VisAdjustment};
pub use years::{ClosedYear, YearOfCovenant};

pub use crate::systems::core::{StockRow, Work};

use crate::{
    input::{Int, List, Name, Note, record},
    systems::{
        core::{Date, SavedDate, SeasonName, Vis},
        crafts::ledger::Activity,
        enchantment::rules::PastSeason,
        laboratory::rules::{EffectNumber, Instilled, Progress, SeasonOfWork},
    },
};

record! {
    /// How a person is to spend one season.
    pub struct Assignment {
        pub date: SavedDate,
        pub work: Work,
        /// The id of the item, order or book.
        pub subject: Name,
        /// The number of the spell, or of the power in a familiar's bond.
        pub number: EffectNumber,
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
        /// The id of the item or book.
        pub subject: Name,
        /// The free text, or else the name that the work had at the time.
        pub text: Name,
        pub vis: List<Vis, 100>,
        pub paid_from_stock: bool,
        /// It was recorded where there was no stock, so a saga that has one counts it on taking it in.
        pub awaits_stock: bool,
        /// The vis that the season yielded. It goes to the stock if `paid_from_stock` is set.
        pub extracted: Vis,
        pub progress: Progress,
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
        /// How many tractatus the magus has written on the subject of the page's book.
        pub tractatus_written: Int<0, 9999>,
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
            progress: season.progress,
            ..Self::default()
        }
    }

    pub(crate) fn on_work(season: SeasonOfWork, assignment: &Assignment) -> Self {
        Self {
            date: assignment.date.clone(),
            work: assignment.work,
            subject: assignment.subject.clone(),
            text: season.name,
            vis: List::clipped(season.vis.into_iter().filter(|vis| vis.pawns.get() > 0)),
            extracted: season.extracted,
            progress: season.progress,
            ..Self::default()
        }
    }

    /// Whether it is spent on an effect or a power that the earlier season began or went on with.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        let goes_on =
            |it: &Instilled| !it.abandoned && self.progress.on_effect(it.effect).is_some();
        matches!(self.work, Work::Enchanting | Work::Empowering)
            && (self.work, &self.subject) == (earlier.work, &earlier.subject)
            && earlier.progress.effects.iter().any(goes_on)
    }

    pub(crate) fn moves_vis(&self) -> bool {
        !self.vis.is_empty() || self.extracted.pawns.get() > 0
    }

    /// The number of the spell, power or improvement that the season was spent on.
    pub(crate) fn number(&self) -> EffectNumber {
        self.progress.effects.first().map_or_else(Int::default, |first| first.effect)
    }

    pub(crate) fn as_item_sees_it(&self) -> PastSeason {
        PastSeason {
            date: self.date.clone(),
            vis: self.vis.clone(),
            progress: self.progress.clone(),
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
