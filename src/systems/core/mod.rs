//! What the crafting systems borrow from the Ars Magica core rules.

mod aging;
pub(crate) mod armaments;
pub(crate) mod arts;
pub(crate) mod characteristics;
pub(crate) mod craft_magic;
pub(crate) mod design_line;
pub(crate) mod experience;
mod guideline;
pub(crate) mod magus;
pub(crate) mod meanings;
pub(crate) mod realms;
mod seasons;
mod shapes;
pub(crate) mod spell_levels;
pub(crate) mod upkeep;
mod vis;

pub use aging::Aging;
pub use armaments::Armament;
pub use arts::{ArtName, Form, Technique};
pub use characteristics::CharacteristicName;
pub use guideline::{Bar, Proviso};
pub use magus::{Art, Arts, Magus, Pairing, Skill, Virtues};
pub use realms::Realm;
pub(crate) use seasons::{Calendar, Date, SEASONS_A_YEAR};
pub use seasons::{SavedDate, SeasonName};
pub use shapes::ShapeBonus;
pub use spell_levels::{Duration, Effect, Extra, Range, Target, UsesPerDay};
pub use upkeep::{LabUse, Upkeep};
pub use vis::Vis;

/// Sections of the Definitive Edition.
pub(crate) mod cite {
    pub const AGING: &str = "Core rules, Aging";
    pub const VIRTUES: &str = "Core rules, Virtues and Flaws";
    pub const REALMS: &str = "Core rules, Realm Interaction";
    pub const SPELL_LEVELS: &str = "Core rules, Changing Ranges, Durations and Targets";
    pub const FREQUENCY: &str = "Core rules, Effect Frequency Table";
    pub const CRAFT_MAGIC: &str = "Core rules, Magical Craft";
}
