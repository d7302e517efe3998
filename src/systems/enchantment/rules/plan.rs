//! The seasons that an item takes, and the vis of each.

use std::ops::Range;

use super::{Bench, Circumstances, ItemKind, Power, cite};
use crate::{
    explain::{Total, div_up},
    systems::core::{Form, magus::ArtName},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Job {
    Crafting,
    Opening,
    Attuning,
    /// Of a talisman, by so many pawns.
    FurtherOpening(i32),
    /// By their places. Several share one season.
    Effects(Range<usize>),
}

/// A payment, in an Art or in either of two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Vis {
    pub arts: (ArtName, Option<ArtName>),
    pub pawns: i32,
}

/// A run of seasons at one job.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stage {
    pub job: Job,
    pub done: i32,
    /// `None` is never.
    pub left: Option<i32>,
    /// Paid in its first season.
    pub vis: Vec<Vis>,
}

/// One effect, measured against its maker.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    pub level: i32,
    pub earlier: i32,
    pub next_season: Circumstances,
    /// The Lab Totals of its next season, and of those after it.
    pub totals: [i32; 2],
    /// The points of each, likewise.
    pub gains: [i32; 2],
    pub is_next_season_lost: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Plan {
    /// What is done comes first.
    pub stages: Vec<Stage>,
    /// By the places of the effects.
    pub works: Vec<Work>,
    pub capacity: Total,
    pub filled: i32,
}

impl Stage {
    fn of_one_season(job: Job, is_done: bool, vis: Vec<Vis>) -> Self {
        Self { job, done: is_done.into(), left: Some((!is_done).into()), vis }
    }

    pub fn pawns(&self) -> i32 {
        self.vis.iter().map(|vis| vis.pawns).sum()
    }
}

impl Work {
    pub fn seasons_for(&self, points: i32) -> Option<i32> {
        match (points.max(1) - self.gains[0], self.gains[1]) {
            (..=0, _) => Some(1),
            (_, 0) => None,
            (left, gain) => Some(1 + div_up(left, gain)),
        }
    }
}

impl Plan {
    pub fn seasons_left(&self) -> Option<i32> {
        self.stages.iter().map(|stage| stage.left).sum()
    }

    pub fn seasons_done(&self) -> i32 {
        self.stages.iter().map(|stage| stage.done).sum()
    }

    pub fn pawns(&self) -> i32 {
        self.stages.iter().map(Stage::pawns).sum()
    }

    /// The effects that are instilled together with this one, and their stage.
    pub fn stage_of(&self, place: usize) -> (Range<usize>, &Stage) {
        let own = |stage| match stage {
            &Stage { job: Job::Effects(ref places), .. } if places.contains(&place) => {
                Some((places.clone(), stage))
            }
            _ => None,
        };
        self.stages.iter().find_map(own).expect("every effect has a stage")
    }

    /// Of a charged item, shared among the effects of one season.
    pub fn charges(&self, powers: &[&Power], place: usize) -> i32 {
        let (places, stage) = self.stage_of(place);
        let (powers, works) = (&powers[places.clone()], &self.works[places]);
        let season = usize::from(works[0].gains[0] == 0);
        let total = works.iter().map(|work| work.totals[season]).min().unwrap_or(0);
        match stage.left {
            None => 0,
            Some(0) => powers[0].charges.get(),
            _ if powers.iter().all(|power| power.has_text()) => div_up(total, 5),
            _ => div_up(total - works.iter().map(|work| work.level).sum::<i32>(), 5).max(1),
        }
    }
}

impl Bench<'_> {
    pub fn plan(&self, powers: &[&Power]) -> Plan {
        let (mut works, mut instilling) = (Vec::new(), Vec::new());
        while works.len() < powers.len() {
            instilling.push(self.quiet().next_stage(powers, &mut works));
        }
        let runes = self.device.elder_runes().count() as i32;
        let filled = runes + works.iter().map(|work| self.pawns_filled_by(work.level)).sum::<i32>();
        let (mut stages, mut capacity) = (self.preparation(), self.natural_capacity());
        capacity.modify(self.device.reforged.get(), "Reforged").cite(cite::REFORGING);
        if self.device.kind == ItemKind::Talisman {
            stages.extend(self.further_openings(&mut capacity, filled));
        }
        stages.extend(instilling);
        let (done, to_do): (Vec<_>, _) =
            stages.into_iter().partition(|stage| stage.left == Some(0));
        Plan { stages: [done, to_do].concat(), works, capacity, filled }
    }

    fn payment(&self, arts: (ArtName, Option<ArtName>), pawns: i32) -> Vis {
        Vis { arts, pawns: self.magus.pawns_spent_on(pawns) }
    }

    fn vim(&self, pawns: i32, discount: i32) -> Vis {
        self.payment((Form::Vim.into(), None), (pawns - discount).max(1))
    }

    fn preparation(&self) -> Vec<Stage> {
        let device = self.device;
        let opening = || {
            let runes = device.elder_runes().map(|art| self.payment((art, None), 1));
            let vim = self.vim(self.quiet().natural_capacity().value(), self.discount());
            [vim].into_iter().chain(runes).collect()
        };
        let mut jobs = vec![(Job::Crafting, Vec::new()); self.seasons_of_crafting() as usize];
        jobs.extend(device.kind.is_opened().then(|| (Job::Opening, opening())));
        jobs.extend((device.kind == ItemKind::Talisman).then(|| (Job::Attuning, Vec::new())));
        jobs.retain(|_| !(device.already_open && device.kind.is_opened()));
        let stage = |((job, vis), place)| {
            Stage::of_one_season(job, place < device.seasons_prepared.get(), vis)
        };
        jobs.into_iter().zip(0..).map(stage).collect()
    }

    /// The most that one season can add to a talisman, and the discount on it.
    pub fn instalment(&self) -> (i32, i32) {
        let limit = self.quiet().vis_limit().value();
        let usable =
            (1..=limit).take_while(|&pawns| self.magus.pawns_spent_on(pawns) <= limit).count();
        let discount = if self.rulings.talisman_discount { self.discount() } else { 0 };
        ((usable as i32).max(1) + discount, discount)
    }

    /// Those that are done, and the fewest more that make room for what is `filled`.
    fn further_openings(&self, capacity: &mut Total, filled: i32) -> Vec<Stage> {
        let (most, discount) = self.instalment();
        let opening = |pawns, is_done| {
            Stage::of_one_season(
                Job::FurtherOpening(pawns),
                is_done,
                vec![self.vim(pawns, discount)],
            )
        };
        let done = self.device.openings.iter().map(|pawns| pawns.get());
        let mut stages: Vec<_> = done.clone().map(|pawns| opening(pawns, true)).collect();
        let maximum = self.quiet().talisman_maximum().value() + self.device.reforged.get();
        let opened: i32 = done.sum();
        let wanted = (filled.min(maximum) - capacity.value() - opened).max(0);
        stages.extend(
            (0..wanted)
                .step_by(most as usize)
                .map(|so_far| opening((wanted - so_far).min(most), false)),
        );
        capacity
            .modify(opened + wanted, "Opened further")
            .why("as its effects need")
            .ruled(discount > 0)
            .cite(cite::TALISMAN);
        stages
    }

    pub fn work(
        &self,
        power: &Power,
        earlier: i32,
        (next_season, is_lost): (Circumstances, bool),
    ) -> Work {
        let level = self.modified_level(power).value();
        let usual = self.lab_total(power, earlier, Circumstances::default()).value();
        let is_usual = next_season == Circumstances::default();
        let next =
            if is_usual { usual } else { self.lab_total(power, earlier, next_season).value() };
        let gains = [
            if is_lost { 0 } else { self.gain(power, level, next) },
            self.gain(power, level, usual),
        ];
        Work {
            level,
            earlier,
            next_season,
            totals: [next, usual],
            gains,
            is_next_season_lost: is_lost,
        }
    }

    /// Whether the lowest of their Lab Totals instills them all in one season.
    pub fn fit_one_season(&self, group: &[(&Power, Work)]) -> bool {
        let needed =
            group.iter().map(|(power, work)| self.total_needed(power, work.level, work.level, 1));
        let is_alike = |power: &Power| power.arts() == group[0].0.arts() && !power.is_begun();
        let needed: i32 = needed.sum();
        group.iter().all(|(power, work)| {
            is_alike(power) && !work.is_next_season_lost && work.totals[0] >= needed
        })
    }

    /// For the next effect that has no `works` yet, with any that share its season.
    fn next_stage(&self, powers: &[&Power], works: &mut Vec<Work>) -> Stage {
        let start = works.len();
        let (first, season) = (powers[start], self.circumstances(powers[start]));
        let is_in_item =
            |&(place, other): &(usize, &&Power)| place < start || other.finished && !first.finished;
        let earlier = powers
            .iter()
            .enumerate()
            .filter(is_in_item)
            .filter(|(_, it)| it.shares_an_art_with(first));
        let earlier =
            if self.device.kind == ItemKind::Charged { 0 } else { earlier.count() as i32 };
        let mut group = vec![(first, self.work(first, earlier, season))];
        for &power in powers[start + 1..].iter().take_while(|power| power.shares_season) {
            group.push((power, self.work(power, earlier, season)));
            let was_shared = first.finished && power.finished;
            let fits = power.next_season == Default::default() && self.fit_one_season(&group);
            if !was_shared && !fits {
                group.pop();
                break;
            }
        }
        works.extend(group.iter().map(|(_, work)| work));
        let pay = |(power, work): &(&Power, Work)| {
            self.payment(power.vis_arts(), self.pawns_filled_by(work.level))
        };
        let was_there = first.finished && first.worked.is_empty();
        let work = group[0].1;
        Stage {
            job: Job::Effects(start..works.len()),
            done: first.worked.len() as i32,
            left: if first.finished {
                Some(0)
            } else {
                work.seasons_for(work.level - first.points())
            },
            vis: group.iter().map(pay).filter(|vis| vis.pawns > 0 && !was_there).collect(),
        }
    }

    /// One for each season that opens a talisman further or finishes an effect in it.
    pub fn attunements(&self, plan: &Plan) -> Total {
        let mut attunements = Total::written("Attunements");
        let seasons = |is_it: fn(&Job) -> bool| {
            plan.stages.iter().filter(|it| is_it(&it.job) && it.left.is_some()).count() as i32
        };
        attunements.add_if(self.rulings.attuning_attunes, 1, "The season of attuning").ruled(true);
        attunements
            .modify(seasons(|job| matches!(job, Job::FurtherOpening(_))), "Further openings");
        attunements
            .add(seasons(|job| matches!(job, Job::Effects(_))), "Seasons that finish an effect")
            .cite(cite::TALISMAN);
        attunements
    }
}
