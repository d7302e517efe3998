//! A form is a tree of plain descriptions. Each field's control, limits and messages come from the
//! type of the value that it edits.

mod action;
pub(crate) mod catalogue;
mod command;
pub(crate) mod design_line;
mod dice;
pub(crate) mod effects;
pub(crate) mod examples;
mod field;
pub(crate) mod lab_use;
mod lens;
mod list;
pub(crate) mod magus;
pub(crate) mod makers;
pub(crate) mod modifiers;
pub(crate) mod results;
pub(crate) mod rulings;
pub(crate) mod shapes;
pub(crate) mod stock;
pub(crate) mod summary;
pub(crate) mod tool;
mod views;

use std::sync::Arc;

pub use action::{Action, action, action_at, announced};
pub(crate) use command::IntoNews;
pub use dice::{DiceField, DiceLog, RollAll};
pub(crate) use field::{Field, Look};
pub use field::{Options, ability, art, field, hinted, inverted_tick, money, picked};
pub use lens::Lens;
pub(crate) use lens::at;
pub use list::{Remove, add_to, each, each_keyed, each_number, each_removed_by};
pub use tool::{Tool, printed, tool, tool_with};
pub use views::{Form, Panel};

pub(crate) use crate::report::View;

use crate::{
    Document,
    input::{Choice, Key},
};

pub type Reading<T> = Arc<dyn Fn(&Document) -> T + Send + Sync>;
pub(crate) type Describe<T> = Arc<dyn Fn(T) -> Vec<Node> + Send + Sync>;

/// A part of a form. It is one pointer wide, which keeps the code that lists every field small.
#[derive(Clone)]
pub struct Node(pub(crate) Arc<Kind>);

impl From<Kind> for Node {
    fn from(kind: Kind) -> Self {
        Self(Arc::new(kind))
    }
}

pub(crate) enum Kind {
    Field(Field),
    Action(Action),
    Remove(Remove),
    Hint(Words),
    Warnings(&'static str),
    Block(&'static str, Vec<Node>),
    Card(&'static str, Vec<Node>),
    /// A fold with a title, and the words that summarize it while nothing in it is set.
    Group(&'static str, &'static str, Vec<Node>),
    Fold(&'static str, Vec<Node>),
    When(Reading<bool>, Vec<Node>),
    /// The keys of a list, and the description of one item.
    Each(Reading<Vec<Key>>, Describe<Key>),
    /// Like `Each`, for people or things that the rules know by number.
    EachNumber(Reading<Vec<i32>>, Describe<i32>),
    /// A tool, with any field or warnings that it shows in its own way.
    Tool(Arc<dyn Tool>, Option<Node>),
}

/// A label, which may depend on the document.
#[derive(Clone)]
pub enum Words {
    Fixed(&'static str),
    Live(Reading<String>),
}

impl From<&'static str> for Words {
    fn from(text: &'static str) -> Self {
        Self::Fixed(text)
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Self::live(move |_| text.clone())
    }
}

impl Words {
    pub fn live(read: impl Fn(&Document) -> String + Send + Sync + 'static) -> Self {
        Self::Live(Arc::new(read))
    }

    pub fn about<T: 'static>(part: &Lens<T>, read: fn(&T) -> String) -> Self {
        let part = part.clone();
        Self::live(move |document| part.get(document).map(read).unwrap_or_default())
    }

    pub(crate) fn read(&self, document: &Document) -> String {
        match self {
            Self::Fixed(text) => (*text).into(),
            Self::Live(read) => read(document),
        }
    }
}

pub fn hint(words: impl Into<Words>) -> Node {
    Kind::Hint(words.into()).into()
}

pub fn chips(nodes: Vec<Node>) -> Node {
    boxed("chips", nodes)
}

/// Two fields side by side, each under its label.
pub fn pair(left: Node, right: Node) -> Node {
    boxed("pair", vec![boxed("", vec![left]), boxed("", vec![right])])
}

/// A field that takes the whole width, under its label.
pub fn full_width(field: Node) -> Node {
    boxed("pair", vec![boxed("", vec![field])])
}

/// A row of a long list: a few fields on one line, and `more` in a fold at its end.
pub fn line(fields: Vec<Node>, more: Vec<Node>) -> Node {
    let class = if fields.len() > 2 { "line crowded" } else { "line" };
    let fields = fields.into_iter().map(|field| boxed("", vec![field])).collect();
    boxed("", vec![boxed(class, fields), folded("Edit", more)])
}

pub fn card(title: &'static str, nodes: Vec<Node>) -> Node {
    Kind::Card(title, nodes).into()
}

pub fn group(title: &'static str, when_empty: &'static str, nodes: Vec<Node>) -> Node {
    Kind::Group(title, when_empty, nodes).into()
}

/// A fold with no summary.
pub fn folded(title: &'static str, nodes: Vec<Node>) -> Node {
    Kind::Fold(title, nodes).into()
}

/// A `<div>` with a class.
pub fn boxed(class: &'static str, nodes: Vec<Node>) -> Node {
    Kind::Block(class, nodes).into()
}

/// The warnings filed under a name that no single field has.
pub fn warnings(name: &'static str) -> Node {
    Kind::Warnings(name).into()
}

pub fn when(applies: impl Fn(&Document) -> bool + Send + Sync + 'static, nodes: Vec<Node>) -> Node {
    Kind::When(Arc::new(applies), nodes).into()
}

pub fn when_at<T: 'static>(part: &Lens<T>, applies: fn(&T) -> bool, nodes: Vec<Node>) -> Node {
    let part = part.clone();
    when(move |document| part.get(document).is_some_and(applies), nodes)
}

pub fn either(applies: Reading<bool>, then: Node, otherwise: Node) -> Node {
    let then = Kind::When(applies.clone(), vec![then]).into();
    boxed("", vec![then, when(move |document| !applies(document), vec![otherwise])])
}

/// What each option of a choice brings with it.
pub fn by_choice<C: Choice + Send + Sync>(
    chosen: fn(&Document) -> C,
    describe: fn(C) -> Vec<Node>,
) -> Vec<Node> {
    let case = |&option: &C| when(move |document| chosen(document) == option, describe(option));
    C::ALL.iter().map(case).collect()
}
