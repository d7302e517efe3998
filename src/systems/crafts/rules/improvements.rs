use super::Workshop;
use crate::input::{Int, choice};

choice! {
    pub enum Improvement {
        Innovation("innovation", "Innovation") => 100,
        RawMaterials("raw-materials", "Raw Materials") => 50,
    }
    /// The Labor Points for +1; +2 costs twice that again, and +3 three times.
    fn first_cost() -> i32;
}

impl Improvement {
    /// The Labor Points that each step adds to every year's upkeep.
    pub(crate) fn upkeep(self) -> i32 {
        if self == Self::RawMaterials { 5 } else { 0 }
    }

    pub(crate) fn score(self, workshop: &Workshop) -> i32 {
        match self {
            Self::Innovation => workshop.innovation.get(),
            Self::RawMaterials => workshop.raw_materials.get(),
        }
    }

    /// The Labor Points for the next step, or `None` at the limit of +3. A step also takes a season.
    pub(crate) fn next_cost(self, workshop: &Workshop) -> Option<i32> {
        let next = self.score(workshop) + 1;
        (next <= 3).then(|| next * self.first_cost())
    }

    pub(crate) fn raise(self, workshop: &mut Workshop) {
        let next = Int::clamped(self.score(workshop) + 1);
        match self {
            Self::Innovation => workshop.innovation = next,
            Self::RawMaterials => workshop.raw_materials = next,
        }
    }
}
