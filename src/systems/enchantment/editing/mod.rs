//! Edits that are more than a field: the list of effects, ticking seasons off, and taking advice.

#[cfg(test)]
mod card_tests;
mod cards;
#[cfg(test)]
mod tests;

use super::{
    advice::Change,
    report::Project,
    rules::{
        ItemKind, Power, Stint, Task,
        experiment::RESULTS,
        plan::{Job, Stage},
        reforging::{FAR_SHORT, SUCCESS},
    },
};
use crate::{
    Document,
    dice::Faces,
    explain::Wording,
    input::{Int, List, Refusal, Text},
};

impl Document {
    pub(crate) fn add_effect(&mut self) -> Result<(), Refusal> {
        let mut another = Power::default();
        let bench = self.enchantment.bench(&self.magus, &self.rulings);
        // The first item's name would otherwise head the card of this one too.
        if bench.gives_each_effect_an_item() && !bench.device.made.name.get().is_empty() {
            another.own_item.name = Text::clipped(bench.device.shape.or("Another item"));
        }
        let work = &mut self.enchantment;
        let last = &work.power_mut().effect;
        (another.effect.technique, another.effect.form) = (last.technique, last.form);
        work.effects.push(another)?;
        work.in_hand = Int::clamped(work.effects.len() as i32 - 1);
        Ok(())
    }

    /// Another lesser or charged item, made in the season of the last one.
    pub(crate) fn add_item_to_season(&mut self) -> Result<(), Refusal> {
        self.add_effect()?;
        self.enchantment.power_mut().shares_season = true;
        Ok(())
    }

    /// Returns what it was called.
    pub(crate) fn remove_effect(&mut self) -> String {
        let (place, work) = (self.enchantment.place_in_hand(), &mut self.enchantment);
        let removed = work.effects.remove(place).unwrap_or_default();
        // The season that it led is not that of the effect before it.
        work.effects
            .get_mut(place)
            .into_iter()
            .for_each(|next| next.shares_season &= removed.shares_season);
        work.in_hand = Int::clamped(place.saturating_sub(1) as i32);
        removed.called().into()
    }

    pub(crate) fn move_effect_earlier(&mut self) {
        let (place, work) = (self.enchantment.place_in_hand(), &mut self.enchantment);
        if place > 0 {
            work.effects.swap(place - 1, place);
            work.in_hand = Int::clamped(place as i32 - 1);
        }
    }

    /// Seasons are worked in order, so a tick takes the earlier ones with it, and taking one back
    /// takes back the later ones.
    pub(crate) fn set_season_done(&mut self, index: usize, is_done: bool) -> Result<(), Refusal> {
        self.tick_until(index as i32 + i32::from(is_done))
    }

    /// Ticks seasons off, or takes them back, until so many are done.
    pub(crate) fn tick_until(&mut self, seasons: i32) -> Result<(), Refusal> {
        let done = Project::of(self).plan.seasons_done();
        (seasons..done).for_each(|_| self.untick());
        (done..seasons).try_for_each(|_| self.tick())
    }

    /// What it gained is kept, so that a later change to the magus leaves the past alone.
    fn tick(&mut self) -> Result<(), Refusal> {
        if self.trial.is_open() {
            return Err(Refusal("Keep the trial or put it back first.".into()));
        }
        let project = Project::of(self);
        let Some(stage) = project.plan.stages.iter().find(|stage| stage.left != Some(0)).cloned()
        else {
            return Ok(());
        };
        let places = match stage.job {
            Job::Effects(places) => places,
            Job::Quality => return self.finish_item_of_quality(),
            Job::FurtherOpening(pawns) => {
                return self.enchantment.device.openings.push(Int::clamped(pawns));
            }
            _ => {
                let prepared = &mut self.enchantment.device.seasons_prepared;
                *prepared = Int::clamped(prepared.get() + 1);
                return Ok(());
            }
        };
        let first = project.powers[places.start];
        let charges =
            project.plan.season_charges(&project.powers, places.start, Wording::Skipped).value();
        let result = match project.bench.experiment_result(first) {
            _ if !project.bench.is_experiment(first) => "",
            (Some(_), Some(result)) => RESULTS[result],
            _ => {
                return Err(Refusal(format!(
                    "“{}” is an experiment. Enter its dice under Risk first.",
                    first.called()
                )));
            }
        };
        let kind = project.bench.device.kind;
        let is_charged = kind == ItemKind::Charged;
        let finishes = project.plan.seasons_of(places.start) == Some(1);
        let stint = |place: usize| {
            let items = match stage.items {
                0 if finishes && kind == ItemKind::Lesser => {
                    project.bench.times_instilled(project.powers[place])
                }
                items => items,
            };
            let work = project.plan.works[place];
            Stint {
                points: Int::clamped(work.gains[0]),
                result: Text::clipped(result),
                items: Int::clamped(items),
            }
        };
        let stints: Vec<_> = places.clone().map(stint).collect();
        for (place, stint) in places.clone().zip(stints) {
            let power = &mut self.enchantment.effects[place];
            power.worked.push(stint)?;
            power.shares_season = place > places.start;
            power.next_season = Default::default();
            power.finished = finishes;
            power.charges = Int::clamped(if power.finished && is_charged { charges } else { 0 });
        }
        Ok(())
    }

    fn finish_item_of_quality(&mut self) -> Result<(), Refusal> {
        let bonus = Project::of(self).bench.item_of_quality(&self.enchantment).value();
        if bonus == 0 {
            return Err(Refusal(
                "Enter the item's bonus and the magus's Philosophiae first.".into(),
            ));
        }
        self.enchantment.quality_made = Some(Int::clamped(bonus));
        Ok(())
    }

    fn untick(&mut self) {
        let plan = Project::of(self).plan;
        let work = &mut self.enchantment;
        match plan.stages.into_iter().rfind(|stage| stage.done > 0).map(|stage| stage.job) {
            Some(Job::Effects(places)) => {
                for power in &mut work.effects[places] {
                    power.worked.remove(power.worked.len().saturating_sub(1));
                    (power.finished, power.charges) = Default::default();
                }
            }
            Some(Job::Quality) => work.quality_made = None,
            Some(Job::FurtherOpening(_)) => {
                _ = work.device.openings.remove(work.device.openings.len() - 1)
            }
            _ => {
                let is_prepared = |stage: &&Stage| {
                    matches!(stage.job, Job::Crafting | Job::Opening | Job::Attuning)
                        && stage.done > 0
                };
                let prepared = Project::of(self).plan.stages.iter().filter(is_prepared).count();
                self.enchantment.device.seasons_prepared = Int::clamped(prepared as i32 - 1);
            }
        }
    }

    /// In place of any that was being tried.
    pub(crate) fn take_advice(&mut self, change: &Change, what: &str) {
        self.put_back();
        let (real, work) = (self.clone(), &mut self.enchantment);
        match change {
            Change::Setup(setup, is_trial) => {
                let (magus, laboratory, device, power) = (**setup).clone();
                (self.magus, work.laboratory, work.device) = (magus, laboratory, device);
                if *is_trial {
                    self.mark_as_tried(&real, Text::clipped(what));
                } else {
                    *work.power_mut() = power;
                }
            }
            Change::Order(order) if order.places.len() == work.effects.len() => {
                let in_hand = order.places.iter().position(|it| it.0 == work.place_in_hand());
                work.effects = List::clipped(order.arrange(&real.enchantment.powers()));
                work.in_hand = Int::clamped(in_hand.unwrap_or(0) as i32);
            }
            Change::Order(_) => {}
        }
    }

    /// The pawns that the dice of a reforging add or take away, if they do either.
    pub(crate) fn pawns_reforged(&self) -> Option<i32> {
        let reforging = &self.enchantment.reforging;
        let attempt = Project::of(self).attempt(reforging)?;
        match (attempt.task, attempt.roll().read(&reforging.faces).index()?) {
            (Task::Reforge | Task::ReforgeEmpty, SUCCESS) => Some(self.magus.philosophiae.get()),
            (Task::ReforgeEmpty, FAR_SHORT) => Some(-self.magus.philosophiae.get()),
            _ => None,
        }
    }

    pub(crate) fn take_reforging(&mut self) {
        let (pawns, work) = (self.pawns_reforged().unwrap_or(0), &mut self.enchantment);
        work.device.reforged = Int::clamped(work.device.reforged.get() + pawns);
        work.reforging.faces = Faces::default();
    }
}
