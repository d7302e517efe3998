//! The seasons that an item takes, and the vis of each.

use std::ops::Range;

use super::{Circumstances, Enchanter, ItemKind, Power, cite};
use crate::{
    explain::{Total, div_up},
    systems::core::{ArtName, Vis},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LabWork {
    Crafting,
    Opening,
    Attuning,
    /// Opening a talisman further, by this many pawns.
    FurtherOpening(i32),
    /// Instilling the effects at these indexes. Several effects in one range share one season.
    Effects(Range<usize>),
    /// Making an Item of Quality.
    Quality,
}

/// A run of seasons at one job.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stage {
    pub job: LabWork,
    pub done: i32,
    /// The seasons still to spend, or `None` if the job can never be finished.
    pub left: Option<i32>,
    /// The vis that is paid in the stage's first season.
    pub vis: Vec<Vis>,
    /// The copies made, if the stage is a season of making copies of one lesser item.
    pub items: i32,
}

/// One effect's level, with the Lab Totals and points that the magus brings to it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Work {
    pub level: i32,
    pub earlier: i32,
    pub next_season: Circumstances,
    /// The Lab Total of the effect's next season, with any experiment or days missed.
    pub next_total: i32,
    /// The Lab Total of each season after the next.
    pub usual_total: i32,
    /// The points that the next season brings.
    pub next_gain: i32,
    /// The points that each season after the next brings.
    pub usual_gain: i32,
    pub is_next_season_lost: bool,
    /// The part of one season's Lab Total that the effect's copies, and the effects that share its
    /// season, would take.
    pub needed_by_others: i32,
}

#[derive(Clone, Debug)]
pub(crate) struct ItemPlan {
    /// The stages, with the finished ones first.
    pub stages: Vec<Stage>,
    /// The work on each effect, in the order of the effects.
    pub works: Vec<Work>,
    /// The capacity of one item, even if each effect has its own. `filled` is for the same item.
    pub capacity: Total,
    pub filled: i32,
}

impl Stage {
    pub(super) fn of_one_season(job: LabWork, is_done: bool, vis: Vec<Vis>) -> Self {
        Self { job, done: is_done.into(), left: Some((!is_done).into()), vis, items: 0 }
    }

    /// Leaves the stage with no season to come, and no vis to pay.
    pub fn call_off(&mut self) {
        self.left = Some(0);
        self.vis.clear();
    }

    pub fn pawns(&self) -> i32 {
        Vis::sum(&self.vis)
    }
}

impl Work {
    pub fn seasons_for(&self, points: i32) -> Option<i32> {
        match (points.max(1) - self.next_gain, self.usual_gain) {
            (..=0, _) => Some(1),
            (_, 0) => None,
            (left, gain) => Some(1 + div_up(left, gain)),
        }
    }
}

impl ItemPlan {
    pub fn seasons_left(&self) -> Option<i32> {
        self.stages.iter().map(|stage| stage.left).sum()
    }

    pub fn pawns(&self) -> i32 {
        self.stages.iter().map(Stage::pawns).sum()
    }

    fn stages_of(&self, index: usize) -> impl Iterator<Item = (&Range<usize>, &Stage)> {
        self.stages.iter().filter_map(move |stage| match &stage.job {
            LabWork::Effects(indexes) if indexes.contains(&index) => Some((indexes, stage)),
            _ => None,
        })
    }

    /// The indexes of the effects that share this effect's season, itself included.
    pub fn effects_instilled_with(&self, index: usize) -> Range<usize> {
        self.current_stage(index).0.clone()
    }

    pub fn stage_of(&self, index: usize) -> &Stage {
        self.current_stage(index).1
    }

    /// Copies can take several stages. A stage that never ends is chosen first, then the next to do.
    fn current_stage(&self, index: usize) -> (&Range<usize>, &Stage) {
        self.stages_of(index)
            .min_by_key(|(_, stage)| (stage.left.is_some(), stage.left == Some(0)))
            .expect("every effect has a stage")
    }

    /// The seasons still to spend on this effect, or `None` if it can never be finished.
    pub fn seasons_of(&self, index: usize) -> Option<i32> {
        self.stages_of(index).map(|(_, stage)| stage.left).sum()
    }

    /// The vis of this effect's costliest season.
    pub fn most_pawns_for(&self, index: usize) -> i32 {
        self.stages_of(index).map(|(_, stage)| stage.pawns()).max().unwrap_or(0)
    }
}

impl Enchanter<'_> {
    pub fn plan(&self, powers: &[&Power]) -> ItemPlan {
        self.plan_showing(powers, 0)
    }

    /// The plan, with the capacity of the item that holds the effect at `index`.
    pub fn plan_showing(&self, powers: &[&Power], index: usize) -> ItemPlan {
        let mut works = Vec::new();
        let mut instilling = Vec::new();
        while works.len() < powers.len() {
            instilling.extend(self.without_working().next_stages(powers, &mut works));
        }
        let in_item = &works[self.indexes_in_item(powers, index)];
        let filled = self.pawns_filling(in_item.iter().map(|work| work.level));
        let mut capacity = match powers.get(index) {
            Some(power) => self.capacity_of(&self.body_of(power)),
            None => self.natural_capacity(),
        };
        capacity.add_unless_zero(self.device.reforged.get(), "Reforged").cite(cite::REFORGING);
        let mut stages = self.preparation();
        if self.device.kind == ItemKind::Talisman {
            stages.extend(self.further_openings(&mut capacity, filled));
        }
        stages.extend(instilling);
        let (done, to_do): (Vec<_>, _) =
            stages.into_iter().partition(|stage| stage.left == Some(0));
        ItemPlan { stages: [done, to_do].concat(), works, capacity, filled }
    }

    pub(super) fn payment(&self, art: ArtName, pawns: i32) -> Vis {
        Vis::of(art, self.magus.pawns_spent_on(pawns))
    }

    pub(super) fn vim(&self, pawns: i32, discount: i32) -> Vis {
        self.payment(ArtName::Vim, (pawns - discount).max(1))
    }

    pub fn opening_vis(&self) -> Vec<Vis> {
        let runes = self.device.elder_runes().map(|art| self.payment(art, 1));
        let vim = self.vim(self.without_working().natural_capacity().value(), self.discount());
        [vim].into_iter().chain(runes).collect()
    }

    fn preparation(&self) -> Vec<Stage> {
        let device = self.device;
        let mut jobs = vec![(LabWork::Crafting, Vec::new()); self.seasons_of_crafting() as usize];
        jobs.extend(device.kind.is_opened().then(|| (LabWork::Opening, self.opening_vis())));
        jobs.extend((device.kind == ItemKind::Talisman).then(|| (LabWork::Attuning, Vec::new())));
        jobs.retain(|_| !(device.already_open && device.kind.is_opened()));
        let mut spent = device.preparation.to_vec();
        if spent.is_empty() {
            let first = jobs.iter().take(device.seasons_prepared.get() as usize);
            spent = first.map(|(job, _)| job.kind()).collect();
        }
        let stage = |(job, vis): (LabWork, _)| {
            let index = spent.iter().position(|&kind| kind == job.kind());
            Stage::of_one_season(job, index.map(|index| spent.remove(index)).is_some(), vis)
        };
        jobs.into_iter().map(stage).collect()
    }

    /// The most capacity that one season can add to a talisman.
    pub fn largest_further_opening(&self) -> i32 {
        let limit = self.without_working().vis_limit().value();
        let usable =
            (1..=limit).take_while(|&pawns| self.magus.pawns_spent_on(pawns) <= limit).count();
        (usable as i32).max(1) + self.further_opening_discount()
    }

    fn further_opening_discount(&self) -> i32 {
        if self.rulings.talisman_discount { self.discount() } else { 0 }
    }

    /// A talisman's finished further openings, and the fewest more that make room for `filled` pawns.
    fn further_openings(&self, capacity: &mut Total, filled: i32) -> Vec<Stage> {
        let most = self.largest_further_opening();
        let discount = self.further_opening_discount();
        let opening = |pawns, is_done| {
            Stage::of_one_season(
                LabWork::FurtherOpening(pawns),
                is_done,
                vec![self.vim(pawns, discount)],
            )
        };
        let done = self.device.openings.iter().map(|pawns| pawns.get());
        let mut stages: Vec<_> = done.clone().map(|pawns| opening(pawns, true)).collect();
        let maximum =
            self.without_working().talisman_maximum().value() + self.device.reforged.get();
        let opened: i32 = done.sum();
        let wanted = (filled.min(maximum) - capacity.value() - opened).max(0);
        stages.extend(
            (0..wanted)
                .step_by(most as usize)
                .map(|so_far| opening((wanted - so_far).min(most), false)),
        );
        capacity
            .add_unless_zero(opened + wanted, "Opened further")
            .why("as its effects need")
            .changed_by_ruling(discount > 0)
            .cite(cite::TALISMAN);
        stages
    }

    /// A talisman gains an attunement for each season that opens it further or finishes an effect.
    pub fn attunements(&self, plan: &ItemPlan) -> Total {
        let mut attunements = Total::written("Attunements");
        let seasons = |is_counted: fn(&LabWork) -> bool| {
            plan.stages.iter().filter(|it| is_counted(&it.job) && it.left.is_some()).count() as i32
        };
        attunements
            .add_if(self.rulings.attuning_attunes, 1, "The season of attuning")
            .changed_by_ruling(true);
        attunements.add_unless_zero(
            seasons(|job| matches!(job, LabWork::FurtherOpening(_))),
            "Further openings",
        );
        attunements
            .add(seasons(|job| matches!(job, LabWork::Effects(_))), "Seasons that finish an effect")
            .cite(cite::TALISMAN);
        attunements
    }
}
