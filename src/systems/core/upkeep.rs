//! What a laboratory costs to keep, which both its own page and a covenant's accounts show.

use crate::input::{Int, choice};

pub type Upkeep = Int<-5, 30>;

choice! {
    pub enum LabUse {
        Typical("typical", "Typical") => 2,
        Light("light", "Light") => 1,
        Heavy("heavy", "Heavy") => 3,
    }
    /// The multiplier of a laboratory's points, in halves.
    fn halves() -> i32;
}

/// Core rules, Points of Laboratories.
pub(crate) fn points_of_upkeep(upkeep: i32) -> i32 {
    match upkeep {
        ..=1 => [1, 2, 3, 5, 7, 10, 15][(upkeep + 5) as usize],
        _ => 5 * upkeep * (upkeep + 1),
    }
}
