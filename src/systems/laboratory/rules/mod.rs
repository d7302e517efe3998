//! The Hermetic laboratory, and the one Lab Total that every kind of work in it uses.

mod catalogue;
mod checks;
mod conditions;
mod costs;
pub(crate) mod experiment;
mod features;
mod findings;
mod helpers;
mod improvements;
mod lab_total;
pub(crate) mod profile;
mod progress;
mod ranking;
mod room;
mod scores;
pub(crate) mod specializations;

pub use catalogue::LabVirtue;
pub use conditions::{Conditions, Cycle, LabText, Potency};
pub use experiment::NextSeason;
pub use features::Feature;
pub use findings::Finding;
pub use helpers::Helper;
pub use improvements::{Change, Improvement, LabPlan, RankBy};
pub(crate) use lab_total::{Circumstances, Inventiveness, MOST_DAYS_MISSED, Task};
pub use progress::{EffectNumber, Experiment, Instilled, JobKind, Progress};
pub(crate) use progress::{SeasonOfWork, Standing};
pub(crate) use ranking::Suggestion;
pub use room::{Installed, Laboratory, TypedSpecialization};
pub(crate) use scores::Characteristic;
pub use specializations::{LabActivity, Specialization};

use crate::{
    explain::Wording,
    systems::{Rulings, core::Magus},
};

pub(crate) mod cite {
    pub const LAB_TOTAL: &str = "Core rules, Basic Lab Total";
    pub const LABORATORY: &str = "Core rules, Laboratories";
    pub const HELP: &str = "Core rules, Help in the Laboratory";
    pub const DISTRACTIONS: &str = "Core rules, Distractions from Lab Work";
    pub const EXPERIMENT: &str = "Core rules, Arcane Experimentation";
    pub const VIS_LIMIT: &str = "Core rules, Vis Use";
}

/// A magus in a laboratory, with whoever helps there.
#[derive(Clone, Copy)]
pub(crate) struct MagusInLab<'a> {
    pub magus: &'a Magus,
    pub laboratory: &'a Laboratory,
    pub helpers: &'a [Helper],
    pub rulings: &'a Rulings,
    pub wording: Wording,
}

impl MagusInLab<'_> {
    pub fn without_working(self) -> Self {
        Self { wording: Wording::Skipped, ..self }
    }
}
