//! The fields of an actor's file that Officina reads. Their types vary between versions, so each
//! is taken as text.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::lenient::{Array, Object, Raw};

/// A number in thousandths, because Affinity multiplies by 1.5.
pub(super) fn thousandths(raw: &Raw) -> Option<i64> {
    let (whole, fraction) = raw.get().split_once('.').unwrap_or((raw.get(), ""));
    let digits: String = fraction.chars().chain(['0'; 3]).take(3).collect();
    let number = format!("{whole}{digits}").parse::<i32>().ok();
    number.filter(|_| !raw.get().is_empty()).map(i64::from)
}

/// Rounds to the nearest whole number, with halves going up.
pub(super) fn whole(thousandths: i64) -> i32 {
    (thousandths + 500).div_euclid(1000) as i32
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct File {
    pub name: Raw,
    pub r#type: Raw,
    pub system: Object<System>,
    /// Where versions before 2.0 kept `system`.
    pub data: Object<System>,
    pub items: Array<Item, 5000>,
    pub effects: Array<Effect, 1000>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct System {
    pub characteristics: Object<Characteristics>,
    pub age: Object<Valued>,
    pub description: Object<Description>,
    pub states: Object<States>,
    pub decrepitude: Object<Decrepitude>,
    pub char_type: Object<Valued>,
    pub subtype: Raw,
    pub arts: Object<Arts>,
    pub lab_total: Object<LabTotal>,
    pub sanctum: Object<Link>,
    pub apprentice: Object<Apprentice>,
    pub familiar: Object<Familiar>,
    /// This field and those after it are a laboratory's.
    pub size: Object<Valued>,
    pub refinement: Object<Valued>,
    pub general_quality: Object<Valued>,
    pub upkeep: Object<Valued>,
    pub safety: Object<Valued>,
    pub warping: Object<Valued>,
    pub health: Object<Valued>,
    pub aesthetics: Object<Valued>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct LabTotal {
    pub aura: Raw,
    pub quality: Raw,
    pub modifier: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Link {
    pub actor_id: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Apprentice {
    pub name: Raw,
    pub int: Raw,
    pub magic_theory: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Familiar {
    pub name_fam: Raw,
    pub specie_fam: Raw,
    pub characteristics_fam: Object<Characteristics>,
    pub cord_fam: Object<Cords>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default)]
pub(super) struct Cords {
    pub gold: Raw,
    pub silver: Raw,
    pub bronze: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Arts {
    pub techniques: Object<Techniques>,
    pub forms: Object<Forms>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Techniques {
    pub cr: Object<Art>,
    pub r#in: Object<Art>,
    pub mu: Object<Art>,
    pub pe: Object<Art>,
    pub re: Object<Art>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Forms {
    pub an: Object<Art>,
    pub aq: Object<Art>,
    pub au: Object<Art>,
    pub co: Object<Art>,
    pub he: Object<Art>,
    pub ig: Object<Art>,
    pub im: Object<Art>,
    pub me: Object<Art>,
    pub te: Object<Art>,
    pub vi: Object<Art>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Art {
    pub xp: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Decrepitude {
    pub points: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Characteristics {
    pub dex: Object<Valued>,
    pub str: Object<Valued>,
    pub sta: Object<Valued>,
    pub qik: Object<Valued>,
    pub int: Object<Valued>,
    pub per: Object<Valued>,
    pub pre: Object<Valued>,
    pub com: Object<Valued>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Valued {
    pub value: Raw,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Description {
    pub born: Object<Valued>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct States {
    pub creation_mode: Raw,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Item {
    #[serde(rename = "_id")]
    pub id: Raw,
    pub name: Raw,
    pub r#type: Raw,
    pub system: Object<ItemSystem>,
    pub effects: Array<Effect, 1000>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct ItemSystem {
    pub key: Raw,
    pub option: Raw,
    pub xp: Raw,
    /// Only a familiar's Ability stores one.
    pub score: Raw,
    pub accelerated: Raw,
    pub speciality: Raw,
    pub index_key: Raw,
    pub source: Raw,
    /// Whether a Virtue or Flaw is major, minor or free.
    pub impact: Object<Valued>,
    /// This field and those after it are a spell's.
    pub technique: Object<Valued>,
    pub form: Object<Valued>,
    #[serde(rename = "technique-req")]
    pub technique_requisites: Object<BTreeMap<String, Raw>>,
    #[serde(rename = "form-req")]
    pub form_requisites: Object<BTreeMap<String, Raw>>,
    pub base_level: Raw,
    pub range: Object<Valued>,
    pub duration: Object<Valued>,
    pub target: Object<Valued>,
    pub complexity: Raw,
    pub target_size: Raw,
    pub enhancing_requisite: Raw,
    pub general: Raw,
    pub level_offset: Raw,
    pub ritual: Raw,
    pub apply_focus: Raw,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Effect {
    pub name: Raw,
    /// What Foundry 10 called `name`.
    pub label: Raw,
    pub transfer: Raw,
    pub disabled: Raw,
    pub origin: Raw,
    /// Foundry 14 moved the changes under `system`.
    pub changes: Array<Change, 1000>,
    pub system: Object<EffectSystem>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct EffectSystem {
    pub changes: Array<Change, 1000>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Change {
    pub key: Raw,
    /// Foundry 14 has a named `type` in place of the numbered `mode`.
    pub mode: Raw,
    pub r#type: Raw,
    pub value: Raw,
}
