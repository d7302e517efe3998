//! The Seasonal Production Chart: how many, and how soon.

use super::{Goods, Outcome, Shop, cite};
use crate::{
    explain::{Shown, Step, Total, div_up, words::singular},
    input::{Choice, Int, Name, Pence, choice, record},
    systems::{
        common::{money::Money, quality::Grade},
        core::{
            Armament::{self, *},
            armaments::Cost::{self, *},
            craft_magic::WorkDone,
        },
    },
};

pub(crate) const WORKING_DAYS: i32 = 72;
/// The chart is written for this Craft score.
pub(crate) const CHART_SCORE: i32 = 5;

choice! {
    /// The price list names its goods differently; this project matched them to the chart.
    pub enum Product {
        Custom("custom", "Other goods") => row(1, "", Standard),
        Chainmail("chainmail", "Suits of full chainmail") => row(1, "armorer", Expensive).pence(480).is(FullChainMail),
        Longswords("longswords", "Longswords") => row(2, "swordsmith", Expensive).pence(120).is(LongSword),
        Shortswords("shortswords", "Shortswords") => row(8, "swordsmith", Standard).pence(36).is(ShortSword),
        GreatSwords("great-swords", "Great swords") => row(2, "swordsmith", Expensive).pence(156).is(GreatSword).size(0),
        HeaterShields("heater-shields", "Heater shields") => row(8, "shield maker", Standard).pence(96).is(HeaterShield),
        RoundShields("round-shields", "Round shields") => row(16, "shield maker", Inexpensive).pence(8).is(RoundShield),
        Clothing("clothing", "Suits of clothing") => row(32, "tailor", Inexpensive),
        Bracelets("bracelets", "Silver bracelets") => row(15, "goldsmith", Expensive),
        Wagons("wagons", "Wagons") => row(8, "carter", Standard).pence(20).size(2),
        Locks("locks", "Locks") => row(3, "locksmith", Expensive),
        Hoes("hoes", "Hoes") => row(30, "blacksmith", Inexpensive),
        Plowshares("plowshares", "Plowshares") => row(15, "blacksmith", Inexpensive),
        LeatherScale("leather-scale", "Suits of full leather scale") => row(4, "tanner and armorer", Standard).pence(120).is(FullLeatherScale),
        Saddles("saddles", "Saddles") => row(18, "tanner", Standard),
        Barrels("barrels", "Barrels") => row(15, "cooper", Inexpensive),
        Parchment("parchment", "Books of parchment") => row(4, "percamenarius", Expensive),
        Flasks("flasks", "Glass flasks") => row(90, "glass maker", Standard),
        Alembics("alembics", "Alembics") => row(6, "glass maker", Expensive),
        TownHouses("town-houses", "Town houses") => row(2, "carpenter", Expensive).large(1).pence(1200).size(5),
        Ships("ships", "Ships") => row(1, "ship maker", Expensive).large(2).size(8),
        StoneTowers("stone-towers", "Stone towers") => row(1, "mason", Expensive).large(2).size(7),
        Castles("castles", "Castles") => row(1, "mason and carpenter", Expensive).large(5).size(10),
        Cathedrals("cathedrals", "Cathedrals") => row(1, "mason, carpenter and glass maker", Expensive).large(50).size(10),
    }
    fn row() -> Row;
}

choice! {
    /// What goods are chiefly made of.
    pub enum Stuff {
        Metal("metal", "Base metal"),
        Precious("precious", "Silver or gold"),
        Gem("gem", "Gem"),
        Stone("stone", "Stone"),
        Glass("glass", "Glass"),
        Clay("clay", "Clay"),
        Wood("wood", "Wood"),
        Plant("plant", "Linen, or other plants"),
        Cloth("cloth", "Woollen cloth"),
        Animal("animal", "Leather, bone or horn"),
    }
}

impl Product {
    pub(crate) fn stuff(self) -> Option<Stuff> {
        use Product::*;
        Some(match self {
            Custom => return None,
            Chainmail | Longswords | Shortswords | GreatSwords | Locks | Hoes | Plowshares => {
                Stuff::Metal
            }
            HeaterShields | RoundShields | Wagons | Barrels | TownHouses | Ships => Stuff::Wood,
            LeatherScale | Saddles | Parchment => Stuff::Animal,
            StoneTowers | Castles | Cathedrals => Stuff::Stone,
            Flasks | Alembics => Stuff::Glass,
            Clothing => Stuff::Cloth,
            Bracelets => Stuff::Precious,
        })
    }
}

record! {
    /// Goods that the chart lacks.
    pub struct CustomGoods {
        /// The name of the goods, in the plural.
        pub name: Name,
        /// How many a craftsman with Craft 5 makes in `seasons`.
        pub rate: Int<1, 999, 1>,
        /// The seasons that `rate` items take. More than 1 makes a large work.
        pub seasons: Int<1, 999, 1>,
        /// The price of a standard item; 0 if there is no price.
        pub pence: Pence<999_999>,
        pub armament: Option<Armament>,
        /// Marks a large work that takes no more than a season.
        pub large: bool,
        pub stuff: Option<Stuff>,
        pub size: Int<-10, 20, -1>,
        /// The trade that makes the goods. Blank means the catalogue's trades, or else any trade.
        pub trade: Name,
        /// The catalogue entry that the goods began as, which has their trades and estimated price.
        pub ware: Name,
        /// The id of the saga entry, if the player defined the goods.
        pub entry: Name,
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub items: i32,
    pub seasons: i32,
    /// Starred in the chart: never rounded up, and built with a labor gang.
    pub large: bool,
    pub guild: &'static str,
    pub cost: Cost,
    /// The price of a standard item; zero if there is no price.
    pub price: Money,
    pub size: i32,
    pub armament: Option<Armament>,
}

const fn row(items: i32, guild: &'static str, cost: Cost) -> Row {
    Row { items, seasons: 1, large: false, guild, cost, price: Money(0), size: -1, armament: None }
}

impl Row {
    /// How many a craftsman with this Craft makes, whatever their quality.
    pub fn pace_at(&self, craft: i32) -> Pace {
        if self.large {
            self.unrounded_pace(craft).to_nice_fraction()
        } else {
            Pace { items: div_up(self.items * craft, CHART_SCORE), seasons: 1 }
        }
    }

    fn unrounded_pace(&self, craft: i32) -> Pace {
        Pace { items: self.items * craft, seasons: CHART_SCORE * self.seasons }
    }

    const fn large(self, seasons: i32) -> Self {
        Self { seasons, large: true, ..self }
    }

    const fn pence(self, pence: i32) -> Self {
        Self { price: Money::pence(pence), ..self }
    }

    const fn size(self, size: i32) -> Self {
        Self { size, ..self }
    }

    const fn is(self, armament: Armament) -> Self {
        Self { armament: Some(armament), ..self }
    }
}

impl Goods {
    /// Whether the player has neither chosen the goods nor entered an order.
    pub(crate) fn is_unchosen(&self) -> bool {
        self.product == Product::Custom
            && self.custom == CustomGoods::default()
            && self.order.get() == 0
    }

    pub(crate) fn row(&self) -> Row {
        let mut row = self.product.row();
        let custom = &self.custom;
        if self.product == Product::Custom {
            row = Row {
                items: custom.rate.get(),
                seasons: custom.seasons.get(),
                large: custom.large || custom.seasons.get() > 1,
                price: custom.pence.into(),
                size: custom.size.get(),
                armament: custom.armament,
                ..row
            };
        } else if self.pence.farthings() > 0 {
            row.price = self.pence.into();
        }
        self.size.map_or(row, |size| row.size(size.get()))
    }

    pub(crate) fn stuff(&self) -> Option<Stuff> {
        self.product.stuff().or(self.custom.stuff)
    }

    /// A copy that keeps the kind of goods and drops the details of the job.
    pub(crate) fn kind(&self) -> Self {
        let mut kind = Self { lock_level: self.lock_level, ..Self::default() };
        kind.become_like(self);
        kind
    }

    pub(crate) fn become_like(&mut self, other: &Self) {
        self.product = other.product;
        self.pence = other.pence;
        self.custom = if other.product == Product::Custom {
            other.custom.clone()
        } else {
            CustomGoods::default()
        };
    }

    /// "great swords", or "great sword" for one.
    pub(crate) fn noun(&self, plural: bool) -> String {
        let noun = match self.product {
            Product::Custom => self.custom.name.or("items").into(),
            product => product.label().to_ascii_lowercase(),
        };
        if plural { noun } else { singular(&noun) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    pub items: i32,
    pub seasons: i32,
}

/// The number of items that a shop makes in a number of seasons.
#[derive(Clone, Debug)]
pub(crate) struct Output {
    pub items: i32,
    pub seasons: i32,
    /// The pace of a large work before rounding.
    pub unrounded: Option<Pace>,
    /// For a large work, only the working of the Craft score that sets its pace.
    pub working: Total,
}

impl Output {
    pub fn seasons_for(&self, order: i32) -> Option<i32> {
        (self.items > 0).then(|| div_up(order * self.seasons, self.items))
    }

    /// "4 great swords, 18 days each"
    pub fn description(&self, goods: &Goods) -> String {
        let Self { items, seasons, .. } = *self;
        match items {
            0 => format!("no {}", goods.noun(true)),
            _ if self.is_slow() => format!("1 {} in {seasons} seasons", goods.noun(false)),
            _ if items == seasons => format!("1 {}, {WORKING_DAYS} days", goods.noun(false)),
            _ => {
                format!(
                    "{} {}, {} each",
                    self.quantity(),
                    goods.noun(true),
                    self.work_in(1).in_days()
                )
            }
        }
    }

    pub fn quantity(&self) -> Shown {
        match *self {
            Self { items: 1, seasons: seasons @ 2.., .. } => {
                Shown::new(format!("1/{seasons}"), 1.0 / f64::from(seasons))
            }
            Self { items, seasons, .. } => Shown::decimal(items.into(), seasons.into()),
        }
    }

    pub fn days_each(&self) -> Shown {
        Shown::decimal((WORKING_DAYS * self.seasons).into(), self.items.into())
    }

    pub fn is_slow(&self) -> bool {
        self.items < self.seasons
    }

    /// The time that this many items take.
    pub fn work_in(&self, items: i32) -> WorkDone {
        Pace { items: self.items.max(1), seasons: self.seasons }.work_in(items)
    }
}

impl Shop<'_> {
    /// Only the lead's Craft sets the pace; helpers and exertion improve quality alone.
    pub(crate) fn output(&self, goods: &Goods, outcome: &Outcome) -> Output {
        let row = goods.row();
        let mut working = outcome.effective_craft.continued_as("Made in a season");
        let source = if goods.product == Product::Custom { "" } else { cite::PRODUCTION };
        working.apply(Step::Times(row.items), &"Number made with Craft 5").cite(source);
        if outcome.grade == Grade::Nothing {
            working.at_most(0, "Workshop Total too low even for shoddy goods");
        }
        if row.large {
            let exact = Pace { items: working.value(), seasons: CHART_SCORE * row.seasons };
            let Pace { items, seasons } = exact.to_nice_fraction();
            let working = outcome.effective_craft.clone();
            return Output { items, seasons, unrounded: Some(exact), working };
        }
        working.apply(Step::DivideUp(CHART_SCORE), &"That rate assumes Craft 5").why("rounded up");
        if self.rulings.one_excellent_item && matches!(outcome.grade, Grade::Excellent(_)) {
            working.at_most(1, "One excellent item a season").changed_by_ruling(true);
        }
        Output { items: working.value(), seasons: 1, unrounded: None, working }
    }
}

impl Pace {
    pub fn work_in(self, items: i32) -> WorkDone {
        let days = i64::from(items) * i64::from(WORKING_DAYS) * i64::from(self.seasons);
        WorkDone { days, divisor: self.items.into() }
    }

    /// Rounds a pace below one a season to the nearest of 1/2, 1/3, 1/4…; a tie goes to the slower.
    fn to_nice_fraction(self) -> Self {
        let Self { items, seasons } = self;
        if items == 0 || items >= seasons {
            return self;
        }
        let faster = i64::from(seasons / items);
        let above_midpoint =
            2 * i64::from(items) * faster * (faster + 1) > i64::from(seasons) * (2 * faster + 1);
        Self { items: 1, seasons: (faster as i32 + i32::from(!above_midpoint)).max(2) }
    }
}
