//! Created servants, and the requisites of changing shape.

use super::{SOURCE, Saga};
use crate::{explain::Total, input::choice, systems::core::Form};

pub(crate) const LEAST_CUNNING: i32 = -4;
/// The name of each score from the least up, and what it can do.
pub(crate) const CUNNING: [(&str, &str); 8] = [
    ("Puppet", "its maker stands still and concentrates on each act"),
    ("Mindless", "its maker concentrates, but may do simple things with a roll"),
    ("Moronic", "obeys one simple order at a time"),
    ("Dim", "obeys a string of simple orders"),
    ("Adequate", "obeys complex orders"),
    ("Clever", "keeps simple standing orders"),
    ("Crafty", "keeps complex standing orders"),
    ("Bright", "pursues a goal unaided"),
];

choice! {
    pub enum NewShape {
        Bird("bird", "Bird") => None,
        Fish("fish", "Fish") => None,
        Mist("mist", "Cloud or mist") => Some(Form::Auram),
        Puddle("puddle", "Puddle") => Some(Form::Aquam),
    }
    fn requisite() -> Option<Form>;
}

impl Saga {
    pub(crate) fn cunning(&self) -> Total {
        let mut cunning = Total::written("Cunning");
        cunning.add(self.finesse.get(), "Finesse");
        cunning.add(LEAST_CUNNING, "A created servant").cite(SOURCE);
        self.modifiers.cunning.add_to(&mut cunning);
        cunning.at_most(3, "Never above +3").cite(SOURCE);
        cunning.at_least(LEAST_CUNNING, "The table ends at −4");
        cunning
    }
}
