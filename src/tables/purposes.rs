//! What the effect finder shows and does on each page that has one.

use super::{Guidelines, Match};
use crate::{
    Document,
    explain::Wording,
    input::Refusal,
    systems::{
        core::{Bar, Effect, Form},
        crafts::rules::WondrousItem,
    },
};

/// What the effect is wanted for.
pub struct Purpose {
    pub effect: fn(&Document) -> &Effect,
    pub effect_mut: fn(&mut Document) -> &mut Effect,
    /// Takes an entry's effect, and returns what to tell the player, which may be nothing.
    pub choose: fn(&mut Document, Effect) -> Result<String, Refusal>,
    /// To browse while nothing is typed.
    pub forms: fn(&Document) -> [Option<Form>; 2],
    pub search: for<'a> fn(&'a Guidelines, &str, &Document) -> Vec<Match<'a>>,
    /// What the levels of the entries suppose.
    pub terms: fn(&Document) -> String,
    pub entry: fn(&Document, Match) -> Entry,
}

pub struct Entry {
    pub effect: Effect,
    pub small_print: String,
    pub obstacle: String,
    /// With its name.
    pub level: (i32, &'static str),
}

pub static WONDROUS: Purpose = Purpose {
    effect: |document| &document.wondrous.effect,
    effect_mut: |document| &mut document.wondrous.effect,
    choose: Document::choose_effect,
    forms: |document| [document.craftsman.first_form, document.craftsman.second_form],
    search: |table, typed, document| table.search(typed, &document.craftsman),
    terms: |document| {
        let WondrousItem { effect, uses_per_day, .. } = &document.wondrous;
        format!(
            "Craft Levels are for {}, {} and {uses_per_day} a day.",
            effect.range, effect.duration
        )
    },
    entry: |document, found| {
        let effect = found.applied_to(&document.wondrous.effect);
        let level = effect.level(Wording::Skipped).value();
        let level = document.shop(Wording::Skipped).wondrous_craft_level(&document.wondrous, level);
        Entry {
            effect,
            small_print: found.guideline.small_print(),
            obstacle: found.obstacle(&document.craftsman).unwrap_or_default(),
            level: (level.value(), "Craft Level"),
        }
    },
};

pub static ENCHANTMENT: Purpose = Purpose {
    effect: |document| &document.enchantment.power().effect,
    effect_mut: |document| &mut document.enchantment.power_mut().effect,
    choose: |document, effect| {
        document.enchantment.power_mut().effect = effect;
        Ok(String::new())
    },
    forms: |_| [None; 2],
    search: |table, typed, _| table.search_for_magus(typed),
    terms: |document| {
        let effect = &document.enchantment.power().effect;
        format!("Levels are for {}, {} and {}.", effect.range, effect.duration, effect.target)
    },
    entry: |document, found| {
        let effect = found.applied_by_magus(&document.enchantment.power().effect);
        let obstacle = match found.guideline.bar {
            Some(Bar::Ritual) => "Only a Ritual can do this, and no item can hold one.",
            Some(Bar::Target) => "It needs a Target other than Individual.",
            _ => "",
        };
        Entry {
            level: (effect.level(Wording::Skipped).value(), "level"),
            effect,
            small_print: found.guideline.caveat.get().into(),
            obstacle: obstacle.into(),
        }
    },
};
