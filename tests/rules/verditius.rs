use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn enchanting(fields: Value) -> Case {
    blank(Page::Verditius).within("verditius", fields)
}

#[test]
fn the_lab_total_and_its_dice() {
    let magus = json!({"technique": 10, "form": 8, "intelligence": 3, "magic-theory": 5, "craft": 5, "adds-craft": true, "verditius-magic": 1});
    let work = enchanting(
        json!({"magus": magus, "aura": 3, "lab-bonus": 1, "shape-bonuses": [{"bonus": 4}], "runes": 2, "safe-pawns": 1, "risky-pawns": 2}),
    );
    work.gives("lab-total", 62).gives("unreliability-dice", 3).warns(&[]);
    work.with("verditius.runes", 3).gives("lab-total", 62).warns(&["runes"]);
    work.with("verditius.magus.adds-craft", false).gives("lab-total", 57);
    work.with("rulings.rune-dice", "none").gives("unreliability-dice", 2);
    work.with("rulings.rune-dice", "each").gives("unreliability-dice", 4);
    work.with("verditius.safe-pawns", 8)
        .warns(&[])
        .with("verditius.safe-pawns", 9)
        .warns(&["safe-pawns"]);
}

#[test]
fn the_total_needed_under_either_reading() {
    let ordinary =
        enchanting(json!({"level": 20, "magus": {"verditius-magic": 4, "crafty": "crafty"}}));
    for (same_season, bracketed, last) in [(false, 32, 36), (true, 48, 56)] {
        let work = ordinary.with("verditius.same-season", same_season);
        work.gives("total-needed", bracketed)
            .with("rulings.verditius-subtracted-last", true)
            .gives("total-needed", last);
    }
    enchanting(json!({"level": 5, "magus.verditius-magic": 6})).gives("total-needed", 2);
    let last = ordinary.with("rulings.verditius-subtracted-last", true);
    last.with("verditius.lab-bonus", 35).gives("seasons", "2 seasons");
    last.with("verditius.lab-bonus", 36).gives("seasons", "1 season");
}

#[test]
fn never_says_why() {
    let at = |total| enchanting(json!({"level": 30, "lab-bonus": total}));
    at(30).gives("seasons", "Never").says("the Lab Total is too low for this level");
    at(31).gives("seasons", "30 seasons").says("once the item is open");
}

#[test]
fn seasons() {
    for (total, seasons) in [(25, "Never"), (26, "25 seasons"), (49, "2 seasons"), (50, "1 season")]
    {
        enchanting(json!({"level": 30, "magus.verditius-magic": 5, "lab-bonus": total}))
            .gives("seasons", seasons);
    }
}

#[test]
fn crafty_enchantment_halves_the_vis_of_his_own_parts() {
    let crafty = json!({"magus.crafty": "crafty", "same-season": true, "lab-bonus": 75});
    let ring = enchanting(crafty.clone()).within("verditius", json!({"level": 5, "parts": [{}]}));
    ring.gives("opening-vis", 1).gives("effect-vis", 1);
    let sword = enchanting(crafty).within(
        "verditius",
        json!({"level": 25, "parts": [{"pawns": 15}, {"pawns": 15, "bought": true}]}),
    );
    sword.gives("opening-vis", 22).gives("effect-vis", 1).says("holds 30 pawns");
    sword.with("rulings.half-vis-rounds-up", true).gives("opening-vis", 23).gives("effect-vis", 2);
    sword.with("verditius.lab-bonus", 74).gives("effect-vis", 3).warns(&["crafty"]);
    sword.with("verditius.another-craft", true).gives("opening-vis", 30).warns(&["crafty"]);
    let broad = sword.with("verditius.magus.crafty", "broad").with("verditius.magus.craft", 1);
    broad.gives("opening-vis", 30).with("verditius.magus.craft", 2).gives("opening-vis", 22);
    broad.with("verditius.magus.jack-of-all-trades", true).gives("opening-vis", 22);
    preset("diamond-sword").gives("opening-vis", 22).warns(&[]);
}

#[test]
fn a_modifier_to_the_level_reaches_the_vis() {
    enchanting(json!({"level": 10}))
        .gives("effect-vis", 1)
        .with("verditius.other-level", 1)
        .gives("effect-vis", 2);
}

#[test]
fn the_risk_grows_with_each_die() {
    preset("risky-enchantment")
        .gives("problem-chance", "30.1%")
        .charts("Below 0", "0.5%")
        .charts("20–29", "24.2%")
        .charts("Curse", "30.0%");
    enchanting(json!({})).gives("problem-chance", "0.0%");
    enchanting(json!({"extra-dice": 50, "level": 20, "lab-bonus": 21}))
        .says(">99.999% over all 20")
        .warns(&[])
        .with("verditius.runes", 1)
        .warns(&["extra-dice"]);
    enchanting(json!({"extra-dice": 50}))
        .gives("problem-chance", ">99.999%")
        .charts("Below 0", "<0.001%");
}

#[test]
fn experience_below_zero() {
    for (faces, total, experience) in
        [("0 0 0 0 5 2", -7, 2), ("0 0 5 5 5 0 5 5 5 5", -3, 1), ("0 0 5 5 5 2", -1, 0)]
    {
        enchanting(json!({"magus.verditius-magic": 3, "risky-pawns": 2, "unreliability": faces}))
            .gives("unreliability-total", total)
            .gives("experience", experience);
    }
}

#[test]
fn the_mix_with_the_least_risk() {
    // 24 short: four risky pawns reach it, or five safe ones.
    let work = enchanting(json!({"level": 15, "magus.verditius-magic": 3}));
    work.lists("4 pawns", &["0", "4", "61.4%"]).lists("5 pawns", &["5", "0", "0.0%"]);
    for (pawns, mix) in
        [(3, "None"), (4, "0 safe, 4 risky"), (5, "5 safe, 0 risky"), (9, "5 safe, 0 risky")]
    {
        work.with("verditius.pawns-available", pawns).gives("best-mix", mix);
    }
    work.within("verditius", json!({"lab-bonus": 3, "pawns-available": 4}))
        .gives("best-mix", "3 safe, 1 risky");
    work.within(
        "verditius",
        json!({"level": 12, "magus.verditius-magic": 0, "pawns-available": 4}),
    )
    .gives("best-mix", "None");
    work.with("verditius.lab-bonus", 24).gives("best-mix", "0 pawns");
}

#[test]
fn idiosyncratic_power_over_the_seasons() {
    let seasons = |seasons| {
        enchanting(
            json!({"magus": {"verditius-magic": 4, "idiosyncratic": true}, "seasons": seasons}),
        )
    };
    seasons(json!([{"power": "5", "control": "6"}]))
        .gives("wild-power", 0)
        .gives("chosen-effects", 5);
    seasons(json!([{"power": "5", "control": "6"}, {"power": "8", "control": "5"}, {"power": "7", "control": "9", "extends": 1}]))
        .gives("wild-power", 8)
        .gives("chosen-effects", 8);
    seasons(json!([{"power": "1 1 0", "control": "0 0"}, {"power": "0"}]))
        .gives("wild-power", 40)
        .says("season 1 has a major flaw");
    seasons(json!([{"power": "5"}, {"power": "7", "control": "9", "extends": 1}]))
        .warns(&["extends"]);
    let skilled = seasons(json!([{}])).with("verditius.magus.verditius-magic", 6);
    skilled.gives("control-chance", "70.0%");
    skilled
        .within("verditius.seasons.0", json!({"unreliability-total": 35, "unreliability-dice": 3}))
        .gives("wild-power", 8)
        .gives("control-chance", "38.0%");
    for (modifier, chance) in [(0, "6.9%"), (1, "16.9%"), (9, "90.0%"), (10, "99.0%")] {
        skilled.with("verditius.magus.verditius-magic", modifier).gives("control-chance", chance);
    }
}

#[test]
fn the_item_costs_its_effect_and_every_seasons_pawns() {
    // A Lab Total of 46 gathers 12 of 34 points a season.
    let work = crate::support::blank(officina::Page::Verditius).with("verditius", serde_json::json!({
        "level": 35, "risky-pawns": 2, "magus": {"technique": 32, "magic-theory": 2, "verditius-magic": 1},
    }));
    work.gives("seasons", "3 seasons").gives("effect-vis", 4).gives("total-vis", 10);
    work.with("verditius.pawns-available", 2).warns(&[]);
    work.with("verditius.pawns-available", 1).warns(&["risky-pawns"]);
}
