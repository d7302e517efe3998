//! Time-Period Crafting: the Craft chapter of a generic game that is not Ars Magica.

mod designs;
pub(crate) mod progress;

pub use designs::{Armour, Book, Design, DesignKind, Period, SlowTechnique, Song, Weapon};

use crate::{
    explain::Total,
    input::{Int, Level, List, Modifier, Name, Note, record},
};

const SOURCE: &str = "Time-Period Crafting";

record! {
    /// A row of the troupe's own table of qualities. The text's table is lost.
    pub struct QualityWord {
        pub difficulty: Level,
        pub word: Name,
    }
}

record! {
    /// A crafter, the design in hand and the jobs that wait.
    pub struct Crafting {
        pub crafting_total: Modifier,
        /// Each of these four, where blank, takes `crafting_total`.
        pub armourer: Option<Modifier>,
        pub writing: Option<Modifier>,
        pub poetry: Option<Modifier>,
        pub music: Option<Modifier>,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub design: Design,
        /// How long a run of identical items lasts.
        pub periods: Int<1, 9999, 3>,
        /// In days.
        pub deadline: Option<Int<1, 999_999, 1>>,
        pub queue: List<Design, 50>,
        pub quality_words: List<QualityWord, 50>,
        pub note: Note,
    }
}

impl Crafting {
    pub(crate) fn total_for(&self, kind: DesignKind) -> Total {
        let own = match kind {
            DesignKind::Item => None,
            DesignKind::Armour | DesignKind::Weapon => self.armourer,
            DesignKind::Text | DesignKind::Treatise | DesignKind::Thesis => self.writing,
            DesignKind::Words => self.poetry,
            DesignKind::Tune => self.music,
        };
        let mut total = Total::written("Crafting total");
        total.add(own.unwrap_or(self.crafting_total).get(), kind.ability()).cite(SOURCE);
        total.other(self.other_total, &self.other_total_note);
        total
    }

    /// The troupe's word for the highest difficulty reached, or else the one that the text keeps.
    pub(crate) fn quality_word(&self, difficulty: i32) -> Option<&str> {
        let reached = self
            .quality_words
            .iter()
            .filter(|row| row.difficulty.get() <= difficulty && !row.word.get().is_empty());
        match reached.max_by_key(|row| row.difficulty) {
            Some(row) => Some(row.word.get()),
            None => (difficulty == 11).then_some("Very Good"),
        }
    }
}
