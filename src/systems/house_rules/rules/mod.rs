//! One saga's house rules for Ars Magica, 4th edition.

mod advanced_magi;
mod building;
mod casting;
mod laboratory;
mod scribes;
pub(crate) mod spells;

pub use advanced_magi::AdvancedMagus;
pub use building::{Builder, Style};
pub use casting::{Casting, CastingMode, Confidence, Phase};
pub use laboratory::{LabActivity, LabAssistant, SeasonsWork};
pub use scribes::Scribe;
pub use spells::NewShape;

use crate::{
    explain::Total,
    input::{Characteristic, List, Modifier, Note, Score, choice, record},
};

const SOURCE: &str = "Saga House Rules";

choice! {
    pub enum Topic {
        Servant("servant", "Created servant"),
        Shapechange("shapechange", "Shapechange"),
        Mastery("mastery", "Mastered spells"),
        Confidence("confidence", "Confidence"),
        Assistants("assistants", "Lab assistants"),
        Vis("vis", "Vis extraction"),
        Season("season", "A season's gains"),
        Scribes("scribes", "Scribes"),
        Laborers("laborers", "Laborers"),
        Architects("architects", "Architects"),
        AdvancedMagi("advanced-magi", "Advanced magi"),
    }
}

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
        pub casting: OtherModifier,
        pub assistants: OtherModifier,
        pub vis: OtherModifier,
        /// To each scribe's roll.
        pub scribes: OtherModifier,
    }
}

record! {
    /// A magus, and what he asks of each house rule.
    pub struct Saga {
        pub topic: Topic,
        pub intelligence: Characteristic,
        pub presence: Characteristic,
        pub finesse: Score,
        pub leadership: Score,
        pub shape: NewShape,
        pub supernatural_shape: bool,
        pub casting: Casting,
        pub confidence: Confidence,
        pub assistants: List<LabAssistant, 50>,
        /// His own, without assistants; in Creo Vim for extracting vis.
        pub lab_total: Modifier,
        pub season: SeasonsWork,
        pub scribes: List<Scribe, 50>,
        pub supervising: bool,
        pub builder: Builder,
        pub advanced: AdvancedMagus,
        pub modifiers: TopicModifiers,
        pub note: Note,
    }
}

impl OtherModifier {
    fn add_to(&self, total: &mut Total) {
        total.other(self.amount, &self.note);
    }
}
