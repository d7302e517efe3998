//! What an actor's file says, worked out as the arm5e system would.

use super::{
    effects::Effects,
    layout::{File, Item, thousandths, whole},
    lenient::{self, Raw},
    magus::Sheet,
    omissions::Inventory,
    virtues::Virtues,
};
use crate::{
    format::file::FileError,
    input::{Choice, Name},
    systems::core::{CharacteristicName, experience},
};

const SKILLS: &str = "system.bonuses.skills.";
pub(super) const MAX_LISTED: usize = 50;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ActorError {
    #[error("This file is not a Foundry arm5e actor.")]
    Foreign,
    #[error("This is a Foundry {0}, not a character. Export the craftsman from the Actors tab.")]
    NotACharacter(String),
    #[error(
        "This actor comes from arm5e 1.x. Open it in version 2.3 or later, and export it again."
    )]
    TooOld,
    #[error(
        "This covenant has too many craftsmen, laboratories or Boons: the limits are 200, 200 and 99."
    )]
    TooMany,
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Actor {
    pub(super) name: Name,
    /// The scores, in the order of `CharacteristicName::ALL`.
    pub(super) characteristics: [i32; 8],
    /// `None` where the file lacks the age, or the age depends on the saga's year.
    pub(super) age: Option<i32>,
    pub(super) born: Option<i32>,
    pub(super) aging_points: i32,
    pub(super) virtues: Virtues,
    pub(super) trades: Vec<Ability>,
    /// Leadership, Bargain and Artes Liberales.
    pub(super) others: [Option<Ability>; 3],
    pub(super) reputations: Vec<(Name, i32)>,
    pub(super) inventory: Inventory,
    /// A bonus is aimed at a Craft or Profession that the actor lacks.
    pub(super) stray_puissant: bool,
    /// What looks wrong, whether the actor is taken as a craftsman or as a magus.
    pub(super) file_warnings: Vec<String>,
    /// What the player must see to for a craftsman only.
    pub(super) tasks: Vec<String>,
    pub(super) magus: Option<Sheet>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ability {
    pub name: Name,
    /// The start of the keys by which effects address this Ability.
    pub path: String,
    pub profession: bool,
    pub score: i32,
    /// The experience towards the next score.
    pub experience: i32,
    pub bonus: i32,
    pub affinity: bool,
    pub specialty: Name,
}

fn number(raw: &Raw) -> Option<i32> {
    thousandths(raw).map(whole)
}

/// The warning for a value that is neither blank nor a number.
pub(super) fn unreadable(what: &str, raw: &Raw) -> Option<String> {
    (thousandths(raw).is_none() && !raw.get().is_empty())
        .then(|| format!("{what} is “{}”, which is no number, so it is taken as 0.", raw.get()))
}

pub(super) fn or_none(list: Vec<String>) -> String {
    if list.is_empty() { "none".into() } else { list.join(", ") }
}

fn add_warning(warnings: &mut Vec<String>, text: &str) {
    let text = text.chars().take(300).collect();
    if warnings.len() < MAX_LISTED && !warnings.contains(&text) {
        warnings.push(text);
    }
}

/// The name by which effects address an Ability.
fn effect_key(item: &Item) -> String {
    match item.ability_key().unwrap_or_default() {
        key @ ("craft" | "profession") => format!("{key}_{}", item.system.option.get()),
        key => key.into(),
    }
}

impl Ability {
    pub fn read(item: &Item, effects: &Effects) -> Self {
        let path = format!("{SKILLS}{}.", effect_key(item));
        let effect = |field, usual| effects.on(&format!("{path}{field}"), usual);
        let coefficient = effect("xpCoeff", 1000);
        let bonus = whole(effect("bonus", 0));
        let stored = thousandths(&item.system.xp).unwrap_or(0) + effect("xpMod", 0);
        let scale = if item.system.accelerated.get() == "true" { 5 } else { 1 };
        let total = whole((stored * coefficient / 1000).clamp(0, 1 << 30)) * scale;
        let earned = experience::score(total);
        Self {
            name: Name::clipped(item.name.or("Craft")),
            profession: item.ability_key() == Some("profession"),
            score: earned.max(whole(effect("upgrade", 0)) - bonus),
            experience: total - experience::for_score(earned),
            bonus,
            affinity: coefficient > 1000,
            specialty: Name::clipped(item.system.speciality.get()),
            path,
        }
    }
}

impl Actor {
    pub fn read(text: &str) -> Result<Self, ActorError> {
        let file: File = lenient::read(text)?;
        let has_sheet =
            |system: &super::layout::System| system.characteristics != Default::default();
        match file.r#type.get() {
            "player" | "npc" | "beast" | "character" if has_sheet(&file.system) => {}
            "player" | "npc" | "beast" if has_sheet(&file.data) => return Err(ActorError::TooOld),
            "player" | "npc" | "beast" | "character" | "" => return Err(ActorError::Foreign),
            _ if file.name.get().is_empty() => return Err(ActorError::Foreign),
            kind @ ("covenant" | "laboratory" | "magicCodex") => {
                return Err(ActorError::NotACharacter(kind.into()));
            }
            _ => return Err(ActorError::NotACharacter("item".into())),
        }
        let effects = Effects::of(&file);
        let mut actor = Self { name: Name::clipped(file.name.get()), ..Self::default() };
        actor.read_sheet(&file, &effects);
        for item in file.items.iter().filter(|item| !item.is_virtue_or_flaw()) {
            actor.read_item(item, &effects);
        }
        actor.read_virtues(&file, &effects);
        actor.check(&file, &effects);
        actor.magus = Sheet::read(&file, &effects);
        Ok(actor)
    }

    fn read_sheet(&mut self, file: &File, effects: &Effects) {
        let system = &file.system;
        let sheet = &file.system.characteristics;
        let keys = ["dex", "str", "sta", "qik", "int", "per", "pre", "com"];
        let stored = [
            &sheet.dex, &sheet.str, &sheet.sta, &sheet.qik, &sheet.int, &sheet.per, &sheet.pre,
            &sheet.com,
        ];
        for (index, key) in keys.into_iter().enumerate() {
            let path = |field| format!("system.characteristics.{key}.{field}");
            let own = self.readable(CharacteristicName::ALL[index].label(), &stored[index].value);
            let value = effects.on(&path("value"), own);
            self.characteristics[index] = whole(value.max(effects.on(&path("upgrade"), -99_000)));
        }
        // In creation mode the stored age counts, and the year of birth is a leftover.
        let mode = system.states.creation_mode.get();
        self.born = number(&system.description.born.value).filter(|_| mode != "true");
        let by_birth = mode == "false" && self.born.is_some();
        self.age = number(&system.age.value).filter(|age| (1..=999).contains(age) && !by_birth);
        let stored_age = system.age.value.get();
        if self.age.is_none() && !by_birth && !stored_age.is_empty() {
            let task = format!("The age is “{stored_age}”, but Officina needs one from 1 to 999.");
            add_warning(&mut self.tasks, &task);
        }
        self.aging_points = whole(self.readable("Decrepitude", &system.decrepitude.points));
    }

    /// Reads a number in thousandths. A blank gives 0, and other text gives 0 and a warning.
    fn readable(&mut self, name: &str, raw: &Raw) -> i64 {
        if let Some(warning) = unreadable(name, raw) {
            self.warn(warning);
        }
        thousandths(raw).unwrap_or(0)
    }

    fn read_item(&mut self, item: &Item, effects: &Effects) {
        let key = item.ability_key().unwrap_or_default();
        let other = ["leadership", "bargain", "artesLib"].iter().position(|&it| it == key);
        let is_trade = matches!(key, "craft" | "profession");
        let is_reputation = item.r#type.get() == "reputation";
        if is_trade || is_reputation || other.is_some() {
            self.readable(&format!("The experience in {}", item.name.get()), &item.system.xp);
        }
        match other {
            Some(index) if self.others[index].is_none() => {
                self.others[index] = Some(Ability::read(item, effects));
            }
            _ if is_trade && self.trades.len() < MAX_LISTED => {
                self.trades.push(Ability::read(item, effects));
            }
            _ if is_reputation && self.reputations.len() < MAX_LISTED => {
                let experience = number(&item.system.xp).unwrap_or(0);
                self.reputations.push((Name::clipped(item.name.get()), experience));
            }
            _ => self.inventory.left_out.add_kind(item.r#type.get()),
        }
    }

    fn read_virtues(&mut self, file: &File, effects: &Effects) {
        let abilities = self.trades.iter().chain(self.others.iter().flatten());
        let paths: Vec<_> =
            abilities.map(|it| it.path.as_str()).chain(["system.characteristics."]).collect();
        let mut counted = effects.sources(|key| paths.iter().any(|path| key.starts_with(path)));
        for item in file.items.iter().filter(|item| item.is_virtue_or_flaw()) {
            let name = item.name.get();
            let before = self.virtues.clone();
            if let Some(task) = self.virtues.take(item) {
                add_warning(&mut self.tasks, &format!("{name}: {task}"));
            }
            if self.virtues != before {
                counted.push(name);
            }
            self.inventory.add(name, counted.contains(&name));
        }
        for source in effects.sources(|key| !key.is_empty()) {
            self.inventory.add(source, counted.contains(&source));
        }
    }

    fn check(&mut self, file: &File, effects: &Effects) {
        let abilities = file.items.iter().filter(|item| item.r#type.get() == "ability");
        let keys: Vec<_> = abilities.map(effect_key).collect();
        for &(source, change) in effects.0.iter().take(5000) {
            let target =
                change.key.get().strip_prefix(SKILLS).and_then(|rest| rest.rsplit_once('.'));
            match target {
                None if change.key.get().is_empty() => {
                    self.warn(format!(
                        "{source} has not been set up in Foundry, and does nothing there."
                    ));
                }
                Some((key, field))
                    if (key.starts_with("craft_") || key.starts_with("profession_"))
                        && !keys.iter().any(|known| known == key) =>
                {
                    self.stray_puissant |= field == "bonus";
                    self.warn(format!("{source} is aimed at {key}, which this actor lacks."));
                }
                _ => {}
            }
        }
        let paths = [
            SKILLS,
            "system.characteristics.",
            "system.arts.",
            "system.bonuses.lab",
            "system.bonuses.arts.lab",
        ];
        for warning in effects.unreadable(|key| paths.iter().any(|path| key.starts_with(path))) {
            self.warn(warning);
        }
        if self.trades.is_empty() {
            let task = "This actor has no Craft or Profession, so the score starts at 0.";
            add_warning(&mut self.tasks, task);
        }

        for (name, score) in CharacteristicName::ALL.iter().zip(self.characteristics) {
            if score.abs() > 10 {
                self.warn(format!("{name} is {score}, and is held to the limit of -10 to +10."));
            }
        }
        if self.trades.iter().chain(self.others.iter().flatten()).any(|each| each.score > 99) {
            self.warn("An Ability is held to the limit of 99.".into());
        }
    }

    fn warn(&mut self, text: String) {
        add_warning(&mut self.file_warnings, &text);
    }
}
