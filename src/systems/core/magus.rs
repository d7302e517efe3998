//! A magus, as far as enchanting and craft magic need him.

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
        /// Whether it applies to the work in hand.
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
    /// Those that always apply. One that depends on the effect or the season is entered there.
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
        /// The best that applies to the item.
        pub craft: Skill,
        pub philosophiae: Score,
        pub leadership: Score,
        pub hubris: Score,
        pub virtues: Virtues,
        /// What his Magical Focus covers.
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
    /// As it counts in a total.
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
        let (puissant, specialty) = (["", " + 2 Puissant"], ["", " + 1 specialty"]);
        match (usize::from(self.puissant), usize::from(self.specialty)) {
            (0, 0) => String::new(),
            (is_puissant, applies) => {
                format!("{}{}{}", self.score.get(), puissant[is_puissant], specialty[applies])
            }
        }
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

    /// What he spends to put so many pawns to use.
    pub(crate) fn pawns_spent_on(&self, pawns: i32) -> i32 {
        if self.virtues.waster_of_vis { div_up(4 * pawns, 3) } else { pawns }
    }
}
