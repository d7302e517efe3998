//! What a magus's own sheet adds to Lab Totals: the aura, the laboratory, effects and helpers.

use super::Sheet;
use crate::{
    explain::words::Signed,
    format::foundry::{
        effects::Effects,
        keys::slug,
        layout::{File, Item, whole},
        lenient::Raw,
    },
    input::{Int, List, Text},
    systems::{
        core::{Cords, Familiar, experience},
        enchantment::rules::Helper,
    },
};

/// The effects that add to a Lab Total for enchanting, as opposed to inventing spells.
pub(super) const BONUS_KEYS: [&str; 2] =
    ["system.bonuses.arts.laboratory", "system.bonuses.labActivities.enchanting"];

pub(super) fn is_familiars_theory(item: &Item) -> bool {
    item.r#type.get() == "abilityFamiliar" && slug(item.name.get()).starts_with("magic-theory")
}

impl Sheet {
    /// `effects` must leave out the effects of the Virtues that Officina counts by itself.
    pub(super) fn read_laboratory(&mut self, file: &File, effects: &Effects) {
        let stored = &file.system.lab_total;
        self.laboratory.general_quality = self.limited("General Quality", &stored.quality);
        let mut terms = vec![("Modifier", self.number("The Lab Total modifier", &stored.modifier))];
        let aura = self.number("The aura", &stored.aura);
        match Int::new(aura) {
            Ok(aura) => self.laboratory.aura = aura,
            // Foundry stores what the aura adds, which is negative in a hostile one.
            Err(_) => terms.push(("Aura", aura)),
        }
        for source in effects.sources(|key| BONUS_KEYS.contains(&key)) {
            let own = effects.only(|name| name == source);
            terms.push((source, BONUS_KEYS.iter().map(|key| whole(own.on(key, 0))).sum()));
        }
        terms.retain(|&(_, bonus)| bonus != 0);
        if !terms.is_empty() {
            let total = terms.iter().fold(0, |sum: i32, &(_, bonus)| sum.saturating_add(bonus));
            let described: Vec<_> =
                terms.iter().map(|&(name, bonus)| format!("{name} {}", Signed(bonus))).collect();
            self.laboratory.other_total = self.fitted("The Lab Total modifier", total);
            self.laboratory.other_total_note =
                Text::clipped(&format!("From Foundry: {}", described.join(", ")));
        }
        if !file.system.sanctum.actor_id.get().is_empty() {
            self.warn(
                "The laboratory is a separate actor in Foundry, so the aura and General Quality \
                 here may be out of date. Import its file too, and choose it under Works in."
                    .into(),
            );
        }
        let helpers = [self.read_apprentice(file), self.read_familiar(file)];
        self.laboratory.helpers = List::clipped(helpers.into_iter().flatten());
    }

    fn read_apprentice(&mut self, file: &File) -> Option<Helper> {
        let stored = &file.system.apprentice;
        let apprentice = Helper {
            name: Text::clipped(stored.name.or("The apprentice")),
            intelligence: self.limited("The apprentice's Intelligence", &stored.int),
            magic_theory: self.limited("The apprentice's Magic Theory", &stored.magic_theory),
            ..Helper::default()
        };
        let has_scores = apprentice.intelligence.get() != 0 || apprentice.magic_theory.get() > 0;
        (has_scores || !stored.name.get().is_empty()).then_some(apprentice)
    }

    fn read_familiar(&mut self, file: &File) -> Option<Helper> {
        let stored = &file.system.familiar;
        let theory = file.items.iter().find(|item| is_familiars_theory(item));
        let name = stored.name_fam.or(stored.specie_fam.get());
        let intelligence: Int<-10, 10> =
            self.limited("The familiar's Intelligence", &stored.characteristics_fam.int.value);
        if name.is_empty() && theory.is_none() && intelligence.get() == 0 {
            return None;
        }
        let score = theory.map_or(0, |item| {
            let what = "The familiar's Magic Theory";
            let earned = experience::score(self.number(what, &item.system.xp));
            earned.max(self.number(what, &item.system.score))
        });
        self.warn(if score > 0 {
            "The familiar helps in the laboratory here. Foundry's Lab Totals leave it out.".into()
        } else {
            "Officina found no Magic Theory for the familiar, so it adds nothing to the Lab Total. \
             Enter any score under Helpers."
                .into()
        });
        let cords = &stored.cord_fam;
        self.magus.familiar = Familiar {
            name: Text::clipped(name),
            is_bound: true,
            intelligence: Int::clamped(intelligence.get()),
            magic_theory: Int::clamped(score),
            cords: Cords {
                golden: self.limited("The golden cord", &cords.gold),
                silver: self.limited("The silver cord", &cords.silver),
                bronze: self.limited("The bronze cord", &cords.bronze),
            },
        };
        Some(Helper {
            name: Text::clipped(name),
            intelligence,
            magic_theory: self.fitted("The familiar's Magic Theory", score),
            familiar: true,
            ..Helper::default()
        })
    }

    fn limited<const MIN: i32, const MAX: i32, const USUAL: i32>(
        &mut self,
        what: &str,
        raw: &Raw,
    ) -> Int<MIN, MAX, USUAL> {
        let number = self.number(what, raw);
        self.fitted(what, number)
    }

    /// What was read of the laboratory, as headings and values.
    pub(super) fn laboratory_facts(&self) -> Vec<(&'static str, String)> {
        let laboratory = &self.laboratory;
        let mut facts = Vec::new();
        if laboratory.general_quality.get() != 0 {
            facts.push(("General Quality", Signed(laboratory.general_quality.get()).to_string()));
        }
        if !laboratory.other_total_note.get().is_empty() {
            let total = laboratory.other_total.get();
            let note = laboratory.other_total_note.get();
            facts.push(("Added to Lab Totals", format!("{} ({note})", Signed(total))));
        }
        for helper in laboratory.helpers.iter() {
            let heading = if helper.familiar { "Familiar" } else { "Apprentice" };
            let scores = format!(
                "{}: Intelligence {}, Magic Theory {}",
                helper.display_name(),
                Signed(helper.intelligence.get()),
                helper.magic_theory.get()
            );
            facts.push((heading, scores));
        }
        facts
    }
}
