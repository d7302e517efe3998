//! What an actor's file says, worked out as the arm5e system would.

use super::{
    effects::Effects,
    layout::{File, Item, Raw, thousandths, whole},
};
use crate::{
    format::{file::FileError, json},
    input::{Choice, Name, Strangers},
    rules::{
        core::{CharacteristicName, Realm, experience},
        crafts::{Rank, Wealth},
    },
};

const SKILLS: &str = "system.bonuses.skills.";
const MOST_LISTED: usize = 50;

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
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Actor {
    pub(super) name: Name,
    /// In the order of `CharacteristicName::ALL`.
    pub(super) characteristics: [i32; 8],
    /// `None` where it depends on the saga's year.
    pub(super) age: Option<i32>,
    pub(super) born: Option<i32>,
    pub(super) wealth: Wealth,
    pub(super) rank: Rank,
    pub(super) independent: bool,
    pub(super) dwarf_blood: bool,
    pub(super) touched: Option<Realm>,
    pub(super) trades: Vec<Ability>,
    /// Leadership, Bargain and Artes Liberales.
    pub(super) others: [Option<Ability>; 3],
    pub(super) reputations: Vec<(Name, i32)>,
    /// A bonus is aimed at a Craft or Profession that he lacks.
    pub(super) stray_puissant: bool,
    pub(super) warnings: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Ability {
    pub name: Name,
    pub profession: bool,
    pub score: i32,
    /// Towards the next score.
    pub experience: i32,
    pub bonus: i32,
    pub affinity: bool,
    pub specialty: Name,
}

fn number(raw: &Raw) -> Option<i32> {
    thousandths(raw).map(whole)
}

/// The name by which effects address an Ability.
fn effect_key(item: &Item) -> String {
    match item.system.key.get() {
        key @ ("craft" | "profession") => format!("{key}_{}", item.system.option.get()),
        key => key.into(),
    }
}

impl Ability {
    fn read(item: &Item, effects: &Effects) -> Self {
        let key = effect_key(item);
        let effect = |field, usual| effects.on(&format!("{SKILLS}{key}.{field}"), usual);
        let (coefficient, bonus) = (effect("xpCoeff", 1000), whole(effect("bonus", 0)));
        let stored = thousandths(&item.system.xp).unwrap_or(0) + effect("xpMod", 0);
        let scale = if item.system.accelerated.get() == "true" { 5 } else { 1 };
        let total = whole((stored * coefficient / 1000).clamp(0, 1 << 30)) * scale;
        let earned = experience::score(total);
        Self {
            name: Name::clipped(item.name.or("Craft")),
            profession: item.system.key.get() == "profession",
            score: earned.max(whole(effect("upgrade", 0)) - bonus),
            experience: total - experience::for_score(earned),
            bonus,
            affinity: coefficient > 1000,
            specialty: Name::clipped(item.system.speciality.get()),
        }
    }
}

impl Actor {
    pub fn read(text: &str) -> Result<Self, ActorError> {
        let file: File = json::read(text, Strangers::Skipped).map_err(FileError::from)?;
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
        for item in file.items.iter() {
            actor.read_item(item, &effects);
        }
        actor.check(&file, &effects);
        Ok(actor)
    }

    fn read_sheet(&mut self, file: &File, effects: &Effects) {
        let (system, sheet) = (&file.system, &file.system.characteristics);
        let keys = ["dex", "str", "sta", "qik", "int", "per", "pre", "com"];
        let stored = [
            &sheet.dex, &sheet.str, &sheet.sta, &sheet.qik, &sheet.int, &sheet.per, &sheet.pre,
            &sheet.com,
        ];
        for (place, key) in keys.into_iter().enumerate() {
            let path = |field| format!("system.characteristics.{key}.{field}");
            let value = effects.on(&path("value"), thousandths(&stored[place].value).unwrap_or(0));
            self.characteristics[place] = whole(value.max(effects.on(&path("upgrade"), -99_000)));
        }
        self.born = number(&system.description.born.value);
        let by_birth = system.states.creation_mode.get() == "false" && self.born.is_some();
        self.age = number(&system.age.value).filter(|_| !by_birth);
    }

    fn read_item(&mut self, item: &Item, effects: &Effects) {
        let other = ["leadership", "bargain", "artesLib"]
            .iter()
            .position(|&key| key == item.system.key.get());
        match (item.r#type.get(), item.system.key.get(), other) {
            ("ability", "craft" | "profession", _) if self.trades.len() < MOST_LISTED => {
                self.trades.push(Ability::read(item, effects));
            }
            ("ability", _, Some(place)) if self.others[place].is_none() => {
                self.others[place] = Some(Ability::read(item, effects));
            }
            ("reputation", ..) if self.reputations.len() < MOST_LISTED => {
                let experience = number(&item.system.xp).unwrap_or(0);
                self.reputations.push((Name::clipped(item.name.get()), experience));
            }
            ("virtue" | "flaw", ..) => self.read_virtue(item),
            _ => {}
        }
    }

    fn read_virtue(&mut self, item: &Item) {
        let name = item.name.get().to_ascii_lowercase();
        // A Virtue that was made by hand has no key.
        let by_name = name.replace(' ', "-");
        match item.system.index_key.or(&by_name) {
            "wealthy" => self.wealth = Wealth::Wealthy,
            "poor" => self.wealth = Wealth::Poor,
            "independent-craftsman" => self.independent = true,
            "guild-apprentice" => self.rank = self.rank.max(Rank::Apprentice),
            // The Rhine Tribunal has a Journeyman of its own.
            "journeyman" if item.system.source.get() != "GotF" => {
                self.rank = self.rank.max(Rank::Journeyman);
            }
            "guild-master" => self.rank = self.rank.max(Rank::Master),
            "senior-master" => self.rank = self.rank.max(Rank::SeniorMaster),
            "guild-dean" => self.rank = Rank::Dean,
            _ => {}
        }
        self.dwarf_blood |= name.contains("dwarf blood");
        if name.contains("touched by") {
            self.touched = Realm::ALL.iter().copied().find(|realm| name.contains(realm.key()));
            self.warn(format!(
                "{}: choose its realm and two Forms on the Wondrous page.",
                item.name.get()
            ));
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
                        "{source} has not been set up in Foundry, and does nothing."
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
        if self.trades.is_empty() {
            self.warn("This actor has no Craft or Profession, so the score starts at 0.".into());
        }
        if self.age.is_none() && self.born.is_none() {
            self.warn("The file gives no age, so it is set to 30.".into());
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
        let text = text.chars().take(300).collect();
        if self.warnings.len() < MOST_LISTED && !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }
}
