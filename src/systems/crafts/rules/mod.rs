//! City & Guild, chapter four, with the Labor Points of chapter two.

pub(crate) mod assistants;
pub(crate) mod benches;
pub(crate) mod catalogue;
mod craftsman;
pub(crate) mod damage;
mod effort;
pub(crate) mod exertion;
mod goods;
mod improvements;
mod item;
pub(crate) mod labor;
pub(crate) mod livelihood;
mod maker;
pub(crate) mod production;
pub mod rolls;
mod situation;
pub(crate) mod whose_work;
pub(crate) mod wondrous;
mod workshop;
mod workshop_total;

pub use assistants::{Assistant, AssistantRank};
pub use craftsman::{Craftsman, Rank, Wealth};
pub use effort::{Effort, Material};
pub use exertion::Exertion;
pub use goods::Goods;
pub(crate) use goods::{Outcome, STANDARD_LEVEL, bonus_cap};
pub use improvements::Improvement;
pub use item::Item;
pub use livelihood::{IncomeBand, StoryPart, Thrift};
pub use maker::Maker;
pub use production::{CustomGoods, Product, Stuff};
pub use situation::{Calamity, Situation};
pub use wondrous::{ItemNumber, WondrousItem};
pub use workshop::Workshop;

use crate::{explain::Wording, systems::Rulings};

/// A craftsman in a workshop, in one season, under one troupe's rulings.
#[derive(Clone, Copy)]
pub(crate) struct Shop<'a> {
    pub craftsman: &'a Craftsman,
    pub workshop: &'a Workshop,
    pub situation: &'a Situation,
    pub rulings: &'a Rulings,
    pub wording: Wording,
}

/// Sections of City & Guild.
pub(crate) mod cite {
    pub const APPRENTICES: &str = "City & Guild, Apprentices";
    pub const ASSISTANTS: &str = "City & Guild, Assistants";
    pub const CRAFT_LEVELS: &str = "City & Guild, Finished Goods Craft Levels";
    pub const DAMAGE: &str = "City & Guild, Damaged Goods";
    pub const ENCHANTED: &str = "City & Guild, Regarding Enchanted Items";
    pub const EXCELLENT: &str = "City & Guild, Excellent Quality Items";
    pub const EXERTION: &str = "City & Guild, Workshop Exertion";
    pub const INNOVATION: &str = "City & Guild, Workshop Innovation";
    pub const JOURNEYMEN: &str = "City & Guild, Journeymen";
    pub const LABOR: &str = "City & Guild, Labor and Livelihood";
    pub const LABORERS: &str = "City & Guild, Basic Laborer's Service";
    pub const LOCKS: &str = "City & Guild, Locks and Keys";
    pub const MANUALS: &str = "City & Guild, Craftsman Manuals";
    pub const MASTERS: &str = "City & Guild, Guild Masters";
    pub const MATERIAL: &str = "City & Guild, Working with Related Material";
    pub const MONEY: &str = "City & Guild, Money and Investment";
    pub const OVERWORK: &str = "City & Guild, Overwork";
    pub const PRICES: &str = "City & Guild, Price List";
    pub const PRODUCTION: &str = "City & Guild, Seasonal Production Chart";
    pub const RAW_MATERIALS: &str = "City & Guild, Raw Materials";
    pub const REPAIR: &str = "City & Guild, Repairing Damaged Goods";
    pub const REPUTATIONS: &str = "City & Guild, Reputations";
    pub const SELLING: &str = "City & Guild, Selling Finished Goods";
    pub const SHODDY: &str = "City & Guild, Shoddy Quality Items";
    pub const SPECIALTY: &str = "City & Guild, Specialization";
    pub const STORIES: &str = "City & Guild, Labor Points from Stories";
    pub const SUPERIOR: &str = "City & Guild, Superior Items";
    pub const VIRTUES: &str = "City & Guild, Craftsmen Supernatural Virtues";
    pub const WONDROUS: &str = "City & Guild, Wondrous Items";
    pub const WORKSHOP_TOTAL: &str = "City & Guild, Basic Craftsman Production";
}
