//! A page's form is a few views. Each has its fields, and the sections of the report that name it.

use super::{Node, rulings};
use crate::{document::ruling::Ruling, report::View};

#[derive(Clone)]
pub struct Form {
    pub panels: Vec<Panel>,
    pub opens_on: View,
}

/// One view, from top to bottom.
#[derive(Clone)]
pub struct Panel {
    pub view: View,
    pub above_results: Vec<Node>,
    /// The groups that wait behind "Anything else…". One view of each page has them.
    pub rare: Option<Vec<Node>>,
    pub below_results: Vec<Node>,
}

impl View {
    pub fn with(self, above_results: Vec<Node>) -> Panel {
        Panel { view: self, above_results, rare: None, below_results: Vec::new() }
    }

    pub fn alone(self) -> Panel {
        self.with(Vec::new())
    }
}

impl Panel {
    pub fn anything_else(self, groups: Vec<Node>) -> Self {
        Self { rare: Some(groups), ..self }
    }

    pub fn then(self, below_results: Vec<Node>) -> Self {
        Self { below_results, ..self }
    }
}

impl Form {
    /// It opens on the first.
    pub fn of(panels: Vec<Panel>) -> Self {
        Self { opens_on: panels[0].view, panels }
    }

    pub fn with_rulings(mut self, rulings: &mut dyn Iterator<Item = &'static Ruling>) -> Self {
        let mut rulings = rulings.peekable();
        let rare = self.panels.iter_mut().find_map(|panel| panel.rare.as_mut());
        if let Some(rare) = rare.filter(|_| rulings.peek().is_some()) {
            rare.push(rulings::form(&mut rulings));
        }
        self
    }
}
