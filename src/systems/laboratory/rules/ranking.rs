//! What to improve next: each possible change is made to a copy, and the rules are run on that.

use super::{
    Change, Characteristic::GeneralQuality, Feature, Improvement, Installed, LabVirtue, Laboratory,
    MagusInLab, RankBy, Specialization, Task,
};
use crate::input::{Choice, List};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Suggestion {
    pub improvement: Improvement,
    /// What it adds to the Lab Total.
    pub gain: i32,
    /// The seasons, with those of refining to make room for it.
    pub seasons: i32,
    /// The shillings to pay once.
    pub outlay: i32,
    /// The change in the yearly cost, in shillings.
    pub yearly: i32,
    /// The change in General Quality, which a Focus lowers.
    pub general_quality: i32,
    pub obstacle: Option<String>,
}

impl Suggestion {
    pub fn refining(&self) -> i32 {
        self.seasons - self.improvement.seasons()
    }

    /// The order of the list. Each cost is for one point of gain, in thousandths.
    fn rank(&self, by: RankBy) -> (bool, i32, i32, i32) {
        let [seasons, pounds] =
            [self.seasons, self.outlay].map(|cost| cost.saturating_mul(1000) / self.gain);
        let is_blocked = self.obstacle.is_some();
        match by {
            RankBy::Seasons => (is_blocked, seasons, pounds, -self.gain),
            RankBy::Pounds => (is_blocked, pounds, seasons, -self.gain),
        }
    }
}

impl MagusInLab<'_> {
    /// The improvements that raise the Lab Total for the task, the best first. Those that the rules do
    /// not allow yet come last.
    pub fn suggestions(&self, task: Task, by: RankBy) -> Vec<Suggestion> {
        let candidates = self.candidates(task).into_iter();
        let mut found: Vec<_> = candidates.filter_map(|it| self.weigh(it, task)).collect();
        found.sort_by_key(|suggestion| suggestion.rank(by));
        // Of the ways to assign one Virtue's points, only the best is worth showing.
        let mut seen = Vec::new();
        found.retain(|Suggestion { improvement, .. }| {
            let key = (improvement.change, improvement.subject.virtue);
            let is_first = !seen.contains(&key);
            seen.push(key);
            is_first
        });
        found
    }

    fn weigh(&self, improvement: Improvement, task: Task) -> Option<Suggestion> {
        let mut improved = self.laboratory.clone();
        improvement.apply_to(&mut improved).ok()?;
        let total = |laboratory: &Laboratory| {
            MagusInLab { laboratory, ..self.without_working() }.lab_total(task).value()
        };
        let gain = total(&improved) - total(self.laboratory);
        if gain <= 0 {
            return None;
        }
        let quality = |laboratory: &Laboratory| laboratory.value(GeneralQuality);
        Some(Suggestion {
            gain,
            seasons: improvement.seasons() + self.space_lacking(&improved),
            general_quality: quality(&improved) - quality(self.laboratory),
            outlay: self.laboratory.cost_of_becoming(&improved),
            yearly: improved.yearly_cost().value() - self.laboratory.yearly_cost().value(),
            obstacle: self.obstacle_to(&improvement, &improved),
            improvement,
        })
    }

    fn candidates(&self, task: Task) -> Vec<Improvement> {
        let laboratory = self.laboratory;
        let useful: Vec<Specialization> =
            task.activities().chain(task.effect.primary_arts().map(Into::into)).collect();
        let removable = laboratory
            .installed()
            .filter(|row| row.profile().is_flaw && row.virtue.profile().seasons.is_some());
        let mut candidates: Vec<_> =
            removable.map(|row| Improvement::new(Change::Remove, row.into_owned())).collect();
        for virtue in LabVirtue::ALL.iter().copied().filter(|&virtue| self.can_add(virtue, &useful))
        {
            let profile = virtue.profile();
            if profile.picks.count == 0 {
                candidates.push(Improvement::new(Change::Install, Installed::new(virtue)));
                continue;
            }
            for &wanted in &useful {
                let has_wanted = |feature: &&Feature| feature.specializations().contains(&wanted);
                let feature = Feature::ALL.iter().find(has_wanted).filter(|_| virtue.is_feature());
                let picks = List::clipped(vec![Some(wanted); profile.picks.count]);
                let row = Installed { feature: feature.copied(), picks, ..Installed::new(virtue) };
                if laboratory.options_for(&row).contains(&wanted) {
                    candidates.push(Improvement::new(Change::Install, row));
                }
            }
        }
        candidates
    }

    /// Whether work can add it, and it could matter. The only Flaw worth taking is a Focus.
    fn can_add(&self, virtue: LabVirtue, useful: &[Specialization]) -> bool {
        let profile = virtue.profile();
        let laboratory = self.laboratory;
        let has_focus =
            || laboratory.has(LabVirtue::LesserFocus) || laboratory.has(LabVirtue::GreaterFocus);
        let could_help = profile.modifier(GeneralQuality) > 0
            || profile.picks.count > 0
            || profile.specializations.iter().any(|(name, _)| useful.contains(name));
        could_help
            && profile.seasons.is_some()
            && (!profile.is_flaw || virtue.feature_needed().is_some() && !has_focus())
            && laboratory.times(virtue) < profile.most_times
    }
}
