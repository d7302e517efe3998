use super::{Dice, Faces, Missing, Odds, Rolled, Stress, Table, confident, odds, simple, stress};
use crate::explain::words::{Signed, count};

type Definition = dyn Fn(&mut dyn Dice) -> Rolled<usize>;

/// A roll whose outcomes have names.
pub(crate) struct Roll {
    pub outcomes: Vec<String>,
    definition: Box<Definition>,
}

/// The result of reading typed faces as a roll.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reading {
    NotRolled,
    /// Too few faces or too many, and what to do about it.
    Unfinished(String),
    Outcome {
        index: usize,
        name: String,
        story: String,
    },
}

impl Roll {
    /// The definition returns an index into `outcomes`.
    pub fn new(
        outcomes: Vec<String>,
        definition: impl Fn(&mut dyn Dice) -> Rolled<usize> + 'static,
    ) -> Self {
        Self { outcomes, definition: Box::new(definition) }
    }

    pub fn named(
        outcomes: &[&str],
        definition: impl Fn(&mut dyn Dice) -> Rolled<usize> + 'static,
    ) -> Self {
        Self::new(outcomes.iter().map(|&name| name.into()).collect(), definition)
    }

    /// A simple die, with a name for each value.
    pub fn simple_die(name: &dyn Fn(i32) -> String) -> Self {
        Self::new((1..=10).map(name).collect(), |dice| Ok(simple(dice)? as usize - 1))
    }

    pub fn odds(&self) -> Odds {
        odds(&self.definition)
    }

    pub fn throw(&self, random_byte: &mut dyn FnMut() -> u8) -> Faces {
        let mut table = Table::random(random_byte);
        _ = (self.definition)(&mut table);
        table.into_faces()
    }

    pub fn read(&self, faces: &Faces) -> Reading {
        if faces.get().is_empty() {
            return Reading::NotRolled;
        }
        let mut table = Table::typed(faces);
        match ((self.definition)(&mut table), table.unused()) {
            (Err(Missing { kind: super::DOUBLED_DIE, .. }), _) => Reading::Unfinished(
                "You rolled a 1. Roll again and type that too, as in 1 5.".into(),
            ),
            (Err(Missing { dice, kind }), _) => Reading::Unfinished(format!(
                "Now roll {dice} {kind}. Add each face here, after a space."
            )),
            (Ok(index), 0) => {
                Reading::Outcome { index, name: self.outcomes[index].clone(), story: table.story }
            }
            (Ok(_), unused) => {
                let needed = count((faces.get().len() - unused) as i32, "face");
                Reading::Unfinished(format!("Too many faces: this roll ends after {needed}."))
            }
        }
    }
}

impl Reading {
    /// "Rolled: Success", once the roll is finished.
    pub fn caption(&self) -> Option<String> {
        if let Self::Outcome { name, .. } = self { Some(format!("Rolled: {name}")) } else { None }
    }

    pub fn index(&self) -> Option<usize> {
        if let Self::Outcome { index, .. } = self { Some(*index) } else { None }
    }
}

/// A die plus a modifier.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Check {
    pub modifier: i32,
    /// The number of botch dice, or `None` for a simple die.
    pub botch_dice: Option<i32>,
    pub rerolls_zero: bool,
}

impl Check {
    pub const SUCCESS: usize = 0;
    const FAILURE: usize = 1;
    pub const BOTCH: usize = 2;

    pub fn stress(modifier: i32, botch_dice: i32) -> Self {
        Self { botch_dice: Some(botch_dice), ..Self::simple(modifier) }
    }

    pub fn simple(modifier: i32) -> Self {
        Self { modifier, botch_dice: None, rerolls_zero: false }
    }

    /// The total and any botches. Every total from `enough` up must lead to the same outcome.
    pub fn total(self, dice: &mut dyn Dice, who: &str, enough: i32) -> Rolled<Stress> {
        let Stress { value, botches } = match self.botch_dice {
            Some(botch_dice) if self.rerolls_zero => {
                confident(dice, botch_dice, enough - self.modifier)?
            }
            Some(botch_dice) => stress(dice, botch_dice, enough - self.modifier)?,
            None => Stress { value: simple(dice)?, botches: 0 },
        };
        if botches > 0 {
            dice.say(&format_args!(
                "{who}: {botches} botch{}.",
                if botches == 1 { "" } else { "es" }
            ));
            return Ok(Stress { value: self.modifier.min(0), botches });
        }
        let total = value + self.modifier;
        dice.say(&format_args!(
            "{who}: die {value}, modifier {}, total {total}.",
            Signed(self.modifier)
        ));
        Ok(Stress { value: total, botches })
    }

    /// A roll against an Ease Factor. `outcomes` names success, failure and botch, in that order.
    pub fn against(self, ease_factor: i32, outcomes: [&str; 3]) -> Roll {
        Roll::named(&outcomes, move |dice| {
            let Stress { value, botches } = self.total(dice, "Roll", ease_factor)?;
            Ok(match botches {
                0 if value >= ease_factor => Self::SUCCESS,
                0 => Self::FAILURE,
                _ => Self::BOTCH,
            })
        })
    }
}
