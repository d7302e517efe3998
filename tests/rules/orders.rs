//! Orders whose plans were worked by hand, at 72 days a season.

use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn maker(trade: &str, craft: i32) -> Value {
    json!({"craftsman": {"trade": trade, "craft": craft, "characteristic": 1}})
}

fn line(product: &str, count: i32) -> Value {
    json!({"goods": {"product": product}, "count": count})
}

fn order(lines: &[Value], makers: &[Value]) -> Case {
    blank(Page::Order).with("order.lines", lines).with("order.makers", makers)
}

#[test]
fn a_turb_of_twelve() {
    // The armorers make 6 and 4 suits a season: 7 in 84 days, and 5 in 90.
    let turb = preset("turb-of-twelve");
    turb.charts("7 suits of full metal scale", "Summer 1220")
        .charts("5 suits of full", "Summer 1220");
    // The blacksmith makes 10 axes a season and 39 daggers: 86.4 and 22.15 days. The shields take 108.
    turb.gives("finish-date", "Summer 1220")
        .gives("order-seasons", 2)
        .says("48 items; the busiest maker works 108.55 days");
    turb.says("No other way")
        .warns(&[])
        .lists("Spring 1220", &["28"])
        .lists("Summer 1220", &["20"]);
    // 12 × (2s 6d + 8s + 6d + 10s)
    turb.gives("order-price", "£12 12s");
}

#[test]
fn a_season_that_is_just_full_does_not_run_over() {
    let smith = [maker("Blacksmith", 5)];
    let third_and_two_thirds =
        |plowshares| order(&[line("hoes", 10), line("plowshares", plowshares)], &smith);
    third_and_two_thirds(10).gives("finish-date", "Spring 1220").says("maker works 72 days");
    third_and_two_thirds(11).gives("finish-date", "Summer 1220").lists("Summer 1220", &["1"]);
}

#[test]
fn the_date_passes_over_free_seasons_and_the_new_year() {
    let mail =
        order(&[line("chainmail", 3)], &[maker("Armorer", 5)]).with("order.season", "autumn");
    mail.gives("finish-date", "Spring 1221").gives("order-seasons", 3);
    mail.with("order.seasons-a-year", 2)
        .gives("finish-date", "Autumn 1221")
        .gives("order-seasons", 5);
    mail.warns(&["seasons-a-year"]).with("order.lines.0.count", 2).warns(&[]);
    let tower = order(&[line("stone-towers", 1)], &[maker("Mason", 5), maker("Mason", 4)]);
    tower.gives("order-seasons", 2).says("work on stone towers").says("Not needed");
}

#[test]
fn work_goes_to_another_trade_only_if_that_is_allowed() {
    let swords =
        order(&[line("shortswords", 16)], &[maker("Swordsmith", 5), maker("Blacksmith", 6)]);
    swords.gives("order-seasons", 2);
    swords
        .with("order.other-trades", true)
        .gives("order-seasons", 1)
        .says("−1 to Craft for working outside the trade");
}

#[test]
fn a_line_that_nobody_can_make_says_what_it_takes() {
    let lines = [line("hoes", 3), line("longswords", 2)];
    let case = order(&lines, &[maker("Blacksmith", 6)]);
    case.gives("finish-date", "Spring 1220").warns(&["lines"]).says("Not counting 1 line");
    case.says("Nobody can make 2 longswords. That needs a swordsmith with a Workshop Total of 6. Blacksmith 6 could, at −1 to Craft, if you allow work in other trades.");
    let fine = |craft| {
        order(&lines[..1], &[maker("Blacksmith", craft)]).with("order.lines.0.quality", "superior")
    };
    fine(10).gives("finish-date", "Never").says("Total of 12. Blacksmith 10 needs 1 more");
    fine(11).warns(&[]);
    fine(11)
        .within("order.lines.0", json!({"quality": "excellent", "bonus": 3}))
        .says("Total of 21 and Craft 7");
    order(&lines, &[]).gives("finish-date", "No maker yet").warns(&["lines", "lines"]);
}

#[test]
fn the_documents_own_craftsman_takes_part_with_his_helpers() {
    let klaus =
        preset("klaus").on(Page::Order).with("order.lines", [line("great-swords", 4)].as_slice());
    klaus.charts("4 great swords, Excellent +1", "Spring 1220");
    // 13s each, and five times that as he makes them.
    klaus.gives("order-price", "£2 12s").gives("order-worth", "£13");
    klaus
        .with("rulings.one-excellent-item", true)
        .gives("order-seasons", 1)
        .gives("order-worth", "£5 4s");
    klaus.with("order.without-own", true).gives("finish-date", "No maker yet");
}

#[test]
fn each_line_has_its_odds_of_being_conjured() {
    // Perception +1 and Finesse 5 against 12 need a 6 or more: 40% plainly, and 9% more by doubling.
    let magus = json!({"perception": 1, "finesse": {"score": 5}});
    let hoes = order(&[line("hoes", 12), line("plowshares", 6)], &[]).with("magus", magus);
    hoes.lists("12 hoes", &["not made", "8s", "49.0%"])
        .gives("conjuring-chance", "24.0%")
        .says("2 lines with an estimated price");
}

#[test]
fn a_maker_of_an_unknown_trade_makes_nothing_until_she_says_what() {
    let cook = order(&[line("hoes", 1)], &[maker("Cook", 6)]);
    cook.gives("finish-date", "Never").warns(&["lines", "makers"]);
    cook.with("order.makers.0.craftsman.works-as", "blacksmith")
        .gives("order-seasons", 1)
        .warns(&[]);
    cook.with("order.makers.0.craftsman.works-as", "tailor").gives("finish-date", "Never");
    cook.with("order.makers.0.goods.product", "hoes").gives("order-seasons", 1).warns(&[]);
    cook.with("order.makers.0.craftsman.trade", "").gives("finish-date", "Never");
    order(&[line("custom", 1)], &[maker("Cook", 5)]).warns(&[]);
}

#[test]
fn her_own_goods_go_to_the_trade_that_she_names() {
    let pies =
        json!({"goods": {"custom": {"name": "pies", "rate": 10, "trade": "cook"}}, "count": 20});
    let both =
        order(std::slice::from_ref(&pies), &[maker("Master cook", 5), maker("Blacksmith", 5)]);
    both.gives("order-seasons", 2).says("Not needed: Blacksmith");
    order(&[pies], &[maker("Blacksmith", 5)])
        .gives("finish-date", "Never")
        .says("That needs a cook");
}

#[test]
fn each_maker_works_as_means_require_in_a_new_order() {
    // An armorer with Craft 5 makes one suit a season.
    let armorer = |wealth| json!({"craftsman": {"trade": "Armorer", "craft": 5, "characteristic": 1, "wealth": wealth}});
    let suits = |count, makers: &[Value]| {
        order(&[line("chainmail", count)], makers).with("order.works-by-means", true)
    };
    for (wealth, date) in
        [("poor", "Autumn 1220"), ("average", "Spring 1221"), ("wealthy", "Spring 1222")]
    {
        suits(3, &[armorer(wealth)]).gives("finish-date", date).warns(&[]);
    }
    // Together they make 2, 1 and 1 in a year's first three seasons.
    let unlike = [armorer("wealthy"), armorer("poor")];
    suits(4, &unlike).gives("finish-date", "Autumn 1220").lists("Summer 1220", &["1"]).warns(&[]);
    suits(5, &unlike).gives("finish-date", "Spring 1221");
    suits(6, &unlike).gives("finish-date", "Spring 1221");
    suits(7, &unlike).gives("finish-date", "Summer 1221");
    let driven = suits(7, &unlike).with("order.seasons-for-all", 4);
    driven.gives("finish-date", "Winter 1220").warns(&["seasons-a-year"]);
}

#[test]
fn worth_is_set_beside_the_price_of_the_same_goods_and_nobody_conjures() {
    // Shortswords are 3s, and a suit of mail is £2.
    let case = order(&[line("shortswords", 4), line("chainmail", 1)], &[maker("Swordsmith", 5)]);
    case.gives("order-worth", "12s")
        .gives("order-price-made", "12s")
        .gives("order-price", "£2 12s");
    case.gives("conjuring-chance", "No magus yet").lists("1 suit of full", &["not made", "£2"]);
}
