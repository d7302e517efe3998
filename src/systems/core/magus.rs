//! The scores of a magus that laboratory work and casting need.

use super::{ArtName, Effect, Familiar, Form, Life, Technique, cite};
use crate::{
    explain::{Total, div_up},
    input::{Characteristic, Choice, Int, List, Name, Score, record},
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
        pub deft_form: Option<Form>,
        pub diedne_magic: bool,
        pub life_linked: bool,
        pub method_caster: bool,
        pub mystical_choreography: bool,
        /// How many times the magus has Quiet Magic.
        pub quiet_magic: Int<0, 2>,
        pub spell_improvisation: bool,
        pub subtle_magic: bool,
        pub careless_sorcerer: bool,
        pub ceremonial_spontaneous: bool,
        pub difficult_spontaneous: bool,
        pub poor_formulaic: bool,
        pub rigid_magic: bool,
        pub weak_spontaneous: bool,
        /// What Virtues and Flaws add to the Quality of the magus's books.
        pub book_quality: Int<-99, 99>,
        pub incomprehensible: bool,
        /// The Form that Extractor of (Form) Vis names.
        pub extractor: Option<Form>,
        pub unnatural_magic: bool,
        pub heartbeast: bool,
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
        pub stamina: Characteristic,
        pub communication: Characteristic,
        pub artes_liberales: Score,
        pub penetration: Score,
        /// The score in the language that the magus writes in, which is usually Latin.
        pub language: Int<0, 99, 5>,
        pub life: Life,
        pub familiar: Familiar,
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

    pub(crate) fn has_arts(&self) -> bool {
        ArtName::all().any(|art| self.art(art).value() > 0)
    }

    /// A pair of the effect's Arts that the magus cannot use together, requisites included.
    pub(crate) fn incompatible_pair(&self, effect: &Effect) -> Option<(Technique, Form)> {
        let [techniques, forms] = effect.arts_with_requisites();
        let mut pairs = self.incompatible_arts.iter().map(|pair| (pair.technique, pair.form));
        pairs.find(|&(technique, form)| {
            techniques.contains(&technique.into()) && forms.contains(&form.into())
        })
    }

    /// Adds what a Waster of Vis loses to a total of pawns.
    pub(crate) fn add_wasted_vis(&self, pawns: &mut Total) {
        pawns
            .add_unless_zero(self.pawns_spent_on(pawns.value()) - pawns.value(), "Waster of Vis")
            .why("a third more, rounded up")
            .cite(cite::VIRTUES);
    }

    /// The pawns that the magus spends to put this many to use.
    pub(crate) fn pawns_spent_on(&self, pawns: i32) -> i32 {
        if self.virtues.waster_of_vis { div_up(4 * pawns, 3) } else { pawns }
    }
}
