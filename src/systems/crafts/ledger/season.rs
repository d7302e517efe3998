//! One entry of the ledger: inputs and die faces only.

use std::sync::LazyLock;

use super::{Business, Revision};
use crate::{
    dice::Faces,
    input::{Int, Level, List, Modifier, Name, Note, Score, choice, record},
    systems::crafts::rules::{
        Assistant, Goods, Improvement, IncomeBand, Item, Product, Situation, StoryPart, Thrift,
        Wealth, WondrousItem,
    },
};

/// The number of one of the staff; 0 is the master.
pub type WorkerNumber = Int<0, 999_999>;

pub(crate) const MASTER: WorkerNumber = Int::LEAST;

choice! {
    /// What the master does.
    pub enum Activity {
        Goods("goods", "Make goods"),
        Wondrous("wondrous", "Work on a wondrous item"),
        Train("train", "Train someone"),
        BeTrained("be-trained", "Be trained"),
        Practise("practise", "Practise"),
        Story("story", "Play a story"),
        Rest("rest", "Rest"),
        Innovation("innovation", "Improve Innovation"),
        RawMaterials("raw-materials", "Improve Raw Materials"),
        NextClass("next-class", "Rise to the next class"),
        Other("other", "Something else"),
    }
}

choice! {
    /// Why a date in the ledger has no record.
    pub enum Gap {
        Unrecorded("unrecorded", "Nothing is recorded"),
        BeforeOpening("before-opening", "Before the first recorded season"),
    }
}

impl Activity {
    /// Only a season of Exposure earns Labor Points.
    pub(crate) fn is_work(self) -> bool {
        matches!(self, Self::Goods | Self::Wondrous | Self::Train)
    }

    pub(crate) fn of(improvement: Improvement) -> Self {
        match improvement {
            Improvement::Innovation => Self::Innovation,
            Improvement::RawMaterials => Self::RawMaterials,
        }
    }

    pub(crate) fn improvement(self) -> Option<Improvement> {
        match self {
            Self::Innovation => Some(Improvement::Innovation),
            Self::RawMaterials => Some(Improvement::RawMaterials),
            _ => None,
        }
    }
}

choice! {
    /// What one of the staff does.
    pub enum Job {
        Help("help", "Help"),
        Bench("bench", "Work separately"),
        Train("train", "Train someone"),
        BeTrained("be-trained", "Be trained"),
        Practise("practise", "Practise"),
        Story("story", "Play a story"),
        Rest("rest", "Rest"),
    }
}

record! {
    /// Where a season's experience comes from, and where it goes.
    pub struct Study {
        /// Blank is the Craft.
        pub ability: Name,
        /// Takes half of Exposure, or the part of an Adventure above 5.
        pub second_ability: Name,
        /// Blank takes the usual figure for the activity.
        pub source_quality: Option<Int<0, 99>>,
        pub trainer: WorkerNumber,
        /// Set where the trainer is from outside the workshop.
        pub outside_trainer: Option<Score>,
    }
}

record! {
    pub struct Duty {
        pub worker: WorkerNumber,
        pub job: Job,
        /// The worker whom a helper assists.
        pub helps: WorkerNumber,
        /// The product of someone who works separately. Blank is the season's goods.
        pub product: Option<Product>,
        pub study: Study,
    }
}

record! {
    /// A storyguide's ruling.
    pub struct Adjustment {
        pub note: Note,
        pub labor_points: Int<-9999, 9999>,
        pub pounds: Int<-9999, 9999>,
        /// Pounds that are turned into Labor Points.
        pub invested: Int<0, 9999>,
        pub craft_xp: Modifier,
        pub reputation_xp: Modifier,
        pub miser_xp: Modifier,
        pub aging_points: Modifier,
        /// Added to Craft Levels for the `seasons` that follow.
        pub craft_level: Int<-99, 99>,
        pub seasons: Int<1, 2000, 4>,
        pub wealth: Option<Wealth>,
        pub income: Option<IncomeBand>,
    }
}

record! {
    /// What a season did for one line of an order.
    pub struct Delivery {
        pub what: Name,
        /// How many were finished.
        pub count: Int<0, 999>,
        /// The numbers of the order's line and of its maker.
        pub line: Int<0, 999_999>,
        pub maker: Int<0, 999_999>,
        /// The progress on the item that the season left unfinished.
        pub millionths_done: Int<0, 999_999>,
    }
}

record! {
    /// The figures that a season was recorded with, stored only once a replay would give others.
    pub struct RecordedFigures {
        /// The Workshop Total of a season spent on an order.
        pub workshop_total: Option<Int<-99_999, 99_999>>,
        /// The points that a season on a wondrous item gained.
        pub points: Option<Int<0, 99_999>>,
        /// The points that finish the wondrous item.
        pub craft_level: Option<Int<0, 99_999>>,
    }
}

record! {
    pub struct Season {
        pub activity: Activity,
        pub study: Study,
        pub goods: Goods,
        pub wondrous: WondrousItem,
        /// Replaces the points that the item brings from earlier seasons.
        pub corrected_progress: Option<Level>,
        pub situation: Situation,
        /// Staff without a duty help the master.
        pub duties: List<Duty, 100>,
        /// Takes effect as the season begins.
        pub revision: Revision,
        /// Hiring and dismissing raise no Craft Level this season.
        pub smooth_turnover: bool,
        pub writes_manual: bool,
        pub repairs: List<Item, 50>,
        pub story: Option<StoryPart>,
        pub rises_in_wealth: bool,
        pub adjustments: List<Adjustment, 10>,
        /// `thrift`, `aging` and `crisis` are read only in the last season of a year.
        pub thrift: Option<Thrift>,
        pub aging: Faces,
        pub crisis: Faces,
        pub note: Note,
        /// The name of the order that the season was spent on. The master then makes `deliveries`
        /// instead of a whole season's `goods`.
        pub order: Name,
        pub deliveries: List<Delivery, 200>,
        /// Whether the season is part of a plan that is on trial.
        pub tried: bool,
        /// The id of the order's entry in a saga.
        pub order_entry: Name,
        pub gap: Option<Gap>,
        pub recorded: RecordedFigures,
    }
}

impl Season {
    pub(crate) fn gap(gap: Gap) -> Self {
        Self { activity: Activity::Rest, gap: Some(gap), ..Self::default() }
    }

    /// Whether both seasons do the same work in the same way, ignoring names and notes.
    pub(crate) fn has_work_of(&self, other: &Self) -> bool {
        let item = WondrousItem { name: other.wondrous.name.clone(), ..self.wondrous.clone() };
        item == other.wondrous
            && self.activity == other.activity
            && self.goods == other.goods
            && self.situation == other.situation
            && self.duties == other.duties
            && self.recorded == other.recorded
    }

    pub(crate) fn is_for_order(&self) -> bool {
        self.activity == Activity::Goods && !self.order.get().is_empty()
    }

    /// Staff who were resting go back to helping when the master turns from leisure to work.
    pub(crate) fn choose_activity(&mut self, activity: Activity) {
        if activity.is_work() && !self.activity.is_work() {
            self.duties.retain(|duty| duty.job != Job::Rest);
        }
        self.activity = activity;
    }

    /// Switches to this item, and keeps the season's exertion dice.
    pub(crate) fn work_on(&mut self, item: &WondrousItem) {
        let exertion = std::mem::take(&mut self.wondrous.effort.exertion);
        self.wondrous = WondrousItem { number: item.number, ..item.another() };
        self.wondrous.effort.exertion = exertion;
        self.corrected_progress = None;
    }

    pub(crate) fn duty(&self, worker: WorkerNumber) -> &Duty {
        static HELPING: LazyLock<Duty> = LazyLock::new(Duty::default);
        self.duties.iter().find(|duty| duty.worker == worker).unwrap_or(&HELPING)
    }

    pub(crate) fn duty_mut(&mut self, worker: WorkerNumber) -> Option<&mut Duty> {
        if self.duties.iter().all(|duty| duty.worker != worker) {
            self.duties.push(Duty { worker, ..Duty::default() }).ok()?;
        }
        self.duties.iter_mut().find(|duty| duty.worker == worker)
    }

    /// The pounds that the season invests, which are stored in an adjustment with no note.
    pub(crate) fn invested(&self) -> &Int<0, 9999> {
        let own = self.adjustments.iter().find(|each| each.note.get().is_empty());
        own.map_or(&Int::LEAST, |each| &each.invested)
    }

    pub(crate) fn invested_mut(&mut self) -> Option<&mut Int<0, 9999>> {
        if self.adjustments.iter().all(|each| !each.note.get().is_empty()) {
            self.adjustments.push(Adjustment::default()).ok()?;
        }
        let own = self.adjustments.iter_mut().find(|each| each.note.get().is_empty());
        own.map(|each| &mut each.invested)
    }

    pub(crate) fn makes_goods(&self) -> bool {
        self.activity == Activity::Goods || self.duties.iter().any(|duty| duty.job == Job::Bench)
    }

    /// Repeats this season if `works`, or else gives a free season. `worked` counts the seasons of
    /// work so far in the year.
    pub(crate) fn in_ordinary_year(&self, business: &Business, works: bool, worked: usize) -> Self {
        let mut season = self.again();
        // The staff of a Poor master have their own two free seasons.
        if !works || worked >= Wealth::Average.working_seasons() {
            let rest =
                |it: &Assistant| Duty { worker: it.number, job: Job::Rest, ..Duty::default() };
            season.duties = List::clipped(
                business.workshop.staff.iter().filter(|it| it.is_skilled()).map(rest),
            );
        }
        if !works {
            season.activity = Activity::Rest;
            season.study = Study::default();
        }
        season
    }

    /// Repeats this season's work, without dice, purchases or anything else that happens once.
    pub(crate) fn again(&self) -> Self {
        let once = self.activity.improvement().is_some() || self.activity == Activity::NextClass;
        let mut again = Self {
            activity: if once { Activity::Goods } else { self.activity },
            study: if once { Study::default() } else { self.study.clone() },
            goods: self.goods.clone(),
            wondrous: WondrousItem { progress: Int::default(), ..self.wondrous.clone() },
            situation: self.situation.continued(),
            duties: self.duties.clone(),
            ..Self::default()
        };
        again.goods.effort.exertion.clear();
        again.wondrous.effort.exertion.clear();
        again
    }
}
