//! What the laboratory, its aura and the helpers give to every Lab Total.

use super::{Enchanter, cite};
use crate::{
    explain::{Total, words::Signed},
    input::{Characteristic, Int, List, Modifier, Name, Note, choice, record},
    systems::core::{self, LabUse, Realm, Upkeep, realms},
};

choice! {
    pub enum Cycle {
        None("none", "Does not apply") => 0,
        Favourable("favourable", "Favourable all season") => 3,
        Unfavourable("unfavourable", "Unfavourable at times") => -3,
    }
    fn modifier() -> i32;
}

record! {
    pub struct Helper {
        pub name: Name,
        pub intelligence: Characteristic,
        pub magic_theory: Int<0, 99, 1>,
        /// The modifier from the helper's own Virtues and Flaws.
        pub virtues: Int<-99, 99>,
        pub familiar: bool,
        pub ungifted: bool,
    }
}

record! {
    pub struct Laboratory {
        pub aura: Int<0, 10>,
        pub aura_realm: Realm,
        pub general_quality: Int<-99, 99>,
        /// The sum of the Specializations that apply.
        pub specializations: Int<-99, 99>,
        pub safety: Int<-20, 20>,
        /// Superior Equipment and Superior Tools add to General Quality, Specializations and Safety.
        pub superior_equipment: bool,
        pub superior_tools: bool,
        /// Whether only the first season of setting up the laboratory has been spent.
        pub unfinished: bool,
        pub helpers: List<Helper, 50>,
        pub cycle: Cycle,
        pub deleterious_circumstances: bool,
        pub environmental_condition: bool,
        pub other_total: Modifier,
        pub other_total_note: Note,
        pub name: Name,
        /// The Upkeep score, after any Virtues.
        pub upkeep: Upkeep,
        pub usage: LabUse,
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
}

/// What a Lab Total is for, which decides the Specializations that count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Activity {
    Items,
    Extraction,
    /// No activity in particular, so that no Specialization counts.
    Any,
}

impl Helper {
    pub(crate) fn display_name(&self) -> &str {
        self.name.or(if self.familiar { "The familiar" } else { "A helper" })
    }

    fn obstacle(&self) -> Option<&'static str> {
        match self.magic_theory.get() {
            0 => Some("a helper needs Magic Theory 1"),
            _ => (self.ungifted && !self.familiar)
                .then_some("only the Gifted or a familiar can help"),
        }
    }
}

impl Laboratory {
    /// What the laboratory adds to the Lab Total of any work, for a magus without Faerie Magic.
    pub(crate) fn bonus(&self) -> Total {
        let mut total = Total::written("Added to a Lab Total");
        self.add_lasting(&mut total, Activity::Any, false);
        total
    }

    /// Adds the aura and the room itself, which stay the same from season to season.
    pub(super) fn add_lasting(
        &self,
        total: &mut Total,
        activity: Activity,
        has_faerie_magic: bool,
    ) {
        let realm = self.aura_realm;
        let rating = self.aura.get();
        if realm == Realm::Faerie && has_faerie_magic {
            total
                .modify(rating, "Faerie aura")
                .why("in full, with Faerie Magic")
                .cite(core::cite::REALMS);
        } else if rating > 0 {
            realms::add_aura(total, realm, rating, Realm::Magic, false);
        }
        total.modify(self.general_quality.get(), "General Quality").cite(cite::LABORATORY);
        self.add_specializations(total, activity);
        total.add_if(self.unfinished, -3, "An unfinished laboratory").cite(cite::LABORATORY);
    }

    fn add_specializations(&self, total: &mut Total, activity: Activity) {
        let Laboratory { specializations, superior_equipment, superior_tools, .. } = self;
        match activity {
            Activity::Any => {
                total
                    .add_if(*superior_equipment, 1, "Superior Equipment")
                    .why("General Quality")
                    .cite(cite::OUTFITTINGS);
            }
            Activity::Items => {
                total.modify(specializations.get(), "Specializations").cite(cite::LABORATORY);
                total
                    .add_if(*superior_equipment, 1, "Superior Equipment")
                    .why("General Quality")
                    .cite(cite::OUTFITTINGS);
                total
                    .add_if(*superior_tools, 1, "Superior Tools")
                    .why("a Specialization in Items")
                    .cite(cite::OUTFITTINGS);
            }
            Activity::Extraction => {
                if specializations.get() != 0 {
                    total.not_counted("Specializations").why("they were entered for enchanting");
                }
                total
                    .add_if(*superior_equipment, 2, "Superior Equipment")
                    .why("General Quality, and a Specialization in Vis Extraction")
                    .cite(cite::OUTFITTINGS);
                if *superior_tools {
                    total
                        .not_counted("Superior Tools")
                        .why("they help with items, and not with extracting vis")
                        .cite(cite::OUTFITTINGS);
                }
            }
        }
    }
}

impl Enchanter<'_> {
    /// How many helpers count, and how many the magus can lead.
    pub fn helpers_and_limit(&self) -> (i32, i32) {
        let helping = || self.laboratory.helpers.iter().filter(|each| each.obstacle().is_none());
        let least = 1 + i32::from(helping().any(|helper| helper.familiar));
        (helping().count() as i32, self.magus.leadership.get().max(least))
    }

    pub(super) fn add_laboratory(&self, total: &mut Total, activity: Activity) {
        let laboratory = self.laboratory;
        laboratory.add_lasting(total, activity, self.magus.virtues.faerie_magic);
        for helper in laboratory.helpers.iter() {
            let intelligence = helper.intelligence.get();
            let theory = helper.magic_theory.get();
            let virtues = helper.virtues.get();
            match helper.obstacle() {
                Some(obstacle) => total.not_counted(helper.display_name()).why(obstacle),
                None => total.add(intelligence + theory + virtues, helper.display_name()).why(
                    format_args!(
                        "Intelligence {}, Magic Theory {theory}, Virtues and Flaws {}",
                        Signed(intelligence),
                        Signed(virtues)
                    ),
                ),
            }
            .cite(cite::HELP);
        }
        total.modify(laboratory.cycle.modifier(), "Cyclic Magic").cite(core::cite::VIRTUES);
    }
}
