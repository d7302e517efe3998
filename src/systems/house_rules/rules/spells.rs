//! Created servants, and the requisites of changing shape.

use super::{SOURCE, Saga};
use crate::{explain::Total, input::choice, systems::core::Form};

/// One row of the table of Cunning.
pub(crate) struct Mind {
    pub cunning: i32,
    pub name: &'static str,
    pub description: &'static str,
    pub detail: &'static str,
}

const LEAST_CUNNING: i32 = -4;
const MOST_CUNNING: i32 = 3;

#[rustfmt::skip]
pub(crate) const MINDS: [Mind; 8] = [
    Mind { cunning: -4, name: "Puppet", description: "Its maker must concentrate on its every action.", detail: "The maker cannot move meanwhile." },
    Mind { cunning: -3, name: "Mindless", description: "It acts only while its maker concentrates.", detail: "The maker can do other simple things with a Concentration roll." },
    Mind { cunning: -2, name: "Moronic", description: "It obeys one simple order at a time.", detail: "“Lift the sack.”" },
    Mind { cunning: -1, name: "Dim", description: "It obeys a string of simple orders.", detail: "“Go to the well and fill the pail.”" },
    Mind { cunning: 0, name: "Adequate", description: "It obeys complex orders.", detail: "“Get the horses out of the fire.”" },
    Mind { cunning: 1, name: "Clever", description: "It obeys simple standing orders.", detail: "“Let nobody through this gate.”" },
    Mind { cunning: 2, name: "Crafty", description: "It obeys complex standing orders.", detail: "“Walk the woods and turn back poachers.”" },
    Mind { cunning: 3, name: "Bright", description: "It pursues a goal by itself.", detail: "“Keep the library safe.”" },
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
        cunning.add(-4, "A servant's Cunning is Finesse − 4").cite(SOURCE);
        self.modifiers.cunning.add_to(&mut cunning);
        cunning.at_most(MOST_CUNNING, "Never above +3").cite(SOURCE);
        cunning.at_least(LEAST_CUNNING, "Never below −4");
        cunning
    }

    pub(crate) fn servant_mind(&self) -> &'static Mind {
        &MINDS[(self.cunning().value() - LEAST_CUNNING) as usize]
    }
}
