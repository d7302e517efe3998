//! The troupe rulings as the pages and the manual list them.

use crate::{
    Document,
    Page::{self, *},
    input::{Control, Input},
};

pub(crate) struct Ruling {
    /// The name of its form control.
    pub name: &'static str,
    pub label: &'static str,
    /// What holds by default, and why.
    pub why: &'static str,
    pub pages: &'static [Page],
    pub get: fn(&Document) -> &(dyn Input + 'static),
    pub get_mut: fn(&mut Document) -> &mut (dyn Input + 'static),
}

impl Ruling {
    /// As the troupe has it; `None` while it is at its default.
    pub fn told(&self, document: &Document) -> Option<String> {
        let value = Some((self.get)(document)).filter(|value| !value.is_default())?;
        let Control::Select { options, .. } = value.control() else {
            return Some(self.label.into());
        };
        let (_, option) = options.iter().find(|(key, _)| *key == value.text())?;
        Some(format!("{}: {option}", self.label))
    }

    /// The ledger replays the seasons of both pages.
    pub fn bears_on(&self, page: Page) -> bool {
        self.pages
            .iter()
            .any(|&own| own == page || page == Ledger && matches!(own, Workshop | Wondrous))
    }
}

macro_rules! ruling {
    ($name:literal, $($field:ident).+, $pages:expr, $label:literal, $why:literal) => {
        Ruling {
            name: $name,
            label: $label,
            why: $why,
            pages: &$pages,
            get: |document| &document.$($field).+,
            get_mut: |document| &mut document.$($field).+,
        }
    };
}

#[rustfmt::skip]
pub(crate) const RULINGS: &[Ruling] = &[
    ruling!("excellent-starts-at-two", rulings.excellent_starts_at_two, [Workshop],
        "Excellent items start at +2",
        "By default +1, which is what Klaus gets at exactly 15; Lords of Men says +2 or more."),
    ruling!("excellent-weapon", rulings.excellent_weapon, [Workshop, Wondrous, Rolls],
        "An excellent weapon improves",
        "The rule names Attack and Defense, though Klaus's example says every statistic."),
    ruling!("bare-score", rulings.bare_score, [Workshop, Wondrous, Rolls],
        "Caps and quantity use the bare Craft score",
        "By default Puissant and a specialty count, as they do whenever an Ability is used."),
    ruling!("one-excellent-item", rulings.one_excellent_item, [Workshop],
        "One excellent item a season",
        "By default the full quantity, since no rule slows better goods."),
    ruling!("aura-spares-goods", rulings.aura_spares_goods, [Workshop],
        "An aura does not hinder ordinary work",
        "By default a Magic, Faerie or Infernal aura adds 1 to Craft Levels, as the chart lists."),
    ruling!("no-understaffing", rulings.no_understaffing, [Workshop, Wondrous],
        "Empty places cost no Labor Points",
        "By default a master loses 3 for each worker short of Leadership, as chapter three says."),
    ruling!("laborer-uses-primary", rulings.laborer_uses_primary, [Workshop],
        "Laborers earn by their primary Characteristic",
        "By default by Communication, which is what chapter two pays for a Profession."),
    ruling!("size-five-triples", rulings.size_five_triples, [Workshop, Rolls],
        "Size +5 triples damage levels",
        "The table has +5 in two rows; by default it doubles, as in Hermetic Projects."),
    ruling!("helpers-by-leadership", rulings.helpers_by_leadership, [Wondrous],
        "One wondrous helper for every 2 Leadership",
        "By default one helper in all: the first printing says both, and the errata chose one."),
    ruling!("aura-hinders-wondrous", rulings.aura_hinders_wondrous, [Wondrous],
        "An aura adds 1 to a wondrous Craft Level",
        "By default it does not, because the total already takes Realm Interaction."),
    ruling!("half-aura-rounds-up", rulings.half_aura_rounds_up, [Wondrous, Rolls],
        "Half an aura rounds up",
        "By default down, which is the core rule wherever rounding is unstated."),
    ruling!("repair-restores-power", rulings.repair_restores_power, [Rolls],
        "A Touched craftsman's repair restores a wondrous power",
        "By default only the object is mended, since the repair rules never mention wondrous items."),
    ruling!("gentle-rush", rulings.gentle_rush, [Legendary],
        "Rushing costs 1 a day",
        "By default 2, as the rule says, though one of the text's examples works only with 1."),
    ruling!("official-loads", rulings.official_loads, [Legendary, Rolls],
        "The core rules' armor Loads",
        "By default as the text prints them, with full metal scale and full chain mail swapped."),
    ruling!("any-effect", rulings.any_effect, [Legendary],
        "Any legendary effect suits armor and shields",
        "By default only Loyal, Lasting and Enhanced do, and Intuitive Parry a shield, since the rest describe weapons."),
    ruling!("verditius-subtracted-last", rulings.verditius_subtracted_last, [Verditius],
        "Verditius Magic comes off after multiplying",
        "By default it comes off the level first, as the text's brackets have it."),
    ruling!("rune-dice", rulings.rune_dice, [Verditius],
        "Runes bring",
        "The rune rules are lost; by default they are one method, so one Unreliability die."),
    ruling!("half-vis-rounds-up", rulings.half_vis_rounds_up, [Verditius],
        "Half the vis rounds up",
        "By default down, or the text's minimum of 1 would be pointless."),
    ruling!("song-bonuses-add", rulings.song_bonuses_add, [TimePeriod],
        "A song's words and tune add their bonuses",
        "By default the lower counts, since each half must meet the song's whole difficulty."),
    ruling!("meeting-is-enough", rulings.meeting_is_enough, [HouseRules],
        "Meeting the difficulty casts several spells",
        "By default it must be exceeded, which is the text's word."),
    ruling!("vis-rounds-down", rulings.vis_rounds_down, [HouseRules],
        "Extracted vis rounds down",
        "By default up, as the 5th edition rounds it."),
    ruling!("scribes-roll-stress", rulings.scribes_roll_stress, [HouseRules],
        "Scribes roll a stress die",
        "By default a simple die, since the work is calm."),
];
