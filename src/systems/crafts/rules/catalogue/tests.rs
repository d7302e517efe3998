use super::*;
use crate::systems::crafts::rules::{Material, production::Row};

fn figures(name: &str) -> (Row, i64) {
    let goods = Ware::named(name).unwrap().goods();
    (goods.row(), goods.price().unwrap().each.0)
}

/// The sums were taken from the books' tables and the methods, apart from this table.
#[test]
fn it_has_every_good_once_and_adds_up() {
    let all: Vec<_> = CATALOGUE.iter().map(|ware| (ware.goods(), figures(ware.name()))).collect();
    let those = |is_one: &dyn Fn(&Goods) -> bool| all.iter().filter(|it| is_one(&it.0)).count();
    assert_eq!(all.len(), 95);
    assert_eq!(those(&|goods| !goods.price().unwrap().is_estimate), 55);
    assert_eq!(those(&|goods| goods.rate_estimate().is_none()), 23);
    assert_eq!(those(&|goods| goods.row().large), 16);
    assert_eq!(all.iter().map(|(_, (_, price))| price).sum::<i64>(), 10_832_646);
    assert_eq!(all.iter().map(|(_, (row, _))| 100 * row.items / row.seasons).sum::<i32>(), 222_812);
    for (ware, (goods, _)) in CATALOGUE.iter().zip(&all) {
        assert_eq!(goods.ware().map(Ware::name), Some(ware.name()));
        assert!(!goods.custom.are_players_own() && goods.stuff().is_some(), "{}", ware.name());
    }
    for &armament in Armament::ALL {
        assert_eq!(those(&|goods| goods.row().armament == Some(armament)), 1, "{armament}");
    }
}

#[test]
fn every_estimate_follows_from_its_method() {
    let a_season =
        |(row, price): (Row, i64)| price as f64 * f64::from(row.items) / f64::from(row.seasons);
    for ware in CATALOGUE {
        let own @ (row, price) = figures(ware.name());
        for (basis, is_price) in
            [(ware.rate, false), (ware.price.map_or(Basis::Printed, |it| it.1), true)]
        {
            let worth = match basis {
                Basis::Pound => 960.0,
                Basis::Scaled(model) => a_season(figures(model.label())),
                Basis::Like(name) if is_price => {
                    assert_eq!(price, figures(name).1, "{name}");
                    continue;
                }
                Basis::Like(name) => {
                    assert_eq!(row.items, figures(name).0.items, "{name}");
                    continue;
                }
                _ => continue,
            };
            // To the nearest penny, item or season.
            let (wanted, given) = match worth / a_season(own) {
                ratio if is_price => (price as f64 / 4.0 * ratio, price as f64 / 4.0),
                ratio if row.seasons > 1 => (f64::from(row.seasons) / ratio, row.seasons.into()),
                ratio => (f64::from(row.items) * ratio, row.items.into()),
            };
            assert!((wanted - given).abs() <= 0.5, "{}: {given}, not {wanted}", ware.name());
        }
    }
}

#[test]
fn an_edited_figure_is_no_longer_the_estimate_but_another_name_changes_no_figure() {
    let mut knives = Ware::named("knives").unwrap().goods();
    assert_eq!(
        knives.outline(),
        "32 made a season (est.) · 7½d each (est.) · blacksmith, swordsmith"
    );
    knives.custom.name = Text::clipped("stilettos");
    assert_eq!(
        knives.outline(),
        "32 made a season (est.) · 7½d each (est.) · blacksmith, swordsmith"
    );
    assert!(knives.custom.are_players_own());
    (knives.custom.rate, knives.custom.pence) = (Int::clamped(20), Money::pence(9).into());
    assert_eq!(knives.outline(), "20 made a season · 9d each · blacksmith, swordsmith");
}

#[test]
fn a_trade_is_known_by_the_longest_name_in_it() {
    for (typed, trade) in [
        ("Smith", Some(Trade::Blacksmith)),
        ("Craft: Sword-Smith", Some(Trade::Swordsmith)),
        ("GLASS BLOWER", Some(Trade::GlassMaker)),
        ("Glassblowing", Some(Trade::GlassMaker)),
        ("stonemason", Some(Trade::Mason)),
        ("Parchment maker", Some(Trade::Percamenarius)),
        ("Armourer", Some(Trade::Armorer)),
        ("Falconer", None),
        ("", None),
    ] {
        assert_eq!(Trade::named(typed), trade, "{typed}");
    }
    assert_eq!(Trade::Potter.penalty_for(&[Trade::GlassMaker]), Material::Foreign);
}
