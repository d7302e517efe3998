//! Improving a laboratory: refining it, installing a Virtue, or removing a Flaw.

use super::{EffectNumber, Installed, LabActivity, LabText, LabVirtue, Laboratory, MagusInLab};
use crate::{
    dice::{Check, Faces, Roll},
    explain::words::{Signed, count, listed},
    input::{Choice, Int, List, Note, Refusal, choice, record},
    systems::core::{ArtName, Effect, Form, Magus, Technique},
};

choice! {
    pub enum Change {
        Refine("refine", "Raise Refinement"),
        Install("install", "Install a Virtue"),
        Remove("remove", "Remove a Flaw"),
    }
}

choice! {
    pub enum RankBy {
        Seasons("seasons", "Per season"),
        Pounds("pounds", "Per pound"),
    }
}

record! {
    pub struct Improvement {
        /// `None` while no improvement is chosen.
        pub change: Option<Change>,
        /// The Virtue to install, or the Flaw to remove.
        pub subject: Installed,
        /// The roll that a season of refining allows.
        pub dice: Faces,
    }
}

record! {
    /// What the Laboratory page asks about a laboratory, and the improvement that is under way.
    pub struct LabPlan {
        pub activity: LabActivity,
        /// `None`, here and for the Form, takes the magus's best.
        pub technique: Option<Technique>,
        pub form: Option<Form>,
        pub text: LabText,
        pub experimenting: bool,
        pub rank_by: RankBy,
        pub improvement: Improvement,
        /// Identifies the improvement in the magus's seasons. Each new one has a higher number.
        pub number: EffectNumber,
        /// The notes from an import, kept until the player dismisses them.
        pub remarks: List<Note, 50>,
    }
}

impl LabPlan {
    /// The Arts that the page asks about.
    pub(crate) fn effect(&self, magus: &Magus) -> Effect {
        fn best<Art: Choice + Into<ArtName>>(magus: &Magus) -> Art {
            let highest_first = |art: &Art| -magus.art((*art).into()).value();
            Art::ALL.iter().copied().min_by_key(highest_first).unwrap_or(Art::ALL[0])
        }
        Effect::in_arts(
            self.technique.unwrap_or_else(|| best(magus)),
            self.form.unwrap_or_else(|| best(magus)),
        )
    }
}

const REFINING_RESULTS: [&str; 4] = [
    "Nothing more",
    "Highly Organized",
    "Highly Organized, and any Hidden Defect is mended",
    "Botch: a Hidden Defect",
];

impl Improvement {
    pub(crate) fn new(change: Change, subject: Installed) -> Self {
        Self { change: Some(change), subject, ..Self::default() }
    }

    pub(crate) fn seasons(&self) -> i32 {
        match self.change {
            None => 0,
            Some(Change::Refine) => 1,
            // Taking a Flaw, such as a Focus, takes no time.
            Some(Change::Install) if self.subject.profile().is_flaw => 0,
            Some(_) => self.subject.virtue.profile().seasons.unwrap_or(0),
        }
    }

    pub(crate) fn description(&self, laboratory: &Laboratory) -> String {
        let name = self.subject.display_name();
        let mut picks: Vec<_> = self.subject.picked().map(|pick| pick.to_string()).collect();
        picks.dedup();
        match self.change {
            None => String::new(),
            Some(Change::Refine) => {
                format!("Refine to {}", Signed(laboratory.refinement.get() + 1))
            }
            Some(Change::Install) if picks.is_empty() => format!("Add {name}"),
            Some(Change::Install) => format!("Add {name}, for {}", listed(&picks)),
            Some(Change::Remove) => format!("Remove {name}"),
        }
    }

    pub(crate) fn apply_to(&self, laboratory: &mut Laboratory) -> Result<(), Refusal> {
        let virtue = self.subject.virtue;
        let times = laboratory.times(virtue);
        match self.change {
            None => {}
            Some(Change::Refine) => {
                laboratory.refinement = Int::new(laboratory.refinement.get() + 1)?
            }
            Some(Change::Install) if times >= virtue.profile().most_times => {}
            Some(Change::Install) => laboratory.virtues.push(self.subject.clone())?,
            Some(Change::Remove) => {
                match laboratory.virtues.iter().position(|row| *row == self.subject) {
                    Some(index) => _ = laboratory.virtues.remove(index),
                    None => laboratory.set_times(virtue, (times - 1).max(0))?,
                }
            }
        }
        Ok(())
    }
}

impl MagusInLab<'_> {
    /// The points of space that must be made before the laboratory can become `improved`.
    pub(super) fn space_lacking(&self, improved: &Laboratory) -> i32 {
        let left = improved.free_space().value();
        if left < self.laboratory.free_space().value() { (-left).max(0) } else { 0 }
    }

    /// Why the rules do not allow the improvement, which would turn the laboratory into `improved`.
    pub fn obstacle_to(&self, improvement: &Improvement, improved: &Laboratory) -> Option<String> {
        let lacking = self.space_lacking(improved);
        let theory_needed = improved.refinement.get() + lacking + 3;
        let is_skilled_work =
            improvement.seasons() > 0 && improvement.change != Some(Change::Remove);
        let lacks_theory = (is_skilled_work || lacking > 0)
            && self.magus.is_entered()
            && self.theory_limit() < theory_needed;
        let space = format!("{} of free space", count(lacking, "more point"));
        match (lacking, lacks_theory) {
            (0, false) => None,
            (0, true) => Some(format!("It needs Magic Theory {theory_needed}.")),
            (_, false) => Some(format!("It needs {space}.")),
            (_, true) => Some(format!(
                "It needs {space}. Refining that far needs Magic Theory {theory_needed}."
            )),
        }
    }

    pub fn refining_roll(&self) -> Roll {
        let modifier = self.magus.intelligence.get() + self.theory_limit();
        let botch_dice = (1 - self.laboratory.value(super::Characteristic::Safety)).max(0);
        let check = Check::stress(modifier, botch_dice);
        Roll::named(&REFINING_RESULTS, move |dice| {
            let total = check.total(dice, "Intelligence + Magic Theory", 15)?;
            Ok(match total.value {
                _ if total.botches > 0 => 3,
                15.. => 2,
                12.. => 1,
                _ => 0,
            })
        })
    }
}

impl Laboratory {
    /// Applies an outcome of `refining_roll`.
    pub(crate) fn take_refining_result(&mut self, outcome: usize) -> Result<(), Refusal> {
        let defects = self.times(LabVirtue::HiddenDefect);
        match outcome {
            1 => self.set_times(LabVirtue::HighlyOrganized, 1),
            2 => {
                self.set_times(LabVirtue::HighlyOrganized, 1)?;
                self.set_times(LabVirtue::HiddenDefect, 0)
            }
            3 => self.set_times(LabVirtue::HiddenDefect, defects + 1),
            _ => Ok(()),
        }
    }
}
