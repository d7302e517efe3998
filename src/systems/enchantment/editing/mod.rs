//! Edits that are more than a field: the list of effects, recording seasons, and taking advice.

#[cfg(test)]
mod card_tests;
mod cards;
mod correcting;
mod recording;
#[cfg(test)]
mod tests;

use super::{
    advice::Change,
    report::Project,
    rules::{
        Power, Task,
        reforging::{FAR_SHORT, SUCCESS},
    },
};
use crate::{
    Document,
    dice::Faces,
    input::{Int, List, Refusal, Text},
};

impl Document {
    pub(crate) fn add_effect(&mut self) -> Result<(), Refusal> {
        let mut another = Power::default();
        let enchanter = self.enchantment.enchanter(&self.magus, &self.rulings);
        // The first item's name would otherwise head the card of this one too.
        if enchanter.gives_each_effect_an_item() && !enchanter.device.made.name.get().is_empty() {
            another.own_item.name = Text::clipped(enchanter.device.shape.or("Another item"));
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
    pub(crate) fn remove_effect(&mut self) -> Result<String, Refusal> {
        let power = self.enchantment.power();
        if !power.worked.is_empty() {
            return Err(Refusal(format!(
                "Seasons have been spent on “{}”. Untick those seasons under Plan before you remove the effect.",
                power.display_name()
            )));
        }
        let (index, work) = (self.enchantment.shown_index(), &mut self.enchantment);
        let removed = work.effects.remove(index).unwrap_or_default();
        // The season that it led is not that of the effect before it.
        work.effects
            .get_mut(index)
            .into_iter()
            .for_each(|next| next.shares_season &= removed.shares_season);
        work.in_hand = Int::clamped(index.saturating_sub(1) as i32);
        Ok(removed.display_name().into())
    }

    pub(crate) fn move_effect_earlier(&mut self) {
        let (index, work) = (self.enchantment.shown_index(), &mut self.enchantment);
        if index > 0 {
            work.effects.swap(index - 1, index);
            work.in_hand = Int::clamped(index as i32 - 1);
        }
    }

    /// In place of any that was being tried.
    pub(crate) fn take_advice(&mut self, change: &Change, what: &str) -> Result<(), Refusal> {
        self.begin_trial()?;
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
                let in_hand = order.places.iter().position(|it| it.0 == work.shown_index());
                work.effects = List::clipped(order.arrange(&real.enchantment.powers()));
                work.in_hand = Int::clamped(in_hand.unwrap_or(0) as i32);
            }
            Change::Order(_) => {}
        }
        Ok(())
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
