use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("work-rounds-down", rulings.work_rounds_down, [Workshop, CraftMagic, Order],
        "Craft magic's Ease Factor rises only for a full month, season or year of work",
        "By default, work that falls between two rows of the table uses the higher row, since the base Ease Factor covers only up to a day."),
    ruling!("creo-ignores-time", rulings.creo_ignores_time, [CraftMagic],
        "Creo's Ease Factor ignores how long the work would take by hand",
        "By default the time counts, because the book gives Creo the same Ease Factors as Rego."),
];
