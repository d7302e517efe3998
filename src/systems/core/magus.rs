//! The scores of a magus that enchanting and craft magic need.

use super::{ArtName, Form, Technique};
use crate::{
    explain::div_up,
    input::{Characteristic, Choice, List, Name, Score, record},
};

record! {
    pub struct Art {
        pub score: Score,
        pub puissant: bool,
        pub deficient: bool,
    }
}

record! {
    pub struct Arts {
        pub creo: Art,
        pub intellego: Art,
        pub muto: Art,
        pub perdo: Art,
        pub rego: Art,
        pub animal: Art,
        pub aquam: Art,
        pub auram: Art,
        pub corpus: Art,
        pub herbam: Art,
        pub ignem: Art,
        pub imaginem: Art,
        pub mentem: Art,
        pub terram: Art,
        pub vim: Art,
    }
}

record! {
    pub struct Skill {
        pub score: Score,
        pub puissant: bool,
        /// Whether the specialty applies to the current work.
        pub specialty: bool,
    }
}

record! {
    pub struct Pairing {
        pub technique: Technique,
        pub form: Form,
    }
}

record! {
    /// The Virtues and Flaws that always apply. Any that depends on the effect or the season is
    /// entered with the effect or the laboratory.
    pub struct Virtues {
        pub adept_student: bool,
        pub cautious_sorcerer: bool,
        pub dwarf_blood: bool,
        pub elemental_magic: bool,
        pub faerie_magic: bool,
        pub inventive_genius: bool,
        pub mercurian_magic: bool,
        pub verditius_magic: bool,
        pub elder_runes: bool,
        pub items_of_quality: bool,
        pub reforging: bool,
        pub creative_block: bool,
        pub disjointed_magic: bool,
        pub exciting_experimentation: bool,
        pub short_ranged_magic: bool,
        pub waster_of_vis: bool,
        pub weak_enchanter: bool,
        pub weak_magic: bool,
        pub weak_scholar: bool,
    }
}

record! {
    pub struct Magus {
        pub name: Name,
        pub arts: Arts,
        pub intelligence: Characteristic,
        pub perception: Characteristic,
        pub dexterity: Characteristic,
        pub magic_theory: Skill,
        pub finesse: Skill,
        /// The best Craft Ability that applies to the item.
        pub craft: Skill,
        pub philosophiae: Score,
        pub leadership: Score,
        pub hubris: Score,
        pub virtues: Virtues,
        /// What the magus's Magical Focus covers.
        pub focus: Name,
        pub incompatible_arts: List<Pairing, 10>,
    }
}

/// The Arts in the order of `ArtName`, each borrowed in the way that is given.
macro_rules! in_order {
    ($arts:expr, $($borrow:tt)+) => {{
        let Arts {
            creo, intellego, muto, perdo, rego,
            animal, aquam, auram, corpus, herbam, ignem, imaginem, mentem, terram, vim,
        } = $($borrow)+ $arts;
        [creo, intellego, muto, perdo, rego, animal, aquam, auram, corpus, herbam, ignem, imaginem, mentem, terram, vim]
    }};
}

impl Art {
    /// The score as it counts in a total.
    pub(crate) fn value(&self) -> i32 {
        self.score.get() + 3 * i32::from(self.puissant)
    }
}

impl Skill {
    pub(crate) fn value(&self) -> i32 {
        self.score.get() + 2 * i32::from(self.puissant) + i32::from(self.specialty)
    }

    /// "5 + 2 Puissant + 1 specialty", or nothing for a bare score.
    pub(crate) fn working(&self) -> String {
        if !self.puissant && !self.specialty {
            return String::new();
        }
        let puissant = if self.puissant { " + 2 Puissant" } else { "" };
        let specialty = if self.specialty { " + 1 specialty" } else { "" };
        format!("{}{puissant}{specialty}", self.score.get())
    }
}

impl Magus {
    pub(crate) fn is_entered(&self) -> bool {
        *self != Self::default()
    }

    pub(crate) fn art(&self, name: ArtName) -> &Art {
        in_order!(self.arts, &)[name.index()]
    }

    pub(crate) fn art_mut(&mut self, name: ArtName) -> &mut Art {
        in_order!(self.arts, &mut).into_iter().nth(name.index()).expect("every name has its Art")
    }

    /// The pawns that the magus spends to put this many to use.
    pub(crate) fn pawns_spent_on(&self, pawns: i32) -> i32 {
        if self.virtues.waster_of_vis { div_up(4 * pawns, 3) } else { pawns }
    }
}
