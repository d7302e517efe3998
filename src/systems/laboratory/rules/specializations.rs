//! A laboratory's Specializations: summing their points, and striking out those past the limit.

use std::cmp::Reverse;

use super::{LabVirtue, Laboratory, cite};
use crate::{
    explain::{Total, Wording},
    input::{Choice, choice},
    systems::core::ArtName,
};

choice! {
    /// An activity or an Art.
    pub enum Specialization {
        Experimentation("experimentation", "Experimentation"),
        Familiar("familiar", "Familiar"),
        Items("items", "Items"),
        LongevityRituals("longevity-rituals", "Longevity Rituals"),
        Spells("spells", "Spells"),
        Teaching("teaching", "Teaching"),
        Texts("texts", "Texts"),
        VisExtraction("vis-extraction", "Vis Extraction"),
        Creo("creo", "Creo"),
        Intellego("intellego", "Intellego"),
        Muto("muto", "Muto"),
        Perdo("perdo", "Perdo"),
        Rego("rego", "Rego"),
        Animal("animal", "Animal"),
        Aquam("aquam", "Aquam"),
        Auram("auram", "Auram"),
        Corpus("corpus", "Corpus"),
        Herbam("herbam", "Herbam"),
        Ignem("ignem", "Ignem"),
        Imaginem("imaginem", "Imaginem"),
        Mentem("mentem", "Mentem"),
        Terram("terram", "Terram"),
        Vim("vim", "Vim"),
    }
}

choice! {
    /// A kind of work that has a Lab Total.
    pub enum LabActivity {
        Spells("spells", "Inventing spells") => Specialization::Spells,
        Items("items", "Enchanting items") => Specialization::Items,
        VisExtraction("vis-extraction", "Extracting vis") => Specialization::VisExtraction,
        LongevityRituals("longevity-rituals", "Longevity Rituals") => Specialization::LongevityRituals,
        Familiar("familiar", "Work on a familiar") => Specialization::Familiar,
    }
    fn specialization() -> Specialization;
}

pub(super) const ANY: &[Specialization] = Specialization::ALL;
pub(super) const ACTIVITIES: &[Specialization] = ANY.split_at(Specialization::Creo as usize).0;
pub(super) const ARTS: &[Specialization] = ANY.split_at(Specialization::Creo as usize).1;
pub(super) const FORMS: &[Specialization] = ANY.split_at(Specialization::Animal as usize).1;
/// Stands for the list of the laboratory's Feature.
pub(super) const FROM_FEATURE: &[Specialization] = &[];

const MOST_ACTIVITIES: usize = 2;
const MOST_ARTS: usize = 4;
const MOST_TECHNIQUES: usize = 2;

impl From<ArtName> for Specialization {
    fn from(art: ArtName) -> Self {
        ARTS[art.index()]
    }
}

impl Specialization {
    pub(crate) fn is_activity(self) -> bool {
        self < Self::Creo
    }

    fn is_technique(self) -> bool {
        (Self::Creo..=Self::Rego).contains(&self)
    }
}

/// Specializations with their points, the highest first.
#[derive(Default)]
pub(crate) struct Specializations {
    pub kept: Vec<(Specialization, i32)>,
    /// The Specializations past the limit, which the player has not struck out.
    pub excess: Vec<(Specialization, i32)>,
}

impl Specializations {
    pub fn points(&self, wanted: Specialization) -> i32 {
        self.kept.iter().find(|&&(name, _)| name == wanted).map_or(0, |&(_, points)| points)
    }

    fn has_room_for(&self, name: Specialization) -> bool {
        let kept = |is_of_kind: fn(Specialization) -> bool| {
            self.kept.iter().filter(|&&(other, _)| is_of_kind(other)).count()
        };
        if name.is_activity() {
            return kept(Specialization::is_activity) < MOST_ACTIVITIES;
        }
        kept(|other| !other.is_activity()) < MOST_ARTS
            && (!name.is_technique() || kept(Specialization::is_technique) < MOST_TECHNIQUES)
    }
}

impl Laboratory {
    /// Gives every point of a Specialization, with the name of its source.
    fn each_point(&self, found: &mut dyn FnMut(Specialization, i32, &'static str)) {
        for row in self.installed() {
            let profile = row.profile();
            for &(name, points) in profile.specializations {
                found(name, points, row.virtue.label());
            }
            for name in row.picked() {
                found(name, profile.picks.points, row.virtue.label());
            }
        }
        for typed in self.typed_specializations.iter() {
            found(typed.name, typed.points.get(), "Entered by hand");
        }
    }

    /// The points in one Specialization, before any is struck out.
    pub(crate) fn points_in(&self, wanted: Specialization, wording: Wording) -> Total {
        let mut total = Total::new(wanted.label(), wording);
        self.each_point(&mut |name, points, source| {
            if name == wanted {
                total.add_unless_zero(points, source);
            }
        });
        total
            .add_if(total.value() >= 2 && self.has(LabVirtue::Undecorated), -1, "Undecorated")
            .why("each Specialization of 2 or more loses 1")
            .cite(cite::LABORATORY);
        total
    }

    /// Every Specialization that has points, in the usual order.
    pub(crate) fn offered_specializations(&self) -> Vec<Specialization> {
        let mut offered = Vec::new();
        self.each_point(&mut |name, points, _| offered.extend((points != 0).then_some(name)));
        offered.sort();
        offered.dedup();
        offered
    }

    /// Until the player strikes some out, the highest are kept, and ties go by the usual order.
    pub(crate) fn built_specializations(&self) -> Specializations {
        let mut offered: Vec<_> = self
            .offered_specializations()
            .into_iter()
            .filter(|&name| !self.dropped.contains(&Some(name)))
            .map(|name| (name, self.points_in(name, Wording::Skipped).value()))
            .filter(|&(_, points)| points != 0)
            .collect();
        offered.sort_by_key(|&(_, points)| Reverse(points));
        let mut found = Specializations::default();
        for (name, points) in offered {
            let list = if found.has_room_for(name) { &mut found.kept } else { &mut found.excess };
            list.push((name, points));
        }
        found
    }

    /// What every full 3 in Texts adds to the language for writing, and to Scribe for copying.
    pub(crate) fn writing_bonus(&self) -> i32 {
        self.built_specializations().points(Specialization::Texts) / 3
    }
}
