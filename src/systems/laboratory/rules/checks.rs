//! What is impossible about a laboratory, and the work that it does not allow.

use super::{Installed, LabActivity, LabVirtue, Laboratory, Specialization};
use crate::{
    explain::{
        Warning,
        words::{count, listed},
    },
    input::Choice,
};

impl Laboratory {
    pub(crate) fn check(&self) -> Vec<Warning> {
        let free = self.free_space().value();
        let empty_due = free.max(0) / 2;
        let foci = self.times(LabVirtue::LesserFocus) + self.times(LabVirtue::GreaterFocus);
        let excess = self.built_specializations().excess;
        let excess: Vec<_> =
            excess.iter().map(|(name, points)| format!("{name} {points}")).collect();
        let mut warnings = Warning::for_broken_rules(&[
            (
                free < 0,
                "size",
                &format!(
                    "The Virtues take {} of space more than there is. Raise Size or Refinement, or take a Flaw.",
                    count(-free, "point")
                ),
            ),
            (
                self.times(LabVirtue::Empty) != empty_due,
                "virtues",
                &format!(
                    "A laboratory takes the Flaw Empty once for every 2 points of free space. This one has {}, so it should have Empty {}.",
                    count(free.max(0), "point"),
                    count(empty_due, "time")
                ),
            ),
            (foci > 1, "virtues", "A laboratory can have only one Focus."),
            (
                !excess.is_empty(),
                "dropped-specialization",
                &format!(
                    "A laboratory keeps two activities and four Arts, at most two of them Techniques. Until you choose which to give up, it loses {}.",
                    listed(&excess)
                ),
            ),
        ]);
        let faults = self.virtues.iter().filter_map(|row| self.fault_of(row));
        warnings.extend(faults.map(|text| Warning::new("virtues", text)));
        warnings
    }

    fn fault_of(&self, row: &Installed) -> Option<String> {
        let virtue = row.virtue;
        let picks = row.profile().picks;
        let options = self.options_for(row);
        if let Some(needed) = virtue.feature_needed().filter(|&needed| !self.has(needed)) {
            Some(format!("A {virtue} needs a {needed}. Add one."))
        } else if virtue.is_feature() && row.feature.is_none() {
            Some(format!("Choose what the {virtue} is."))
        } else if let Some(pick) = row.picked().find(|pick| !options.contains(pick)) {
            Some(format!(
                "{} cannot give {pick}. Choose another Specialization.",
                row.display_name()
            ))
        } else if picks.points > 0 && row.picked().count() < picks.count {
            Some(format!("Choose a Specialization for {}.", row.display_name()))
        } else {
            None
        }
    }

    /// Whether a Flaw of this kind names the Art or the activity.
    pub(crate) fn names(&self, flaw: LabVirtue, wanted: Specialization) -> bool {
        self.virtues.iter().any(|row| row.virtue == flaw && row.picked().any(|name| name == wanted))
    }

    /// The Flaw that makes this work impossible here.
    fn forbidding(&self, work: Specialization) -> Option<LabVirtue> {
        let forbids = |row: &&Installed| match row.virtue {
            LabVirtue::MissingEquipment | LabVirtue::Restriction => {
                row.picked().any(|it| it == work)
            }
            LabVirtue::Elementary => row.picked().any(|allowed| allowed != work),
            LabVirtue::MentalConstruct => {
                !matches!(work, Specialization::Spells | Specialization::Texts)
            }
            _ => false,
        };
        self.virtues.iter().find(forbids).map(|row| row.virtue)
    }

    /// A warning for the field `field`, if the laboratory does not allow the activity.
    pub(crate) fn check_activity(
        &self,
        activity: LabActivity,
        field: &'static str,
    ) -> Option<Warning> {
        let flaw = self.forbidding(activity.specialization())?;
        let text =
            format!("The laboratory's Flaw {flaw} rules out this work: {}.", activity.label());
        Some(Warning::new(field, text))
    }
}
