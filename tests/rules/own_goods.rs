use officina::Page;
use serde_json::json;

use crate::support::blank;

#[test]
fn own_goods_give_their_pace_at_craft_five_and_their_price() {
    let horseshoes = json!({"name": "horseshoes", "rate": 36, "pence": 30});
    let horseshoes = blank(Page::Goods).within("goods.custom", horseshoes);
    horseshoes.gives("quantity", 36).gives("days-each", 2).gives("price", "2s 6d");
    horseshoes.with("goods.product", "longswords").gives("quantity", 36);
}

#[test]
fn a_large_work_takes_several_seasons_and_may_have_no_price() {
    let barges = blank(Page::Goods).within("goods.custom", json!({"name": "barges", "seasons": 3}));
    barges.gives("quantity", "1/3").says("1 barge in 3 seasons").says("No price is entered.");
}
