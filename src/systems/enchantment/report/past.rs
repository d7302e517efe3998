//! An item's recorded seasons: their cost, their results and their descriptions.

use super::{Project, plan::Row};
use crate::{
    explain::words::{count, joined},
    input::{Choice, Int, List},
    systems::{
        core::Vis,
        enchantment::rules::{
            EffectNumber, Enchantment, Finding, Instilled, JobKind, PastSeason, Power, Progress,
            plan::{LabWork, Stage},
        },
    },
};

impl Project<'_> {
    /// The seasons that would lead to progress that a document gives only as values. They are paid
    /// for at today's scores.
    pub(super) fn seasons_implied_by(&self, work: &Enchantment) -> List<PastSeason, 2000> {
        let mut seasons = Vec::new();
        for (index, stage) in self.plan.stages.iter().enumerate().filter(|(_, it)| it.done > 0) {
            let earlier = self.plan.stages[..index].iter().filter(|other| other.job == stage.job);
            let first: i32 = earlier.map(|other| other.done).sum();
            seasons.extend((0..stage.done).map(|season| PastSeason {
                vis: List::clipped(stage.vis.iter().filter(|_| season == 0).cloned()),
                progress: self.progress_implied_by(work, stage, (first + season) as usize),
                ..PastSeason::default()
            }));
        }
        List::clipped(seasons)
    }

    fn progress_implied_by(&self, work: &Enchantment, stage: &Stage, season: usize) -> Progress {
        let mut progress = Progress { job: stage.job.kind(), ..Progress::default() };
        match &stage.job {
            LabWork::FurtherOpening(pawns) => progress.amount = Int::clamped(*pawns),
            LabWork::Quality => {
                progress.amount = Int::clamped(work.quality_made.map_or(0, Int::get))
            }
            LabWork::Effects(indexes) => {
                let instilled = |index: usize| {
                    let power = self.powers[index];
                    let level = self.plan.works[index].level;
                    let stint = power.worked.get(season)?;
                    let level = if power.finished { level.min(power.points()) } else { level };
                    Some(Instilled {
                        effect: self.numbers[index],
                        level: Int::clamped(level),
                        points: stint.points,
                        items: stint.items,
                        charges: power.charges,
                        ..Instilled::default()
                    })
                };
                progress.effects = List::clipped(indexes.clone().filter_map(instilled));
                let result = self.powers[indexes.start].worked[season].result.get();
                let finding = Finding::ALL.iter().copied().find(|it| it.label() == result);
                progress.experiment.findings = List::clipped(finding);
            }
            _ => {}
        }
        progress
    }

    /// The season that destroyed the item. If the page makes several items, an accident costs only
    /// the season.
    pub fn destruction(&self) -> Option<&PastSeason> {
        self.past.iter().find(|it| it.progress.destroys_item()).filter(|_| self.item_count() <= 1)
    }

    pub fn is_destroyed(&self) -> bool {
        self.destruction().is_some()
    }

    pub fn is_finished(&self) -> bool {
        !self.is_empty() && self.plan.seasons_left() == Some(0)
    }

    /// The pawns that have been paid, plus those still to pay.
    pub fn pawns(&self) -> i32 {
        let paid: i32 = self.past.iter().map(|season| Vis::sum(&season.vis)).sum();
        paid + self.unpaid_stages().map(Stage::pawns).sum::<i32>()
    }

    pub fn unpaid_stages(&self) -> impl Iterator<Item = &Stage> {
        self.plan.stages.iter().filter(|stage| stage.done == 0)
    }

    /// The seasons of an effect's present attempt, the latest first.
    fn seasons_on(&self, index: usize) -> impl Iterator<Item = (&PastSeason, &Instilled)> {
        let number = self.numbers[index];
        let own = self.past.iter().filter_map(move |it| Some((it, it.progress.on_effect(number)?)));
        own.rev().take_while(|(_, instilled)| !instilled.abandoned)
    }

    /// The season that finished an effect, and its Lab Total, if that was recorded.
    pub fn last_lab_total(&self, index: usize) -> Option<(&PastSeason, i32)> {
        let (season, instilled) = self.seasons_on(index).next()?;
        Some((season, instilled.lab_total?.get())).filter(|_| self.powers[index].finished)
    }

    /// The lasting results of experiments on an effect, such as "Experiment: Side effect: a fatal
    /// flaw".
    pub fn marks_of_experiment(&self, index: usize) -> String {
        let seasons = self.seasons_on(index).filter(|(season, _)| !season.progress.is_wasted());
        let findings = seasons.flat_map(|(season, _)| season.progress.experiment.findings.iter());
        let lasting: Vec<_> =
            findings.filter(|it| it.stays_with_effect()).map(|it| it.label()).collect();
        if lasting.is_empty() {
            String::new()
        } else {
            format!("Experiment: {}", lasting.join("; "))
        }
    }

    fn numbered(&self, number: EffectNumber) -> Option<&Power> {
        Some(self.powers[self.numbers.iter().position(|&own| own == number)?])
    }

    /// `earlier` holds the seasons before `season`.
    pub fn describe_season(&self, season: &PastSeason, earlier: &[PastSeason]) -> Row {
        let progress = &season.progress;
        let powers = progress.effects.iter().filter_map(|it| self.numbered(it.effect));
        let powers: Vec<_> = powers.collect();
        let standing = progress.effects.first().map(|first| self.standing_after(first, earlier));
        let standing = match standing {
            _ if progress.destroys_item() => "destroyed".into(),
            standing => standing.unwrap_or_default(),
        };
        let mut row = self.row(progress.job, progress.amount.get(), &powers, &standing);
        let totals = progress.effects.iter().filter_map(|instilled| instilled.lab_total).min();
        let mut details = Vec::from_iter(totals.map(|total| format!("Lab Total {}", total.get())));
        details.extend(progress.experiment.findings.iter().map(Finding::to_string));
        row.details = joined(&details.iter().map(String::as_str).collect::<Vec<_>>(), "; ");
        row.date = season.date.get();
        row.vis = season.vis.to_vec();
        row
    }

    fn standing_after(&self, instilled: &Instilled, earlier: &[PastSeason]) -> String {
        let on_effect = earlier.iter().filter_map(|it| it.progress.on_effect(instilled.effect));
        let attempt = on_effect.rev().take_while(|it| !it.abandoned);
        let points = attempt.map(|it| it.points.get()).sum::<i32>() + instilled.points.get();
        let is_gradual =
            self.numbered(instilled.effect).is_some_and(|it| self.enchanter.is_gradual(it));
        match (instilled.points.get(), instilled.items.get(), instilled.charges.get()) {
            _ if instilled.abandoned => "the attempt failed".into(),
            (0, ..) => "the season is lost".into(),
            (own, ..) if is_gradual && points - own >= instilled.level.get().max(1) => {
                "not needed, because it was finished already".into()
            }
            (_, items @ 2.., _) => count(items, "item"),
            (_, _, charges @ 1..) => count(charges, "charge"),
            _ if is_gradual && points < instilled.level.get() => {
                format!("{points} of {}", count(instilled.level.get(), "point"))
            }
            _ => "finished".into(),
        }
    }

    pub(super) fn past_rows(&self) -> impl Iterator<Item = Row> {
        let row = |(index, season)| self.describe_season(season, &self.past[..index]);
        self.past.iter().enumerate().map(row).map(|row| Row { is_done: true, ..row })
    }

    /// The name of a season of this kind.
    pub(super) fn job_name(&self, job: JobKind, amount: i32, powers: &[&Power]) -> String {
        match job {
            JobKind::Crafting => "Craft the item".into(),
            JobKind::Opening => "Open it for enchantment".into(),
            JobKind::Attuning => "Attune it as a talisman".into(),
            JobKind::FurtherOpening => format!("Open it by {} more", count(amount, "pawn")),
            JobKind::Quality => "Make the Item of Quality".into(),
            JobKind::Effects => self.effect_names(powers),
        }
    }
}
