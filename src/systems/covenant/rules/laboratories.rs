use crate::input::{Int, Name, choice, record};

choice! {
    pub enum LabUse {
        Typical("typical", "Typical") => 2,
        Light("light", "Light") => 1,
        Heavy("heavy", "Heavy") => 3,
    }
    /// What it multiplies a laboratory's points by, in halves.
    fn halves() -> i32;
}

record! {
    pub struct Lab {
        pub owner: Name,
        /// As it stands, after any Virtues.
        pub upkeep: Int<-5, 30>,
        pub usage: LabUse,
    }
}

/// Core rules, Points of Laboratories.
pub(crate) fn points_of_upkeep(upkeep: i32) -> i32 {
    match upkeep {
        ..=1 => [1, 2, 3, 5, 7, 10, 15][(upkeep + 5) as usize],
        _ => 5 * upkeep * (upkeep + 1),
    }
}

impl Lab {
    pub(crate) fn called(&self) -> &str {
        self.owner.or("A laboratory")
    }
}
