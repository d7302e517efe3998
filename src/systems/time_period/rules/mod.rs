//! Time-Period Crafting: the Craft chapter of a generic game that is not Ars Magica.

mod designs;
mod difficulty;
pub(crate) mod progress;
mod worked;

pub use designs::{Armour, Book, Design, DesignKind, Period, SlowTechnique, Song, Weapon};
pub use worked::WorkedPeriods;

use crate::{
    explain::Total,
    input::{Int, Level, List, Modifier, Name, Note, record},
};

const SOURCE: &str = "Time-Period Crafting";

record! {
    /// A row of the troupe's own table of qualities. The source lacks its table.
    pub struct QualityWord {
        pub difficulty: Level,
        pub word: Name,
    }
}

record! {
    /// A crafter, the current design and the queued jobs.
    pub struct Crafting {
        pub crafting_total: Modifier,
        /// A blank `armourer`, `writing`, `poetry` or `music` total falls back to `crafting_total`.
        pub armourer: Option<Modifier>,
        pub writing: Option<Modifier>,
        pub poetry: Option<Modifier>,
        pub music: Option<Modifier>,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub design: Design,
        /// How long a run of identical items lasts.
        pub periods: Int<1, 9999, 3>,
        /// The deadline, in days.
        pub deadline: Option<Int<1, 999_999, 1>>,
        pub queue: List<Design, 50>,
        pub quality_words: List<QualityWord, 50>,
        pub note: Note,
        pub worked: List<WorkedPeriods, 500>,
    }
}

impl Crafting {
    /// The total that was entered for this kind of work alone.
    fn own_total(&self, kind: DesignKind) -> Option<Modifier> {
        match kind {
            DesignKind::Item => None,
            DesignKind::Armour | DesignKind::Weapon => self.armourer,
            DesignKind::Text | DesignKind::Treatise | DesignKind::Thesis => self.writing,
            DesignKind::Words => self.poetry,
            DesignKind::Tune => self.music,
        }
    }

    pub(crate) fn has_total_for(&self, kind: DesignKind) -> bool {
        self.own_total(kind).is_some()
            || self.crafting_total.get() != 0
            || self.other_total.get() != 0
    }

    pub(crate) fn total_for(&self, kind: DesignKind) -> Total {
        let entered = self.own_total(kind).unwrap_or(self.crafting_total);
        let mut total = Total::written("Crafting total");
        total.add(entered.get(), format_args!("{} and its modifiers", kind.ability())).cite(SOURCE);
        total.other(self.other_total, &self.other_total_note);
        total
    }

    /// Takes the example's design and the total that makes it. The queue, the quality words, and
    /// the figures for other kinds of work stay.
    pub(crate) fn take_example(&mut self, example: &Self) {
        self.design.take_example(&example.design);
        self.other_total = example.other_total;
        self.other_total_note = example.other_total_note.clone();
        let total = example.crafting_total;
        let own_total = match example.design.kind {
            DesignKind::Item => {
                self.crafting_total = total;
                return;
            }
            DesignKind::Armour | DesignKind::Weapon => &mut self.armourer,
            DesignKind::Text | DesignKind::Treatise | DesignKind::Thesis => &mut self.writing,
            DesignKind::Words => &mut self.poetry,
            DesignKind::Tune => &mut self.music,
        };
        // Other kinds of work read the general total, so it is set only if it is empty.
        if self.crafting_total.get() == 0 {
            self.crafting_total = total;
        }
        *own_total = (self.crafting_total != total).then_some(total);
    }

    /// The troupe's word for the highest difficulty reached, or else the source's only word.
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
