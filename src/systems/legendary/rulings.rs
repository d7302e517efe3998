use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("gentle-rush", rulings.gentle_rush, [Legendary],
        "Rushing costs 1 a day",
        "By default 2, as the rule says, though one of the text's examples works only with 1."),
    ruling!("official-loads", rulings.official_loads, [Legendary, Rolls],
        "The core rules' armor Loads",
        "By default as the text prints them, with full metal scale and full chain mail swapped."),
    ruling!("any-effect", rulings.any_effect, [Legendary],
        "Any legendary effect suits armor and shields",
        "By default only Loyal, Lasting and Enhanced do, and Intuitive Parry a shield, since the rest describe weapons."),
];
