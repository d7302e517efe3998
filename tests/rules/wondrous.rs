use officina::report::Block;
use serde_json::json;

use crate::support::*;

const TOTAL: &str = "workshop-total";

fn sword() -> Case {
    preset("klaus-lantern-sword")
}

#[test]
fn the_lantern_sword() {
    sword().gives("effect-level", 5).gives("craft-level", 13).gives(TOTAL, 17).gives("points", 4);
    sword()
        .gives("seasons", "4 seasons")
        .gives("season-labor-points", 30)
        .gives("season-reputation-xp", 0);
    let exerted = |die| sword().with("wondrous.effort.exertion.die", die);
    exerted("9").gives(TOTAL, 26).gives("seasons", "1 season").gives("season-reputation-xp", 1);
    exerted("8").gives("seasons", "2 seasons");
    exerted("4").gives("seasons", "3 seasons");
}

#[test]
fn the_twelve_common_items() {
    for (slug, level, craft_level) in [
        ("bishops-platter", 5, 13),
        ("bridle-of-the-talking-horse", 25, 17),
        ("builders-helper", 15, 15),
        ("charlemagnes-loaf", 25, 17),
        ("helm-of-invisibility", 20, 16),
        ("king-richards-ring", 20, 16),
        ("neptunes-brooch", 10, 14),
        ("scarf-of-healing", 10, 14),
        ("shoes-of-the-zephyr", 35, 19),
        ("the-kings-goblet", 5, 13),
        ("thiefs-slippers", 15, 15),
        ("wolfs-cloak", 25, 17),
    ] {
        preset(slug).gives("effect-level", level).gives("craft-level", craft_level);
    }
    let shoes = preset("shoes-of-the-zephyr");
    shoes.says("first printing").with("wondrous.effect.extra-steps", 4).gives("craft-level", 20);
}

#[test]
fn levels_below_five_go_up_by_one() {
    sword()
        .with("wondrous.effect.range", "touch")
        .gives("effect-level", 10)
        .gives("magnitude", 2)
        .gives("craft-level", 14);
    for (steps, level) in [(-9, 1), (-1, 4), (0, 5), (1, 10), (2, 15)] {
        sword().with("wondrous.effect.extra-steps", steps).gives("effect-level", level);
    }
    sword().with("wondrous.effect.extra-levels", 1).gives("effect-level", 6).gives("magnitude", 2);
    // The Key of Theodorus, after the errata.
    let key = json!({"form": "terram", "base-level": 1, "range": "touch", "target": "part", "extra-steps": 2});
    sword().with("wondrous.effect", key).gives("effect-level", 5);
}

#[test]
fn frequency_and_troubles_raise_the_craft_level_alone() {
    for (uses, extra) in
        [("2", 1), ("3", 2), ("6", 3), ("12", 4), ("24", 5), ("50", 6), ("unlimited", 10)]
    {
        sword()
            .with("wondrous.uses-per-day", uses)
            .gives("effect-level", 5)
            .gives("craft-level", 13 + extra);
    }
    sword()
        .with("situation.famine", "active")
        .gives("craft-level", 16)
        .gives("seasons", "16 seasons");
}

#[test]
fn the_realm_interaction_table() {
    let realms = ["magic", "divine", "faerie", "infernal"];
    let at_three = [[3, 0, 1, -3], [-9, 3, -12, -15], [1, 0, 3, -3], [-3, 0, -6, 3]];
    for (aura, row) in realms.into_iter().zip(at_three) {
        for (power, modifier) in realms.into_iter().zip(row) {
            let case = sword().with("workshop.aura-realm", aura).with("craftsman.realm", power);
            case.gives(TOTAL, 14 + modifier).gives("craft-level", 13);
        }
    }
    let half = sword().with("workshop.aura-realm", "faerie").with("craftsman.realm", "magic");
    half.says("+½ for each point of aura, for Magic powers, rounded down");
    half.with("workshop.aura-realm", "divine").says("−3 for each point of aura, for Magic powers");
    half.with("rulings.half-aura-rounds-up", true).gives(TOTAL, 16);
    half.with("rulings.aura-hinders-wondrous", true).gives("craft-level", 14);
}

#[test]
fn one_helper_unless_the_troupe_rules_otherwise() {
    sword().says("allows one helper").with("workshop.staff.0.elsewhere", true).gives(TOTAL, 16);
    let ruled = sword().with("rulings.helpers-by-leadership", true);
    ruled.gives(TOTAL, 17).with("craftsman.leadership", 4).gives(TOTAL, 18);
}

#[test]
fn shape_bonuses_are_capped_and_the_base_item_is_not() {
    let shaped =
        |bonus| sword().with("wondrous.shape-bonuses", json!([{"bonus": 5}, {"bonus": bonus}]));
    shaped(3).gives(TOTAL, 25);
    shaped(4).gives(TOTAL, 25).says("limited to the Craft score of 8");
    let excellent = shaped(4).with("wondrous.base-item", 2);
    excellent.gives(TOTAL, 27).with("wondrous.base-item-is-unrelated", true).gives(TOTAL, 25);
}

#[test]
fn the_total_must_pass_the_craft_level() {
    sword().with("wondrous.effort.other-total", -4).gives("seasons", "Never");
    sword().with("wondrous.effort.other-total", -3).gives("seasons", "13 seasons");
    for (progress, seasons) in [(8, "2 seasons"), (9, "1 season"), (13, "0 seasons")] {
        sword().with("wondrous.progress", progress).gives("seasons", seasons);
    }
}

#[test]
fn totals_needed_for_one_to_four_seasons() {
    let blocks = sword().report().sections.into_iter().flat_map(|section| section.blocks);
    let needed: Vec<_> = blocks
        .filter_map(|block| if let Block::Table(rows) = block { Some(rows) } else { None })
        .take(1)
        .flat_map(|rows| rows.into_iter().skip(1).map(|row| row[1].clone()))
        .collect();
    assert_eq!(needed, ["26", "20", "18", "17"]);
}

#[test]
fn each_broken_rule_has_its_warning() {
    for (path, value, field) in [
        ("craftsman.realm", json!(null), "realm"),
        ("craftsman.second-form", json!("ignem"), "second-form"),
        ("wondrous.effect.form", json!("corpus"), "form"),
        ("wondrous.effect.form-requisites", json!(["terram", "vim"]), "requisites"),
        ("wondrous.effect.range", json!("eye"), "range"),
        ("wondrous.effect.duration", json!("ring"), "duration"),
        ("wondrous.effect.target", json!("part"), "target"),
        ("wondrous.effect.base-level", json!(7), "base-level"),
    ] {
        sword().with(path, value).warns(&[field]);
    }
    sword().with("wondrous.effect.technique-requisites", json!(["rego"])).warns(&[]);
}

#[test]
fn the_next_step_names_the_seasons_that_it_really_takes() {
    // Craft Level 13: 2 points a season take 7 seasons, and 3 take 5.
    let slow = preset("klaus-lantern-sword").with("workshop.aura", 1);
    slow.gives("seasons", "7 seasons")
        .says("With 1 more on the Workshop Total, it takes 5 seasons")
        .says("Without exertion, the item takes 7 seasons");
}

#[test]
fn the_table_of_totals_agrees_with_the_headline_after_exerting() {
    // Against Craft Level 13, a usual total of 15 and a die of 4 gather 6, 2 and 2. One more on
    // the total gathers 7, 3 and 3, which is the 13 that are needed.
    let effort = json!({"exertion.die": "4", "other-total": -2});
    let sword = preset("klaus-lantern-sword").within("wondrous.effort", effort);
    assert_eq!(
        sword.gives("workshop-total", 19).caption(),
        "With 1 more on the Workshop Total, it takes 3 seasons"
    );
    sword.lists("3 seasons", &["20", "−1"]).lists("1 season", &["26", "−7"]);
}
