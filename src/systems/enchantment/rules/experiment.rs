//! Experimenting on an item's effect.

use super::{Enchanter, Power, plan::Work};
use crate::{
    dice::Chance,
    systems::laboratory::rules::experiment::{Chart, SeasonOutlook},
};

impl Enchanter<'_> {
    pub fn chart(&self, power: &Power, risk: i32) -> Chart {
        self.in_lab().chart(self.without_working().modified_level(power).value(), risk, true)
    }

    /// The chart of the effect's next season, if that is an experiment.
    pub fn next_chart(&self, power: &Power) -> Option<Chart> {
        self.is_experiment(power).then(|| self.chart(power, power.next_season.risk.get()))
    }

    pub fn is_experiment(&self, power: &Power) -> bool {
        power.next_season.is_experiment(power.has_text()) && !power.finished
    }

    /// The experiment's die and its gravest result, each once it has been rolled.
    pub fn experiment_result(&self, power: &Power) -> (Option<i32>, Option<usize>) {
        let next = &power.next_season;
        self.in_lab().experiment_result(self.chart(power, next.risk.get()), next)
    }

    pub fn outlook(&self, power: &Power) -> SeasonOutlook {
        self.in_lab().outlook(self.next_chart(power), &power.next_season)
    }

    /// The chance of finishing within so many seasons, experimenting in each. A Lab Total that falls
    /// short of the level ends the work.
    pub fn finish_chance(&self, power: &Power, work: Work, risk: i32, seasons: i32) -> Chance {
        let enchanter = self.without_working();
        let Work { level, earlier, needed_by_others, .. } = work;
        let days_missed = power.next_season.days_missed.get();
        self.chart(power, risk).finish_chance(
            level - power.points(),
            seasons,
            days_missed,
            &|season| {
                let total = enchanter.lab_total(power, earlier, season).value();
                (total >= level).then(|| enchanter.gain(power, level, total - needed_by_others))
            },
        )
    }
}
