//! Each is listed under the first page that it bears on.

use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const WORKSHOP: &[Ruling] = &[
    ruling!("excellent-starts-at-two", rulings.excellent_starts_at_two, [Workshop, Ledger, CraftMagic, Covenant, Order, Career],
        "Excellent items start at +2",
        "By default +1, which is what Klaus gets at exactly 15; Lords of Men says +2 or more."),
    ruling!("excellent-weapon", rulings.excellent_weapon, [Workshop, Wondrous, Ledger, Rolls, Enchantment],
        "An excellent weapon improves",
        "The rule names Attack and Defense, though Klaus's example says every statistic."),
    ruling!("bare-score", rulings.bare_score, [Workshop, Wondrous, Ledger, Rolls, Covenant, Order, Career],
        "Caps and quantity use the bare Craft score",
        "By default Puissant and a specialty count, as they do whenever an Ability is used."),
    ruling!("one-excellent-item", rulings.one_excellent_item, [Workshop, Ledger, Covenant, Order],
        "One excellent item a season",
        "By default the full quantity, since no rule slows better goods."),
    ruling!("aura-spares-goods", rulings.aura_spares_goods, [Workshop, Ledger, Covenant, Order, Career],
        "An aura does not hinder ordinary work",
        "By default a Magic, Faerie or Infernal aura adds 1 to Craft Levels, as the chart lists."),
    ruling!("no-understaffing", rulings.no_understaffing, [Workshop, Wondrous, Ledger, Career],
        "Empty places cost no Labor Points",
        "By default a master loses 3 for each worker short of Leadership, as chapter three says."),
    ruling!("laborer-uses-primary", rulings.laborer_uses_primary, [Workshop, Ledger, Career],
        "Laborers earn by their primary Characteristic",
        "By default by Communication, which is what chapter two pays for a Profession."),
    ruling!("size-five-triples", rulings.size_five_triples, [Workshop, Ledger, Rolls],
        "Size +5 triples damage levels",
        "The table has +5 in two rows; by default it doubles, as in Hermetic Projects."),
];

#[rustfmt::skip]
pub(super) const WONDROUS: &[Ruling] = &[
    ruling!("helpers-by-leadership", rulings.helpers_by_leadership, [Wondrous, Ledger],
        "One wondrous helper for every 2 Leadership",
        "By default one helper in all: the first printing says both, and the errata chose one."),
    ruling!("aura-hinders-wondrous", rulings.aura_hinders_wondrous, [Wondrous, Ledger],
        "An aura adds 1 to a wondrous Craft Level",
        "By default it does not, because the total already takes Realm Interaction."),
    ruling!("half-aura-rounds-up", rulings.half_aura_rounds_up, [Wondrous, Ledger, Rolls],
        "Half an aura rounds up",
        "By default down, which is the core rule wherever rounding is unstated."),
];

#[rustfmt::skip]
pub(super) const ROLLS: &[Ruling] = &[
    ruling!("repair-restores-power", rulings.repair_restores_power, [Rolls],
        "A Touched craftsman's repair restores a wondrous power",
        "By default only the object is mended, since the repair rules never mention wondrous items."),
];
