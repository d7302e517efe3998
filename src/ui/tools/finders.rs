//! The effect finder of each page that has one.

use leptos::prelude::*;

use super::{
    Draw,
    finder::{extras, finder},
};
use crate::{
    systems::{
        crafts::form::tools as crafts, enchantment::form::tools as enchantment,
        spell::form::SpellFinder,
    },
    tables::purposes::{ENCHANTMENT, SPELL, WONDROUS},
    ui::{app::App, widgets::all},
};

impl Draw for crafts::EffectFinder {
    fn draw(&self) -> AnyView {
        finder(App::get(), &WONDROUS)
    }
}

impl Draw for crafts::Extras {
    fn draw(&self) -> AnyView {
        extras(App::get(), &WONDROUS)
    }
}

impl Draw for enchantment::EffectFinder {
    fn draw(&self) -> AnyView {
        all(vec![finder(App::get(), &ENCHANTMENT), extras(App::get(), &ENCHANTMENT)])
    }
}

impl Draw for SpellFinder {
    fn draw(&self) -> AnyView {
        all(vec![finder(App::get(), &SPELL), extras(App::get(), &SPELL)])
    }
}
