//! What a season in the laboratory achieved. Nothing that a magus learns later changes it.

use super::{Finding, MOST_DAYS_MISSED};
use crate::{
    dice::Faces,
    input::{Int, List, Name, choice, record},
    systems::core::Vis,
};

/// Identifies an effect within its item, or a spell, power or improvement among a magus's own.
pub type EffectNumber = Int<0, 999_999>;

choice! {
    pub enum JobKind {
        Effects("effects", "Instilling"),
        Crafting("crafting", "Crafting"),
        Opening("opening", "Opening"),
        Attuning("attuning", "Attuning"),
        FurtherOpening("further-opening", "Opening further"),
        Quality("quality", "An Item of Quality"),
    }
}

record! {
    /// What a season did for one effect, spell, book or improvement.
    pub struct Instilled {
        pub effect: EffectNumber,
        /// The effect's level in that season, which is the number of points that finish it.
        pub level: Int<0, 999_999>,
        /// The season's Lab Total, which older documents lack.
        pub lab_total: Option<Int<-999_999, 999_999>>,
        pub points: Int<0, 999_999>,
        /// The lesser items that the season made.
        pub items: Int<0, 99>,
        /// The charges that the season made, for all the effects that shared it.
        pub charges: Int<0, 999_999>,
        /// The attempt failed, and its vis and any earlier points are lost.
        pub abandoned: bool,
    }
}

record! {
    /// A season's experiment. No findings means that there was no experiment.
    pub struct Experiment {
        pub risk: Int<0, 3>,
        pub die: Faces,
        pub chart: Faces,
        pub second_chart: Faces,
        pub findings: List<Finding, 200>,
    }
}

record! {
    /// What one season of work did.
    pub struct Progress {
        pub job: JobKind,
        /// The pawns by which a talisman was opened further, or the bonus of an Item of Quality or
        /// of a Longevity Ritual.
        pub amount: Int<0, 999>,
        pub effects: List<Instilled, 50>,
        pub days_missed: Int<0, 92>,
        pub experiment: Experiment,
    }
}

/// A season of work other than enchanting, before the saga gives it a date and pays for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct SeasonOfWork {
    /// The name of what was worked on.
    pub name: Name,
    pub vis: Vec<Vis>,
    pub extracted: Vis,
    pub progress: Progress,
}

impl Instilled {
    pub(crate) fn new(
        number: EffectNumber,
        needed: i32,
        points: i32,
        lab_total: Option<i32>,
    ) -> Self {
        Self {
            effect: number,
            level: Int::clamped(needed),
            points: Int::clamped(points),
            lab_total: lab_total.map(Int::clamped),
            ..Self::default()
        }
    }
}

/// How far the recorded seasons have brought one piece of work.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub seasons: i32,
    pub points: i32,
    /// The points that finish it, as the latest season recorded them.
    pub needed: i32,
}

impl Standing {
    pub fn of<'a>(number: EffectNumber, seasons: impl Iterator<Item = &'a Progress>) -> Self {
        let mut standing = Self::default();
        for instilled in seasons.filter_map(|season| season.on_effect(number)) {
            standing.seasons += 1;
            standing.needed = instilled.level.get();
            standing.points =
                if instilled.abandoned { 0 } else { standing.points + instilled.points.get() };
        }
        standing
    }

    pub fn is_begun(self) -> bool {
        self.seasons > 0
    }

    pub fn is_finished(self) -> bool {
        self.is_begun() && self.points >= self.needed.max(1)
    }
}

impl Progress {
    pub(crate) fn on(instilled: Instilled) -> Self {
        Self { effects: List::clipped([instilled]), ..Self::default() }
    }

    pub(crate) fn is_lost_to_absence(&self) -> bool {
        self.days_missed.get() > MOST_DAYS_MISSED
    }

    pub(crate) fn is_wasted(&self) -> bool {
        self.is_lost_to_absence() || self.experiment.findings.iter().any(|it| it.wastes_season())
    }

    pub(crate) fn destroys_item(&self) -> bool {
        self.experiment.findings.iter().any(|finding| finding.destroys_item())
    }

    pub(crate) fn on_effect(&self, number: EffectNumber) -> Option<&Instilled> {
        self.effects.iter().find(|instilled| instilled.effect == number)
    }
}
