//! A page that tests fill in through its form, as a player would.

use serde_json::Value;

use super::all::system;
use crate::{
    Document, Page,
    form::{Field, Kind, summary::visit},
    report::Report,
};

pub(super) struct Sheet {
    page: Page,
    pub document: Document,
}

impl Sheet {
    pub fn new(page: Page, stored: Value) -> Self {
        Self { page, document: serde_json::from_value(stored).unwrap() }
    }

    /// The last thing on the page that `pick` accepts, which in a list is the newest row's.
    fn find<T>(&self, pick: impl Fn(&Kind) -> Option<T>) -> Option<T> {
        let mut found = None;
        for panel in (system(self.page).unwrap().form)(&self.document).panels {
            let nodes = [panel.above_results, panel.rare.unwrap_or_default(), panel.below_results];
            visit(&nodes.concat(), "", &self.document, &mut |kind, _| {
                found = pick(kind).or(found.take());
            });
        }
        found
    }

    #[track_caller]
    pub fn field(&self, name: &str) -> Field {
        let field = self.find(|kind| match kind {
            Kind::Field(field) if field.name == name => Some(field.clone()),
            _ => None,
        });
        field.unwrap_or_else(|| panic!("the page has no field {name}"))
    }

    #[track_caller]
    pub fn shown(&self, name: &str) -> String {
        self.field(name).value.get(&self.document).unwrap().text()
    }

    #[track_caller]
    pub fn enter(&mut self, values: &[(&str, &str)]) {
        for (name, text) in values {
            self.field(name).value.get_mut(&mut self.document).unwrap().set(text).unwrap();
        }
    }

    #[track_caller]
    pub fn press(&mut self, label: &str) {
        let edit = self.find(|kind| match kind {
            Kind::Action(action) if action.label.read(&self.document) == label => {
                Some(action.edit.clone())
            }
            _ => None,
        });
        edit.unwrap_or_else(|| panic!("the page has no button {label}"))(&mut self.document)
            .unwrap();
    }

    pub fn report(&self) -> Report {
        crate::evaluate(&self.document, self.page)
    }

    #[track_caller]
    pub fn figure(&self, name: &str) -> String {
        self.report().figure(name).unwrap().text.clone()
    }

    /// Whether the page asks for a figure in place of its answer.
    pub fn asks(&self) -> bool {
        self.report().verdict.unwrap().answer.request.is_some()
    }
}
