use crate::{
    explain::Warning,
    input::{Characteristic, Int, Name, Score, choice, record},
    rules::core::{CharacteristicName, Form, Realm},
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
        /// What his Craft or Profession Ability is called.
        pub trade: Name,
        /// A laborer has a Profession, and sells a service instead of goods.
        pub laborer: bool,
        pub primary: CharacteristicName,
        /// The score of the primary Characteristic.
        pub characteristic: Characteristic,
        /// The bare score, without Puissant.
        pub craft: Score,
        pub puissant: bool,
        pub leadership: Score,
        pub artes_liberales: Score,
        /// Read only while Communication is not the primary Characteristic.
        pub communication: Characteristic,
        pub rank: Rank,
        pub wealth: Wealth,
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
    pub(crate) fn ability(&self) -> &str {
        self.trade.or(if self.laborer { "Profession" } else { "Craft" })
    }

    pub(crate) fn score_of(&self, name: CharacteristicName) -> &Characteristic {
        match name {
            CharacteristicName::Communication if name != self.primary => &self.communication,
            _ => &self.characteristic,
        }
    }

    pub(crate) fn has_form(&self, form: Form) -> bool {
        [self.first_form, self.second_form].contains(&Some(form))
    }

    pub(crate) fn check(&self, warnings: &mut Vec<Warning>) {
        let least = self.rank.least_craft();
        if self.craft.get() < least {
            let (ability, rank) = (self.ability(), self.rank);
            let text = format!("{rank}: a guild expects {ability} {least}, without Puissant.");
            warnings.push(Warning::new("rank", text));
        }
        if self.rank == Rank::Apprentice && self.wealth != Wealth::Average {
            warnings.push(Warning::new("wealth", "An apprentice is never Poor or Wealthy."));
        }
    }
}
