//! What the crafting systems borrow from the Ars Magica core rules.

mod aging;
pub(crate) mod armaments;
pub(crate) mod art_totals;
pub(crate) mod arts;
pub(crate) mod characteristics;
pub(crate) mod craft_magic;
pub(crate) mod design_line;
pub(crate) mod experience;
mod familiar;
mod guideline;
pub(crate) mod magus;
pub(crate) mod meanings;
pub(crate) mod realms;
mod seasons;
mod shapes;
pub(crate) mod spell_levels;
pub(crate) mod upkeep;
mod vis;

pub use aging::{Aging, Life};
pub use armaments::Armament;
pub use arts::{ArtName, Form, Technique};
pub use characteristics::CharacteristicName;
pub use familiar::{Cord, Cords, Familiar};
pub use guideline::{Bar, Proviso, Scale, Strength};
pub use magus::{Art, Arts, Magus, Pairing, Skill, Virtues};
pub use realms::Realm;
pub(crate) use seasons::{Calendar, Date, SEASONS_A_YEAR};
pub use seasons::{SavedDate, SeasonName, Work};
pub use shapes::ShapeBonus;
pub use spell_levels::{Duration, Effect, Extra, Range, Target, UsesPerDay};
pub use upkeep::{LabUse, Upkeep};
pub use vis::{StockRow, Vis};

/// Sections of the Definitive Edition.
pub(crate) mod cite {
    pub const AGING: &str = "Core rules, Aging";
    pub const VIRTUES: &str = "Core rules, Virtues and Flaws";
    pub const REQUISITES: &str = "Core rules, Requisites";
    pub const REALMS: &str = "Core rules, Realm Interaction";
    pub const SPELL_LEVELS: &str = "Core rules, Changing Ranges, Durations and Targets";
    pub const FREQUENCY: &str = "Core rules, Effect Frequency Table";
    pub const CRAFT_MAGIC: &str = "Core rules, Magical Craft";
}
