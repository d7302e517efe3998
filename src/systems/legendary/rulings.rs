use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("gentle-rush", rulings.gentle_rush, [Legendary],
        "Each day saved takes only 1 off the Forge Total",
        "By default it takes 2, as the rule says, though one of the source's examples works only with 1."),
    ruling!("official-loads", rulings.official_loads, [Legendary, Rolls],
        "Legendary armor uses the core rules' Loads",
        "By default it uses the Legendary Smithing rules, which swap the Loads of full metal scale and full chain mail."),
    ruling!("any-effect", rulings.any_effect, [Legendary],
        "Any legendary effect suits armor and shields",
        "By default armor and shields can have only Loyal, Lasting and Enhanced Weapon, and a shield can also have Intuitive Parry. The other effects describe weapons."),
];
