//! Each is listed under the first page that it bears on.

use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const WORKSHOP: &[Ruling] = &[
    ruling!("excellent-starts-at-two", rulings.excellent_starts_at_two, [Workshop, Ledger, CraftMagic, Covenant, Order, Career],
        "Excellent items start at +2",
        "By default they start at +1, as in City & Guild's example of Klaus with a Workshop Total of 15. Lords of Men says +2 or more."),
    ruling!("excellent-weapon", rulings.excellent_weapon, [Workshop, Wondrous, Ledger, Rolls, Enchantment],
        "An excellent weapon improves",
        "City & Guild's rule names Attack and Defense, but its example of Klaus says every statistic."),
    ruling!("bare-score", rulings.bare_score, [Workshop, Wondrous, Ledger, Rolls, Covenant, Order, Career],
        "Limits and quantity ignore Puissant and specialties",
        "By default Puissant and a specialty count, as they do whenever an Ability is used."),
    ruling!("one-excellent-item", rulings.one_excellent_item, [Workshop, Ledger, Covenant, Order],
        "One excellent item a season",
        "By default a craftsman makes the full quantity, since no rule makes better goods slower."),
    ruling!("aura-spares-goods", rulings.aura_spares_goods, [Workshop, Ledger, Covenant, Order, Career],
        "An aura does not hinder ordinary work",
        "By default a Magic, Faerie or Infernal aura adds 1 to Craft Levels, as City & Guild lists."),
    ruling!("no-understaffing", rulings.no_understaffing, [Workshop, Wondrous, Ledger, Career],
        "Having too few workers costs no Labor Points",
        "By default a master loses 3 Labor Points for each worker fewer than the Leadership score (City & Guild, chapter three)."),
    ruling!("laborer-uses-primary", rulings.laborer_uses_primary, [Workshop, Ledger, Career],
        "Laborers earn by their primary Characteristic",
        "By default they earn by Communication, which City & Guild's chapter two uses for a Profession."),
    ruling!("size-five-triples", rulings.size_five_triples, [Workshop, Ledger, Rolls],
        "Size +5 triples damage levels",
        "City & Guild's table lists Size +5 in two rows. By default it doubles damage levels, as in Hermetic Projects."),
];

#[rustfmt::skip]
pub(super) const WONDROUS: &[Ruling] = &[
    ruling!("helpers-by-leadership", rulings.helpers_by_leadership, [Wondrous, Ledger],
        "A wondrous item allows one helper for every 2 Leadership",
        "By default only one helper is allowed, as the errata say. City & Guild's first printing gives both rules."),
    ruling!("aura-hinders-wondrous", rulings.aura_hinders_wondrous, [Wondrous, Ledger],
        "An aura adds 1 to a wondrous Craft Level",
        "By default it does not, because the Workshop Total already includes the aura's Realm Interaction modifier."),
    ruling!("half-aura-rounds-up", rulings.half_aura_rounds_up, [Wondrous, Ledger, Rolls],
        "Half an aura rounds up",
        "By default it rounds down, as the core rules do wherever rounding is not stated."),
];

#[rustfmt::skip]
pub(super) const ROLLS: &[Ruling] = &[
    ruling!("repair-restores-power", rulings.repair_restores_power, [Rolls],
        "A Touched craftsman's repair restores a wondrous power",
        "By default the object is repaired but its power stays lost, since the repair rules never mention wondrous items."),
];
