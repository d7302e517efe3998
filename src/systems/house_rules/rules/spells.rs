//! Created servants, and the requisites of changing shape.

use super::{SOURCE, Saga};
use crate::{explain::Total, input::choice, systems::core::Form};

/// One row of the table of Cunning.
pub(crate) struct Mind {
    pub cunning: i32,
    pub name: &'static str,
    pub description: &'static str,
}

const fn mind(cunning: i32, name: &'static str, description: &'static str) -> Mind {
    Mind { cunning, name, description }
}

const LEAST_CUNNING: i32 = -4;
const MOST_CUNNING: i32 = 3;

#[rustfmt::skip]
pub(crate) const MINDS: [Mind; 8] = [
    mind(-4, "Puppet", "Its maker must stand still and concentrate on its every action."),
    mind(-3, "Mindless", "It acts only while its maker concentrates. The maker can do other simple things with a Concentration roll."),
    mind(-2, "Moronic", "It obeys one simple order at a time, such as “Lift the sack.”"),
    mind(-1, "Dim", "It obeys a string of simple orders, such as “Go to the well and fill the pail.”"),
    mind(0, "Adequate", "It obeys complex orders, such as “Get the horses out of the fire.”"),
    mind(1, "Clever", "It keeps simple standing orders, such as “Let nobody through this gate.”"),
    mind(2, "Crafty", "It keeps complex standing orders, such as “Walk the woods and turn back poachers.”"),
    mind(3, "Bright", "It pursues a goal by itself, such as “Keep the library safe.”"),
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
        cunning.add(self.servant_finesse.unwrap_or_default().get(), "The caster's Finesse");
        cunning.add(-4, "A servant's Cunning is 4 less").cite(SOURCE);
        self.modifiers.cunning.add_to(&mut cunning);
        cunning.at_most(MOST_CUNNING, "Never above +3").cite(SOURCE);
        cunning.at_least(LEAST_CUNNING, "The table ends at −4");
        cunning
    }

    pub(crate) fn servant_mind(&self) -> &'static Mind {
        &MINDS[(self.cunning().value() - LEAST_CUNNING) as usize]
    }
}
