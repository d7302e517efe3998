//! Books by the core rules.

mod copying;
mod reading;
mod worth;
mod writing;

pub use copying::Speed;
pub use reading::Reader;
pub(crate) use writing::Author;

pub use crate::systems::common::books::{Resonance, Subject};
use crate::{
    explain::div_up,
    input::{Int, Level, Name, Score, choice, record},
    systems::core::{ArtName, Form, Technique},
};

choice! {
    pub enum BookKind {
        Summa("summa", "Summa"),
        Tractatus("tractatus", "Tractatus"),
        LabText("lab-text", "Laboratory Texts"),
    }
}

/// The months of a season that are lost to other things.
pub type MonthsLost = Int<0, 2>;

record! {
    /// A book that is being designed, or one that the saga has.
    pub struct Writing {
        pub name: Name,
        pub kind: BookKind,
        pub subject: Subject,
        /// The Art, for a book on one.
        pub art: Option<ArtName>,
        /// The Ability, for a book on one.
        pub ability: Name,
        pub author_score: Score,
        pub levels_lowered: Score,
        pub months_lost: MonthsLost,
        /// Whether the optional rule for craftsmen is used.
        pub has_craftsmen: bool,
        pub scribe: Score,
        pub bookbinder: Score,
        pub illuminator: Score,
        pub resonance: Option<Resonance>,
        pub clarified: bool,
        /// The Level of a book whose figures are settled, or the levels of Laboratory Texts.
        pub given_level: Option<Level>,
        pub given_quality: Option<Level>,
        /// Whether the author of a book with given figures is Incomprehensible.
        pub incomprehensible: bool,
        /// Whether a magus of the saga writes it, so that it is finished only by recorded seasons.
        pub needs_writing: bool,
        pub copyist_score: Score,
        pub copy_speed: Speed,
        pub reader: Reader,
        pub translation: Translation,
    }
}

record! {
    /// Translating another magus's private Laboratory Text.
    pub struct Translation {
        pub technique: Technique,
        pub form: Form,
        /// `None` takes the magus's own Lab Total in those Arts.
        pub lab_total: Option<Level>,
        /// The highest level of that author's that has been translated before.
        pub known_level: Level,
    }
}

/// A book's figures, whether they are given or worked out.
#[derive(Clone, Copy)]
pub(crate) struct Figures {
    pub kind: BookKind,
    pub subject: Subject,
    pub level: i32,
    pub quality: i32,
    pub is_incomprehensible: bool,
}

impl Figures {
    /// The points that writing or copying a summa takes.
    fn summa_points(self) -> i32 {
        self.level * if self.subject == Subject::Art { 1 } else { 5 }
    }
}

/// What is left of a season's points or experience.
fn after_losing(months: MonthsLost, whole: i32) -> i32 {
    div_up(whole * (3 - months.get()), 3)
}

/// The seasons to gather `needed` points. `None` means never.
fn seasons_for(needed: i32, first: i32, usual: i32) -> Option<i32> {
    (usual > 0).then(|| 1 + div_up((needed - first).max(0), usual))
}

impl Writing {
    /// "Summa on Ignem"
    pub(crate) fn description(&self) -> String {
        let topic = match self.art {
            _ if self.kind == BookKind::LabText => String::new(),
            Some(art) if self.subject == Subject::Art => art.to_string(),
            _ if self.subject == Subject::Art => String::new(),
            _ => self.ability.get().into(),
        };
        if topic.is_empty() { self.kind.to_string() } else { format!("{} on {topic}", self.kind) }
    }

    /// Whether the figures are typed in, and so do not depend on the author.
    pub(crate) fn is_given(&self) -> bool {
        match self.kind {
            BookKind::Summa => self.given_level.is_some() && self.given_quality.is_some(),
            BookKind::Tractatus => self.given_quality.is_some(),
            BookKind::LabText => self.given_level.is_some(),
        }
    }

    /// "Level 12, Quality 5", by the given figures.
    pub(crate) fn outline(&self) -> String {
        let [level, quality] =
            [self.given_level, self.given_quality].map(|it| it.map_or(0, Int::get));
        match self.kind {
            BookKind::Summa => format!("Level {level}, Quality {quality}"),
            BookKind::Tractatus => format!("Quality {quality}"),
            BookKind::LabText => format!("{level} levels"),
        }
    }
}
