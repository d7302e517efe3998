//! A form is a tree of plain descriptions. Each field's control, limits and messages come from the
//! type of the value that it edits.

pub(crate) mod examples;
mod lens;
pub(crate) mod modifiers;
pub(crate) mod shapes;
pub(crate) mod summary;

use std::sync::Arc;

pub use crate::ui::form::{
    draw,
    list::{Removal, add_to, each, each_keyed, each_removed_by},
};
pub use lens::Lens;
pub(crate) use lens::at;
use leptos::prelude::AnyView;

use crate::{
    Document,
    input::{Input, Key, Refusal, typing::Notation},
    ui::app::App,
};

pub type Reading<T> = Arc<dyn Fn(&Document) -> T + Send + Sync>;

/// One pointer wide, which keeps the code that lists every field small.
#[derive(Clone)]
pub struct Node(pub(crate) Arc<Kind>);

impl From<Kind> for Node {
    fn from(kind: Kind) -> Self {
        Self(Arc::new(kind))
    }
}

pub(crate) enum Kind {
    Field(Field),
    Command(&'static str, Arc<dyn Fn(App) + Send + Sync>),
    Hint(Words),
    Warnings(&'static str),
    Block(&'static str, Vec<Node>),
    Card(&'static str, Vec<Node>),
    /// Folded away, with a summary of what is set or else these words.
    Group(&'static str, &'static str, Vec<Node>),
    Fold(&'static str, Vec<Node>),
    Varying(Reading<usize>, Arc<dyn Fn(usize) -> Vec<Node> + Send + Sync>),
    /// The keys of a list, and the description of one item.
    Each(Reading<Vec<Key>>, Arc<dyn Fn(Key) -> Vec<Node> + Send + Sync>),
    View(Arc<dyn Fn(App) -> AnyView + Send + Sync>),
    Around(Node, Arc<dyn Fn(AnyView) -> AnyView + Send + Sync>),
}

#[derive(Clone)]
pub(crate) struct Field {
    pub name: &'static str,
    pub label: Words,
    pub hint: Words,
    pub value: Lens<dyn Input>,
    pub look: Look,
}

#[derive(Clone)]
pub(crate) enum Look {
    Usual,
    /// A checkbox that is ticked while its value is false.
    Inverted,
    /// A choice with all its options in view.
    LaidOut,
    /// For a number that stands for someone or something: each number and its name.
    Named(Reading<Vec<(i32, String)>>),
    Money(Notation),
    /// An Ability, and the Puissant that `5+2` ticks.
    Ability(Lens<dyn Input>),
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

pub fn field(name: &'static str, label: &'static str, value: Lens<dyn Input>) -> Node {
    hinted(name, label, "", value)
}

pub fn hinted(
    name: &'static str,
    label: impl Into<Words>,
    hint: impl Into<Words>,
    value: Lens<dyn Input>,
) -> Node {
    Kind::Field(Field { name, label: label.into(), hint: hint.into(), value, look: Look::Usual })
        .into()
}

fn looking(look: Look, name: &'static str, label: &'static str, value: Lens<dyn Input>) -> Node {
    Kind::Field(Field { name, label: label.into(), hint: "".into(), value, look }).into()
}

pub fn unless(name: &'static str, label: &'static str, value: Lens<dyn Input>) -> Node {
    looking(Look::Inverted, name, label, value)
}

pub fn laid_out(name: &'static str, label: &'static str, value: Lens<dyn Input>) -> Node {
    looking(Look::LaidOut, name, label, value)
}

pub fn picked(
    name: &'static str,
    label: &'static str,
    names: Reading<Vec<(i32, String)>>,
    value: Lens<dyn Input>,
) -> Node {
    looking(Look::Named(names), name, label, value)
}

pub fn money(
    name: &'static str,
    label: &'static str,
    hint: &'static str,
    unit: Notation,
    value: Lens<dyn Input>,
) -> Node {
    Kind::Field(Field {
        name,
        label: label.into(),
        hint: hint.into(),
        value,
        look: Look::Money(unit),
    })
    .into()
}

pub fn ability(
    name: &'static str,
    label: Words,
    hint: Words,
    value: Lens<dyn Input>,
    puissant: Lens<dyn Input>,
) -> Node {
    Kind::Field(Field { name, label, hint, value, look: Look::Ability(puissant) }).into()
}

pub fn action(
    label: &'static str,
    edit: impl Fn(&mut Document) -> Result<(), Refusal> + Send + Sync + 'static,
) -> Node {
    command(label, move |app| _ = app.act(&format!("“{label}”"), &edit))
}

/// A button that changes one part of the document.
pub fn action_at<T: 'static>(
    label: &'static str,
    part: &Lens<T>,
    edit: impl Fn(&mut T) -> Result<(), Refusal> + Send + Sync + 'static,
) -> Node {
    let part = part.clone();
    action(label, move |document| part.get_mut(document).map_or(Ok(()), &edit))
}

/// A button that does more than edit.
pub fn command(label: &'static str, run: impl Fn(App) + Send + Sync + 'static) -> Node {
    Kind::Command(label, Arc::new(run)).into()
}

pub fn hint(words: impl Into<Words>) -> Node {
    Kind::Hint(words.into()).into()
}

pub fn chips(nodes: Vec<Node>) -> Node {
    boxed("chips", nodes)
}

pub fn card(title: &'static str, nodes: Vec<Node>) -> Node {
    Kind::Card(title, nodes).into()
}

pub fn group(title: &'static str, when_empty: &'static str, nodes: Vec<Node>) -> Node {
    Kind::Group(title, when_empty, nodes).into()
}

pub fn custom(view: impl Fn(App) -> AnyView + Send + Sync + 'static) -> Node {
    Kind::View(Arc::new(view)).into()
}

/// Folded away, with no summary.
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

pub fn around(node: Node, wrap: impl Fn(AnyView) -> AnyView + Send + Sync + 'static) -> Node {
    Kind::Around(node, Arc::new(wrap)).into()
}

/// Described afresh whenever the number read from the document changes.
pub fn varying(
    read: Reading<usize>,
    describe: impl Fn(usize) -> Vec<Node> + Send + Sync + 'static,
) -> Node {
    Kind::Varying(read, Arc::new(describe)).into()
}

pub fn when(applies: fn(&Document) -> bool, nodes: Vec<Node>) -> Node {
    when_at(&Lens::root(), applies, nodes)
}

pub fn when_at<T: 'static>(part: &Lens<T>, applies: fn(&T) -> bool, nodes: Vec<Node>) -> Node {
    let part = part.clone();
    shown_if(Arc::new(move |document| part.get(document).is_some_and(applies).into()), nodes)
}

pub fn shown_if(applies: Reading<usize>, nodes: Vec<Node>) -> Node {
    varying(applies, move |applies| if applies > 0 { nodes.clone() } else { Vec::new() })
}
