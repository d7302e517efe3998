//! Edits that are more than a field: the list of effects, recording seasons, and taking advice.

#[cfg(test)]
mod card_tests;
mod cards;
mod correcting;
mod recording;
#[cfg(test)]
mod tests;

use super::{
    advice::{Change, NewSetup},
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
    systems::core::design_line::Design,
};

impl Document {
    pub(crate) fn add_effect(&mut self) -> Result<(), Refusal> {
        let mut another = Power::default();
        let enchanter = self.enchantment.enchanter(&self.magus, &self.rulings);
        // Without a name of its own, the new item's card would show the first item's name.
        if enchanter.gives_each_effect_an_item() && !enchanter.device.made.name.get().is_empty() {
            another.own_item.name = Text::clipped(enchanter.device.shape.or("Another item"));
        }
        let work = &mut self.enchantment;
        let last = &work.power_mut().effect;
        another.effect.technique = last.technique;
        another.effect.form = last.form;
        work.effects.push(another)?;
        work.in_hand = Int::clamped(work.effects.len() as i32 - 1);
        Ok(())
    }

    /// Gives the shown effect a pasted design. Returns what to tell the player.
    pub(crate) fn paste_effect(&mut self, design: &Design) -> Result<String, Refusal> {
        let power = self.enchantment.power_mut();
        power.major_effect = design.is_ritual || power.major_effect && design.base.is_none();
        Ok(design.apply_to(&mut power.effect))
    }

    /// Adds another lesser or charged item, made in the same season as the last.
    pub(crate) fn add_item_to_season(&mut self) -> Result<(), Refusal> {
        self.add_effect()?;
        self.enchantment.power_mut().shares_season = true;
        Ok(())
    }

    /// Removes the shown effect, and returns its name.
    pub(crate) fn remove_effect(&mut self) -> Result<String, Refusal> {
        let power = self.enchantment.power();
        if !power.worked.is_empty() {
            return Err(Refusal(format!(
                "Seasons have been spent on “{}”. Untick those seasons under Plan before you remove the effect.",
                power.display_name()
            )));
        }
        let index = self.enchantment.shown_index();
        let work = &mut self.enchantment;
        let removed = work.effects.remove(index).unwrap_or_default();
        // If the removed effect began a shared season, the next effect begins that season instead.
        if let Some(next) = work.effects.get_mut(index) {
            next.shares_season &= removed.shares_season;
        }
        work.in_hand = Int::clamped(index.saturating_sub(1) as i32);
        Ok(removed.display_name().into())
    }

    pub(crate) fn move_effect_earlier(&mut self) {
        let index = self.enchantment.shown_index();
        let work = &mut self.enchantment;
        if index > 0 {
            work.effects.swap(index - 1, index);
            work.in_hand = Int::clamped(index as i32 - 1);
        }
    }

    /// Applies a piece of advice, replacing any change that was being tried.
    pub(crate) fn take_advice(&mut self, change: &Change, what: &str) -> Result<(), Refusal> {
        self.begin_trial()?;
        let real = self.clone();
        let work = &mut self.enchantment;
        match change {
            Change::Setup(setup) => {
                let NewSetup { magus, laboratory, device, power, is_trial } = (**setup).clone();
                self.magus = magus;
                work.laboratory = laboratory;
                work.device = device;
                if is_trial {
                    self.mark_as_tried(&real, Text::clipped(what));
                } else {
                    *work.power_mut() = power;
                }
            }
            Change::Order(order) if order.entries.len() == work.effects.len() => {
                let shown = order.entries.iter().position(|it| it.index == work.shown_index());
                work.effects = List::clipped(order.arrange(&real.enchantment.powers()));
                work.in_hand = Int::clamped(shown.unwrap_or(0) as i32);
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
        let pawns = self.pawns_reforged().unwrap_or(0);
        let work = &mut self.enchantment;
        work.device.reforged = Int::clamped(work.device.reforged.get() + pawns);
        work.reforging.faces = Faces::default();
    }
}
