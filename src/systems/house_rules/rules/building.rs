//! Craft: Laborer and Craft: Architect.

use super::SOURCE;
use crate::{
    explain::Total,
    input::{Characteristic, Note, Score, choice, record},
};

choice! {
    pub enum Style {
        Romanesque("romanesque", "Romanesque") => 0,
        Gothic("gothic", "Gothic") => 0,
        Norse("norse", "Norse") => 0,
        Arabic("arabic", "Arabic") => 0,
        Byzantine("byzantine", "Byzantine") => 0,
        GraecoRoman("graeco-roman", "Graeco-Roman") => 3,
        Persian("persian", "Persian") => 3,
        Egyptian("egyptian", "Egyptian") => 3,
        Celtic("celtic", "Celtic") => 3,
    }
    fn artes_liberales_needed() -> i32;
}

record! {
    pub struct Builder {
        pub strength: Characteristic,
        pub laborer: Score,
        pub artes_liberales: Score,
        pub style: Style,
        /// The saga's four smith skills and four clothing skills, which the source does not name.
        pub other_crafts: Note,
    }
}

impl Builder {
    pub(crate) fn carrying_strength(&self) -> Total {
        let mut strength = Total::written("Strength for encumbrance");
        strength.add(self.strength.get(), "Strength");
        strength
            .add(self.laborer.get(), "Craft: Laborer")
            .why("it does not offset the penalty for armor")
            .cite(SOURCE);
        strength
    }

    pub(crate) fn can_know(&self, style: Style) -> bool {
        self.artes_liberales.get() >= style.artes_liberales_needed()
    }
}
