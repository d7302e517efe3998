use super::{POUND, cite::EXPENDITURE};
use crate::{
    explain::{
        Total,
        words::{Lazy, Signed, count, fraction},
    },
    input::{Choice, Name, record},
    systems::core::{LabUse, Upkeep, upkeep::points_of_upkeep},
};

record! {
    pub struct Lab {
        pub owner: Name,
        /// The Upkeep score, after any Virtues.
        pub upkeep: Upkeep,
        pub usage: LabUse,
        /// The id of the saved laboratory that this row stands for, if there is one.
        pub entry: Name,
    }
}

impl Lab {
    pub(crate) fn display_name(&self) -> &str {
        self.owner.or("A laboratory")
    }

    /// The laboratory's points of expense, in halves, because light or heavy use can leave a half.
    pub(crate) fn half_points(&self) -> i32 {
        points_of_upkeep(self.upkeep.get()) * self.usage.halves()
    }

    /// The working, such as "Upkeep +2 counts as 30 points of expense, × 1.5 for heavy use".
    pub(crate) fn describe_points(&self) -> String {
        format!(
            "Upkeep {} counts as {} of expense, × {} for {} use",
            Signed(self.upkeep.get()),
            count(points_of_upkeep(self.upkeep.get()), "point"),
            fraction(self.usage.halves(), 2),
            self.usage.key()
        )
    }

    /// Adds the laboratory's yearly cost to a total in farthings.
    pub(crate) fn add_cost(&self, cost: &mut Total) {
        cost.add(self.half_points() * (POUND / 20), self.display_name())
            .why(format_args!("{}; £1 for every 10 points", Lazy(|| self.describe_points())))
            .cite(EXPENDITURE);
    }
}
