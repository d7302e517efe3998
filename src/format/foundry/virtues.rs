//! The Virtues and Flaws that bear on a craftsman. Most have no effect in Foundry, and the stored
//! aging effects disagree in sign, so each is known by its key or name.

use super::layout::Item;
use crate::{
    input::Choice,
    systems::{
        core::Realm,
        crafts::rules::{Rank, Wealth},
    },
};

const MAX_AURAS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Virtues {
    pub wealth: Wealth,
    pub rank: Rank,
    pub independent: bool,
    pub dwarf_blood: bool,
    pub touched: Option<Realm>,
    pub primitive_equipment: bool,
    /// Each Necessary Aura, and the Ability that its name gives, in lower case.
    pub necessary_auras: Vec<(Realm, String)>,
    /// The modifier to Aging rolls.
    pub aging: i32,
    pub living_conditions: i32,
}

impl Virtues {
    /// Applies a Virtue or Flaw, and returns any task that is left to the player.
    pub fn take(&mut self, item: &Item) -> Option<&'static str> {
        let name = item.name.get().to_ascii_lowercase();
        let mut task = None;
        match item.virtue_key().as_str() {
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
            "faerie-blood" | "magical-blood" => self.aging -= 1,
            key if key.starts_with("magian-lineage") => self.aging -= 1,
            "strong-faerie-blood" => self.aging -= 3,
            "mild-aging" => self.living_conditions += 1,
            "poor-living-conditions" => self.living_conditions -= 1,
            "primitive-equipment" => {
                self.primitive_equipment = true;
                task = Some("Craft Levels rise by 1, the least. The storyguide may set up to 3.");
            }
            "age-quickly" | "unaging" | "bee-king" => {
                task = Some("Officina does not apply it to aging.")
            }
            _ => {}
        }
        self.dwarf_blood |= item.is_dwarf_blood();
        let realm = Realm::ALL.iter().copied().find(|realm| name.contains(realm.key()));
        if name.contains("touched by") {
            self.touched = realm;
            task = Some("choose its realm and two Forms on the Wondrous page.");
        }
        if name.starts_with("necessary") && name.contains("aura") {
            let ability = name.split_once(" for ").map_or("", |(_, ability)| ability);
            if let Some(realm) = realm.filter(|_| self.necessary_auras.len() < MAX_AURAS) {
                self.necessary_auras.push((realm, ability.chars().take(200).collect()));
            }
            task = Some("it counts only if it names a realm, and the chosen trade or no Ability.");
        }
        task
    }

    pub fn necessary_aura_for(&self, trade: &str) -> Option<Realm> {
        let covers = |ability: &str| {
            let named = ability.trim_matches(['(', ')', ' ']);
            matches!(named, "" | "craft" | "profession")
                || !trade.is_empty() && named.contains(&trade.to_ascii_lowercase())
        };
        self.necessary_auras.iter().find(|(_, ability)| covers(ability)).map(|&(realm, _)| realm)
    }
}
