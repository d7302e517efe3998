//! Magical Craft, by the core rules.

mod finesse;
mod spell;

pub(crate) use finesse::{Attempt, Fate};
pub use spell::{CraftArt, Preparation, Reach, SpellKind};

use crate::{
    dice::Faces,
    input::{Int, Modifier, Note, record},
    systems::{
        Rulings,
        common::quality::Quality,
        core::{Duration, Magus, Target},
        crafts::rules::{Goods, Stuff, production::CHART_SCORE},
    },
};

record! {
    pub struct Conjuring {
        /// The kind of goods. The fields that say how they are made are ignored.
        pub goods: Goods,
        pub count: Int<1, 9999, 1>,
        pub aim: Quality,
        /// The bonus aimed at, which is read only for Excellent goods.
        pub aimed_bonus: Int<1, 99, 1>,
        /// The Ease Factor of a task that has no quality. It replaces the Craft Level.
        pub mundane_ease_factor: Option<Int<0, 99>>,
        /// The Craft of the craftsman whose work the spell replaces.
        pub craft: Int<1, 999, CHART_SCORE>,
        /// The days of work for all the items. Blank takes the time of a craftsman with `craft`.
        pub work_days: Option<Int<1, 999_999, 1>>,
        pub technique: CraftArt,
        pub kind: SpellKind,
        pub material: Stuff,
        pub preparation: Preparation,
        /// Whether a Creo spell makes only planks, or bare cloth or leather.
        pub bare: bool,
        /// The spell's base level. Blank takes the usual level for the material.
        pub base_level: Option<Int<1, 999, 1>>,
        pub range: Reach,
        pub duration: Duration,
        pub target: Target,
        pub size_steps: Int<0, 20>,
        pub extra_steps: Int<-99, 99>,
        /// Whether a Rego spell can make any product of the craft.
        pub any_product: bool,
        /// Whether Finesse sets the quality of what a Creo spell makes.
        pub variable_quality: bool,
        pub familiarity: Int<-3, 3>,
        pub precise_casting: Int<0, 99>,
        pub botch_dice: Int<0, 50, 1>,
        pub simple_die: bool,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub other_level: Modifier,
        pub other_level_note: Note,
        pub faces: Faces,
    }
}

impl Conjuring {
    pub(crate) fn by<'a>(&'a self, magus: &'a Magus, rulings: &'a Rulings) -> Casting<'a> {
        Casting { work: self, magus, rulings }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Casting<'a> {
    pub work: &'a Conjuring,
    pub magus: &'a Magus,
    pub rulings: &'a Rulings,
}
