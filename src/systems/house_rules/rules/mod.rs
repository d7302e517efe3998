//! One saga's house rules for Ars Magica, 4th edition.

mod advanced_magi;
mod building;
mod casting;
mod laboratory;
mod scribes;
mod season;
pub(crate) mod spells;
mod topics;

pub use advanced_magi::AdvancedMagus;
pub(crate) use advanced_magi::CasualKnowledges;
pub use building::{Builder, Style};
pub use casting::{Casting, CastingMode, CastingRoll, Confidence, Phase};
pub use laboratory::{LabAssistant, LabTotalParts, Laboratory};
pub use scribes::Scribe;
pub use season::{LabActivity, PracticeRolls, SeasonsWork};
pub use spells::NewShape;
pub use topics::Topic;

use crate::{
    explain::Total,
    input::{Characteristic, List, Modifier, Note, Score, record},
};

const SOURCE: &str = "Saga House Rules";

record! {
    pub struct OtherModifier {
        pub amount: Modifier,
        pub note: Note,
    }
}

record! {
    /// The player's own modifier to each total.
    pub struct TopicModifiers {
        pub cunning: OtherModifier,
        /// The modifier for each casting roll that has none of its own.
        pub casting: OtherModifier,
        pub assistants: OtherModifier,
        pub vis: OtherModifier,
        /// The modifier to each scribe's roll.
        pub scribes: OtherModifier,
    }
}

record! {
    /// What was entered for each house rule.
    pub struct Saga {
        pub topic: Topic,
        /// The Intelligence of the magus who casts several spells at once.
        pub intelligence: Characteristic,
        /// The Presence for each laboratory that has none of its own.
        pub presence: Characteristic,
        /// The Finesse used where `servant_finesse` or `casting.finesse` is empty.
        pub finesse: Score,
        /// The Leadership used where `supervisor_leadership` or a laboratory's own is empty.
        pub leadership: Score,
        pub shape: NewShape,
        pub supernatural_shape: bool,
        pub casting: Casting,
        pub confidence: Confidence,
        /// The assistants for each laboratory that has none of its own.
        pub assistants: List<LabAssistant, 50>,
        /// The typed Lab Total for each laboratory that has none of its own.
        pub lab_total: Modifier,
        pub season: SeasonsWork,
        pub scribes: List<Scribe, 50>,
        pub supervising: bool,
        pub builder: Builder,
        pub advanced: AdvancedMagus,
        pub modifiers: TopicModifiers,
        pub note: Note,
        pub servant_finesse: Option<Score>,
        pub assisted_work: Laboratory,
        pub vis_extraction: Laboratory,
        pub supervisor_leadership: Option<Score>,
    }
}

impl OtherModifier {
    fn add_to(&self, total: &mut Total) {
        total.other(self.amount, &self.note);
    }
}
