//! Names what an import leaves out, so that nothing in a file is dropped in silence.

use crate::explain::words::capitalized;

const MAX_NAMES: usize = 50;

/// What a player calls the items of one of Foundry's types.
fn kind(item_type: &str) -> &str {
    match item_type {
        "ability" => "the remaining Abilities",
        "abilityFamiliar" | "powerFamiliar" => "the familiar's other Abilities and powers",
        "armor" => "armor",
        "book" | "mundaneBook" => "books",
        "calendarCovenant" => "the calendar",
        "diaryEntry" => "diary entries",
        "item" | "magicItem" | "possessionsCovenant" => "possessions",
        "laboratoryText" => "Laboratory Texts",
        "personality" | "personalityTrait" => "Personality Traits",
        "power" | "supernaturalEffect" => "powers",
        "reputation" => "Reputations",
        "spell" | "magicalEffect" => "spells",
        "vis" | "visSourcesCovenant" | "visStockCovenant" => "vis",
        "weapon" => "weapons",
        "wound" => "wounds",
        "" => "entries of no type",
        other => other,
    }
}

/// Names without repeats, in the order of the file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Names {
    names: Vec<String>,
    has_more: bool,
}

impl Names {
    pub fn add(&mut self, name: &str) {
        let name: String = name.chars().take(80).collect();
        if self.names.contains(&name) {
            return;
        }
        if self.names.len() < MAX_NAMES {
            self.names.push(name);
        } else {
            self.has_more = true;
        }
    }

    pub fn add_kind(&mut self, item_type: &str) {
        self.add(kind(item_type));
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn text(&self) -> String {
        if self.is_empty() {
            return "none".into();
        }
        let more = if self.has_more { ", and more" } else { "" };
        format!("{}{more}", self.names.join(", "))
    }
}

/// What became of a character's Virtues, Flaws, effects and other items.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Inventory {
    pub applied: Names,
    pub not_applied: Names,
    pub left_out: Names,
}

impl Inventory {
    /// The lists, as headings and values.
    pub fn facts(&self) -> Vec<(&'static str, String)> {
        let mut facts = vec![
            ("Virtues, Flaws and effects", self.applied.text()),
            ("Not applied", self.not_applied.text()),
        ];
        if !self.left_out.is_empty() {
            facts.push(("Left out", capitalized(&self.left_out.text())));
        }
        facts
    }

    pub fn add(&mut self, name: &str, is_applied: bool) {
        if is_applied {
            self.applied.add(name);
        } else {
            self.not_applied.add(name);
        }
    }
}
