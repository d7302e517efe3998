//! An actor as a magus. Whatever is not understood is listed, and whatever is guessed from a name
//! is offered to the player as a question.

mod laboratory;
mod spells;
mod virtues;

use laboratory::{BONUS_KEYS, is_familiars_theory};
use virtues::Outcome;

use super::{
    Actor, Answers,
    actor::{Ability, MAX_LISTED, or_none, unreadable},
    effects::Effects,
    layout::{File, Item, thousandths, whole},
    lenient::Raw,
    omissions::Inventory,
};
use crate::{
    Document,
    explain::words::{Signed, joined},
    input::{Choice, Int, List, Name, Score},
    systems::{
        core::{Art, ArtName, CharacteristicName, Magus, Skill, experience},
        enchantment::rules::Laboratory,
        spell::rules::Spell,
    },
};

const CHARACTERISTICS: [CharacteristicName; 5] = [
    CharacteristicName::Intelligence,
    CharacteristicName::Perception,
    CharacteristicName::Dexterity,
    CharacteristicName::Stamina,
    CharacteristicName::Communication,
];
/// The starts of the effects' keys that are read for any magus.
const PATHS: [&str; 7] = [
    "system.arts.techniques.",
    "system.arts.forms.",
    "system.characteristics.int.",
    "system.characteristics.per.",
    "system.characteristics.dex.",
    "system.characteristics.sta.",
    "system.characteristics.com.",
];

/// What the file says of the actor as a magus.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sheet {
    magus: Magus,
    laboratory: Laboratory,
    spells: List<Spell, 500>,
    abilities: Vec<Ability>,
    /// The Craft Abilities, with the highest first.
    crafts: Vec<Ability>,
    inventory: Inventory,
    warnings: Vec<String>,
    /// Arts that only the name of a Flaw says are Deficient.
    named_deficient: Vec<(Name, ArtName)>,
}

impl Sheet {
    pub fn read(file: &File, effects: &Effects) -> Option<Self> {
        // Version 3.1 has a subtype in place of the character's type.
        let role = file.system.subtype.or(file.system.char_type.value.get());
        if !matches!(role, "magus" | "magusNPC") {
            return None;
        }
        let mut sheet = Self::default();
        sheet.read_arts(file, effects);
        for item in file.items.iter().filter(|item| !item.is_virtue_or_flaw()) {
            sheet.read_item(item, effects);
        }
        let known = sheet.read_virtues(file, effects);
        sheet.read_laboratory(file, &effects.only(|source| !known.contains(&source)));
        Some(sheet)
    }

    fn warn(&mut self, text: String) {
        if self.warnings.len() < MAX_LISTED {
            self.warnings.push(text.chars().take(300).collect());
        }
    }

    /// Reads a number in thousandths, and warns if it is unreadable.
    fn readable(&mut self, what: &str, raw: &Raw) -> i64 {
        if let Some(warning) = unreadable(what, raw) {
            self.warn(warning);
        }
        thousandths(raw).unwrap_or(0)
    }

    fn number(&mut self, what: &str, raw: &Raw) -> i32 {
        whole(self.readable(what, raw))
    }

    fn fitted<const MIN: i32, const MAX: i32, const USUAL: i32>(
        &mut self,
        what: &str,
        number: i32,
    ) -> Int<MIN, MAX, USUAL> {
        let fitted = Int::clamped(number);
        if fitted.get() != number {
            self.warn(format!("{what} is held to the limit of {}.", fitted.get()));
        }
        fitted
    }

    /// The score, with any bonus beyond Puissant's, and whether the magus is Puissant.
    fn with_bonus(&mut self, name: &str, score: i32, bonus: i32, puissant: i32) -> (Score, bool) {
        let rest = if bonus >= puissant { bonus - puissant } else { bonus };
        if rest != 0 {
            self.warn(format!(
                "{name} has a further {} in Foundry, which is added to its score.",
                Signed(rest)
            ));
        }
        (self.fitted(name, score + rest), bonus >= puissant)
    }

    fn read_arts(&mut self, file: &File, effects: &Effects) {
        let techniques = &file.system.arts.techniques;
        let forms = &file.system.arts.forms;
        let stored = [
            ("techniques.cr", &techniques.cr),
            ("techniques.in", &techniques.r#in),
            ("techniques.mu", &techniques.mu),
            ("techniques.pe", &techniques.pe),
            ("techniques.re", &techniques.re),
            ("forms.an", &forms.an),
            ("forms.aq", &forms.aq),
            ("forms.au", &forms.au),
            ("forms.co", &forms.co),
            ("forms.he", &forms.he),
            ("forms.ig", &forms.ig),
            ("forms.im", &forms.im),
            ("forms.me", &forms.me),
            ("forms.te", &forms.te),
            ("forms.vi", &forms.vi),
        ];
        for (name, (key, art)) in ArtName::all().zip(stored) {
            let path = format!("system.arts.{key}");
            *self.magus.art_mut(name) = self.read_art(name.label(), &art.xp, &path, effects);
        }
    }

    fn read_art(&mut self, name: &str, xp: &Raw, path: &str, effects: &Effects) -> Art {
        let stored = self.readable(&format!("The experience in {name}"), xp);
        let points = stored * effects.on(&format!("{path}.xpCoeff"), 1000) / 1000;
        // An Art costs a fifth of what an Ability does.
        let earned = experience::score(5 * whole(points.clamp(0, 1 << 30)));
        let (score, puissant) =
            self.with_bonus(name, earned, whole(effects.on(&format!("{path}.bonus"), 0)), 3);
        Art { score, puissant, deficient: effects.sets(&format!("{path}.deficient")) }
    }

    fn read_item(&mut self, item: &Item, effects: &Effects) {
        let is_hubris = item.r#type.get() == "personalityTrait"
            && item.name.get().eq_ignore_ascii_case("hubris");
        match item.ability_key() {
            Some(
                key @ ("magicTheory" | "finesse" | "philosophy" | "leadership" | "artesLib"
                | "penetration"),
            ) if self.abilities.len() < MAX_LISTED => {
                self.read_ability(item, key, effects);
            }
            Some("craft") if self.crafts.len() < MAX_LISTED => {
                self.crafts.push(Ability::read(item, effects));
                self.crafts.sort_by_key(|craft| -(craft.score + craft.bonus));
            }
            _ if is_hubris => {
                let points = self.number("The experience in Hubris", &item.system.xp);
                self.magus.hubris = Int::clamped(experience::score(points));
            }
            _ if is_familiars_theory(item) => {}
            _ if item.r#type.get() == "spell" => self.read_spell(item),
            _ => self.inventory.left_out.add_kind(item.r#type.get()),
        }
    }

    fn read_ability(&mut self, item: &Item, key: &str, effects: &Effects) {
        // The craftsman's reading warns of these two already.
        if !matches!(key, "leadership" | "artesLib") {
            self.readable(&format!("The experience in {}", item.name.get()), &item.system.xp);
        }
        let ability = Ability::read(item, effects);
        let (score, puissant) = self.with_bonus(item.name.get(), ability.score, ability.bonus, 2);
        let skill = Skill { score, puissant, specialty: false };
        match key {
            "magicTheory" => self.magus.magic_theory = skill,
            "finesse" => self.magus.finesse = skill,
            "philosophy" => self.magus.philosophiae = Int::clamped(skill.value()),
            "artesLib" => self.magus.artes_liberales = Int::clamped(skill.value()),
            "penetration" => self.magus.penetration = Int::clamped(skill.value()),
            _ => self.magus.leadership = Int::clamped(skill.value()),
        }
        self.abilities.push(ability);
    }

    /// Returns the names of the Virtues and Flaws that Officina has a rule or a field for.
    fn read_virtues<'a>(&mut self, file: &'a File, effects: &Effects) -> Vec<&'a str> {
        let abilities = self.abilities.iter().chain(&self.crafts);
        let paths: Vec<_> =
            abilities.map(|ability| ability.path.as_str()).chain(PATHS).chain(BONUS_KEYS).collect();
        let counted = effects.sources(|key| paths.iter().any(|path| key.starts_with(path)));
        let mut known = Vec::new();
        for item in file.items.iter().filter(|item| item.is_virtue_or_flaw()) {
            let name = item.name.get();
            let outcome = self.read_virtue(item, effects);
            match outcome {
                Outcome::Applied => self.inventory.add(name, true),
                Outcome::LeftToPlayer => {}
                Outcome::Unknown => self.inventory.add(name, counted.contains(&name)),
            }
            if outcome != Outcome::Unknown {
                known.push(name);
            }
        }
        for source in effects.sources(|key| !key.is_empty()) {
            if !known.contains(&source) {
                self.inventory.add(source, counted.contains(&source));
            }
        }
        known
    }

    /// "Creo 7, Terram 12+3, Vim 0 (Deficient)"
    fn describe_arts(&self) -> String {
        let describe = |name: ArtName| {
            let art = self.magus.art(name);
            let puissant = if art.puissant { "+3" } else { "" };
            let deficient = if art.deficient { " (Deficient)" } else { "" };
            (*art != Art::default())
                .then(|| format!("{} {}{puissant}{deficient}", name.label(), art.score.get()))
        };
        or_none(ArtName::all().filter_map(describe).collect())
    }
}

impl Actor {
    pub fn is_magus(&self) -> bool {
        self.magus.is_some()
    }

    /// A magus's Crafts, with the highest first. No Profession helps to enchant.
    pub fn crafts(&self) -> Vec<String> {
        self.magus.iter().flat_map(|sheet| &sheet.crafts).map(Ability::description).collect()
    }

    /// The aura on a magus's sheet, which is 0 until a player fills it in.
    pub fn aura(&self) -> i32 {
        self.magus.as_ref().map_or(0, |sheet| sheet.laboratory.aura.get())
    }

    /// The Deficiencies whose Art is known only from their name. `Answers::deficient` accepts them.
    pub fn offered_deficiencies(&self) -> Vec<String> {
        self.magus
            .iter()
            .flat_map(|sheet| &sheet.named_deficient)
            .map(|(name, _)| name.get().into())
            .collect()
    }

    /// What the player must still see to, and what looks wrong in the file.
    pub fn magus_warnings(&self) -> Vec<String> {
        let own = self.magus.iter().flat_map(|sheet| &sheet.warnings);
        own.chain(&self.file_warnings).cloned().collect()
    }

    /// What was read of the actor as a magus, and what was not, as headings and values.
    pub fn magus_facts(&self) -> Vec<(&'static str, String)> {
        let Some(sheet) = &self.magus else { return Vec::new() };
        let characteristics =
            CHARACTERISTICS.map(|name| format!("{name} {}", Signed(self.characteristic(name))));
        let ability = |it: &Ability| joined(&[&it.description(), it.specialty.get()], " in ");
        let abilities = sheet.abilities.iter().chain(&sheet.crafts).map(ability);
        let mut facts = vec![
            ("Characteristics", characteristics.join(", ")),
            ("Arts", sheet.describe_arts()),
            ("Abilities\nspecialties are left unticked", or_none(abilities.collect())),
        ];
        if sheet.magus.hubris.get() > 0 {
            facts.push(("Hubris", sheet.magus.hubris.get().to_string()));
        }
        if !sheet.spells.is_empty() {
            let spells = sheet
                .spells
                .iter()
                .map(|spell| format!("{} {}", spell.display_name(), spell.level_value()));
            facts.push(("Spells", or_none(spells.collect())));
        }
        facts.extend(sheet.laboratory_facts());
        facts.extend(sheet.inventory.facts());
        facts
    }

    /// `None` for an actor who is no magus.
    pub fn magus_document(&self, answers: &Answers) -> Option<Document> {
        let sheet = self.magus.as_ref()?;
        let mut magus = Magus { name: self.name.clone(), ..sheet.magus.clone() };
        magus.intelligence = Int::clamped(self.characteristic(CharacteristicName::Intelligence));
        magus.perception = Int::clamped(self.characteristic(CharacteristicName::Perception));
        magus.dexterity = Int::clamped(self.characteristic(CharacteristicName::Dexterity));
        magus.stamina = Int::clamped(self.characteristic(CharacteristicName::Stamina));
        magus.communication = Int::clamped(self.characteristic(CharacteristicName::Communication));
        magus.life.aging.age = self.age.map_or(magus.life.aging.age, Int::clamped);
        magus.life.aging.points = Int::clamped(self.aging_points);
        if let Some(craft) = sheet.crafts.get(answers.craft) {
            // Some actors have the +1 of Dwarf Blood folded into the bonus.
            let bonus = craft.bonus - i32::from(magus.virtues.dwarf_blood && craft.bonus % 2 == 1);
            let puissant = bonus >= 2;
            magus.craft = Skill {
                score: Int::clamped(craft.score + bonus - 2 * i32::from(puissant)),
                puissant,
                specialty: false,
            };
        }
        for &(_, art) in &sheet.named_deficient {
            magus.art_mut(art).deficient |= answers.deficient;
        }
        let mut document = Document { magus, ..Document::default() };
        document.spell.others = sheet.spells.clone();
        document.familiar.cords = document.magus.familiar.cords.clone();
        document.helpers =
            List::clipped(sheet.laboratory.helpers.iter().filter(|it| !it.familiar).cloned());
        let aura = answers.aura.unwrap_or(sheet.laboratory.aura);
        document.enchantment.laboratory = Laboratory { aura, ..sheet.laboratory.clone() };
        Some(document)
    }
}
