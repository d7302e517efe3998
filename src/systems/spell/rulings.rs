use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("spontaneous-rounds-up", rulings.spontaneous_rounds_up, [Spell],
        "A spontaneous Casting Total rounds up",
        "By default it rounds down, as every division does unless its rule says otherwise."),
];
