//! A roll in a form: where its faces are kept, and how they are read.

use std::sync::Arc;

use super::{Lens, Node, Words, field::clear_dice, hinted, tool_with, when};
use crate::{
    Document,
    dice::{Faces, Reading, Roll},
};

/// A button that throws in turn each roll that is called for and has no dice yet.
#[derive(Clone)]
pub struct RollAll {
    pub label: &'static str,
    pub rolls: Vec<DiceField>,
}

impl RollAll {
    /// A roll may be called for only by an earlier one, so the rolls are checked in order.
    pub fn throw_missing(&self, document: &mut Document, random: fn() -> u8) {
        for dice in &self.rolls {
            if dice.is_blank(document) {
                dice.replace(document, Some(random));
            }
        }
    }
}

/// The latest rolls of the page that it is on.
pub struct DiceLog;

/// Gives the roll, or `None` while it is not called for.
type Definition = Arc<dyn Fn(&Document) -> Option<Roll> + Send + Sync>;

#[derive(Clone)]
pub struct DiceField {
    /// The name of the field; its result is the output `result`.
    pub name: &'static str,
    pub result: &'static str,
    pub label: &'static str,
    /// The roll's name in the log and in exports.
    pub display_name: Words,
    pub faces: Lens<Faces>,
    pub roll: Definition,
    /// The rolls that this one calls for. They are cleared whenever its own dice change.
    sequels: Vec<Lens<Faces>>,
    pub shows_odds: bool,
    has_chip: bool,
}

impl DiceField {
    pub fn new(
        [name, result]: [&'static str; 2],
        label: &'static str,
        faces: Lens<Faces>,
        roll: impl Fn(&Document) -> Option<Roll> + Send + Sync + 'static,
    ) -> Self {
        let display_name = label.into();
        let roll = Arc::new(roll);
        Self {
            name,
            result,
            label,
            display_name,
            faces,
            roll,
            sequels: Vec::new(),
            shows_odds: false,
            has_chip: false,
        }
    }

    pub fn logged_as(self, display_name: impl Into<Words>) -> Self {
        Self { display_name: display_name.into(), ..self }
    }

    pub fn with_chip(self) -> Self {
        Self { has_chip: true, ..self }
    }

    pub fn followed_by(mut self, sequel: Lens<Faces>) -> Self {
        self.sequels.push(sequel);
        self
    }

    pub fn read(&self, document: &Document) -> Option<Reading> {
        Some((self.roll)(document)?.read(self.faces.get(document)?))
    }

    /// The roll without a chart of its odds, for a page whose report has one.
    pub fn bare(&self) -> Node {
        self.node(false)
    }

    pub fn with_odds(&self) -> Node {
        self.node(true)
    }

    fn node(&self, shows_odds: bool) -> Node {
        let dice = Self { shows_odds, ..self.clone() };
        let roll = self.roll.clone();
        let panel = tool_with(dice, self.field());
        when(move |document| roll(document).is_some(), vec![panel])
    }

    pub fn field(&self) -> Node {
        let field =
            hinted(self.name, self.label, "Type what you rolled, or tap Roll.", self.faces.input())
                .clearing(&self.sequels);
        if self.has_chip { field.with_chip() } else { field }
    }

    /// Replaces the faces with a new throw, or clears them if there is no source of random bytes.
    pub fn replace(&self, document: &mut Document, random: Option<fn() -> u8>) {
        let thrown =
            (self.roll)(document).zip(random).map(|(roll, mut random)| roll.throw(&mut random));
        if let Some(faces) = self.faces.get_mut(document) {
            *faces = thrown.unwrap_or_default();
        }
        clear_dice(&self.sequels, document);
    }

    pub fn is_blank(&self, document: &Document) -> bool {
        self.faces.get(document).is_none_or(|faces| faces.get().is_empty())
    }
}
