//! An actor as a magus. Whatever is not understood is listed, and what only a name tells is offered.

use super::{
    Actor, Answers,
    actor::Ability,
    effects::Effects,
    layout::{File, Item, Raw, thousandths, whole},
};
use crate::{
    Document,
    explain::words::{Signed, joined},
    input::{Int, Name, Score},
    systems::core::{Art, CharacteristicName, Magus, Skill, Virtues, experience, magus::ArtName},
};

const MOST_LISTED: usize = 50;

/// What the file says of him as a magus.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Sheet {
    magus: Magus,
    abilities: Vec<Ability>,
    understood: Vec<Name>,
    not_applied: Vec<Name>,
    warnings: Vec<String>,
    /// Arts that only the name of a Flaw says are Deficient.
    named_deficient: Vec<(Name, ArtName)>,
}

fn virtue<'a>(has: &'a mut Virtues, key: &str) -> Option<&'a mut bool> {
    Some(match key {
        "adept-laboratory-student" => &mut has.adept_student,
        "cautious-sorcerer" => &mut has.cautious_sorcerer,
        "elemental-magic" => &mut has.elemental_magic,
        "faerie-magic" => &mut has.faerie_magic,
        "inventive-genius" => &mut has.inventive_genius,
        "mercurian-magic" => &mut has.mercurian_magic,
        "verditius-magic" => &mut has.verditius_magic,
        "verditius-elder-runes" => &mut has.elder_runes,
        "items-of-quality" => &mut has.items_of_quality,
        "reforging-enchanted-items" => &mut has.reforging,
        "creative-block" => &mut has.creative_block,
        "disjointed-magic" => &mut has.disjointed_magic,
        "exciting-experimentation" => &mut has.exciting_experimentation,
        "short-ranged-magic" => &mut has.short_ranged_magic,
        "waster-of-vis" => &mut has.waster_of_vis,
        "weak-enchanter" => &mut has.weak_enchanter,
        "weak-magic" => &mut has.weak_magic,
        "weak-scholar" => &mut has.weak_scholar,
        _ => return None,
    })
}

impl Sheet {
    pub fn read(file: &File, effects: &Effects) -> Option<Self> {
        let mut sheet = matches!(file.system.char_type.value.get(), "magus" | "magusNPC")
            .then(Self::default)?;
        let (techniques, forms) = (&file.system.arts.techniques, &file.system.arts.forms);
        let stored = [
            ("cr", &techniques.cr),
            ("in", &techniques.r#in),
            ("mu", &techniques.mu),
            ("pe", &techniques.pe),
            ("re", &techniques.re),
            ("an", &forms.an),
            ("aq", &forms.aq),
            ("au", &forms.au),
            ("co", &forms.co),
            ("he", &forms.he),
            ("ig", &forms.ig),
            ("im", &forms.im),
            ("me", &forms.me),
            ("te", &forms.te),
            ("vi", &forms.vi),
        ];
        for (place, (name, (key, art))) in ArtName::all().zip(stored).enumerate() {
            let path =
                format!("system.arts.{}.{key}", if place < 5 { "techniques" } else { "forms" });
            *sheet.magus.art_mut(name) = sheet.read_art(name.label(), &art.xp, &path, effects);
        }
        file.items.iter().for_each(|item| sheet.read_item(item, effects));
        Some(sheet)
    }

    fn warn(&mut self, text: String) {
        let is_wanted = self.warnings.len() < MOST_LISTED;
        self.warnings.extend(is_wanted.then(|| text.chars().take(300).collect()));
    }

    fn experience(&mut self, name: &str, raw: &Raw) -> i64 {
        if thousandths(raw).is_none() && !raw.get().is_empty() {
            self.warn(format!(
                "The experience in {name} is “{}”, which is no number, so it is taken as 0.",
                raw.get()
            ));
        }
        thousandths(raw).unwrap_or(0)
    }

    /// The score, with any bonus beyond Puissant's, and whether he is Puissant.
    fn with_bonus(&mut self, name: &str, score: i32, bonus: i32, puissant: i32) -> (Score, bool) {
        let rest = if bonus >= puissant { bonus - puissant } else { bonus };
        if rest != 0 {
            self.warn(format!(
                "{name} has a further {} in Foundry, which is added to its score.",
                Signed(rest)
            ));
        }
        if score + rest > 99 {
            self.warn(format!("{name} is held to the limit of 99."));
        }
        (Int::clamped(score + rest), bonus >= puissant)
    }

    fn read_art(&mut self, name: &str, xp: &Raw, path: &str, effects: &Effects) -> Art {
        let points =
            self.experience(name, xp) * effects.on(&format!("{path}.xpCoeff"), 1000) / 1000;
        // An Art costs a fifth of what an Ability does.
        let earned = experience::score(5 * whole(points.clamp(0, 1 << 30)));
        let (score, puissant) =
            self.with_bonus(name, earned, whole(effects.on(&format!("{path}.bonus"), 0)), 3);
        Art { score, puissant, deficient: effects.sets(&format!("{path}.deficient")) }
    }

    fn read_item(&mut self, item: &Item, effects: &Effects) {
        match (item.r#type.get(), item.system.key.get()) {
            ("ability", key @ ("magicTheory" | "finesse" | "philosophy" | "leadership"))
                if self.abilities.len() < MOST_LISTED =>
            {
                self.experience(item.name.get(), &item.system.xp);
                let ability = Ability::read(item, effects);
                let (score, puissant) =
                    self.with_bonus(item.name.get(), ability.score, ability.bonus, 2);
                let (skill, magus) = (Skill { score, puissant, specialty: false }, &mut self.magus);
                match key {
                    "magicTheory" => magus.magic_theory = skill,
                    "finesse" => magus.finesse = skill,
                    "philosophy" => magus.philosophiae = Int::clamped(skill.value()),
                    _ => magus.leadership = Int::clamped(skill.value()),
                }
                self.abilities.push(ability);
            }
            ("personalityTrait", _) if item.name.get().eq_ignore_ascii_case("hubris") => {
                let points = whole(self.experience("Hubris", &item.system.xp));
                self.magus.hubris = Int::clamped(experience::score(points));
            }
            ("virtue" | "flaw", _) => self.read_virtue(item, effects),
            _ => {}
        }
    }

    fn read_virtue(&mut self, item: &Item, effects: &Effects) {
        let (name, key) = (item.name.get(), item.system.index_key.get());
        let aims_at = |part: &str| {
            effects
                .0
                .iter()
                .any(|(source, change)| *source == name && change.key.get().contains(part))
        };
        let task = match key {
            _ if key.contains("magical-focus") => {
                let field = name
                    .split_once('(')
                    .map_or(name, |(_, field)| field.trim_end_matches([')', '*']));
                self.magus.focus = Name::clipped(field);
                "tick it for each effect that it covers"
            }
            _ if key.starts_with("deficient") && !aims_at(".deficient") => {
                let is_named = |art: &ArtName| name.contains(art.label());
                if let Some(art) = ArtName::all()
                    .find(is_named)
                    .filter(|_| self.named_deficient.len() < MOST_LISTED)
                {
                    return self.named_deficient.push((Name::clipped(name), art));
                }
                "the file does not say which Art, so tick it under All his Arts"
            }
            _ if key.contains("potent-magic") || key.starts_with("cyclic-magic") => {
                "set it where it applies"
            }
            "deleterious-circumstances" | "environmental-magic-condition" => {
                "tick it when it applies"
            }
            "incompatible-arts" => "enter its pairs under Virtues and Flaws",
            _ => "",
        };
        if !task.is_empty() {
            return self.warn(format!("{name}: {task}."));
        }
        let is_dwarf = name.contains("Dwarf") && name.contains("Blood");
        self.magus.virtues.dwarf_blood |= is_dwarf;
        let is_known = virtue(&mut self.magus.virtues, key).map(|has| *has = true).is_some();
        let parts = [
            "system.arts.",
            "skills.craft_",
            "skills.magicTheory",
            "skills.finesse",
            "skills.philosophy",
            "skills.leadership",
        ];
        let list = if is_known || is_dwarf || parts.into_iter().any(aims_at) {
            &mut self.understood
        } else {
            &mut self.not_applied
        };
        list.extend((list.len() < MOST_LISTED).then(|| Name::clipped(name)));
    }
}

impl Actor {
    pub fn is_magus(&self) -> bool {
        self.magus.is_some()
    }

    /// Those Flaws whose Art only their name tells. `Answers::deficient` takes them at their word.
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
        let is_of_craft = |text: &&String| text.contains("no Craft or Profession");
        own.chain(self.warnings.iter().filter(|text| !is_of_craft(text))).cloned().collect()
    }

    /// What was read of him as a magus, as headings and values.
    pub fn magus_facts(&self) -> Vec<(&'static str, String)> {
        let Some(Sheet { magus, abilities, understood, not_applied, .. }) = &self.magus else {
            return Vec::new();
        };
        let or_none =
            |list: Vec<String>| if list.is_empty() { "none".into() } else { list.join(", ") };
        let names = |names: &[Name]| or_none(names.iter().map(|name| name.get().into()).collect());
        let art = |name: ArtName| {
            let art = magus.art(name);
            let marks = format!(
                "{}{}",
                ["", "+3"][usize::from(art.puissant)],
                ["", " (Deficient)"][usize::from(art.deficient)]
            );
            (*art != Art::default()).then(|| format!("{} {}{marks}", name.label(), art.score.get()))
        };
        let ability = |it: &Ability| joined(&[&it.told(), it.specialty.get()], " in ");
        vec![
            ("Arts", or_none(ArtName::all().filter_map(art).collect())),
            (
                "Abilities\nspecialties are left unticked",
                or_none(abilities.iter().chain(&self.trades).map(ability).collect()),
            ),
            ("Virtues and Flaws", names(understood)),
            ("Not applied", names(not_applied)),
        ]
    }

    /// `answers` gives his aura, and which of his trades is the Craft that suits the item.
    pub fn magus_document(&self, answers: &Answers) -> Option<Document> {
        let mut magus = Magus { name: self.name.clone(), ..self.magus.as_ref()?.magus.clone() };
        [magus.intelligence, magus.perception, magus.dexterity] = [
            CharacteristicName::Intelligence,
            CharacteristicName::Perception,
            CharacteristicName::Dexterity,
        ]
        .map(|name| Int::clamped(self.characteristic(name)));
        if let Some(craft) = self.trades.get(answers.trade).filter(|trade| !trade.profession) {
            // Some actors have the +1 of Dwarf Blood folded into the bonus.
            let bonus = craft.bonus - i32::from(magus.virtues.dwarf_blood && craft.bonus % 2 == 1);
            let puissant = bonus >= 2;
            magus.craft = Skill {
                score: Int::clamped(craft.score + bonus - 2 * i32::from(puissant)),
                puissant,
                specialty: false,
            };
        }
        for &(_, art) in self.magus.iter().flat_map(|sheet| &sheet.named_deficient) {
            magus.art_mut(art).deficient |= answers.deficient;
        }
        let mut document = Document { magus, ..Document::default() };
        document.enchantment.laboratory.aura = answers.aura;
        Some(document)
    }
}
