//! The effect finder of each page that has one.

use leptos::prelude::*;

use super::finder::{extras, finder};
use crate::{
    form::Tool,
    systems::{crafts::form::tools as crafts, enchantment::form::tools as enchantment},
    tables::purposes::{ENCHANTMENT, WONDROUS},
    ui::{app::App, widgets::all},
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
