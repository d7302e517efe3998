use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("runes-always-apply", rulings.runes_always_apply, [Enchantment],
        "Verditius runes need no Shape and Material bonus",
        "By default the runes add only to a bonus that suits the effect, since the book speaks of “existing” bonuses."),
    ruling!("theory-limit", rulings.theory_limit, [Enchantment],
        "What counts when Magic Theory is a cap or limit",
        "By default Puissant counts and a specialty does not. In the book's example, Hephaestion adds 6 to his Lab Total but his bonuses are capped at 5."),
    ruling!("talisman-discount", rulings.talisman_discount, [Enchantment],
        "A Verditius's vis discount also applies to a talisman's later openings",
        "By default only the first opening is cheaper, because the discount comes from crafting the item."),
    ruling!("attuning-attunes", rulings.attuning_attunes, [Enchantment],
        "The season of attuning a talisman also gives an attunement bonus",
        "By default only later seasons give one, because the book does not list the season of attuning."),
];
