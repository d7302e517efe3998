//! A field, and the ways in which it can differ from the usual one for its type.

use std::sync::{Arc, LazyLock};

use super::{
    Kind, Lens, Node, Reading, Words,
    command::{self, Command, IntoNews},
};
use crate::{
    Document,
    dice::Faces,
    input::{
        Input, NONE, Note, Refusal,
        typing::{Notation, Typed},
    },
};

/// Pairs of key and label.
pub type Options = &'static [(&'static str, &'static str)];

/// What follows the score of a Puissant Art.
const PUISSANT_ART: &str = "+3";

#[derive(Clone)]
pub(crate) struct Field {
    pub name: &'static str,
    pub label: Words,
    pub hint: Words,
    pub value: Lens<dyn Input>,
    pub look: Look,
    /// The label of a choice that is left open.
    pub blank: &'static str,
    /// Whether the field shows beside "Other settings" while set, because it changes a result that
    /// is on another view.
    pub has_chip: bool,
    /// The number that the rules use while the field is empty.
    pub fallback: Option<Reading<i32>>,
    /// Dice that were thrown because of this value, and that mean nothing once it changes.
    pub sequels: Vec<Lens<Faces>>,
    /// Makes the edit, where that is more than storing the value.
    pub command: Option<Command>,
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
    /// A choice whose options depend on the document, as pairs of key and label.
    Named(Reading<Vec<(String, String)>>),
    /// A number that can be negative but is no modifier, and so has no plus sign.
    Amount,
    Money(Notation),
    /// An Ability or Art: what Puissant adds to it, and the box that `5+2` or `16+3` ticks.
    Score {
        bonus: i32,
        puissant: Lens<dyn Input>,
    },
    /// An Art in a plain box that reads as a character sheet does. `12+3` ticks this Puissant, and
    /// `12` clears it.
    ArtBox(Lens<dyn Input>),
    /// Text that is worked out from the document, and is not stored.
    Computed(Reading<String>),
    /// A rate, with the field of the span that it is counted over. A typed fraction sets both.
    Rate(Lens<dyn Input>),
}

impl Field {
    pub fn shown<'a>(&self, text: &'a str) -> &'a str {
        match self.look {
            Look::Amount | Look::Money(_) => text.trim_start_matches('+'),
            _ => text,
        }
    }

    pub fn text(&self, document: &Document) -> String {
        let text = self.value.get(document).map(Input::text).unwrap_or_default();
        match &self.look {
            Look::Computed(read) => read(document),
            Look::ArtBox(puissant) if puissant.get(document).is_some_and(|it| !it.is_default()) => {
                text + PUISSANT_ART
            }
            _ => text,
        }
    }

    pub fn notation(&self) -> Notation {
        match self.look {
            Look::Money(unit) => unit,
            Look::Score { bonus, .. } => Notation::Puissant(bonus),
            Look::ArtBox(_) => Notation::Puissant(3),
            Look::Rate(_) => Notation::Rate,
            _ => Notation::Plain,
        }
    }

    /// Stores what was typed, and clears the dice that depended on the old value. Returns what to
    /// tell the player, which may be nothing.
    pub fn enter(&self, document: &mut Document, typed: &Typed) -> Result<String, Refusal> {
        let old = self.text(document);
        let news = match (typed, &self.look) {
            (Typed::Text(text), Look::ArtBox(puissant)) => {
                // An arrow key's step arrives as text, with Puissant still written after it.
                let score = text.strip_suffix(PUISSANT_ART);
                let news = self.store(document, score.unwrap_or(text))?;
                set(puissant, document, &score.is_some().to_string())?;
                news
            }
            (Typed::Text(text), _) => self.store(document, text)?,
            (Typed::Puissant(score), Look::Score { puissant, .. } | Look::ArtBox(puissant)) => {
                let news = self.store(document, &score.to_string())?;
                set(puissant, document, "true")?;
                news
            }
            (Typed::Fraction { items, seasons }, Look::Rate(span)) => {
                let news = self.store(document, &items.to_string())?;
                set(span, document, &seasons.to_string())?;
                news
            }
            _ => String::new(),
        };
        if self.text(document) != old {
            clear_dice(&self.sequels, document);
        }
        Ok(news)
    }

    fn store(&self, document: &mut Document, text: &str) -> Result<String, Refusal> {
        match &self.command {
            Some(command) => command(document, text),
            None => set(&self.value, document, text).map(|()| String::new()),
        }
    }

    /// The number that a stepper leads to. An empty field steps from the number in force.
    pub fn stepped(&self, document: &Document, by: i32) -> String {
        let text = self.text(document);
        let mark = if matches!(self.look, Look::ArtBox(_)) { '+' } else { '.' };
        let (whole, rest) = text.split_at(text.find(mark).unwrap_or(text.len()));
        let fallback = || self.fallback.as_ref().map_or(0, |read| read(document));
        format!("{}{rest}", whole.parse().unwrap_or_else(|_| fallback()) + by)
    }
}

fn set(value: &Lens<dyn Input>, document: &mut Document, text: &str) -> Result<(), Refusal> {
    value.get_mut(document).map_or(Ok(()), |value| value.set(text))
}

pub(super) fn clear_dice(dice: &[Lens<Faces>], document: &mut Document) {
    for faces in dice {
        if let Some(faces) = faces.get_mut(document) {
            *faces = Faces::default();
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
    let field = Field {
        name,
        label: label.into(),
        hint: hint.into(),
        value,
        look: Look::Usual,
        blank: NONE.1,
        has_chip: false,
        fallback: None,
        sequels: Vec::new(),
        command: None,
    };
    Kind::Field(field).into()
}

/// A text field that shows what `read` gives, and whose `command` takes whatever is typed.
pub(super) fn computed(
    name: &'static str,
    label: &'static str,
    read: Reading<String>,
    command: Command,
) -> Node {
    static BLANK: LazyLock<Note> = LazyLock::new(Note::default);
    let value = Lens::root().find::<dyn Input>(|_| Some(&*BLANK), |_| None);
    field(name, label, value)
        .looking(Look::Computed(read))
        .changed(&|field| field.command = Some(command.clone()))
}

pub fn inverted_tick(name: &'static str, label: &'static str, value: Lens<dyn Input>) -> Node {
    field(name, label, value).inverted()
}

/// A choice of a number that stands for someone or something. `names` gives each number with its name.
pub fn picked(
    name: &'static str,
    label: &'static str,
    names: Reading<Vec<(i32, String)>>,
    value: Lens<dyn Input>,
) -> Node {
    field(name, label, value).named_by(Arc::new(move |document| {
        names(document).into_iter().map(|(number, name)| (number.to_string(), name)).collect()
    }))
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
    hinted(name, label, hint, value).looking(Look::Score { bonus: 2, puissant })
}

pub fn art(
    name: &'static str,
    label: Words,
    hint: Words,
    value: Lens<dyn Input>,
    puissant: Lens<dyn Input>,
) -> Node {
    hinted(name, label, hint, value).looking(Look::Score { bonus: 3, puissant })
}

/// These methods adjust a field that has just been made. They do nothing to a node that is shared.
impl Node {
    pub fn listed(self, options: Options) -> Self {
        self.looking(Look::Listed(options))
    }

    pub fn laid_out(self, options: Options) -> Self {
        self.looking(Look::LaidOut(options))
    }

    pub fn named_by(self, options: Reading<Vec<(String, String)>>) -> Self {
        self.looking(Look::Named(options))
    }

    pub fn inverted(self) -> Self {
        self.looking(Look::Inverted)
    }

    pub fn amount(self) -> Self {
        self.looking(Look::Amount)
    }

    pub fn art_box(self, puissant: Lens<dyn Input>) -> Self {
        self.looking(Look::ArtBox(puissant))
    }

    pub fn per(self, seasons: Lens<dyn Input>) -> Self {
        self.looking(Look::Rate(seasons))
    }

    pub fn when_blank(self, blank: &'static str) -> Self {
        self.changed(&|field| field.blank = blank)
    }

    pub fn with_chip(self) -> Self {
        self.changed(&|field| field.has_chip = true)
    }

    /// For a number that may be left empty: the box shows `fallback` in grey, and steps from it.
    pub fn when_empty(self, fallback: impl Fn(&Document) -> i32 + Send + Sync + 'static) -> Self {
        let fallback: Reading<i32> = Arc::new(fallback);
        self.changed(&|field| field.fallback = Some(fallback.clone()))
    }

    /// Like `when_empty`, for a number that one part of the document decides.
    pub fn when_empty_at<T: 'static>(self, part: &Lens<T>, fallback: fn(&T) -> i32) -> Self {
        let part = part.clone();
        self.when_empty(move |document| part.get(document).map_or(0, fallback))
    }

    /// Changing the field clears these dice.
    pub fn clearing(self, sequels: &[Lens<Faces>]) -> Self {
        self.changed(&|field| field.sequels = sequels.into())
    }

    /// A new value goes to this command, which must store it. `T` is the type of the field's value.
    pub(crate) fn runs<T: Input + Default, N: IntoNews>(
        self,
        run: impl Fn(&mut Document, T) -> N + Send + Sync + 'static,
    ) -> Self {
        let Kind::Field(field) = &*self.0 else { return self };
        let command = command::on_change(field.value.clone(), run);
        self.changed(&|field| field.command = Some(command.clone()))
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        form::at,
        input::{Level, typing},
    };

    fn type_into(node: &Node, document: &mut Document, typed: &str) {
        let Kind::Field(field) = &*node.0 else { panic!("not a field") };
        let control = field.value.get(document).unwrap().control();
        field.enter(document, &typing::read(typed, control, field.notation()).unwrap()).unwrap();
    }

    #[test]
    fn an_empty_field_steps_from_the_number_in_force() {
        let node = field("size", "Size", at!(goods.size)).when_empty(|_| 19);
        let Kind::Field(size) = &*node.0 else { panic!("not a field") };
        let mut document = Document::default();
        assert_eq!([-1, 1].map(|by| size.stepped(&document, by)), ["18", "20"]);
        type_into(&node, &mut document, "4");
        assert_eq!(size.stepped(&document, 1), "5");
    }

    #[test]
    fn later_dice_go_when_the_roll_changes_and_not_when_it_is_typed_again() {
        let exertion = at!(goods.effort.exertion);
        let chart = field("chart", "Chart", at!(exertion => result))
            .clearing(&[at!(exertion => follow_up)]);
        let mut document = Document::default();
        type_into(&chart, &mut document, "9");
        for (typed, is_kept) in [("9 ", true), ("1 5", false)] {
            document.goods.effort.exertion.follow_up = Faces::of_simple_die(4);
            type_into(&chart, &mut document, typed);
            assert_eq!(document.goods.effort.exertion.reward().is_some(), is_kept, "{typed}");
        }
    }

    #[test]
    fn an_arts_box_shows_sets_and_clears_puissant() {
        let ignem = at!(magus.arts.ignem);
        let node = field("art", "Ignem", at!(ignem => score)).art_box(at!(ignem => puissant));
        let Kind::Field(art) = &*node.0 else { panic!("not a field") };
        let mut document = Document::default();
        type_into(&node, &mut document, "12 + 3");
        assert_eq!(art.text(&document), "12+3");
        let stepped = Typed::Text(art.stepped(&document, 1));
        art.enter(&mut document, &stepped).unwrap();
        assert_eq!(document.magus.arts.ignem.value(), 16);
        type_into(&node, &mut document, "13");
        assert_eq!(art.text(&document), "13");
        assert!(!document.magus.arts.ignem.puissant);
    }

    #[test]
    fn a_command_runs_only_for_a_new_value_within_the_limits() {
        let node = field("order", "Ordered", at!(goods.order)).runs(|document, order: Level| {
            document.goods.order = order;
            Some("Noted.")
        });
        let Kind::Field(order) = &*node.0 else { panic!("not a field") };
        let mut document = Document::default();
        let mut enter = |text: &str| order.enter(&mut document, &Typed::Text(text.into()));
        assert_eq!(enter("7").unwrap(), "Noted.");
        assert_eq!(enter("7").unwrap(), "");
        assert!(enter("-1").is_err());
        assert_eq!(document.goods.order.get(), 7);
    }

    #[test]
    fn a_fractional_rate_sets_the_seasons() {
        let rate = field("rate", "Made", at!(goods.custom.rate)).per(at!(goods.custom.seasons));
        let mut document = Document::default();
        for (typed, expected) in [("0.5", [1, 2]), ("0.5", [1, 2]), ("7", [7, 2]), ("1/3", [1, 3])]
        {
            type_into(&rate, &mut document, typed);
            let custom = &document.goods.custom;
            assert_eq!([custom.rate.get(), custom.seasons.get()], expected, "{typed}");
        }
    }
}
