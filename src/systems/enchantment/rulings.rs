use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("runes-always-apply", rulings.runes_always_apply, [Enchantment],
        "Verditius runes need no Shape and Material bonus",
        "By default they add only to a bonus that suits the effect, since the text says “existing”."),
    ruling!("theory-limit", rulings.theory_limit, [Enchantment],
        "Magic Theory as a cap or limit",
        "By default with Puissant and without a specialty, as Hephaestion adds 6 but caps at 5."),
    ruling!("talisman-discount", rulings.talisman_discount, [Enchantment],
        "A Verditius's discount on a talisman's later openings",
        "By default only the first opening is cheaper, for the discount comes from making the item."),
    ruling!("attuning-attunes", rulings.attuning_attunes, [Enchantment],
        "Attuning a talisman gives an attunement",
        "By default they begin after that season, which the text does not list."),
];
