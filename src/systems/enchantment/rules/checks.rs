//! Warnings about what breaks the rules. No warning stops a calculation.

use super::{
    Enchanter, Enchantment, Expiry, ItemKind, Power, Task,
    plan::{ItemPlan, LabWork},
};
use crate::{
    explain::{Warning, words::count},
    systems::{
        core::{Bar, Duration, Form, Target, Technique},
        laboratory::rules::{LabActivity, MOST_DAYS_MISSED, experiment::FAILURE},
    },
};

fn overfilled(capacity: i32, filled: i32) -> Warning {
    let room = count(capacity, "pawn");
    let text = format!(
        "The item has room for {room} of vis, and needs room for {filled}. Choose a larger size or a richer material."
    );
    Warning::new("size", text)
}

impl Enchanter<'_> {
    /// The shown effect's warnings point at its fields. Another effect's point at the list of effects.
    pub fn check(&self, enchantment: &Enchantment, plan: &ItemPlan) -> Vec<Warning> {
        let mut warnings = Vec::new();
        let powers = enchantment.entered_powers();
        for (index, power) in powers.iter().enumerate() {
            let mut own = self.check_power(power, index, plan);
            own.extend(self.check_sharing(&powers, index, plan));
            own.extend(self.check_own_item(&powers, index, plan));
            if index == enchantment.shown_index() {
                warnings.splice(..0, own);
            } else if let Some(Warning { text, .. }) = own.first() {
                warnings.push(Warning::new("effect", format!("Effect {}: {text}", index + 1)));
            }
        }
        if !enchantment.is_item_of_quality() {
            warnings.extend(self.check_device(plan));
            warnings.extend(self.check_mysteries(enchantment));
        }
        warnings.extend(self.check_item_of_quality(enchantment));
        warnings
    }

    fn check_sharing(&self, powers: &[&Power], index: usize, plan: &ItemPlan) -> Option<Warning> {
        let power = powers[index];
        let starts_season = plan.effects_instilled_with(index).start == index;
        if !power.shares_season || index == 0 || !starts_season || power.finished {
            return None;
        }
        let reason = match self.needed_to_share(powers, plan, index) {
            Some(needed) => format!("To share a season, each effect needs a Lab Total of {needed}."),
            None => {
                "To share a season, effects need the same Technique and Form, and none may be started yet. \
                Only the first may have an experiment or days missed."
                    .into()
            }
        };
        Some(Warning::new("sharing", format!("This effect takes its own season. {reason}")))
    }

    /// Checks the capacity or the charges of an item that holds only this effect.
    fn check_own_item(&self, powers: &[&Power], index: usize, plan: &ItemPlan) -> Option<Warning> {
        let power = powers[index];
        if self.device.kind == ItemKind::Charged {
            return self.check_charges(powers, index, plan);
        }
        let filled = self.pawns_filling([plan.works[index].level].into_iter());
        let capacity = self.capacity_for(power, plan);
        (self.gives_each_effect_an_item() && filled > capacity)
            .then(|| overfilled(capacity, filled))
    }

    fn check_charges(&self, powers: &[&Power], index: usize, plan: &ItemPlan) -> Option<Warning> {
        let power = powers[index];
        if plan.stage_of(index).left.is_none() || power.came_with_item() {
            return None;
        }
        let charges = plan.charges(powers, index);
        let given = count(charges, "charge");
        let items = self.items_with(power);
        let is_short = power.own_charges.is_some_and(|wanted| wanted.get() > charges);
        if plan.effects_instilled_with(index).len() > 1 && (is_short || charges == 0) {
            let text = format!(
                "That leaves {given} for this effect. Give the season's other effects fewer charges, or give this effect a season of its own."
            );
            return Some(Warning::new("charge-sharing", text));
        }
        (items > charges.max(1) && !power.finished).then(|| {
            let text = format!("{items} items cannot share {given}. Each item needs at least one.");
            Warning::new("item-copies", text)
        })
    }

    fn check_item_of_quality(&self, enchantment: &Enchantment) -> Vec<Warning> {
        let is_planned = enchantment.quality_bonus.get() > 0 && enchantment.quality_made.is_none();
        Warning::for_broken_rules(&[
            (
                is_planned && !self.magus.virtues.items_of_quality,
                "quality-bonus",
                "This needs the Mystery of Items of Quality. Tick it if the magus has it.",
            ),
            (
                is_planned && self.magus.philosophiae.get() == 0,
                "philosophiae",
                "An Item of Quality's bonus cannot exceed Philosophiae, which is 0. Enter the score.",
            ),
        ])
    }

    fn check_power(&self, power: &Power, index: usize, plan: &ItemPlan) -> Vec<Warning> {
        let effect = &power.effect;
        let next = &power.next_season;
        let work = plan.works[index];
        let base = effect.base_level.get();
        let (die, result) =
            if self.is_experiment(power) { self.experiment_result(power) } else { (None, None) };
        let falls_short = die.and(result).is_some_and(|result| result < FAILURE)
            && (work.next_total < work.level || !self.is_gradual(power) && work.next_gain == 0);
        let is_ritual = power.major_effect || effect.proviso.bar == Some(Bar::Ritual);
        let is_others_text = power.text > super::LabText::Own;
        let mut warnings = Warning::for_broken_rules(&[
            (
                is_ritual,
                "base-level",
                "This effect needs a Ritual, and an item cannot hold a Ritual. Choose another effect.",
            ),
            (
                power.duration() == Duration::Year,
                "duration",
                "Year Duration needs a Ritual, which an item cannot hold. Choose a shorter Duration.",
            ),
            (
                effect.target == Target::Boundary,
                "target",
                "Boundary Target needs a Ritual, which an item cannot hold. Choose a smaller Target.",
            ),
            (
                base > 5 && base % 5 != 0,
                "base-level",
                "A base level above 5 should be a multiple of 5. Check the guideline.",
            ),
            (
                power.maintains_concentration && power.duration() != Duration::Concentration,
                "modifications",
                "An item can maintain concentration only if the Duration is Concentration.",
            ),
            (
                power.linked_trigger && (plan.works.len() == 1 || self.gives_each_effect_an_item()),
                "modifications",
                "A linked trigger needs another effect in the item.",
            ),
            (
                power.expiry != Expiry::Permanent && !self.is_gradual(power),
                "expiry",
                "An expiry saves no time here. It helps only in an invested device or talisman, without a Laboratory Text.",
            ),
            (
                is_others_text && self.device.kind == ItemKind::Talisman,
                "lab-text",
                "A Laboratory Text for a talisman can be used only by its author.",
            ),
            (
                power.has_text() && next.experimenting,
                "lab-text",
                "A magus cannot experiment while working from a Laboratory Text, so the experiment is not counted.",
            ),
            (
                next.days_missed.get() > MOST_DAYS_MISSED,
                "days-missed",
                "Missing more than 20 days loses the whole season.",
            ),
            (
                falls_short,
                "experiment-die",
                "Even with the experiment, the Lab Total is too low. The effect is abandoned, and its vis is lost.",
            ),
        ]);
        warnings.extend(self.magus.incompatible_pair(effect).map(|(technique, form)| {
            Warning::new("form", format!("{technique} and {form} are Incompatible Arts for this magus, who cannot use them together."))
        }));
        warnings
    }

    fn check_device(&self, plan: &ItemPlan) -> Vec<Warning> {
        let device = self.device;
        let limit = self.vis_limit().value();
        let theory = self.in_lab().theory_limit();
        let capacity = plan.capacity.value();
        let components = device.components.len() as i32 + 1;
        // Nothing is known of the vis limit until the magus is entered.
        let too_costly = plan
            .stages
            .iter()
            .find(|stage| stage.pawns() > limit && stage.done == 0 && self.magus.is_entered());
        let is_overfilled = !self.gives_each_effect_an_item() && plan.filled > capacity;
        let mut warnings = Warning::for_broken_rules(&[
            (
                components > theory.max(1),
                "components",
                &format!(
                    "The item has {components} components, but Magic Theory {theory} is too low for that many. Remove some."
                ),
            ),
            (
                device.tenfolds.get() > 0,
                "tenfolds",
                "An item this large needs a larger laboratory.",
            ),
        ]);
        warnings.extend(self.in_lab().check_helpers());
        warnings.extend(self.laboratory.check_activity(LabActivity::Items, "aura"));
        warnings.splice(..0, is_overfilled.then(|| overfilled(capacity, plan.filled)));
        warnings.extend(too_costly.map(|stage| {
            let what = if stage.job == LabWork::Opening {
                "Opening the item"
            } else {
                "One season's work"
            };
            let pawns = count(stage.pawns(), "pawn");
            Warning::new(
                "magic-theory",
                format!(
                    "{what} takes {pawns} of vis, but the magus can use only {limit} in a season."
                ),
            )
        }));
        warnings
    }

    fn check_mysteries(&self, enchantment: &Enchantment) -> Vec<Warning> {
        let device = self.device;
        let virtues = &self.magus.virtues;
        let task = enchantment.reforging.task;
        let has_runes = device.elder_runes().next().is_some();
        let is_unknown = device.technique_rune == Some(Technique::Muto)
            || matches!(device.form_rune, Some(Form::Imaginem | Form::Terram));
        Warning::for_broken_rules(&[
            (is_unknown, "elder-runes", "There is no Elder Rune for Muto, Imaginem or Terram."),
            (
                has_runes && !virtues.elder_runes,
                "elder-runes",
                "This needs the Mystery of Elder Runes. Tick it under Verditius Magic if the magus has it.",
            ),
            (
                has_runes && !device.kind.is_opened(),
                "elder-runes",
                "Only an invested device or a talisman can have Elder Runes.",
            ),
            (
                task.is_some() && self.gives_each_effect_an_item() && enchantment.effects.len() > 1,
                "reforging",
                "Each effect here is in an item of its own, but the roll counts them all. Remove the effects of the other items.",
            ),
            (
                task.is_some() && !virtues.reforging,
                "reforging",
                "This needs the Mystery of Reforging. Tick it under Verditius Magic if the magus has it.",
            ),
            (
                task.is_some() && device.kind == ItemKind::Charged,
                "reforging",
                "A charged item cannot be reforged or smelted, nor repaired once spent.",
            ),
            (
                task == Some(Task::ReforgeEmpty)
                    && (!device.kind.is_opened() || device.reforged.get() != 0),
                "reforging",
                "Only an opened item can be reforged while empty, and only once.",
            ),
        ])
    }
}
