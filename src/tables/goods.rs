//! Finds goods by name, trade or material, in the catalogue and among the player's own.

use std::sync::LazyLock;

use super::search::Index;
use crate::{
    input::Choice,
    systems::{
        core::armaments::Kind,
        crafts::rules::{
            CustomGoods, Goods,
            catalogue::{CATALOGUE, Ware},
        },
    },
};

/// For goods whose name has one of these words: what else players call them.
const EVERYDAY_WORDS: &[(&str, &str)] = &[
    ("swords", "sword blade"),
    ("longswords", "long"),
    ("shortswords", "short"),
    ("chainmail", "chain mail hauberk"),
    ("crossbows", "bow"),
    ("long bows", "longbow"),
    ("short bows", "shortbow"),
    ("staves", "staff quarterstaff"),
    ("knives", "knife"),
    ("loaves", "loaf"),
    ("ale", "beer"),
    ("tunics", "clothes clothing"),
    ("clothing", "clothes"),
    ("shoes", "boots"),
    ("plowshares", "plough plow"),
    ("warhammers", "hammer"),
    ("catapults", "siege engine"),
    ("trebuchets", "siege engine"),
    ("ballistas", "siege engine"),
    ("bracelets", "jewelry jewellery"),
    ("heavy leather", "armor armour"),
];

pub(super) fn search_words(goods: &Goods) -> Vec<String> {
    let noun = goods.noun(true).to_ascii_lowercase();
    let kind = goods.row().armament.map_or("", |armament| match armament.statistics().kind {
        Kind::Armor => "armor armour",
        Kind::Shield => "shield",
        _ => "weapon",
    });
    let mut texts = vec![&*noun, kind, goods.stuff().map_or("", Choice::key)];
    let is_of = |word: &str| format!("{noun} ").contains(&format!("{word} "));
    texts.extend(EVERYDAY_WORDS.iter().filter(|(name, _)| is_of(name)).map(|&(_, words)| words));
    for trade in goods.trades() {
        texts.extend([trade.label(), trade.key(), trade.facts().other_names]);
    }
    texts.into_iter().map(String::from).collect()
}

fn add(index: &mut Index, goods: &Goods) {
    index.add(&[&search_words(goods).join(" ")]);
}

/// The player's own goods come first. With nothing typed, all goods are returned.
pub fn search(typed: &str, own: &[CustomGoods]) -> Vec<Goods> {
    static LISTED: LazyLock<Index> = LazyLock::new(|| {
        let mut index = Index::default();
        for ware in CATALOGUE {
            add(&mut index, &ware.goods());
        }
        index
    });
    let own = own.iter().map(|custom| Goods { custom: custom.clone(), ..Goods::default() });
    let own: Vec<_> = own.collect();
    if typed.trim().is_empty() {
        return own.into_iter().chain(CATALOGUE.iter().map(Ware::goods)).collect();
    }
    let mut index = Index::default();
    for goods in &own {
        add(&mut index, goods);
    }
    let own_matches = index.search(typed, &|_| 0).into_iter().map(|entry| own[entry].clone());
    // "Bow" is a bow before it is whatever a bowyer makes, and an axe before a pole axe.
    let rank = |entry: usize| {
        let name = CATALOGUE[entry].name().to_ascii_lowercase();
        let is_named = name.contains(typed.trim().to_ascii_lowercase().as_str());
        if is_named { name.len() as i32 } else { i32::MAX }
    };
    own_matches
        .chain(LISTED.search(typed, &rank).into_iter().map(|it| CATALOGUE[it].goods()))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Text;

    fn found(typed: &str) -> Vec<String> {
        search(typed, &[]).iter().map(|goods| goods.noun(true)).collect()
    }

    #[test]
    fn every_good_is_first_for_its_own_name() {
        for ware in CATALOGUE {
            assert_eq!(found(ware.name())[0], ware.name().to_ascii_lowercase());
        }
    }

    #[test]
    fn goods_are_found_as_players_name_them() {
        for (typed, first) in [
            ("long sword", "longswords"),
            ("Axe", "axes"),
            ("knife", "knives"),
            ("longbow", "long bows"),
            ("staff", "staves"),
            ("short spe", "short spears"),
            ("full chain mail", "suits of full chainmail"),
            ("cobbler", "pairs of shoes"),
        ] {
            assert_eq!(found(typed)[0], first, "{typed}");
        }
        assert_eq!(found("bowyer").len(), 7);
        // Eleven suits, and the armorer's gauntlets.
        assert_eq!(found("armour").len(), 12);
        assert_eq!(found("xylophone"), [""; 0]);
    }

    #[test]
    fn her_own_goods_come_first() {
        let own = [CustomGoods { name: Text::clipped("boar spears"), ..CustomGoods::default() }];
        let found = search("spear", &own);
        assert_eq!((found[0].noun(false), found.len()), ("boar spear".into(), 3));
        let swords = [CustomGoods { name: Text::clipped("Épées"), ..CustomGoods::default() }];
        assert_eq!(search("epees", &swords)[0].noun(true), "Épées");
        assert_eq!(search(" ", &own).len(), CATALOGUE.len() + 1);
    }
}
