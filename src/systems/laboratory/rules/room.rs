//! A laboratory as it is entered: its room, its Virtues and Flaws, and any totals that are typed.

use std::borrow::Cow;

use super::{Cycle, Feature, Helper, LabVirtue, Specialization, profile::Profile};
use crate::{
    input::{Int, List, Modifier, Name, Note, Refusal, record},
    systems::core::{LabUse, Realm, Upkeep},
};

record! {
    /// One Virtue or Flaw of a laboratory. One that is taken twice has two of these.
    pub struct Installed {
        pub virtue: LabVirtue,
        /// What a Lesser or Greater Feature is.
        pub feature: Option<Feature>,
        /// The Specializations that the player has named for it.
        pub picks: List<Option<Specialization>, 4>,
        pub is_variant: bool,
        /// The score of an assistant, servant, guardian or familiar.
        pub score: Int<-99, 99>,
        /// The golden cord, which the Virtue Familiar adds to Safety.
        pub golden_cord: Int<0, 5>,
    }
}

record! {
    pub struct TypedSpecialization {
        pub name: Specialization,
        pub points: Int<-99, 99, 1>,
    }
}

record! {
    /// The typed Characteristics are added to whatever the Virtues and Flaws give.
    pub struct Laboratory {
        pub aura: Int<0, 10>,
        pub aura_realm: Realm,
        pub general_quality: Int<-99, 99>,
        /// The Specializations as they were summed for one item. They replace the laboratory's own.
        pub specializations: Int<-99, 99>,
        pub safety: Int<-20, 20>,
        /// These two Virtues cost no Upkeep when they are ticked here, and not among `virtues`.
        pub superior_equipment: bool,
        pub superior_tools: bool,
        /// Whether only the first season of setting up has been spent, which is the Flaw Basic.
        pub unfinished: bool,
        pub helpers: List<Helper, 50>,
        pub cycle: Cycle,
        pub deleterious_circumstances: bool,
        pub environmental_condition: bool,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub name: Name,
        pub upkeep: Upkeep,
        pub usage: LabUse,
        /// The Size, before any Regio.
        pub size: Int<-3, 99>,
        pub refinement: Int<-3, 99>,
        pub virtues: List<Installed, 200>,
        /// The Specializations that the player has struck out.
        pub dropped: List<Option<Specialization>, 23>,
        pub warping: Int<-99, 99>,
        pub health: Int<-99, 99>,
        pub aesthetics: Int<-99, 99>,
        pub typed_specializations: List<TypedSpecialization, 50>,
        /// The space that the troupe's own Virtues take, less what its own Flaws give back.
        pub other_points: Int<-99, 99>,
        /// Whether no magus has it as a first laboratory, which matters for Build Points.
        pub is_spare: bool,
    }
}

impl Installed {
    pub(crate) fn new(virtue: LabVirtue) -> Self {
        Self { virtue, ..Self::default() }
    }

    pub(crate) fn profile(&self) -> Profile {
        let usual = self.virtue.profile();
        usual.variant.filter(|_| self.is_variant).map_or(usual, |(_, variant)| *variant)
    }

    pub(crate) fn picked(&self) -> impl Iterator<Item = Specialization> {
        self.picks.iter().take(self.profile().picks.count).flatten().copied()
    }

    /// The name with the Feature, as in "Lesser Feature (Pit)".
    pub(crate) fn display_name(&self) -> String {
        match self.feature.filter(|_| self.virtue.is_feature()) {
            Some(feature) => format!("{} ({feature})", self.virtue),
            None => self.virtue.to_string(),
        }
    }
}

impl Laboratory {
    /// Copies the figures of the room itself. The other fields are entered for one item, and are kept.
    pub(crate) fn take_lasting_figures(&mut self, room: &Self) {
        let job = std::mem::replace(self, room.clone());
        self.specializations = job.specializations;
        self.helpers = job.helpers;
        self.cycle = job.cycle;
        self.deleterious_circumstances = job.deleterious_circumstances;
        self.environmental_condition = job.environmental_condition;
        self.other_total = job.other_total;
        self.other_total_note = job.other_total_note;
    }

    /// Every Virtue and Flaw, with the three that have a tick of their own.
    pub(crate) fn installed(&self) -> impl Iterator<Item = Cow<'_, Installed>> {
        let ticks = [
            (self.superior_equipment, LabVirtue::SuperiorEquipment),
            (self.superior_tools, LabVirtue::SuperiorTools),
            (self.unfinished, LabVirtue::Basic),
        ];
        let is_listed = |virtue| self.virtues.iter().any(|row| row.virtue == virtue);
        let ticked = ticks
            .into_iter()
            .filter(move |&(is_ticked, virtue)| is_ticked && !is_listed(virtue))
            .map(|(_, virtue)| Installed { is_variant: true, ..Installed::new(virtue) });
        self.virtues.iter().map(Cow::Borrowed).chain(ticked.map(Cow::Owned))
    }

    /// Whether the Characteristics come from more than the typed totals and the three ticks.
    pub(crate) fn is_built(&self) -> bool {
        !self.virtues.is_empty() || self.refinement.get() != 0
    }

    pub(crate) fn times(&self, virtue: LabVirtue) -> i32 {
        self.installed().filter(|row| row.virtue == virtue).count() as i32
    }

    pub(crate) fn has(&self, virtue: LabVirtue) -> bool {
        self.times(virtue) > 0
    }

    /// Adds or removes a Virtue or Flaw until it is taken so many times. The newest go first.
    pub(crate) fn set_times(&mut self, virtue: LabVirtue, times: i32) -> Result<(), Refusal> {
        let most = virtue.profile().most_times;
        if times > most {
            return Err(Refusal(format!("The limit for {virtue} is {most}.")));
        }
        if times == 0 {
            self.superior_equipment &= virtue != LabVirtue::SuperiorEquipment;
            self.superior_tools &= virtue != LabVirtue::SuperiorTools;
            self.unfinished &= virtue != LabVirtue::Basic;
        }
        while self.times(virtue) < times {
            self.virtues.push(Installed::new(virtue))?;
        }
        while self.times(virtue) > times
            && let Some(last) = self.virtues.iter().rposition(|row| row.virtue == virtue)
        {
            self.virtues.remove(last);
        }
        Ok(())
    }

    /// The Specializations that the player may name for a Virtue or Flaw.
    pub(crate) fn options_for(&self, row: &Installed) -> Vec<Specialization> {
        let features: Vec<_> = match row.virtue.feature_needed() {
            Some(needed) => {
                let rows = self.virtues.iter().filter(|other| other.virtue == needed);
                rows.filter_map(|other| other.feature).collect()
            }
            None => row.feature.filter(|_| row.virtue.is_feature()).into_iter().collect(),
        };
        let mut options = row.profile().picks.among.to_vec();
        options.extend(features.into_iter().flat_map(Feature::specializations));
        options.sort();
        options.dedup();
        options
    }
}
