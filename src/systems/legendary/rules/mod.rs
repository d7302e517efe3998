//! Legendary Smithing: fan rules for weapons and armor in Ars Magica, 5th edition.

mod ease_factors;
mod effects;
pub(crate) mod forging;
pub(crate) mod quality_points;

pub(crate) use effects::EffectName;
pub use effects::Effects;
pub use quality_points::Modifications;

use crate::{
    dice::Faces,
    input::{Characteristic, Choice, Int, Level, Modifier, Name, Note, Score, record},
    systems::core::Armament,
};

const SOURCE: &str = "Legendary Smithing";
pub(crate) const MAX_DAYS: i32 = 999_999;

record! {
    pub struct LegendarySmith {
        pub name: Name,
        pub strength: Characteristic,
        pub weaponsmithing: Score,
        pub blacksmithing: Score,
        /// The score for quilted and heavy leather armor, for which the source names no Ability.
        pub other_craft: Score,
        /// The rank in Legendary Smithing, which is the Quality Points for each item.
        pub rank: Score,
    }
}

record! {
    /// The target of an attack with the finished weapon.
    pub struct Foe {
        pub soak: Level,
        pub botch_dice: Int<0, 50, 1>,
        pub faces: Faces,
    }
}

record! {
    /// A smith and the item that is being forged.
    pub struct Smithing {
        pub smith: LegendarySmith,
        pub item: Armament,
        pub name: Name,
        pub modifications: Modifications,
        pub effects: Effects,
        pub days_available: Option<Int<1, MAX_DAYS, 1>>,
        /// The Shape and Material bonus of an Item of Quality, which `philosophiae` limits.
        pub shape_bonus: Score,
        pub philosophiae: Score,
        pub foe: Foe,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub other_level: Modifier,
        pub other_level_note: Note,
        pub note: Note,
    }
}

impl Smithing {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(self.item.label())
    }
}
