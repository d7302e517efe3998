//! Goods from the catalogue on the Workshop page.

use serde_json::json;

use crate::support::{Case, smith};

fn blacksmith(goods: serde_json::Value) -> Case {
    smith(5)
        .with("craftsman.characteristic", 1)
        .with("craftsman.trade", "Blacksmith")
        .with("goods", goods)
}

fn listed(name: &str, rate: i32) -> serde_json::Value {
    json!({"custom": {"name": name, "rate": rate, "ware": name}})
}

#[test]
fn an_estimate_says_how_it_was_reached() {
    let knives = blacksmith(listed("knives", 32));
    knives.gives("quantity", 32).gives("days-each", "2.25").gives("price", "7½d");
    knives
        .says("an estimate: 1 point of arms in Covenants, at 7½d a point")
        .says("32 made in a season");
    let hoes = blacksmith(json!({"product": "hoes"}));
    hoes.gives("price", "8d").says("an estimate: a season's work is assumed to be worth £1");
    hoes.with("goods.pence", 5).gives("price", "5d").says("as entered");
}

#[test]
fn goods_that_only_share_a_name_with_the_catalogue_take_nothing_from_it() {
    let own = blacksmith(json!({"custom": {"name": "short bows", "rate": 3}}));
    assert!(own.warns(&[]).report().figure("price").is_none());
}

#[test]
fn a_large_work_of_less_than_a_season_is_not_rounded_up() {
    let barges = smith(6).with("goods.custom", json!({"rate": 2, "large": true}));
    barges.gives("quantity", "2.4").with("goods.custom.large", false).gives("quantity", 3);
}

#[test]
fn another_trades_goods_warn_until_the_penalty_is_taken() {
    blacksmith(listed("daggers", 32)).warns(&[]);
    let sword = blacksmith(json!({"product": "longswords"}));
    sword
        .warns(&["product"])
        .says("a swordsmith. This craftsman's trade makes them with a −1 penalty");
    sword.gives("workshop-total", 6);
    sword.with("goods.effort.material", "unusual").warns(&[]).gives("workshop-total", 5);
    let clothing = blacksmith(json!({"product": "clothing"}));
    clothing.says("with a −3 penalty").with("goods.effort.material", "unusual").warns(&["product"]);
    clothing.with("goods.effort.material", "foreign").warns(&[]);
    for trade in ["", "Falconer"] {
        clothing.with("craftsman.trade", trade).warns(&[]);
    }
    blacksmith(json!({"custom": {"name": "lutes", "trade": "joiner"}})).says("a carpenter");
}
