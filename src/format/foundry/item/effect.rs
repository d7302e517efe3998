//! One finished effect, in the fields from which Foundry works out its level.

use serde::{Serialize, Serializer};

use super::paragraphs;
use crate::{
    explain::{Wording, div_up, words::Signed},
    format::foundry::keys::{art_key, duration_key, range_key, target_key},
    input::{Choice, Int, List},
    systems::{
        core::{self, UsesPerDay},
        enchantment::{
            report::Project,
            rules::{Enchanter, Expiry, ItemKind, Power},
        },
    },
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Effect {
    name: String,
    r#type: &'static str,
    receptacle_id: String,
    system: Design,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Design {
    description: String,
    technique: Valued,
    #[serde(rename = "technique-req")]
    technique_requisites: Requisites,
    form: Valued,
    #[serde(rename = "form-req")]
    form_requisites: Requisites,
    base_level: i32,
    base_effect_description: String,
    range: Valued,
    duration: Valued,
    target: Valued,
    complexity: i32,
    /// Foundry adds `level_offset` only to an effect that is marked as General.
    general: bool,
    level_offset: i32,
    /// The levels that the uses per day add, as text.
    effectfrequency: String,
    penetration: i32,
    maintain_conc: bool,
    /// Foundry adds the levels for a trigger or a restriction if its field has any text at all.
    environmental_trigger: &'static str,
    restricted_use: &'static str,
    linked_trigger: &'static str,
    expiry: &'static str,
}

#[derive(Serialize)]
struct Valued {
    value: &'static str,
}

/// Each Technique or each Form, and whether it is a requisite.
struct Requisites(Vec<(&'static str, bool)>);

impl Requisites {
    fn of<T: Choice>(arts: &[T]) -> Self {
        Self(T::ALL.iter().map(|art| (art_key(*art), arts.contains(art))).collect())
    }
}

impl Serialize for Requisites {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

fn expiry_key(expiry: Expiry) -> &'static str {
    match expiry {
        Expiry::Permanent => "0",
        Expiry::OneYear => "1",
        Expiry::SevenYears => "7",
        Expiry::SeventyYears => "70",
    }
}

/// The effect with only what Foundry has fields for. Foundry steps down the scale of levels in its
/// own way, so a negative sum of magnitudes is left to the offset.
fn simplified(effect: &core::Effect) -> core::Effect {
    let extras: i32 = effect.extras.iter().map(|extra| extra.magnitudes.get()).sum();
    core::Effect {
        extras: List::default(),
        extra_steps: Int::clamped((extras + effect.extra_steps.get()).max(0)),
        extra_levels: Int::default(),
        ..effect.clone()
    }
}

impl Effect {
    /// The offset makes Foundry arrive at the effect's modified level.
    pub fn of(project: &Project, index: usize, receptacle_id: &str) -> Self {
        let enchanter = &project.enchanter;
        let power = project.powers[index];
        let level = project.plan.works[index].level;
        let effect = simplified(&power.effect);
        let uses = if power.constant {
            UsesPerDay::Two
        } else if enchanter.device.kind == ItemKind::Charged {
            UsesPerDay::One
        } else {
            power.uses_per_day
        };
        let text_if = |applies: bool, text| if applies { text } else { "" };
        let environmental_trigger = if power.constant {
            "Sunrise and sunset, for a constant effect"
        } else {
            text_if(power.environmental_trigger, "Yes")
        };
        let triggers = [!environmental_trigger.is_empty(), power.restricted, power.linked_trigger];
        let level_in_foundry = effect.level_lasting(power.duration(), Wording::Skipped).value()
            + uses.modifier()
            + div_up(power.penetration.get(), 2)
            + 5 * i32::from(power.maintains_concentration)
            + 3 * triggers.into_iter().map(i32::from).sum::<i32>();
        let level_offset = level - level_in_foundry;
        let mut notes = notes(enchanter, power, level, level_offset);
        notes.extend(Some(project.marks_of_experiment(index)).filter(|it| !it.is_empty()));
        let system = Design {
            description: paragraphs(&notes),
            technique: Valued { value: art_key(effect.technique) },
            technique_requisites: Requisites::of(&effect.technique_requisites),
            form: Valued { value: art_key(effect.form) },
            form_requisites: Requisites::of(&effect.form_requisites),
            base_level: effect.base_level.get(),
            base_effect_description: effect.guideline.get().into(),
            range: Valued { value: range_key(effect.range) },
            duration: Valued { value: duration_key(power.duration()) },
            target: Valued { value: target_key(effect.target) },
            complexity: effect.extra_steps.get(),
            general: level_offset != 0,
            level_offset,
            effectfrequency: uses.modifier().to_string(),
            penetration: power.penetration.get(),
            maintain_conc: power.maintains_concentration,
            environmental_trigger,
            restricted_use: text_if(power.restricted, "Named users only"),
            linked_trigger: text_if(power.linked_trigger, "Yes"),
            expiry: expiry_key(if enchanter.is_gradual(power) {
                power.expiry
            } else {
                Expiry::Permanent
            }),
        };
        Self {
            name: power.display_name().into(),
            r#type: "enchantment",
            receptacle_id: receptacle_id.into(),
            system,
        }
    }
}

/// Notes on whatever Foundry has no field for.
fn notes(enchanter: &Enchanter, power: &Power, level: i32, level_offset: i32) -> Vec<String> {
    let mut notes = vec![power.effect.proviso.caveat.get().to_owned()];
    for extra in power.effect.extras.iter() {
        let magnitudes = Signed(extra.magnitudes.get());
        notes.push(format!("Magnitudes for {}: {magnitudes}.", extra.label.or("an extra")));
    }
    if power.fast_trigger {
        notes.push("It has a fast trigger.".into());
    }
    for rune in enchanter.device.elder_runes() {
        notes.push(format!("Its level includes the Elder Rune of {}.", rune.label()));
    }
    notes.push(power.other_level_note.get().into());
    if level_offset != 0 {
        notes.push(format!(
            "Its level is {level}. Foundry has no field for {} of that, so the effect is marked \
             as General with that offset.",
            Signed(level_offset)
        ));
    }
    notes.retain(|note| !note.is_empty());
    notes
}
