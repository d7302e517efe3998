use super::IncomeBand;
use crate::systems::common::trades::Trade;
use crate::{
    dice::{Faces, Roll},
    explain::Warning,
    input::{Characteristic, Int, Level, Name, Score, choice, record},
    systems::core::{Aging, CharacteristicName, Form, Realm},
};

choice! {
    pub enum Rank {
        Regular("regular", "Not in a guild") => 0,
        Apprentice("apprentice", "Apprentice") => 0,
        Journeyman("journeyman", "Journeyman") => 5,
        Master("master", "Guild master") => 5,
        SeniorMaster("senior-master", "Senior master") => 7,
        Dean("dean", "Guild dean") => 7,
    }
    fn least_craft() -> i32;
}

impl Rank {
    pub(crate) fn is_master(self) -> bool {
        self >= Self::Master
    }
}

choice! {
    pub enum Wealth {
        Average("average", "Average") => 3,
        Poor("poor", "Poor") => 2,
        Wealthy("wealthy", "Wealthy") => 6,
    }
    fn multiplier() -> i32;
}

record! {
    pub struct Craftsman {
        pub name: Name,
        /// The name of the Craft or Profession Ability.
        pub trade: Name,
        /// Whose goods the craftsman makes. Used only if Officina does not know `trade`.
        pub works_as: Option<Trade>,
        /// A laborer has a Profession, and sells a service instead of goods.
        pub laborer: bool,
        pub primary: CharacteristicName,
        /// The score of the primary Characteristic.
        pub characteristic: Characteristic,
        /// The bare score, without Puissant.
        pub craft: Score,
        /// Experience towards the next score.
        pub craft_experience: Level,
        pub puissant: bool,
        pub affinity: bool,
        pub leadership: Score,
        pub artes_liberales: Score,
        pub bargain: Score,
        /// Like Perception, Presence and Stamina, this is ignored if it is the primary Characteristic.
        pub communication: Characteristic,
        pub perception: Characteristic,
        pub presence: Characteristic,
        pub stamina: Characteristic,
        pub aging: Aging,
        pub rank: Rank,
        pub wealth: Wealth,
        /// The income band; blank takes the usual band for the rank.
        pub income: Option<IncomeBand>,
        /// The Labor Points that a journeyman's contract adds to a season.
        pub contract: Int<-2, 2>,
        pub dwarf_blood: bool,
        pub independent: bool,
        /// How much the Primitive Equipment Flaw raises Craft Levels; blank without the Flaw.
        pub primitive_equipment: Option<Int<0, 3>>,
        pub necessary_aura: Option<Realm>,
        /// The realm of the Virtue Touched by (Realm).
        pub realm: Option<Realm>,
        pub first_form: Option<Form>,
        pub second_form: Option<Form>,
    }
}

impl Craftsman {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or("The craftsman")
    }

    /// The Crisis roll, if this aging roll calls for one.
    pub(crate) fn crisis_after(&self, aging_roll: &Faces) -> Option<Roll> {
        let row = self.aging.roll().read(aging_roll).index()?;
        let stamina = self.score_of(CharacteristicName::Stamina).get();
        (self.aging.is_crisis(row) && !self.aging.has_ritual()).then(|| self.aging.crisis(stamina))
    }

    pub(crate) fn ability(&self) -> &str {
        self.trade.or(if self.laborer { "Profession" } else { "Craft" })
    }

    pub(crate) fn score_of(&self, name: CharacteristicName) -> &Characteristic {
        match name {
            _ if name == self.primary => &self.characteristic,
            CharacteristicName::Communication => &self.communication,
            CharacteristicName::Perception => &self.perception,
            CharacteristicName::Presence => &self.presence,
            CharacteristicName::Stamina => &self.stamina,
            _ => &self.characteristic,
        }
    }

    /// The field that stores a Characteristic, or `None` if no rule here reads it.
    pub(crate) fn kept_score(&mut self, name: CharacteristicName) -> Option<&mut Characteristic> {
        match name {
            _ if name == self.primary => Some(&mut self.characteristic),
            CharacteristicName::Communication => Some(&mut self.communication),
            CharacteristicName::Perception => Some(&mut self.perception),
            CharacteristicName::Presence => Some(&mut self.presence),
            CharacteristicName::Stamina => Some(&mut self.stamina),
            _ => None,
        }
    }

    pub(crate) fn has_form(&self, form: Form) -> bool {
        [self.first_form, self.second_form].contains(&Some(form))
    }

    pub(crate) fn check(&self, warnings: &mut Vec<Warning>) {
        let least = self.rank.least_craft();
        if self.craft.get() < least {
            let ability = self.ability();
            let rank = self.rank;
            let text = format!(
                "For the rank of {rank}, a guild expects {ability} {least} or more, not counting Puissant."
            );
            warnings.push(Warning::new("rank", text));
        }
        if self.rank == Rank::Apprentice && self.wealth != Wealth::Average {
            warnings.push(Warning::new("wealth", "An apprentice is never Poor or Wealthy."));
        }
    }
}
