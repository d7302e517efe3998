//! The code that arrives after the frame. The frame calls it through [`Code`] alone, because whatever
//! it calls directly is downloaded with it.

use std::{any::Any, pin::Pin};

use leptos::prelude::AnyView;

use super::App;
use crate::{Page, Preset, form::Form, input::Choice, systems::system::Calculator};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// All that it takes to type on this page and see the results.
    Page(Page),
    Presets,
    /// Every other part, and all that is in none.
    Rest,
}

/// Draws a tool of one type, and gives `None` for any other.
pub type ToolView = fn(&dyn Any) -> Option<AnyView>;

#[derive(Clone, Copy)]
pub enum PageCode {
    /// With the views of the tools that stand among its first fields.
    Calculator(Calculator, &'static [ToolView]),
    Other(fn(App) -> Vec<AnyView>),
}

pub struct Rest {
    pub start: fn(App),
    pub share: fn(App) -> AnyView,
    pub standing: fn(App) -> AnyView,
    pub dock: fn(App) -> AnyView,
    pub menu: fn(App) -> AnyView,
    pub search: fn(App) -> AnyView,
    pub reminder: fn(App) -> AnyView,
    pub saga_questions: fn(App) -> AnyView,
    pub import: fn(App) -> AnyView,
    pub find_field: fn(App, Form) -> AnyView,
    pub tools: &'static [ToolView],
}

#[derive(Clone, Copy, Default)]
pub struct Code {
    pages: [Option<PageCode>; Page::ALL.len()],
    pub find_preset: Option<fn(&str) -> Option<Preset>>,
    pub rest: Option<&'static Rest>,
}

/// Adds a part's functions to the code that is here.
pub type Fill = fn(&mut Code);

/// Downloads a part, and gives `None` if that fails.
pub type Download = fn(Part) -> Pin<Box<dyn Future<Output = Option<Fill>>>>;

impl Code {
    pub fn page(&self, page: Page) -> Option<PageCode> {
        self.pages[page.index()]
    }

    pub fn add_page(&mut self, page: Page, code: PageCode) {
        self.pages[page.index()] = Some(code);
    }

    pub fn has(&self, part: Part) -> bool {
        match part {
            Part::Page(page) => self.page(page).is_some(),
            Part::Presets => self.find_preset.is_some(),
            Part::Rest => self.rest.is_some(),
        }
    }
}
