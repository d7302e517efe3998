//! The seasons of instilling effects, and how far each effect has come.

use super::{
    Circumstances, Enchanter, ItemKind, Power,
    plan::{ItemPlan, LabWork, Stage, Work},
};
use crate::{
    input::Int,
    systems::{
        core::{Bar, Duration, Target, Vis},
        laboratory::rules::experiment::SeasonOutlook,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Status {
    Finished,
    Begun,
    Planned,
    Impossible(Obstacle),
}

/// Why an effect cannot be instilled as it is designed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Obstacle {
    Ritual,
    IncompatibleArts,
    LabTotal,
    Capacity,
}

impl Enchanter<'_> {
    pub fn work(&self, power: &Power, earlier: i32, outlook: SeasonOutlook) -> Work {
        let SeasonOutlook { circumstances: next_season, is_lost } = outlook;
        let level = self.modified_level(power).value();
        let usual = self.lab_total(power, earlier, Circumstances::default()).value();
        let is_usual = next_season == Circumstances::default();
        let next =
            if is_usual { usual } else { self.lab_total(power, earlier, next_season).value() };
        Work {
            level,
            earlier,
            next_season,
            next_total: next,
            usual_total: usual,
            next_gain: if is_lost { 0 } else { self.gain(power, level, next) },
            usual_gain: self.gain(power, level, usual),
            is_next_season_lost: is_lost,
            needed_by_others: 0,
        }
    }

    /// The vis for instilling an effect of this level so many times.
    pub fn vis_for(&self, power: &Power, level: i32, times: i32) -> Vis {
        let (art, other_art) = power.vis_arts();
        let once = self.magus.pawns_spent_on(self.pawns_filled_by(level));
        Vis { art, other_art, pawns: Int::clamped(once * times) }
    }

    /// The Lab Total that instills all these effects, with any copies, in one season.
    fn needed_together(&self, group: &[(&Power, Work)]) -> i32 {
        let needed = |(power, work): &(&Power, Work)| {
            let times = (self.times_instilled(power) - power.items_made()).max(1);
            times * self.total_needed(power, work.level, work.level, 1)
        };
        group.iter().map(needed).sum()
    }

    /// Whether the lowest Lab Total of these effects instills them all in one season.
    pub fn fit_one_season(&self, group: &[(&Power, Work)]) -> bool {
        let is_alike = |power: &Power| power.arts() == group[0].0.arts() && !power.is_begun();
        let needed = self.needed_together(group);
        group.iter().all(|(power, work)| {
            is_alike(power) && !work.is_next_season_lost && work.next_total >= needed
        })
    }

    /// The Lab Total for the season that this effect is meant to share, if only that total keeps
    /// the effects apart.
    pub fn needed_to_share(&self, powers: &[&Power], plan: &ItemPlan, index: usize) -> Option<i32> {
        let first = (0..=index).rfind(|&other| !powers[other].shares_season).unwrap_or(0);
        let end = (index + 1..powers.len()).find(|&other| !powers[other].shares_season);
        let meant = first..end.unwrap_or(powers.len());
        if plan.effects_instilled_with(index) == meant {
            return None;
        }
        let group: Vec<_> = meant.map(|other| (powers[other], plan.works[other])).collect();
        let needed = self.needed_together(&group);
        let is_plain = |(power, _): &(&Power, Work)| power.next_season == Default::default();
        let with_enough = group.iter().map(|&(power, work)| {
            (power, Work { next_total: needed, usual_total: needed, ..work })
        });
        let would_fit = self.fit_one_season(&with_enough.collect::<Vec<_>>());
        (would_fit && group[1..].iter().all(is_plain)).then_some(needed)
    }

    /// How many effects share an Art with this one, and are in its item by the time it is instilled.
    fn earlier_effects(&self, powers: &[&Power], index: usize) -> i32 {
        if self.gives_each_effect_an_item() {
            return 0;
        }
        let power = powers[index];
        let helps = |&(other_index, other): &(usize, &&Power)| {
            (other_index < index || other.finished && !power.finished)
                && other.shares_an_art_with(power)
        };
        powers.iter().enumerate().filter(helps).count() as i32
    }

    /// The effect at `start`, and the effects after it that share its season.
    fn group_from<'a>(&self, powers: &[&'a Power], start: usize) -> Vec<(&'a Power, Work)> {
        let first = powers[start];
        let outlook = self.outlook(first);
        let earlier = self.earlier_effects(powers, start);
        let mut group = vec![(first, self.work(first, earlier, outlook))];
        for &power in powers[start + 1..].iter().take_while(|power| power.shares_season) {
            group.push((power, self.work(power, earlier, outlook)));
            let was_shared = first.finished && power.finished;
            let fits = power.next_season == Default::default() && self.fit_one_season(&group);
            if !was_shared && !fits {
                group.pop();
                break;
            }
        }
        let needed = self.needed_together(&group);
        for (power, work) in &mut group {
            work.needed_by_others = needed - self.total_needed(power, work.level, work.level, 1);
        }
        group
    }

    /// Plans the first effect that is not yet in `works`, with any that share its season.
    pub(super) fn next_stages(&self, powers: &[&Power], works: &mut Vec<Work>) -> Vec<Stage> {
        let start = works.len();
        let group = self.group_from(powers, start);
        works.extend(group.iter().map(|(_, work)| work));
        let (first, work) = group[0];
        let has_copies = if first.finished {
            first.items_made() > 1
        } else {
            self.times_instilled(first) > 1 || first.items_made() > 0
        };
        if self.device.kind == ItemKind::Lesser && has_copies && group.len() == 1 {
            return self.seasons_of_copies(first, start, work);
        }
        let pay = |(power, work): &(&Power, Work)| {
            self.vis_for(power, work.level, self.times_instilled(power))
        };
        let was_there = first.came_with_item();
        vec![Stage {
            job: LabWork::Effects(start..works.len()),
            done: first.worked.len() as i32,
            left: if first.finished {
                Some(0)
            } else {
                work.seasons_for(work.level - first.points())
            },
            vis: group.iter().map(pay).filter(|vis| vis.pawns.get() > 0 && !was_there).collect(),
            items: 0,
        }]
    }

    /// A finished effect counts as finished even against the rules, because the storyguide allowed it.
    pub fn status(&self, powers: &[&Power], plan: &ItemPlan, index: usize) -> Status {
        let power = powers[index];
        let effect = &power.effect;
        let is_ritual = power.major_effect
            || effect.proviso.bar == Some(Bar::Ritual)
            || power.duration() == Duration::Year
            || effect.target == Target::Boundary;
        match plan.seasons_of(index) {
            Some(0) => Status::Finished,
            _ if is_ritual => Status::Impossible(Obstacle::Ritual),
            _ if self.magus.incompatible_pair(effect).is_some() => {
                Status::Impossible(Obstacle::IncompatibleArts)
            }
            None => Status::Impossible(Obstacle::LabTotal),
            _ if !self.has_room_for(powers, plan, index) => Status::Impossible(Obstacle::Capacity),
            _ if power.is_begun() => Status::Begun,
            _ => Status::Planned,
        }
    }

    /// Whether the effect fits, after the effects that come before it and those that are begun.
    fn has_room_for(&self, powers: &[&Power], plan: &ItemPlan, index: usize) -> bool {
        if self.device.kind == ItemKind::Charged {
            return true;
        }
        let in_item = self.indexes_in_item(powers, index);
        let so_far = in_item.filter(|&other| other <= index || powers[other].is_begun());
        let filled = self.pawns_filling(so_far.map(|other| plan.works[other].level));
        filled <= self.capacity_for(powers[index], plan)
    }

    /// The capacity of the item that holds this effect.
    pub fn capacity_for(&self, power: &Power, plan: &ItemPlan) -> i32 {
        if self.gives_each_effect_an_item() {
            self.without_working().capacity_of(&self.body_of(power)).value()
                + self.device.reforged.get()
        } else {
            plan.capacity.value()
        }
    }
}
