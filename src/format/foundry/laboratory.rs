//! A laboratory actor. A Virtue or Flaw of the books is known by its name. Any other counts by its
//! active effects, which go into the typed totals.

use super::{
    ActorError,
    actor::unreadable,
    effects::Effects,
    keys::{art_key, slug},
    layout::{File, Item, thousandths, whole},
    lenient::{self, Raw},
    omissions::Names,
};
use crate::{
    Document,
    input::{Choice, Int, List, Name, Note},
    systems::laboratory::rules::{
        Characteristic, Feature, Installed, LabVirtue, Laboratory, Specialization,
        TypedSpecialization,
    },
};

/// The key of each of `Characteristic::ALL`.
const KEYS: [&str; 6] = ["generalQuality", "upkeep", "safety", "warping", "health", "aesthetics"];

fn bonus(effects: &Effects, key: &str) -> i32 {
    whole(effects.on(&format!("system.{key}.bonus"), 0))
}

/// The points that the effects give to each Specialization.
fn specializations(effects: &Effects) -> impl Iterator<Item = (Specialization, i32)> {
    let key = |name: Specialization| match name {
        Specialization::LongevityRituals => "longevityRituals",
        Specialization::VisExtraction => "visExtraction",
        _ if name.is_activity() => name.key(),
        _ => art_key(name),
    };
    let points = Specialization::ALL
        .iter()
        .map(move |&name| (name, bonus(effects, &format!("specialty.{}", key(name)))));
    points.filter(|&(_, points)| points != 0)
}

/// The Virtue or Flaw whose name the item's begins with, as in "Lesser Feature: Pit".
fn recognized(item: &Item) -> Option<LabVirtue> {
    let names = [slug(item.name.get()), slug(item.system.index_key.get())];
    let is_named = |virtue: &LabVirtue| {
        let mut rests = names.iter().filter_map(|name| name.strip_prefix(virtue.key()));
        rests.any(|rest| {
            rest.is_empty() || rest.starts_with('-') && item.name.get().contains(['(', ':', ','])
        })
    };
    LabVirtue::ALL.iter().copied().filter(is_named).max_by_key(|virtue| virtue.key().len())
}

#[derive(Default)]
struct Reader {
    laboratory: Laboratory,
    remarks: Vec<String>,
    unknown: Names,
    differing: Names,
    left_out: Names,
}

/// Reads a laboratory actor as a document for the Laboratory page.
pub fn read_laboratory(text: &str) -> Result<Document, ActorError> {
    let file: File = lenient::read(text)?;
    if file.r#type.get() != "laboratory" {
        return Err(ActorError::Foreign);
    }
    if file.system == Default::default() && file.data != Default::default() {
        return Err(ActorError::TooOld);
    }
    let mut reader = Reader::default();
    reader.read_sheet(&file);
    for item in file.items.iter() {
        reader.read_item(item);
    }
    let own = Effects::of_actor_alone(&file);
    for source in own.sources(|key| !key.is_empty()) {
        reader.unknown.add(source);
    }
    reader.add_as_typed(&own);
    Ok(reader.into_document())
}

impl Reader {
    fn number(&mut self, what: &str, raw: &Raw) -> i32 {
        self.remarks.extend(unreadable(what, raw));
        thousandths(raw).map_or(0, whole)
    }

    fn read_sheet(&mut self, file: &File) {
        let system = &file.system;
        self.laboratory.name = Name::clipped(file.name.get());
        let size = self.number("Size", &system.size.value);
        let refinement = self.number("Refinement", &system.refinement.value);
        self.laboratory.size = Int::clamped(size);
        self.laboratory.refinement = Int::clamped(refinement);
        if [size, refinement] != [self.laboratory.size.get(), self.laboratory.refinement.get()] {
            self.remarks.push("Size and Refinement are held to the limit of -3 to +99.".into());
        }
        let stored = [
            &system.general_quality,
            &system.upkeep,
            &system.safety,
            &system.warping,
            &system.health,
            &system.aesthetics,
        ];
        for (characteristic, stored) in Characteristic::ALL.into_iter().zip(stored) {
            let amount = self.number(characteristic.label(), &stored.value);
            self.laboratory.add_to_typed(characteristic, amount);
        }
    }

    fn read_item(&mut self, item: &Item) {
        if !item.is_virtue_or_flaw() {
            return self.left_out.add_kind(item.r#type.get());
        }
        let effects = Effects::of_item(item);
        let has_room =
            |&virtue: &LabVirtue| self.laboratory.times(virtue) < virtue.profile().most_times;
        if let Some(virtue) = recognized(item).filter(has_room) {
            let row = self.installed(virtue, item, &effects);
            if self.laboratory.virtues.push(row).is_ok() {
                return;
            }
        }
        let points = match item.system.impact.value.get() {
            "major" => 3,
            "minor" => 1,
            _ => 0,
        };
        let space = if item.r#type.get() == "flaw" { -points } else { points };
        self.laboratory.other_points = Int::clamped(self.laboratory.other_points.get() + space);
        self.unknown.add(item.name.get());
        self.add_as_typed(&effects);
    }

    /// Takes the player's choices from the item's name and its effects.
    fn installed(&mut self, virtue: LabVirtue, item: &Item, effects: &Effects) -> Installed {
        let name = slug(item.name.get());
        let feature =
            Feature::ALL.iter().copied().find(|it| name.ends_with(&format!("-{}", it.key())));
        let mut row = Installed {
            feature: virtue.is_feature().then(|| feature.unwrap_or(Feature::Other)),
            ..Installed::new(virtue)
        };
        if virtue.is_left_open() {
            self.add_as_typed(effects);
            return row;
        }
        let given = KEYS.map(|key| bonus(effects, key));
        let matches = |row: &Installed| Characteristic::ALL.map(|it| row.modifier(it)) == given;
        let mut variants = [false, true].into_iter().flat_map(|is_variant| {
            // A score shows in General Quality or Safety, and a servant's counts half.
            let scores = [0, given[0], given[2], 2 * given[2]]
                .into_iter()
                .filter(|&it| it == 0 || virtue.score_needed().is_some());
            let row = row.clone();
            scores.map(move |score| Installed {
                is_variant,
                score: Int::clamped(score),
                ..row.clone()
            })
        });
        let matching = variants.find(matches);
        match matching {
            _ if effects.0.is_empty() => {}
            Some(matching) => row = matching,
            None => self.differing.add(item.name.get()),
        }
        let profile = row.profile();
        let mut picks = Vec::new();
        for (name, points) in specializations(effects) {
            let fixed = profile.specializations.iter().find(|it| it.0 == name).map_or(0, |it| it.1);
            let chosen = (points - fixed) / profile.picks.points.max(1);
            picks.extend(std::iter::repeat_n(Some(name), chosen.clamp(0, 4) as usize));
        }
        if picks.len() > profile.picks.count {
            self.differing.add(item.name.get());
        }
        row.picks = List::clipped(picks.into_iter().take(profile.picks.count));
        row
    }

    fn add_as_typed(&mut self, effects: &Effects) {
        let laboratory = &mut self.laboratory;
        for (characteristic, key) in Characteristic::ALL.into_iter().zip(KEYS) {
            laboratory.add_to_typed(characteristic, bonus(effects, key));
        }
        laboratory.size = Int::clamped(laboratory.size.get() + bonus(effects, "size"));
        laboratory.refinement =
            Int::clamped(laboratory.refinement.get() + bonus(effects, "refinement"));
        for (name, points) in specializations(effects) {
            let typed = &mut laboratory.typed_specializations;
            match typed.iter_mut().find(|typed| typed.name == name) {
                Some(typed) => typed.points = Int::clamped(typed.points.get() + points),
                None => _ = typed.push(TypedSpecialization { name, points: Int::clamped(points) }),
            }
        }
    }

    fn into_document(mut self) -> Document {
        for (names, text) in [
            (
                &self.unknown,
                "Not in the books, and so counted under Other settings by their effects alone",
            ),
            (&self.differing, "These have other figures in Foundry, and Officina uses the book's"),
            (&self.left_out, "Left out"),
        ] {
            self.remarks.extend((!names.is_empty()).then(|| format!("{text}: {}.", names.text())));
        }
        self.remarks.push("The file has no aura, so check the one below.".into());
        let mut document = Document::default();
        document.enchantment.laboratory = self.laboratory;
        document.laboratory.remarks =
            List::clipped(self.remarks.iter().map(|remark| Note::clipped(remark)));
        document
    }
}
