use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("limits-keep-fractions", rulings.limits_keep_fractions, [Covenant],
        "Limits on cost savings keep fractions of a pound",
        "By default a limit is rounded down to whole pounds, as in the book's table for Semita Errabunda."),
];
