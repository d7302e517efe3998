use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("work-rounds-down", rulings.work_rounds_down, [Workshop, CraftMagic, Order],
        "Craft magic pays only for a full month, season or year",
        "By default work between two rows takes the higher, since the base covers only up to a day."),
    ruling!("creo-ignores-time", rulings.creo_ignores_time, [CraftMagic],
        "Creo pays nothing for the time that it saves",
        "By default it does, for the text gives it the same Ease Factors as Rego."),
];
