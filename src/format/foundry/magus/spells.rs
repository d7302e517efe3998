//! The spells that a magus knows.

use std::collections::BTreeMap;

use super::Sheet;
use crate::{
    explain::Wording,
    format::foundry::{
        keys::{art_key, duration_key, range_key, target_key},
        layout::{Item, Valued},
        lenient::Raw,
    },
    input::{Choice, Int, List, Name},
    systems::{
        core::{Effect, Extra, experience},
        spell::rules::Spell,
    },
};

/// The option that has this key in Foundry. The error names the value that none has.
fn keyed<T: Choice>(what: &str, stored: &Valued, key: fn(T) -> &'static str) -> Result<T, String> {
    let value = stored.value.get();
    T::ALL
        .iter()
        .copied()
        .find(|&option| key(option) == value)
        .ok_or_else(|| format!("{what} “{value}”"))
}

fn requisites<T: Choice, const MAX: usize>(stored: &BTreeMap<String, Raw>) -> List<T, MAX> {
    let is_set = |&art: &T| stored.get(art_key(art)).is_some_and(|raw| raw.get() == "true");
    List::clipped(T::ALL.iter().copied().filter(is_set))
}

impl Sheet {
    pub(super) fn read_spell(&mut self, item: &Item) {
        let name = item.name.or("A spell");
        match self.design_of(item) {
            Ok(spell) => {
                // The number 0 is left for the blank spell that the page begins with.
                let number = Int::clamped(self.spells.len() as i32 + 1);
                if self.spells.push(Spell { number, ..spell }).is_err() {
                    self.inventory.left_out.add("the spells after the first 500");
                }
            }
            Err(part) => {
                self.warn(format!("{name} is left out, because Officina does not know its {part}."))
            }
        }
    }

    fn design_of(&mut self, item: &Item) -> Result<Spell, String> {
        let stored = &item.system;
        let name = item.name.or("A spell");
        let mut number = |what: &str, raw| self.number(&format!("The {what} of {name}"), raw);
        let extras = [
            ("size", &stored.target_size),
            ("complexity", &stored.complexity),
            ("requisite", &stored.enhancing_requisite),
        ];
        let extras = extras.map(|(label, raw)| Extra {
            label: Name::clipped(label),
            magnitudes: Int::clamped(number(label, raw)),
        });
        let effect = Effect {
            technique: keyed("Technique", &stored.technique, art_key)?,
            form: keyed("Form", &stored.form, art_key)?,
            technique_requisites: requisites(&stored.technique_requisites),
            form_requisites: requisites(&stored.form_requisites),
            base_level: Int::clamped(number("base level", &stored.base_level)),
            range: keyed("Range", &stored.range, range_key)?,
            duration: keyed("Duration", &stored.duration, duration_key)?,
            target: keyed("Target", &stored.target, target_key)?,
            extras: List::clipped(extras.into_iter().filter(|extra| extra.magnitudes.get() != 0)),
            ..Effect::default()
        };
        let mut spell = Spell {
            name: Name::clipped(name),
            is_known: true,
            major_effect: stored.ritual.get() == "true",
            is_general: stored.general.get() == "true",
            mastery: Int::clamped(experience::score(number("Mastery", &stored.xp))),
            effect,
            ..Spell::default()
        };
        spell.conditions.in_focus = stored.apply_focus.get() == "true";
        if spell.is_general {
            let offset = number("level", &stored.level_offset);
            spell.general_level =
                Int::clamped(spell.effect.level(Wording::Skipped).value() + offset);
        }
        Ok(spell)
    }
}
