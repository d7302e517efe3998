//! Verditius Tricks: fan rules for an early edition of Ars Magica, most likely the third. The
//! source lacks the basic rules of enchanting, so those are the 5th edition's.

pub(crate) mod idiosyncratic;
mod item;
mod lab_total;
#[cfg(test)]
mod tests;
pub(crate) mod unreliability;
pub(crate) mod vis_mix;
mod warnings;
mod worked;

pub use idiosyncratic::ItemSeason;
pub use item::{CraftyVirtue, ItemMaterial, ItemPart, ItemSize, MainPart};

use crate::{
    dice::Faces,
    input::{Characteristic, Int, Level, List, Modifier, Note, Score, record},
    systems::core::ShapeBonus,
};

const SOURCE: &str = "Verditius Tricks";
const CORE_RULES: &str = "5th edition core rules, Enchantments";

record! {
    pub struct Verditius {
        pub technique: Score,
        pub form: Score,
        pub intelligence: Characteristic,
        pub magic_theory: Score,
        pub verditius_magic: Score,
        pub craft: Score,
        /// Whether the magus has the unnamed Virtue that adds the craft score to the Lab Total.
        pub adds_craft: bool,
        pub crafty: Option<CraftyVirtue>,
        pub jack_of_all_trades: bool,
        pub idiosyncratic: bool,
    }
}

record! {
    /// A magus and the effect that is being instilled.
    pub struct Enchanting {
        pub magus: Verditius,
        pub level: Int<1, 999, 10>,
        pub aura: Int<-99, 99>,
        pub lab_bonus: Modifier,
        pub shape_bonuses: List<ShapeBonus, 50>,
        pub runes: Int<0, 9>,
        pub safe_pawns: Level,
        pub risky_pawns: Int<0, 50>,
        /// The most pawns to spend on tricks in a season. If blank, twice Magic Theory is used.
        pub pawns_available: Option<Level>,
        /// Unreliability dice for the troupe's own tricks, whose bonus goes in `other_total`.
        pub extra_dice: Int<0, 50>,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub other_level: Modifier,
        pub other_level_note: Note,
        pub unreliability: Faces,
        pub problem: Faces,
        pub main_part: MainPart,
        /// Any further parts. A document older than format version 3 has the whole item here.
        pub parts: List<ItemPart, 50>,
        /// Whether the craft in use is not the one chosen for Crafty Enchantment.
        pub another_craft: bool,
        /// Whether the magus tries to instill the effect in the season that opens the item.
        pub same_season: bool,
        /// The pawns for the effect. If blank, the cost is a pawn for every 10 levels.
        pub effect_pawns: Option<Level>,
        pub seasons: List<ItemSeason, 50>,
        pub note: Note,
    }
}
