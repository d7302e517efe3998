use crate::document::ruling::{Ruling, ruling};

#[rustfmt::skip]
pub(super) const RULINGS: &[Ruling] = &[
    ruling!("limits-keep-fractions", rulings.limits_keep_fractions, [Covenant],
        "A limit on cost saving keeps its fraction of a pound",
        "By default it rounds down, as Semita Errabunda's table has it."),
];
