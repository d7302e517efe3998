//! Identifies Abilities, Virtues, Flaws and the parts of a spell. A key holds in any language, but an item that a player
//! made by hand has only its name.

use super::layout::Item;
use crate::{
    input::Choice,
    systems::core::{Duration, Range, Target},
};

/// The compendium lacks these Mysteries, so any key that they have came from the Virtue that a player
/// copied to make them.
const VERDITIUS_MYSTERIES: [(&str, &str); 4] = [
    ("elder-rune", "verditius-elder-runes"),
    ("items-of-quality", "items-of-quality"),
    ("item-of-quality", "items-of-quality"),
    ("reforg", "reforging-enchanted-items"),
];

/// Spells a name as the compendium spells its keys.
pub(super) fn slug(name: &str) -> String {
    let words = name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// "craft", from "Craft (smith)" or "Craft: Smith".
fn stem(name: &str) -> String {
    slug(name.split(['(', ':', ',']).next().unwrap_or_default())
}

/// The key of a Virtue, Flaw, Boon or Hook.
pub(super) fn virtue_key(name: &str, index_key: &str) -> String {
    let full_name = slug(name);
    if let Some((_, key)) = VERDITIUS_MYSTERIES.iter().find(|(part, _)| full_name.contains(part)) {
        return (*key).into();
    }
    let is_elemental = ["element", "lément"].iter().any(|part| full_name.contains(part));
    match index_key {
        // The compendium gives this key to Folk Magic too.
        "elemental-magic" if !is_elemental => stem(name),
        // "Poor (Strength)" is no lack of money.
        "" if stem(name) == "poor" && !full_name.starts_with("poor-major") => full_name,
        "" => stem(name),
        key => key.into(),
    }
}

impl Item {
    pub(super) fn is_virtue_or_flaw(&self) -> bool {
        matches!(self.r#type.get(), "virtue" | "flaw")
    }

    pub(super) fn virtue_key(&self) -> String {
        virtue_key(self.name.get(), self.system.index_key.get())
    }

    /// Dwarf Blood has no key of its own, since it is a kind of Faerie Blood.
    pub(super) fn is_dwarf_blood(&self) -> bool {
        let name = slug(self.name.get());
        name.contains("dwarf") && name.contains("blood")
    }

    /// `None` for an item that is no Ability.
    pub(super) fn ability_key(&self) -> Option<&str> {
        if self.r#type.get() != "ability" {
            return None;
        }
        let by_name = match stem(self.name.get()).as_str() {
            "craft" => "craft",
            "profession" => "profession",
            "leadership" => "leadership",
            "bargain" => "bargain",
            "artes-liberales" => "artesLib",
            "magic-theory" => "magicTheory",
            "finesse" => "finesse",
            "philosophiae" => "philosophy",
            "penetration" => "penetration",
            _ => "",
        };
        Some(self.system.key.or(by_name))
    }
}

pub(super) fn art_key(art: impl Choice) -> &'static str {
    &art.key()[..2]
}

pub(super) fn range_key(range: Range) -> &'static str {
    if range == Range::ArcaneConnection { "arc" } else { range.key() }
}

pub(super) fn duration_key(duration: Duration) -> &'static str {
    match duration {
        Duration::Momentary => "moment",
        Duration::Concentration => "conc",
        Duration::Diameter => "diam",
        other => other.key(),
    }
}

pub(super) fn target_key(target: Target) -> &'static str {
    match target {
        Target::Individual => "ind",
        Target::Structure => "struct",
        Target::Boundary => "bound",
        Target::Vision => "sight",
        other => other.key(),
    }
}
