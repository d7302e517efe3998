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
    /// The user's own modifier to each total.
    pub struct TopicModifiers {
        pub cunning: OtherModifier,
        /// Read by each casting roll that has no modifier of its own.
        pub casting: OtherModifier,
        pub assistants: OtherModifier,
        pub vis: OtherModifier,
        /// To each scribe's roll.
        pub scribes: OtherModifier,
    }
}

record! {
    /// What was entered for each house rule.
    pub struct Saga {
        pub topic: Topic,
        /// Of the magus who casts several spells at once.
        pub intelligence: Characteristic,
        /// Read by each laboratory that has no Presence of its own.
        pub presence: Characteristic,
        /// Read where `servant_finesse` or `casting.finesse` is empty.
        pub finesse: Score,
        /// Read where `supervisor_leadership` or a laboratory's Leadership is empty.
        pub leadership: Score,
        pub shape: NewShape,
        pub supernatural_shape: bool,
        pub casting: Casting,
        pub confidence: Confidence,
        /// Read by each laboratory that has no assistants of its own.
        pub assistants: List<LabAssistant, 50>,
        /// Read by each laboratory that has no typed Lab Total of its own.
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
