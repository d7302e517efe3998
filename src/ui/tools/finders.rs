//! The effect finder of each page that has one.

use leptos::prelude::*;

use super::finder::{Entry, Purpose, extras, finder};
use crate::{
    explain::Wording,
    form::Tool,
    systems::{
        core::Bar,
        crafts::{form::tools as crafts, rules::WondrousItem},
        enchantment::form::tools as enchantment,
    },
    ui::{app::App, widgets::all},
};

static WONDROUS: Purpose = Purpose {
    effect: |document| &document.wondrous.effect,
    effect_mut: |document| &mut document.wondrous.effect,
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

static ENCHANTMENT: Purpose = Purpose {
    effect: |document| &document.enchantment.power().effect,
    effect_mut: |document| &mut document.enchantment.power_mut().effect,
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

impl Tool for crafts::EffectFinder {
    fn draw(&self) -> AnyView {
        finder(App::get(), &WONDROUS)
    }
}

impl Tool for crafts::Extras {
    fn draw(&self) -> AnyView {
        extras(App::get(), &WONDROUS)
    }
}

impl Tool for enchantment::EffectFinder {
    fn draw(&self) -> AnyView {
        all(vec![finder(App::get(), &ENCHANTMENT), extras(App::get(), &ENCHANTMENT)])
    }
}
