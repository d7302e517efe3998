//! What a covenant spends money on, and how rare the craftsmen are who can save it some.

use crate::input::choice;

choice! {
    pub enum Category {
        Buildings("buildings", "Buildings") => 50,
        Consumables("consumables", "Consumables") => 20,
        Provisions("provisions", "Provisions") => 20,
        Wages("wages", "Wages") => 0,
        Laboratories("laboratories", "Laboratories") => 20,
        Arms("weapons-and-armor", "Weapons and Armor") => 50,
        Writing("writing-materials", "Writing Materials") => 50,
    }
    /// The percentage of the category that one craft can save.
    fn limit() -> i32;
}

choice! {
    pub enum Rarity {
        Common("common", "Common"),
        Rare("rare", "Rare"),
    }
}
