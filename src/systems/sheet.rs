//! A page that tests fill in through its form, as a player would.

use std::sync::Arc;

use serde_json::Value;

use super::{
    all::system,
    crafts::{
        editing::recorder::Span,
        form::season::{self, Start},
        ledger::{Replay, SEASONS_A_YEAR},
    },
};
use crate::{
    Document, Page, Preset,
    form::{Field, IntoNews, Kind, Node, summary::visit},
    input::{List, Part, Refusal, typing::Typed},
    report::Report,
};

pub(super) struct Sheet {
    page: Page,
    /// The index of the season whose form is shown in place of the page's.
    season: Option<usize>,
    pub document: Document,
    /// What the last edit told the player.
    pub news: String,
}

impl Sheet {
    pub fn new(page: Page, stored: Value) -> Self {
        Self::of(page, serde_json::from_value(stored).unwrap())
    }

    /// A preset, on its own page.
    #[track_caller]
    pub fn open(slug: &str) -> Self {
        let Preset { page, mut document, .. } = Preset::find(slug).unwrap();
        document.identify();
        Self::of(page, document)
    }

    fn of(page: Page, document: Document) -> Self {
        Self { page, season: None, document, news: String::new() }
    }

    pub fn go_to(&mut self, page: Page) {
        self.page = page;
        self.season = None;
    }

    pub fn go_to_season(&mut self, index: usize) {
        self.page = Page::Ledger;
        self.season = Some(index);
    }

    fn nodes(&self) -> Vec<Node> {
        if let Some(index) = self.season {
            let slot = index % SEASONS_A_YEAR;
            let telling = Arc::new(self.replay().tell_year(index / SEASONS_A_YEAR).remove(slot));
            let start = Start(Arc::new(move |_| Some(telling.clone())));
            let key = self.document.ledger.seasons.keys()[index];
            return season::form(key, slot == SEASONS_A_YEAR - 1, &start);
        }
        let mut nodes = Vec::new();
        for panel in (system(self.page).unwrap().calculator.form)(&self.document).panels {
            nodes.extend(panel.above_results);
            nodes.extend(panel.rare.unwrap_or_default());
            nodes.extend(panel.below_results);
        }
        nodes
    }

    /// The last thing on the page that `pick` accepts, which in a list is the newest row's.
    fn find<T>(&self, pick: impl Fn(&Kind) -> Option<T>) -> Option<T> {
        let mut found = None;
        visit(&self.nodes(), "", &self.document, &mut |kind, _| {
            found = pick(kind).or(found.take());
        });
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
    pub fn tool<T: Clone + 'static>(&self) -> T {
        let tool = self.find(|kind| match kind {
            Kind::Tool(tool, _) => (&**tool as &dyn std::any::Any).downcast_ref::<T>().cloned(),
            _ => None,
        });
        tool.expect("the page has no such tool")
    }

    #[track_caller]
    pub fn shown(&self, name: &str) -> String {
        self.field(name).value.get(&self.document).unwrap().text()
    }

    /// Runs a command as the app does: a refusal changes nothing, and any other edit is followed
    /// through.
    pub fn run<N: IntoNews>(
        &mut self,
        command: impl FnOnce(&mut Document) -> N,
    ) -> Result<(), Refusal> {
        let mut next = self.document.clone();
        let news = command(&mut next).into_news()?;
        next.follow_through(&self.document);
        self.document = next;
        self.news = news;
        Ok(())
    }

    /// Like `run`, for a command that may refuse but has no news.
    pub fn act(
        &mut self,
        command: impl FnOnce(&mut Document) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.run(|document| command(document).map(|()| String::new()))
    }

    #[track_caller]
    pub fn change(&mut self, command: impl FnOnce(&mut Document)) {
        self.run(command).unwrap();
    }

    #[track_caller]
    pub fn enter(&mut self, values: &[(&str, &str)]) {
        for &(name, text) in values {
            let field = self.field(name);
            self.run(|document| field.enter(document, &Typed::Text(text.into()))).unwrap();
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
        let edit = edit.unwrap_or_else(|| panic!("the page has no button {label}"));
        self.run(|document| edit(document)).unwrap();
    }

    /// Stores a value by its path, to set a scene. It runs no field's command; `enter` does.
    #[track_caller]
    pub fn set(&mut self, path: &str, text: &str) {
        self.act(|document| (document as &mut dyn Part).value_at(path).unwrap().set(text)).unwrap();
    }

    #[track_caller]
    pub fn value(&self, path: &str) -> String {
        (&mut self.document.clone() as &mut dyn Part).value_at(path).unwrap().text()
    }

    pub fn record(&mut self, page: Page) -> Result<(), Refusal> {
        self.run(|document| document.record(page, Span::Season, false))
    }

    pub fn put_back(&mut self) {
        self.run(|document| Ok(document.put_back())).unwrap();
    }

    pub fn replay(&self) -> Arc<Replay> {
        self.document.replay()
    }

    pub fn report(&self) -> Report {
        crate::evaluate(&self.document, self.page)
    }

    #[track_caller]
    pub fn figure(&self, name: &str) -> String {
        self.figure_on(self.page, name)
    }

    #[track_caller]
    pub fn figure_on(&self, page: Page, name: &str) -> String {
        crate::evaluate(&self.document, page).figure(name).unwrap().text.clone()
    }

    /// Whether the page asks for a figure in place of its answer.
    pub fn asks(&self) -> bool {
        self.report().verdict.unwrap().answer.request.is_some()
    }
}

impl Document {
    /// Records seasons on the enchanted item, or takes the last ones back, until it has so many.
    pub(super) fn enchant_until(&mut self, seasons: usize) -> Result<(), Refusal> {
        while self.enchantment.seasons.len() < seasons {
            self.record_enchanting()?;
        }
        let kept = List::clipped(self.enchantment.seasons.iter().take(seasons).cloned());
        self.enchantment.follow(kept);
        Ok(())
    }
}
