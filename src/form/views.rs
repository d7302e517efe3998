//! A page's form is a few views. Each has its fields, and the sections of the report that name it.

use super::{Node, rulings};
use crate::{document::ruling::Ruling, report::View};

#[derive(Clone)]
pub struct Form {
    pub panels: Vec<Panel>,
    pub opens_on: View,
    /// The views of each column in a wide window, with the inputs first. If this is empty, the
    /// views are shared out evenly.
    pub columns: &'static [&'static [View]],
}

/// One view, from top to bottom.
#[derive(Clone)]
pub struct Panel {
    pub view: View,
    pub above_results: Vec<Node>,
    /// The groups that wait behind "Other settings". One view of each page has them.
    pub rare: Option<Vec<Node>>,
    pub below_results: Vec<Node>,
    /// The title of the fold, for a panel that has no tab and is part of the view before it.
    pub fold_title: Option<&'static str>,
}

impl View {
    pub fn with(self, above_results: Vec<Node>) -> Panel {
        Panel { view: self, above_results, rare: None, below_results: Vec::new(), fold_title: None }
    }

    pub fn alone(self) -> Panel {
        self.with(Vec::new())
    }
}

impl Panel {
    pub fn other_settings(self, groups: Vec<Node>) -> Self {
        Self { rare: Some(groups), ..self }
    }

    pub fn folded_as(self, title: &'static str) -> Self {
        Self { fold_title: Some(title), ..self }
    }

    pub fn below_results(self, below_results: Vec<Node>) -> Self {
        Self { below_results, ..self }
    }
}

impl Form {
    /// A form that opens on its first panel.
    pub fn of(panels: Vec<Panel>) -> Self {
        Self { opens_on: panels[0].view, panels, columns: &[] }
    }

    pub fn in_columns(self, columns: &'static [&'static [View]]) -> Self {
        Self { columns, ..self }
    }

    /// The panels of each tab: the one that has the tab, and then any that are folded into it.
    pub fn tabs(&self) -> Vec<&[Panel]> {
        self.panels.chunk_by(|_, next| next.fold_title.is_some()).collect()
    }

    /// The tabs of each of a wide window's three columns.
    pub fn columns(&self) -> [Vec<&[Panel]>; 3] {
        let tabs = self.tabs();
        if !self.columns.is_empty() {
            let tab = |&view: &View| tabs.iter().copied().find(|tab| tab[0].view == view);
            return std::array::from_fn(|index| {
                self.columns[index].iter().filter_map(tab).collect()
            });
        }
        let home = tabs.iter().position(|tab| tab[0].rare.is_some()).unwrap_or(0);
        let (first, rest) = tabs.split_at(home + 1);
        let (second, third) = rest.split_at((rest.len() / 2).max(1).min(rest.len()));
        [first, second, third].map(<[_]>::to_vec)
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
