//! Hermetic enchantment by the core rules, with House Verditius from Mystery Cults.

mod batch;
mod checks;
pub(crate) mod device;
mod experiment;
mod history;
pub(crate) mod instilling;
mod lab_total;
pub(crate) mod plan;
mod power;
mod quality;
pub(crate) mod reforging;
mod verditius;

use std::sync::LazyLock;

pub use batch::OwnItem;
pub use device::{BaseItem, Component, Device, ItemKind, Making, Material, Size};
pub use history::PastSeason;
pub use power::{Expiry, Power, Stint, VisArt};
pub use reforging::{Reforging, Task};

pub(crate) use crate::systems::laboratory::rules::Circumstances;
pub use crate::systems::laboratory::rules::{
    Cycle, EffectNumber, Experiment, Finding, Helper, Instilled, JobKind, LabText, Laboratory,
    NextSeason, Potency, Progress,
};

use crate::{
    explain::Wording,
    input::{Int, List, Name, Score, record},
    systems::{
        Rulings,
        core::{ArtName, Form, Magus, Technique},
        laboratory::rules::MagusInLab,
    },
};

pub(crate) mod cite {
    pub const SHAPE: &str = "Core rules, Shape and Material";
    pub const OPENING: &str = "Core rules, Preparation for Enchantment";
    pub const MODIFICATIONS: &str = "Core rules, Effect Modifications";
    pub const INSTILLING: &str = "Core rules, Instilling the Effect";
    pub const CHARGED: &str = "Core rules, Charged Items";
    pub const TEXTS: &str = "Core rules, Using Laboratory Texts";
    pub const TALISMAN: &str = "Core rules, Talisman Attunement";
    pub const EXPERIMENT: &str = "Core rules, Arcane Experimentation";
    pub const VERDITIUS: &str = "Core rules, Verditius Magic";
    pub const BASE_ITEM: &str = "City & Guild, Regarding Enchanted Items";
    pub const ELDER_RUNES: &str = "Mystery Cults, Verditius Elder Runes";
    pub const ITEM_OF_QUALITY: &str = "Mystery Cults, Items of Quality";
    pub const REFORGING: &str = "Mystery Cults, Reforging Enchanted Items";
    pub const PRICES: &str = "Mystery Cults, Prices for Enchantments";
}

record! {
    pub struct Enchantment {
        pub laboratory: Laboratory,
        pub device: Device,
        /// The effects in the order of instilling. An empty list stands for one blank effect.
        pub effects: List<Power, 50>,
        /// The index of the effect that the page shows.
        pub in_hand: Int<0, 49>,
        /// The Shape and Material bonus that an Item of Quality brings out; 0 if none is made.
        pub quality_bonus: Score,
        pub reforging: Reforging,
        /// What the Item of Quality's bonus is for, such as "harming bodies".
        pub quality_use: Name,
        /// The bonus that the Item of Quality was made with, once its season is recorded.
        pub quality_made: Option<Score>,
        /// Somebody else supplies the vis, so the saga's stock does not pay.
        pub paid_from_elsewhere: bool,
        /// The recorded seasons, from which all progress is read. A saga gathers them from its magi.
        pub seasons: List<PastSeason, 2000>,
    }
}

impl Enchantment {
    pub(crate) fn powers(&self) -> Vec<&Power> {
        static BLANK: LazyLock<Power> = LazyLock::new(Power::default);
        if self.effects.is_empty() { vec![&BLANK] } else { self.effects.iter().collect() }
    }

    /// Whether an effect is entered. The blank effect that the form starts with does not count.
    pub(crate) fn has_effect(&self) -> bool {
        self.effects.len() > 1 || self.effects.iter().any(Power::is_entered)
    }

    /// The effects to plan: none for an Item of Quality, or before an effect is entered.
    pub(crate) fn entered_powers(&self) -> Vec<&Power> {
        let is_planned = self.has_effect() && self.device.kind != ItemKind::Quality;
        if is_planned { self.powers() } else { Vec::new() }
    }

    pub(crate) fn shown_index(&self) -> usize {
        (self.in_hand.get() as usize).min(self.effects.len().saturating_sub(1))
    }

    pub(crate) fn power(&self) -> &Power {
        self.effects.get(self.shown_index()).unwrap_or_else(|| self.powers()[0])
    }

    pub(crate) fn power_mut(&mut self) -> &mut Power {
        if self.effects.is_empty() {
            self.effects = List::clipped([Power::default()]);
        }
        let index = self.shown_index();
        &mut self.effects[index]
    }

    /// The Arts that some total uses, other than the shown effect's Technique and Form.
    pub(crate) fn other_arts(&self, magus: &Magus) -> Vec<ArtName> {
        let effect = &self.power().effect;
        let mut techniques = self.reforging.task.map_or(Vec::new(), |it| it.techniques().into());
        if magus.virtues.verditius_magic && self.device.kind == ItemKind::Charged {
            techniques.push(Technique::Creo);
        }
        let mut forms = Vec::from_iter((!techniques.is_empty()).then_some(Form::Vim));
        techniques.extend(effect.technique_requisites.iter());
        forms.extend(effect.form_requisites.iter());
        let is_used = |art: &ArtName| {
            techniques.iter().any(|&it| *art == it.into())
                || forms.iter().any(|&it| *art == it.into())
        };
        ArtName::all().filter(is_used).filter(|art| !self.power().arts().contains(art)).collect()
    }

    pub(crate) fn enchanter<'a>(&'a self, magus: &'a Magus, rulings: &'a Rulings) -> Enchanter<'a> {
        let Self { laboratory, device, .. } = self;
        Enchanter { magus, laboratory, device, rulings, wording: Wording::Written }
    }
}

/// A magus in a laboratory, with the item to enchant.
#[derive(Clone, Copy)]
pub(crate) struct Enchanter<'a> {
    pub magus: &'a Magus,
    pub laboratory: &'a Laboratory,
    pub device: &'a Device,
    pub rulings: &'a Rulings,
    pub wording: Wording,
}

impl<'a> Enchanter<'a> {
    pub fn in_lab(&self) -> MagusInLab<'a> {
        let Self { magus, laboratory, rulings, wording, .. } = *self;
        MagusInLab { magus, laboratory, helpers: &laboratory.helpers, rulings, wording }
    }

    pub fn without_working(self) -> Self {
        Self { wording: Wording::Skipped, ..self }
    }
}
