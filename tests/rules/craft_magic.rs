use officina::Page;
use serde_json::{Value, json};

use crate::support::*;

const LEVEL: &str = "spell-level";
const EASE_FACTOR: &str = "finesse-ease-factor";
const WORK: &str = "craft-magic";

fn sword(fields: Value) -> Case {
    preset("conjured-sword").within(WORK, fields)
}

/// Standard ones by Rego, 32 to a season.
fn daggers(count: i32) -> Case {
    let work = json!({"goods.custom.rate": 32, "count": count, "target": "group"});
    blank(Page::CraftMagic)
        .within(WORK, work)
        .within("magus", json!({"perception": 1, "finesse.score": 5}))
}

#[test]
fn the_books_spells() {
    for (slug, level, vis) in [
        ("skirmish-sword", 15, 0),
        ("mail-for-a-day", 30, 0),
        ("mystic-tower", 35, 7),
        ("phantom-blacksmith", 20, 0),
        ("mystical-carpenter", 25, 0),
        ("conjured-sword", 25, 5),
    ] {
        preset(slug).gives(LEVEL, level).gives("vis-pawns", vis);
    }
    blank(Page::CraftMagic).within(WORK, json!({"material": "glass"})).gives(LEVEL, 4);
    let wrought_iron = json!({"target": "group", "mundane-ease-factor": 6, "work-days": 1});
    blank(Page::CraftMagic).within(WORK, wrought_iron).gives(LEVEL, 15).gives(EASE_FACTOR, 9);
    sword(json!({"variable-quality": false, "aim": "standard"}))
        .gives(LEVEL, 20)
        .gives("vis-pawns", 4)
        .warns(&[]);
}

#[test]
fn base_levels() {
    for (material, rego, creo, bare) in [
        ("clay", 2, 1, 1),
        ("stone", 3, 3, 3),
        ("metal", 4, 5, 5),
        ("precious", 4, 15, 15),
        ("gem", 4, 25, 25),
        ("wood", 5, 3, 2),
        ("cloth", 3, 15, 10),
    ] {
        // Less a step, for Touch.
        let case =
            blank(Page::CraftMagic).within(WORK, json!({"material": material, "extra-steps": -1}));
        case.gives(LEVEL, rego);
        case.within(WORK, json!({"technique": "creo"}))
            .gives(LEVEL, creo)
            .within(WORK, json!({"bare": true}))
            .gives(LEVEL, bare);
    }
    blank(Page::CraftMagic)
        .within(WORK, json!({"material": "animal", "preparation": "prepared"}))
        .gives(LEVEL, 2);
}

#[test]
fn a_superior_sword_by_creo() {
    let case = sword(json!({}));
    case.gives("finesse-bonus", 14)
        .gives(EASE_FACTOR, 21)
        .gives("success-chance", "38.0%")
        .gives("botch-chance", "1.0%")
        .warns(&[]);
    case.charts("Standard", "61.0%")
        .charts("Superior", "31.1%")
        .gives("excellent-chance", "6.9%")
        .says("up to +3");
    case.gives("craftsman-days", "36 days").gives("price", "£1");
    case.with("rulings.work-rounds-down", true).gives(EASE_FACTOR, 18);
    case.with("rulings.creo-ignores-time", true).gives(EASE_FACTOR, 15);
    sword(json!({"aim": "excellent", "aimed-bonus": 3})).gives(EASE_FACTOR, 30).warns(&[]);
    sword(json!({"aim": "excellent", "aimed-bonus": 4}))
        .gives("success-chance", "0.0%")
        .warns(&["finesse"]);
    sword(json!({"aim": "excellent", "aimed-bonus": 2}))
        .with("rulings.excellent-starts-at-two", true)
        .gives(EASE_FACTOR, 24);
}

#[test]
fn daggers_and_a_lock_by_rego() {
    let one = daggers(1);
    one.gives(EASE_FACTOR, 12)
        .gives("botch-chance", "1.0%")
        .charts("A useless mess", "19.0%")
        .charts("Shoddy", "31.0%");
    one.charts("Standard", "43.1%")
        .charts("Superior", "2.1%")
        .gives("excellent-chance", "3.8%")
        .says("up to +2");
    for (count, ease_factor) in [(13, 12), (14, 15), (32, 15), (33, 18)] {
        daggers(count).gives(EASE_FACTOR, ease_factor);
    }
    one.within(WORK, json!({"goods.product": "locks"})).gives(EASE_FACTOR, 21);
}

#[test]
fn each_row_of_time_on_both_readings() {
    for (days, up, down) in [
        (1, 9, 9),
        (2, 12, 9),
        (29, 12, 9),
        (30, 12, 12),
        (31, 15, 12),
        (71, 15, 12),
        (72, 15, 15),
        (73, 18, 15),
        (287, 18, 15),
        (288, 18, 18),
    ] {
        let case = daggers(1).within(WORK, json!({"work-days": days}));
        case.gives(EASE_FACTOR, up)
            .warns(&[])
            .with("rulings.work-rounds-down", true)
            .gives(EASE_FACTOR, down);
    }
    daggers(1).within(WORK, json!({"work-days": 289})).warns(&["work-days"]);
}

#[test]
fn creo_without_a_roll_or_without_freedom() {
    for aim in ["standard", "shoddy"] {
        sword(json!({"aim": aim}))
            .gives(EASE_FACTOR, "No roll")
            .gives("success-chance", "100.0%")
            .gives("botch-chance", "0.0%");
    }
    sword(json!({"variable-quality": false}))
        .gives("success-chance", "0.0%")
        .warns(&["quality-steps"]);
    let spontaneous = sword(json!({"kind": "spontaneous", "duration": "sun"}));
    spontaneous.gives(LEVEL, 20).gives("success-chance", "38.0%").warns(&[]);
}

#[test]
fn rituals_and_their_vis() {
    sword(json!({"kind": "formulaic"}))
        .gives(LEVEL, 25)
        .gives("vis-pawns", 0)
        .warns(&["spell-kind"]);
    for (steps, warned) in [(7, &[][..]), (8, &["spell-kind"])] {
        daggers(1).within(WORK, json!({"extra-steps": steps})).warns(warned);
    }
    sword(json!({})).with("magus.virtues.mercurian-magic", true).gives("vis-pawns", 3);
    sword(json!({})).with("magus.virtues.waster-of-vis", true).gives("vis-pawns", 7);
    sword(json!({"count": 2})).warns(&["target"]);
}

#[test]
fn precise_casting_and_the_simple_die() {
    sword(json!({"precise-casting": 2, "botch-dice": 4}))
        .gives("finesse-bonus", 16)
        .gives("botch-chance", "1.9%");
    sword(json!({"precise-casting": 2})).gives("botch-chance", "1.0%");
    sword(json!({"simple-die": true}))
        .gives("success-chance", "40.0%")
        .gives("botch-chance", "0.0%");
}

#[test]
fn the_work_replaced_follows_the_count_at_the_craftsmans_pace() {
    // Craft 8 makes 4 great swords a season, which is 18 days each.
    let fields = json!({"goods.product": "great-swords", "aim": "excellent", "craft": 8});
    let swords = blank(Page::CraftMagic).within("craft-magic", fields);
    swords.gives("craftsman-days", "18 days").gives("finesse-ease-factor", 21);
    let ten = swords.with("craft-magic.count", 10);
    ten.gives("craftsman-days", "180 days").gives("finesse-ease-factor", 27);
}

#[test]
fn her_own_craftsman_makes_another_trades_goods_at_its_penalty() {
    // Klaus's 15, which is Excellent, loses 3 for wood.
    let barrels = preset("klaus").on(Page::CraftMagic).with("craft-magic.goods.product", "barrels");
    barrels.gives("own-craftsman", "Superior").says("Barrels are the work of a cooper.");
}
