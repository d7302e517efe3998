use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("bronze-cord-for-crisis", rulings.bronze_cord_for_crisis, [Longevity],
        "The bronze cord helps to survive a Crisis, and not with the aging roll",
        "By default it comes off the aging roll, because the book says that it helps to resist aging."),
];
