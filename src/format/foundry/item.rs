//! An item for Foundry's Import Data. The system has no field for quality or damage levels, so the
//! bonus goes into the statistics and the rest into the description and flags.

use crate::{
    input::Choice,
    systems::{
        Rulings,
        core::{
            Armament,
            armaments::{Cost, Kind, Statistics, WeaponAbility},
        },
        crafts::{report::card::Card, rules::Item},
    },
};

pub fn write_item(item: &Item, rulings: &Rulings) -> String {
    let (card, statistics) = (Card::new(item, rulings), item.statistics(rulings));
    let mut lines = vec![card.kind];
    lines.extend(card.facts.iter().map(|(label, text)| format!("{label}: {text}")));
    lines.push(format!("Damage levels: {} of {}", item.levels_left(rulings), card.damage_levels));
    if statistics.is_some() && item.grade().bonus() > 0 {
        lines.push("Foundry adds up all that is equipped, but only the best item's bonus counts on a roll.".into());
    }
    let description: String = lines.iter().map(|line| format!("<p>{}</p>", html(line))).collect();
    let cost = match statistics.map(|statistics| statistics.cost) {
        None => "n-a",
        Some(Cost::Inexpensive) => "inexp",
        Some(Cost::Standard) => "std",
        Some(Cost::Expensive) => "exp",
    };
    let (kind, fields) = match statistics {
        None => ("item", r#""weight": 0"#.into()),
        Some(Statistics { kind: Kind::Armor, protection, load, .. }) => {
            let full = item.armament.is_some_and(|armor| armor.key().starts_with("full"));
            ("armor", format!(r#""prot": {protection}, "load": {load}, "full": {full}"#))
        }
        Some(statistics) => ("weapon", weapon(&statistics, item.armament == Some(Armament::Lance))),
    };
    let source = if item.legendary {
        r#""source": "custom", "page": 0"#
    } else {
        r#""source": "C&G", "page": 69"#
    };
    let [name, description] = [card.name, description]
        .map(|text| serde_json::to_string(text.as_str()).expect("text is plain data"));
    let (quality, bonus, levels) = (item.quality.key(), item.grade().bonus(), card.damage_levels);
    format!(
        r#"{{
  "name": {name},
  "type": "{kind}",
  "system": {{
    "description": {description},
    {source}, "quantity": 1,
    "cost": {{ "value": "{cost}", "amount": 0 }},
    {fields},
    "state": "inert", "enchantments": null
  }},
  "effects": [],
  "flags": {{ "world": {{ "crafting": {{ "v": 1, "quality": "{quality}", "bonus": {bonus}, "damageLevels": {levels} }} }} }}
}}
"#
    )
}

/// A shield is a weapon too, since only a weapon has a Defense.
fn weapon(statistics: &Statistics, horse: bool) -> String {
    let Statistics { kind, initiative, attack, defense, damage, strength, range, load, .. } =
        statistics;
    let ability = match kind {
        Kind::Melee(WeaponAbility::Brawl) => "brawl",
        Kind::Melee(WeaponAbility::Great) => "greatWeapon",
        // The system's own spelling.
        Kind::Missile(WeaponAbility::Thrown) => "trownWeapon",
        Kind::Missile(_) => "bows",
        _ => "singleWeapon",
    };
    format!(
        r#""init": {initiative}, "atk": {attack}, "dfn": {defense}, "dam": {damage}, "str": {strength}, "range": {range}, "load": {load}, "horse": {horse},
    "ability": {{ "key": "{ability}", "option": "", "id": null }}"#
    )
}

/// Foundry also turns `@UUID[…]` and `[[1d10]]` into links and rolls, unless a joiner breaks them.
fn html(text: &str) -> String {
    let escapes =
        [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("@", "@\u{2060}"), ("[", "[\u{2060}")];
    escapes.iter().fold(text.into(), |text: String, (from, to)| text.replace(from, to))
}
