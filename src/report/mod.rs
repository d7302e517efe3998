//! A page's results as plain data, from which the page is drawn.

mod figure;
mod request;
mod view;

pub use figure::Figure;
pub(crate) use request::Request;
use serde::Serialize;
pub(crate) use view::View;

use crate::{
    dice::Odds,
    explain::{Total, Warning},
};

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
    #[serde(skip)]
    pub(crate) view: View,
    #[serde(skip)]
    pub(crate) role: Role,
    #[serde(skip)]
    pub(crate) request: Request,
}

/// Decides what is copied or printed when the player takes only a part of the report.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// A section that shows how the answer was reached.
    Working,
    Detail,
    /// A section that qualifies every other result, and so goes with any part.
    Caveat,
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
    Pawns(Pawns),
    /// The first row and column are headings. A line break in a row's heading starts small print.
    Table(Vec<Vec<String>>),
}

/// A figure over time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Graph {
    pub label: String,
    /// Pairs of a time, from 0 to `last`, and a value.
    pub points: Vec<(i32, i32)>,
    /// A second curve on the same scale.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Curve>,
    /// The times at which something happens.
    pub marks: Vec<i32>,
    pub last: i32,
    /// The names of the first time and the last.
    pub span: [String; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Curve {
    pub label: String,
    pub points: Vec<(i32, i32)>,
}

impl Graph {
    /// The graph in words. `None` if it has no points.
    pub(crate) fn summary(&self) -> Option<String> {
        let values = || self.points.iter().map(|&(_, value)| value);
        let first = values().next()?;
        let last = values().next_back()?;
        let low = values().min()?;
        let high = values().max()?;
        Some(if low == high {
            format!("Stays at {first}")
        } else if (low, high) == (first.min(last), first.max(last)) {
            format!("Goes from {first} to {last}")
        } else {
            format!("Goes from {first} to {last} (range: {low} to {high})")
        })
    }
}

/// How full an item is. It may be overfilled.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Pawns {
    pub filled: i32,
    pub capacity: i32,
}

/// One outcome of a roll, or one stretch of time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Bar {
    pub label: String,
    pub text: String,
    /// Where the bar begins, as a percentage of the chart.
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

    /// The sections that show how the answer was reached, or else the first.
    pub fn working(&self) -> Vec<Section> {
        let working = self.sections.iter().filter(|section| section.role == Role::Working);
        let working: Vec<_> = working.cloned().collect();
        if working.is_empty() { self.sections.iter().take(1).cloned().collect() } else { working }
    }

    pub fn figure(&self, name: &str) -> Option<&Figure> {
        self.figures().find(|figure| figure.name == name)
    }
}

impl Section {
    pub(crate) fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            blocks: Vec::new(),
            view: View::Why,
            role: Role::Detail,
            request: None,
        }
    }

    pub(crate) fn of(title: &str, block: Block) -> Self {
        Self { blocks: vec![block], ..Self::new(title) }
    }

    /// Shows the section beside the fields that affect it, rather than under Why.
    pub(crate) fn shown_in(self, view: View) -> Self {
        Self { view, ..self }
    }

    pub(crate) fn adding_up(total: &Total) -> Self {
        Self::of("How it adds up", Block::Working(total.clone())).with_role(Role::Working)
    }

    pub(crate) fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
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
