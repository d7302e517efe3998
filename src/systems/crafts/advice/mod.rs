//! Searches that work backwards from a goal. They call the rules, so they follow troupe rulings.

pub(crate) mod exertion;
pub(crate) mod means;
pub(crate) mod routes;
pub(crate) mod staff;
pub(crate) mod target;
#[cfg(test)]
mod tests;
pub(crate) mod wording;

use crate::input::{Int, record};
use crate::systems::common::quality::Quality;

record! {
    /// What to aim for, and which means to leave out.
    pub struct Goal {
        /// The quality to reach; blank means the next grade.
        pub quality: Option<Quality>,
        /// The bonus to reach, used only for an excellent goal.
        pub bonus: Int<1, 99, 1>,
        /// The seasons in which to finish a wondrous item; blank means one season sooner.
        pub seasons: Option<Int<1, 99, 1>>,
        pub no_hiring: bool,
        pub no_training: bool,
        pub no_specialty: bool,
        pub no_manual: bool,
        pub no_improvements: bool,
        pub no_aura: bool,
        pub no_exertion: bool,
    }
}

/// Adds `item` to a list in which none beats another, unless one already there is as good.
fn keep_if_unbeaten<T>(front: &mut Vec<T>, item: T, as_good_as: impl Fn(&T, &T) -> bool) {
    if !front.iter().any(|kept| as_good_as(kept, &item)) {
        front.retain(|kept| !as_good_as(&item, kept));
        front.push(item);
    }
}
