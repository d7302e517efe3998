//! The next season of an item's plan, as it is recorded.

use std::ops::Range;

use crate::{
    Document,
    explain::Wording,
    input::{Int, List, Refusal},
    systems::{
        core::Vis,
        enchantment::{
            report::Project,
            rules::{
                Enchantment, Experiment, Instilled, ItemKind, PastSeason, Progress,
                plan::{LabWork, Stage},
            },
        },
    },
};

impl Document {
    /// Spends the next season on the item, and returns that season, still without a date.
    pub(crate) fn record_enchanting(&mut self) -> Result<PastSeason, Refusal> {
        self.require_no_trial()?;
        let project = Project::of(self);
        let season = project.next_season(&self.enchantment)?;
        let mut seasons = project.past;
        seasons.push(season.clone())?;

        let work = &mut self.enchantment;
        work.number_effects();
        for (index, instilled) in season.progress.effects.iter().enumerate() {
            for power in work.effects.iter_mut().filter(|it| it.number == instilled.effect) {
                power.shares_season = index > 0;
                power.next_season = Default::default();
            }
        }
        work.follow(seasons);
        Ok(season)
    }

    /// Turns progress that is stored only as values into seasons without dates. The progress is
    /// left unchanged if those seasons would not reproduce it.
    pub(crate) fn take_implied_seasons(&mut self) -> List<PastSeason, 2000> {
        let seasons = Project::of(self).past;
        let mut work = self.enchantment.clone();
        if seasons.is_empty() {
            return seasons;
        }
        work.number_effects();
        work.follow(seasons.clone());
        if !work.has_progress_of(&self.enchantment) {
            return List::default();
        }
        self.enchantment = work;
        seasons
    }
}

impl Enchantment {
    fn has_progress_of(&self, other: &Self) -> bool {
        let is_alike = self.effects.iter().zip(other.effects.iter()).all(|(one, other)| {
            let stints = one.worked.iter().map(|it| (it.points, it.items));
            stints.eq(other.worked.iter().map(|it| (it.points, it.items)))
                && one.finished == other.finished
                && one.charges == other.charges
        });
        is_alike
            && self.device.seasons_prepared == other.device.seasons_prepared
            && self.device.openings == other.device.openings
            && self.quality_made == other.quality_made
    }
}

impl Project<'_> {
    /// The next season to record. A refusal says why there is none, or what the season still needs.
    pub fn next_season(&self, work: &Enchantment) -> Result<PastSeason, Refusal> {
        let name = self.enchanter.device.display_name();
        if self.is_destroyed() {
            return Err(Refusal(format!("{name} is destroyed.")));
        }
        let stage = self.plan.stages.iter().find(|stage| stage.left != Some(0));
        let stage =
            stage.ok_or_else(|| Refusal(format!("There is no work left to do on {name}.")))?;
        let amount = match &stage.job {
            LabWork::Effects(indexes) => return self.instilling(work, stage, indexes.clone()),
            LabWork::FurtherOpening(pawns) => *pawns,
            LabWork::Quality => match self.enchanter.item_of_quality(work).value() {
                0 => {
                    let request = "Enter the item's bonus and the magus's Philosophiae first.";
                    return Err(Refusal(request.into()));
                }
                bonus => bonus,
            },
            _ => 0,
        };
        let progress =
            Progress { job: stage.job.kind(), amount: Int::clamped(amount), ..Progress::default() };
        Ok(PastSeason { vis: List::clipped(stage.vis.clone()), progress, ..PastSeason::default() })
    }

    fn instilling(
        &self,
        work: &Enchantment,
        stage: &Stage,
        indexes: Range<usize>,
    ) -> Result<PastSeason, Refusal> {
        let first = self.powers[indexes.start];
        let mut progress = Progress {
            days_missed: first.next_season.days_missed,
            experiment: self.experiment(indexes.start)?,
            ..Progress::default()
        };
        let is_experiment = !progress.experiment.findings.is_empty();
        if stage.left.is_none() && !is_experiment {
            return Err(Refusal(format!(
                "The Lab Total is too low to instill “{}”, unless the magus experiments.",
                first.display_name()
            )));
        }
        let numbers = work.effect_numbers();
        let instilled = |index: usize| Instilled {
            effect: numbers[index],
            ..self.instilled(stage, index, progress.is_lost_to_absence())
        };
        progress.effects = List::clipped(indexes.clone().map(instilled));

        let mut vis = if stage.done == 0 { stage.vis.clone() } else { Vec::new() };
        if progress.is_lost_to_absence() {
            vis.clear();
        } else if progress.effects[0].abandoned && !self.enchanter.is_gradual(first) {
            // A failed attempt costs the vis of one item, however many copies were planned.
            vis = vec![self.enchanter.vis_for(first, self.plan.works[indexes.start].level, 1)];
        }
        let vis = List::clipped(vis.into_iter().filter(|vis: &Vis| vis.pawns.get() > 0));
        Ok(PastSeason { vis, progress, ..PastSeason::default() })
    }

    fn instilled(&self, stage: &Stage, index: usize, is_absent: bool) -> Instilled {
        let power = self.powers[index];
        let work = self.plan.works[index];
        let points = work.next_gain;
        let items = match self.enchanter.device.kind {
            ItemKind::Lesser if points > 0 && stage.items > 0 => stage.items,
            ItemKind::Lesser if points > 0 => self.enchanter.times_instilled(power),
            _ => 0,
        };
        let charges = match self.enchanter.device.kind {
            ItemKind::Charged if points > 0 => {
                self.plan.season_charges(&self.powers, index, Wording::Skipped).value()
            }
            _ => 0,
        };
        // Points that have been gathered survive a wasted season, but not a Lab Total below the level.
        let has_failed = if self.enchanter.is_gradual(power) {
            self.enchanter.is_experiment(power)
                && !work.is_next_season_lost
                && work.next_total < work.level
        } else {
            points == 0
        };
        Instilled {
            level: Int::clamped(work.level),
            lab_total: Some(Int::clamped(work.next_total)),
            points: Int::clamped(points),
            items: Int::clamped(items),
            charges: Int::clamped(charges),
            abandoned: has_failed && !is_absent,
            ..Instilled::default()
        }
    }

    fn experiment(&self, index: usize) -> Result<Experiment, Refusal> {
        let power = self.powers[index];
        let Some(chart) = self.enchanter.next_chart(power) else {
            return Ok(Experiment::default());
        };
        self.enchanter.in_lab().experiment(chart, &power.next_season).ok_or_else(|| {
            Refusal(format!(
                "“{}” is an experiment. Enter its dice under Experimentation first.",
                power.display_name()
            ))
        })
    }
}
