//! Verditius Tricks: fan rules for an early edition of Ars Magica, most likely the third. The text
//! lacks the basic rules of enchanting, so those are the 5th edition's.

mod crafty;
pub(crate) mod idiosyncratic;
mod lab_total;
#[cfg(test)]
mod tests;
pub(crate) mod unreliability;
pub(crate) mod vis_mix;

pub use crafty::{CraftyVirtue, ItemMaterial, ItemPart, ItemSize};
pub use idiosyncratic::ItemSeason;

use crate::{
    dice::Faces,
    input::{Characteristic, Int, Level, List, Modifier, Note, Score, record},
    systems::core::ShapeBonus,
};

const SOURCE: &str = "Verditius Tricks";
const BORROWED: &str = "5th edition core rules, Enchantments";

record! {
    pub struct Verditius {
        pub technique: Score,
        pub form: Score,
        pub intelligence: Characteristic,
        pub magic_theory: Score,
        pub verditius_magic: Score,
        pub craft: Score,
        /// The unnamed Virtue that adds the craft score to the Lab Total.
        pub adds_craft: bool,
        pub crafty: Option<CraftyVirtue>,
        pub jack_of_all_trades: bool,
        pub idiosyncratic: bool,
    }
}

record! {
    /// A magus and the effect that he is instilling.
    pub struct Enchanting {
        pub magus: Verditius,
        pub level: Int<1, 999, 10>,
        pub aura: Int<-99, 99>,
        pub lab_bonus: Modifier,
        pub shape_bonuses: List<ShapeBonus, 50>,
        pub runes: Int<0, 9>,
        pub safe_pawns: Level,
        pub risky_pawns: Int<0, 50>,
        /// The most that he would use in a season; blank is twice his Magic Theory.
        pub pawns_available: Option<Level>,
        /// With `other_total`, for tricks that the text does not have.
        pub extra_dice: Int<0, 50>,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub other_level: Modifier,
        pub other_level_note: Note,
        pub unreliability: Faces,
        pub problem: Faces,
        pub parts: List<ItemPart, 50>,
        /// The craft in use is not the one chosen for Crafty Enchantment.
        pub another_craft: bool,
        /// The effect is to go in during the season of making and opening.
        pub same_season: bool,
        /// Blank takes a pawn for every 10 levels.
        pub effect_pawns: Option<Level>,
        pub seasons: List<ItemSeason, 50>,
        pub note: Note,
    }
}
