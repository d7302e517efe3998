//! The Virtues and Flaws that bear on a magus's work.

use super::{MAX_LISTED, Sheet};
use crate::{
    format::foundry::{effects::Effects, keys::slug, layout::Item},
    input::{Choice, Int, Name},
    systems::core::{ArtName, Virtues},
};

fn flag<'a>(virtues: &'a mut Virtues, key: &str) -> Option<&'a mut bool> {
    Some(match key {
        "adept-laboratory-student" => &mut virtues.adept_student,
        "cautious-sorcerer" => &mut virtues.cautious_sorcerer,
        "elemental-magic" => &mut virtues.elemental_magic,
        "faerie-magic" => &mut virtues.faerie_magic,
        "inventive-genius" => &mut virtues.inventive_genius,
        "mercurian-magic" => &mut virtues.mercurian_magic,
        "verditius-magic" => &mut virtues.verditius_magic,
        "verditius-elder-runes" => &mut virtues.elder_runes,
        "items-of-quality" => &mut virtues.items_of_quality,
        "reforging-enchanted-items" => &mut virtues.reforging,
        "creative-block" => &mut virtues.creative_block,
        "disjointed-magic" => &mut virtues.disjointed_magic,
        "exciting-experimentation" => &mut virtues.exciting_experimentation,
        "short-ranged-magic" => &mut virtues.short_ranged_magic,
        "waster-of-vis" => &mut virtues.waster_of_vis,
        "weak-enchanter" => &mut virtues.weak_enchanter,
        "weak-magic" => &mut virtues.weak_magic,
        "weak-scholar" => &mut virtues.weak_scholar,
        "diedne-magic" => &mut virtues.diedne_magic,
        "life-linked-spontaneous-magic" => &mut virtues.life_linked,
        "method-caster" => &mut virtues.method_caster,
        "mystical-choreography" => &mut virtues.mystical_choreography,
        "spell-improvisation" => &mut virtues.spell_improvisation,
        "subtle-magic" => &mut virtues.subtle_magic,
        "careless-sorcerer" => &mut virtues.careless_sorcerer,
        "ceremonial-spontaneous-magic" => &mut virtues.ceremonial_spontaneous,
        "difficult-spontaneous-magic" => &mut virtues.difficult_spontaneous,
        "poor-formulaic-magic" => &mut virtues.poor_formulaic,
        "rigid-magic" => &mut virtues.rigid_magic,
        "weak-spontaneous-magic" => &mut virtues.weak_spontaneous,
        "incomprehensible" => &mut virtues.incomprehensible,
        "unnatural-magic" => &mut virtues.unnatural_magic,
        "heartbeast" => &mut virtues.heartbeast,
        _ => return None,
    })
}

/// "swords", from "Minor Magical Focus (swords)" or "Minor Magical Focus: swords".
fn subject(name: &str) -> &str {
    name.split_once(['(', ':']).map_or(name, |(_, rest)| rest.trim_end_matches([')', '*']))
}

/// What became of a Virtue or Flaw.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Applied,
    /// The player gets a warning or a question about the Virtue.
    LeftToPlayer,
    /// Officina has no rule for the Virtue, so only its active effects can count.
    Unknown,
}

impl Sheet {
    pub(super) fn read_virtue(&mut self, item: &Item, effects: &Effects) -> Outcome {
        let name = item.name.get();
        let key = item.virtue_key();
        if let Some(flag) = flag(&mut self.magus.virtues, &key) {
            *flag = true;
            return Outcome::Applied;
        }
        if item.is_dwarf_blood() {
            self.magus.virtues.dwarf_blood = true;
            return Outcome::Applied;
        }
        let task = match key.as_str() {
            _ if key.contains("magical-focus") => {
                self.magus.focus = Name::clipped(subject(name).trim());
                "tick it for each effect that it covers"
            }
            "quiet-magic" => {
                let times = &mut self.magus.virtues.quiet_magic;
                *times = Int::clamped(times.get() + 1);
                return Outcome::Applied;
            }
            "good-teacher" => {
                self.magus.virtues.book_quality = Int::clamped(3);
                return Outcome::Applied;
            }
            _ if key.starts_with("deft-") => "choose its Form under Casting Virtues",
            _ if key.starts_with("deficient") => return self.read_deficiency(name, effects),
            _ if key.contains("potent-magic") || key.starts_with("cyclic-magic") => {
                "set it where it applies"
            }
            "deleterious-circumstances" | "environmental-magic-condition" => {
                "tick it when it applies"
            }
            "incompatible-arts" => "enter its pairs under Virtues and Flaws",
            _ => return Outcome::Unknown,
        };
        self.warn(format!("{name}: {task}."));
        Outcome::LeftToPlayer
    }

    fn read_deficiency(&mut self, name: &str, effects: &Effects) -> Outcome {
        if effects.keys_from(name).any(|key| key.ends_with(".deficient")) {
            return Outcome::Applied;
        }
        let words = slug(name);
        let is_named =
            |art: &ArtName| words.split('-').any(|word| word.eq_ignore_ascii_case(art.label()));
        match ArtName::all().find(is_named) {
            Some(art) if self.named_deficient.len() < MAX_LISTED => {
                self.named_deficient.push((Name::clipped(name), art));
            }
            _ => self.warn(format!(
                "{name}: the file does not say which Art, so tick Deficient beside that Art's score."
            )),
        }
        Outcome::LeftToPlayer
    }
}
