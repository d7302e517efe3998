//! A page's results as plain data, from which the page is drawn.

pub(crate) mod advice;
pub(crate) mod card;
mod exertion;
mod house_rules;
pub(crate) mod ledger;
mod legendary;
mod rolls;
mod season;
mod time_period;
mod verditius;
mod wondrous;
mod workshop;

use serde::Serialize;

use crate::{
    Document, Page,
    dice::Odds,
    explain::{Total, Warning},
};

/// Works out the results of one page. A page that calculates nothing gives an empty report.
pub fn evaluate(document: &Document, page: Page) -> Report {
    match page {
        Page::Workshop => workshop::report(document),
        Page::Wondrous => wondrous::report(document),
        Page::Ledger => ledger::report(&document.replay()),
        Page::Rolls => rolls::report(document),
        Page::Legendary => legendary::report(document),
        Page::Verditius => verditius::report(document),
        Page::TimePeriod => time_period::report(document),
        Page::HouseRules => house_rules::report(document),
        Page::Presets | Page::More | Page::About => Report::default(),
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub verdict: Option<Verdict>,
    pub sections: Vec<Section>,
    pub warnings: Vec<Warning>,
}

/// The answer that stays in sight.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub answer: Figure,
    pub total: Option<Figure>,
    pub gauge: Vec<Rung>,
    /// Says in words what the gauge shows.
    pub caption: String,
}

/// One stretch of a gauge: a grade on the ladder, or a season on a track.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Rung {
    pub label: String,
    pub percent_filled: i32,
    pub current: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Section {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", content = "content", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Block {
    Figure(Figure),
    Working(Total),
    Note(String),
    Chart(Vec<Bar>),
    Graph(Graph),
    /// The first row and column are headings. A line break in a row's heading starts small print.
    Table(Vec<Vec<String>>),
}

/// A figure over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Graph {
    pub label: String,
    /// Each is a time, from 0 to `last`, and a value.
    pub points: Vec<(i32, i32)>,
    pub last: i32,
    /// The names of the first time and the last.
    pub span: [String; 2],
}

/// One outcome of a roll, or one stretch of time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bar {
    pub label: String,
    pub text: String,
    /// Where it begins, as a percentage of the chart.
    pub start: i32,
    pub percent: i32,
}

/// A bar for each outcome that can happen; outcomes of one name share a bar.
pub(crate) fn chart(names: &[String], odds: &Odds) -> Block {
    let mut bars: Vec<Bar> = Vec::new();
    for (outcome, _) in odds.possible() {
        let label = &names[outcome];
        if bars.iter().all(|bar| bar.label != *label) {
            let chance = odds.of(&|other| names[other] == *label);
            bars.push(Bar {
                label: label.clone(),
                text: chance.to_string(),
                start: 0,
                percent: chance.percent(),
            });
        }
    }
    Block::Chart(bars)
}

/// A named result.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Figure {
    /// The name of its `<output>` on the page.
    pub name: &'static str,
    pub label: String,
    /// Starts with the number or the grade.
    pub text: String,
    pub note: String,
    pub working: Option<Total>,
}

impl Verdict {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        [&self.answer].into_iter().chain(&self.total)
    }
}

impl Report {
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        let headline = self.verdict.iter().flat_map(Verdict::figures);
        let blocks = self.sections.iter().flat_map(|section| &section.blocks);
        headline.chain(blocks.filter_map(|block| match block {
            Block::Figure(figure) => Some(figure),
            _ => None,
        }))
    }

    pub fn figure(&self, name: &str) -> Option<&Figure> {
        self.figures().find(|figure| figure.name == name)
    }
}

impl Figure {
    pub(crate) fn new(name: &'static str, label: &str, text: impl ToString) -> Self {
        fn erased(name: &'static str, label: &str, text: String) -> Figure {
            // A program can then read the figure as a number.
            let text = text.strip_prefix('−').map(|rest| format!("-{rest}")).unwrap_or(text);
            Figure { name, label: label.into(), text, note: String::new(), working: None }
        }
        erased(name, label, text.to_string())
    }

    pub(crate) fn of(name: &'static str, total: &Total) -> Self {
        Self::new(name, total.label(), total.value()).working(total)
    }

    pub(crate) fn modifier(name: &'static str, total: &Total) -> Self {
        Self::new(name, total.label(), format!("{:+}", total.value())).working(total)
    }

    pub(crate) fn note(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub(crate) fn working(self, total: &Total) -> Self {
        Self { working: Some(total.clone()), ..self }
    }
}

impl Section {
    pub(crate) fn new(title: &str) -> Self {
        Self { title: title.into(), blocks: Vec::new() }
    }

    pub(crate) fn of(title: &str, block: Block) -> Self {
        Self { title: title.into(), blocks: vec![block] }
    }

    pub(crate) fn adding_up(total: &Total) -> Self {
        Self::of("How it adds up", Block::Working(total.clone()))
    }

    pub(crate) fn figure(&mut self, figure: Figure) {
        self.blocks.push(Block::Figure(figure));
    }

    pub(crate) fn table(&mut self, headings: &[&str], mut rows: Vec<Vec<String>>) {
        rows.insert(0, headings.iter().map(|&heading| heading.into()).collect());
        self.blocks.push(Block::Table(rows));
    }

    pub(crate) fn note(&mut self, note: impl Into<String>) {
        self.blocks.push(Block::Note(note.into()));
    }
}
