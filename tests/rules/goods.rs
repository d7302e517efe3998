use serde_json::json;

use crate::support::*;

fn making(product: &str, craft: i32) -> Case {
    smith(craft).with("goods.product", product).with("craftsman.characteristic", 5)
}

#[test]
fn each_rung_of_the_ladder_from_both_sides() {
    for (total, quality) in [
        (2, "Nothing usable"),
        (3, "Shoddy"),
        (5, "Shoddy"),
        (6, "Standard"),
        (11, "Standard"),
        (12, "Superior"),
        (14, "Superior"),
        (15, "Excellent +1"),
        (17, "Excellent +1"),
        (18, "Excellent +2"),
    ] {
        smith(total).gives("quality", quality);
    }
    smith(2).gives("quantity", 0);
}

#[test]
fn a_raised_base_level_moves_the_whole_ladder() {
    for (total, quality) in
        [(5, "Nothing usable"), (14, "Standard"), (15, "Superior"), (18, "Excellent +1")]
    {
        smith(total).with("goods.effort.other-level", 3).gives("quality", quality);
    }
}

#[test]
fn troubles_add_up() {
    let all = json!({"war": "active", "plague": "distant", "scarce-materials": true,
        "interruptions": true, "lost-employee": true, "new-employee": true});
    smith(5).with("situation", all).gives("craft-level", 6 + 3 + 1 + 1 + 2 + 1 + 1);
    let in_a_covenant = smith(5).with("workshop.aura", 3);
    in_a_covenant.gives("craft-level", 7);
    in_a_covenant.with("workshop.aura-realm", "divine").gives("craft-level", 6);
    in_a_covenant.with("rulings.aura-spares-goods", true).gives("craft-level", 6);
}

#[test]
fn craft_caps_the_excellent_bonus() {
    let at_24 = |craft| smith(craft).with("goods.effort.other-total", 24 - craft);
    at_24(5).gives("quality", "Excellent +2").says("Limited by Craft");
    at_24(6).gives("quality", "Excellent +2");
    at_24(7).gives("quality", "Excellent +3");
    let puissant = at_24(5).with("craftsman.puissant", true);
    puissant.gives("quality", "Excellent +3");
    puissant.with("rulings.bare-score", true).gives("quality", "Excellent +2");
}

#[test]
fn rulings_on_excellent_goods() {
    let klaus = preset("klaus");
    klaus.with("rulings.excellent-starts-at-two", true).gives("quality", "Excellent +2");
    klaus.with("rulings.bare-score", true).gives("quantity", 3).gives("workshop-total", 15);
    let slow = klaus.with("rulings.one-excellent-item", true);
    slow.gives("quantity", 1);
    slow.with("goods.at-most", "superior").gives("quality", "Superior").gives("quantity", 4);
}

#[test]
fn the_production_chart_at_craft_five() {
    let chart = "chainmail 1, longswords 2, shortswords 8, great-swords 2, heater-shields 8, \
        round-shields 16, clothing 32, bracelets 15, wagons 8, locks 3, hoes 30, plowshares 15, \
        leather-scale 4, saddles 18, barrels 15, parchment 4, flasks 90, alembics 6, town-houses 2, \
        ships 1/2, stone-towers 1/2, castles 1/5, cathedrals 1/50";
    for (product, quantity) in chart.split(", ").map(|row| row.split_once(' ').unwrap()) {
        making(product, 5).with("goods.effort.other-total", 10).gives("quantity", quantity);
    }
}

#[test]
fn quantity_follows_the_craft_score() {
    making("clothing", 7).gives("quantity", 45);
    making("hoes", 5).gives("days-each", "2.4");
    making("hoes", 0).gives("quantity", 0).with("goods.order", 1).gives("order-seasons", "Never");
    making("chainmail", 14).with("goods.effort.material", "unusual").gives("quantity", 3);
    making("heater-shields", 14).with("goods.effort.material", "unusual").gives("quantity", 21);
    making("custom", 7).with("goods.custom.rate", 200).gives("quantity", 280);
}

#[test]
fn large_works_round_to_a_nice_fraction() {
    making("stone-towers", 4).gives("quantity", "1/3").gives("seasons-each", 3);
    making("stone-towers", 3).gives("seasons-each", 3);
    making("castles", 6).gives("seasons-each", 4);
    making("ships", 9).gives("seasons-each", 2);
    making("ships", 10)
        .gives("quantity", 1)
        .with("goods.order", 1)
        .gives("order-seasons", "1 season");
    making("town-houses", 7).gives("quantity", "2.8");
    // 5/12 lies midway between 1/2 and 1/3.
    making("custom", 5)
        .with("goods.custom", json!({"rate": 5, "seasons": 12}))
        .gives("seasons-each", 3);
}

#[test]
fn an_order_takes_whole_seasons() {
    preset("klaus").with("goods.order", 8).gives("order-seasons", "2 seasons");
    preset("klaus").with("goods.order", 9).gives("order-seasons", "3 seasons");
    making("stone-towers", 4).with("goods.order", 2).gives("order-seasons", "6 seasons");
}

#[test]
fn price_follows_quality() {
    preset("klaus").gives("price", "£3 5s");
    making("chainmail", 7).gives("price", "£4");
    making("wagons", 5).gives("price", "1s 8d");
    smith(3).with("goods.custom.pence", 1).gives("price", "½d");
}

#[test]
fn what_a_long_sword_does() {
    let stats = |craft, line: &str| (making("longswords", craft), format!("{line}, Str 0, Load 1"));
    let (superior, line) = stats(7, "Init +2, Atk +5, Dfn +1, Dam +6");
    superior.gives("statistics", line).gives("damage-levels", 3).gives("finesse-ease-factor", 21);
    let (excellent, line) = stats(13, "Init +2, Atk +6, Dfn +3, Dam +6");
    excellent.gives("statistics", line).gives("damage-levels", 4);
    let ruled = |ruling| excellent.with("rulings.excellent-weapon", ruling);
    ruled("every-statistic").gives("statistics", stats(13, "Init +4, Atk +6, Dfn +3, Dam +8").1);
    ruled("attack-damage").gives("statistics", stats(13, "Init +2, Atk +6, Dfn +1, Dam +8").1);
    preset("klaus").gives("finesse-ease-factor", 24);
    making("chainmail", 7).gives("statistics", "Protection 10, Load 6");
    making("heater-shields", 13).gives("statistics", "Dfn +5, Str 0, Load 2");
}

#[test]
fn quality_moves_a_lab_total() {
    for (total, modifier) in [(3, "-3"), (6, "-1"), (12, "+0"), (18, "+2")] {
        smith(total).gives("lab-total-modifier", modifier);
    }
}

#[test]
fn size_multiplies_damage_levels() {
    for (size, levels) in [(-6, 2), (1, 2), (2, 4), (5, 4), (6, 6), (8, 6), (9, 8)] {
        smith(6).with("goods.size", size).gives("damage-levels", levels);
    }
    smith(6)
        .with("goods.size", 5)
        .with("rulings.size-five-triples", true)
        .gives("damage-levels", 6);
}

#[test]
fn locks_have_their_own_ladder() {
    let locksmith = |craft| {
        smith(craft)
            .with("goods", json!({"product": "locks", "effort": {"specialty": true}}))
            .with("craftsman.artes-liberales", 2)
    };
    for (total, quality) in [
        (11, "Nothing usable"),
        (12, "Shoddy"),
        (15, "Standard"),
        (20, "Standard"),
        (21, "Superior"),
        (24, "Excellent +1"),
    ] {
        locksmith(total - 3).gives("workshop-total", total).gives("quality", quality).warns(&[]);
    }
    locksmith(12).gives("damage-levels", 4).gives("season-reputation-xp", 0);
    locksmith(12).with("goods.lock-level", 9).gives("quality", "Superior");
    making("locks", 12).warns(&["artes-liberales", "product"]);
}

#[test]
fn one_of_her_own_goods_is_named_in_the_singular() {
    for (many, one) in [
        ("goblets", "goblet"),
        ("knives", "knife"),
        ("boxes", "box"),
        ("pairs of shoes", "pair of shoes"),
        ("bread", "bread"),
    ] {
        smith(5)
            .with("craftsman.characteristic", 1)
            .with("goods.custom.name", many)
            .says(&format!("1 {one}, 72 days"));
    }
}

#[test]
fn eight_unlike_staff_get_a_few_plans_and_a_labor_gang_a_place() {
    let mut staff: Vec<_> = (0..8).map(|place| json!({"craft": 6 + 3 * place})).collect();
    staff.push(json!({"rank": "labor-gang"}));
    let report = smith(13).with("workshop.staff", staff).report();
    let split = report.sections.iter().find(|section| section.title.contains("split")).unwrap();
    assert!((2..=5).contains(
        &split.blocks.iter().filter(|it| matches!(it, officina::report::Block::Table(_))).count()
    ));
    smith(5)
        .with("workshop.staff", json!([{"craft": 1}, {"rank": "labor-gang"}]))
        .says("Labor gang 2");
}

#[test]
fn an_order_counts_every_bench_that_reaches_its_quality() {
    // At a bench each, Craft 3, 5, 6 and 4 make 2, 2, 3 and 2 great swords, and only Craft 6
    // reaches the standard level. Klaus alone has a total of 11, and makes 4.
    let staff = [3, 5, 6, 4].map(|craft| json!({"craft": craft, "elsewhere": true}));
    let apart = preset("klaus").with("workshop.staff", staff.as_slice()).with("goods.order", 20);
    apart.gives("order-seasons", "2 seasons");
    apart.notes("order-seasons", "Working separately, 5 workers or teams make 13 a season: 7 of Standard quality and 6 of Shoddy quality.");
    apart
        .says("This assumes Strength 0 for Apprentice 1")
        .says("Most items: in all, the workshop makes 13 a season");
    apart.with("goods.order", 13).gives("order-seasons", "1 season");
    apart.with("goods.order", 14).gives("order-seasons", "2 seasons");
    for (quality, seasons) in [("standard", "3 seasons"), ("superior", "Never")] {
        apart.with("goods.order-quality", quality).gives("order-seasons", seasons);
    }
}

#[test]
fn two_benches_do_not_share_one_large_work() {
    // A tower takes a mason with Craft 5 two seasons.
    let masons = smith(5).with("goods.product", "stone-towers");
    let masons = masons.with("workshop.staff", json!([{"craft": 5, "elsewhere": true}]));
    for (towers, seasons) in [(1, "2 seasons"), (2, "2 seasons"), (3, "4 seasons")] {
        masons.with("goods.order", towers).gives("order-seasons", seasons);
    }
}

#[test]
fn a_price_may_be_a_halfpenny() {
    smith(6).with("goods.custom.pence", 0.5).gives("price", "½d");
    smith(12).with("goods.custom.pence", "0.5").gives("price", "1d");
}
