//! Hermetic spells by the core rules.

mod attempt;
mod casting;
mod casting_score;
mod design;
mod inventing;

pub(crate) use attempt::CastingOdds;
pub(crate) use casting::Caster;
pub use casting::{Casting, Connection, Gestures, Space, Way, Words};
pub(crate) use casting_score::general_casting_score;
pub use design::Spell;
pub(crate) use inventing::{Inventor, Method};

use crate::input::{List, record};

pub(crate) mod cite {
    pub const CASTING_SCORE: &str = "Core rules, Casting Spells";
    pub const WORDS: &str = "Core rules, Words and Gestures";
    pub const VIS: &str = "Core rules, Using Vis";
    pub const CEREMONY: &str = "Core rules, Ceremonial Casting";
    pub const FAST_CASTING: &str = "Core rules, Fast Casting";
    pub const MASTERY: &str = "Core rules, Spell Mastery";
    pub const BOTCH: &str = "Core rules, Dangers";
    pub const PENETRATION: &str = "Core rules, Penetration";
    pub const RITUALS: &str = "Core rules, Ritual Spells";
    pub const GENERAL: &str = "Core rules, General Spells";
    pub const SIMILAR: &str = "Core rules, Similar Spells";
}

record! {
    /// A magus's spells, and the circumstances of the next casting.
    pub struct Spellbook {
        /// The spell that the page works on.
        pub shown: Spell,
        /// The other spells, known or still to be invented.
        pub others: List<Spell, 500>,
        pub casting: Casting,
    }
}

impl Spellbook {
    pub(crate) fn spells(&self) -> impl Iterator<Item = &Spell> {
        [&self.shown].into_iter().chain(self.others.iter())
    }
}
