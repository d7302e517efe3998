//! A field, and the ways in which it can differ from the usual one for its type.

use std::sync::Arc;

use super::{Kind, Lens, Node, Reading, Words};
use crate::input::{Input, NONE, typing::Notation};

/// Pairs of key and label.
pub type Options = &'static [(&'static str, &'static str)];

#[derive(Clone)]
pub(crate) struct Field {
    pub name: &'static str,
    pub label: Words,
    pub hint: Words,
    pub value: Lens<dyn Input>,
    pub look: Look,
    /// What a choice that is left open is called.
    pub blank: &'static str,
    /// While it is set it also shows beside "Anything else…", for it moves the answer from afar.
    pub has_chip: bool,
}

#[derive(Clone)]
pub(crate) enum Look {
    Usual,
    /// A checkbox that is ticked while its value is false.
    Inverted,
    /// A choice in another order, or in other words.
    Listed(Options),
    /// A choice with these options in view.
    LaidOut(Options),
    /// For a number that stands for someone or something: each number and its name.
    Named(Reading<Vec<(i32, String)>>),
    /// A number that can be negative but is no modifier, and so has no plus sign.
    Amount,
    Money(Notation),
    /// An Ability, and the Puissant that `5+2` ticks.
    Ability(Lens<dyn Input>),
}

impl Field {
    pub fn shown<'a>(&self, text: &'a str) -> &'a str {
        match self.look {
            Look::Amount | Look::Money(_) => text.trim_start_matches('+'),
            _ => text,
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
    let (label, hint, look) = (label.into(), hint.into(), Look::Usual);
    Kind::Field(Field { name, label, hint, value, look, blank: NONE.1, has_chip: false }).into()
}

pub fn unless(name: &'static str, label: &'static str, value: Lens<dyn Input>) -> Node {
    field(name, label, value).inverted()
}

pub fn picked(
    name: &'static str,
    label: &'static str,
    names: Reading<Vec<(i32, String)>>,
    value: Lens<dyn Input>,
) -> Node {
    field(name, label, value).looking(Look::Named(names))
}

pub fn money(
    name: &'static str,
    label: &'static str,
    hint: impl Into<Words>,
    unit: Notation,
    value: Lens<dyn Input>,
) -> Node {
    hinted(name, label, hint, value).looking(Look::Money(unit))
}

pub fn ability(
    name: &'static str,
    label: Words,
    hint: Words,
    value: Lens<dyn Input>,
    puissant: Lens<dyn Input>,
) -> Node {
    hinted(name, label, hint, value).looking(Look::Ability(puissant))
}

/// For a field that has just been made.
impl Node {
    pub fn listed(self, options: Options) -> Self {
        self.looking(Look::Listed(options))
    }

    pub fn laid_out(self, options: Options) -> Self {
        self.looking(Look::LaidOut(options))
    }

    pub fn inverted(self) -> Self {
        self.looking(Look::Inverted)
    }

    pub fn amount(self) -> Self {
        self.looking(Look::Amount)
    }

    pub fn when_blank(self, blank: &'static str) -> Self {
        self.changed(&|field| field.blank = blank)
    }

    pub fn with_chip(self) -> Self {
        self.changed(&|field| field.has_chip = true)
    }

    fn looking(self, look: Look) -> Self {
        self.changed(&|field| field.look = look.clone())
    }

    fn changed(mut self, change: &dyn Fn(&mut Field)) -> Self {
        if let Some(Kind::Field(field)) = Arc::get_mut(&mut self.0) {
            change(field);
        }
        self
    }
}
