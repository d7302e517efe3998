//! An item for Foundry's Import Data. The system has no field for quality or damage levels, so the
//! bonus goes into the statistics and the rest into the description and flags.

mod capacity;
mod effect;
mod enchantments;

use enchantments::{Enchantments, Magic};
use serde::Serialize;

use crate::{
    Document, Page,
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

/// The file for a page's item, with its enchantments if the document has their design. `None` where
/// the page has no item.
pub fn write_item_of(document: &Document, page: Page) -> Option<String> {
    let item = document.item_of(page)?;
    let has_design = page == Page::Enchantment;
    let mut magic = if has_design { Magic::of(document, &item) } else { Magic::of_card(&item) };
    if item.levels_left(&document.rulings) == 0 {
        // Breaking an item ends its enchantments.
        magic.enchantments = None;
        magic.notes.clear();
    }
    Some(write(&item, &document.rulings, magic))
}

/// A card holds Hermetic effects only as words, so [`write_item_of`] is needed to make them work.
pub fn write_item(item: &Item, rulings: &Rulings) -> String {
    write(item, rulings, Magic::of_card(item))
}

#[derive(Serialize)]
struct File<'a> {
    name: &'a str,
    r#type: &'static str,
    system: System,
    effects: [(); 0],
    flags: Flags,
}

#[derive(Serialize)]
struct System {
    description: String,
    source: &'static str,
    page: i32,
    quantity: i32,
    cost: Price,
    #[serde(flatten)]
    body: Body,
    state: &'static str,
    enchantments: Option<Enchantments>,
}

#[derive(Serialize)]
struct Price {
    value: &'static str,
    amount: i32,
}

/// The fields that depend on the item's type.
#[derive(Serialize)]
#[serde(untagged)]
enum Body {
    Item {
        weight: i32,
    },
    Armor {
        prot: i32,
        load: i32,
        full: bool,
    },
    /// A shield is a weapon too, since only a weapon has a Defense.
    Weapon {
        init: i32,
        atk: i32,
        dfn: i32,
        dam: i32,
        str: i32,
        range: i32,
        load: i32,
        horse: bool,
        ability: Ability,
    },
}

#[derive(Serialize)]
struct Ability {
    key: &'static str,
    option: &'static str,
    id: (),
}

#[derive(Serialize)]
struct Flags {
    world: WorldFlags,
}

#[derive(Serialize)]
struct WorldFlags {
    crafting: Crafting,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Crafting {
    v: i32,
    quality: &'static str,
    bonus: i32,
    damage_levels: i32,
}

fn write(item: &Item, rulings: &Rulings, magic: Magic) -> String {
    let card = Card::new(item, rulings);
    let statistics = item.statistics(rulings);
    let mut lines = vec![card.kind];
    lines.extend(card.facts.iter().map(|(label, text)| format!("{label}: {text}")));
    lines.push(format!("Damage levels: {} of {}", item.levels_left(rulings), card.damage_levels));
    if statistics.is_some() && item.grade().bonus() > 0 {
        lines.push("Foundry adds up all that is equipped, but only the best item's bonus counts on a roll.".into());
    }
    let state = magic.state();
    let (source, page) = book(item, &magic);
    lines.extend(magic.notes);
    let cost = match statistics.map(|statistics| statistics.cost) {
        None => "n-a",
        Some(Cost::Inexpensive) => "inexp",
        Some(Cost::Standard) => "std",
        Some(Cost::Expensive) => "exp",
    };
    let body = Body::of(item, statistics);
    let crafting = Crafting {
        v: 1,
        quality: item.quality.key(),
        bonus: item.grade().bonus(),
        damage_levels: card.damage_levels,
    };
    let file = File {
        name: &card.name,
        r#type: body.item_type(),
        system: System {
            description: paragraphs(&lines),
            source,
            page,
            quantity: magic.quantity,
            cost: Price { value: cost, amount: 0 },
            body,
            state,
            enchantments: magic.enchantments,
        },
        effects: [],
        flags: Flags { world: WorldFlags { crafting } },
    };
    serde_json::to_string_pretty(&file).expect("an item is plain data") + "\n"
}

/// The system's key for the book whose rules made the item, and the page, or 0 for none.
fn book(item: &Item, magic: &Magic) -> (&'static str, i32) {
    if magic.is_item_of_quality {
        ("HoH:MC", 0)
    } else if !item.device.get().is_empty() {
        ("ArM5", 97)
    } else if item.legendary {
        ("custom", 0)
    } else {
        ("C&G", 69)
    }
}

impl Body {
    fn of(item: &Item, statistics: Option<Statistics>) -> Self {
        let Some(statistics) = statistics else { return Self::Item { weight: 0 } };
        let key = match statistics.kind {
            Kind::Armor => {
                let full = item.armament.is_some_and(|armor| armor.key().starts_with("full"));
                return Self::Armor { prot: statistics.protection, load: statistics.load, full };
            }
            Kind::Melee(WeaponAbility::Brawl) => "brawl",
            Kind::Melee(WeaponAbility::Great) => "greatWeapon",
            // This is the system's own spelling.
            Kind::Missile(WeaponAbility::Thrown) => "trownWeapon",
            Kind::Missile(_) => "bows",
            _ => "singleWeapon",
        };
        Self::Weapon {
            init: statistics.initiative,
            atk: statistics.attack,
            dfn: statistics.defense,
            dam: statistics.damage,
            str: statistics.strength,
            range: statistics.range,
            load: statistics.load,
            horse: item.armament == Some(Armament::Lance),
            ability: Ability { key, option: "", id: () },
        }
    }

    fn item_type(&self) -> &'static str {
        match self {
            Self::Item { .. } => "item",
            Self::Armor { .. } => "armor",
            Self::Weapon { .. } => "weapon",
        }
    }
}

fn paragraphs(lines: &[String]) -> String {
    lines.iter().map(|line| format!("<p>{}</p>", html(line))).collect()
}

/// Foundry also turns `@UUID[…]` and `[[1d10]]` into links and rolls, unless a joiner breaks them.
fn html(text: &str) -> String {
    let escapes =
        [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("@", "@\u{2060}"), ("[", "[\u{2060}")];
    escapes.iter().fold(text.into(), |text: String, (from, to)| text.replace(from, to))
}
