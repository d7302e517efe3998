use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn enchanting(fields: Value) -> Case {
    blank(Page::Verditius).within("verditius", fields)
}

#[track_caller]
fn note(case: &Case, figure: &str) -> String {
    case.report().figure(figure).unwrap().note.clone()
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
    for (total, more) in [(30, 1), (24, 7), (-2, 33)] {
        let expected = format!("Too hard. It needs {more} more on the Lab Total.");
        assert_eq!(note(at(total).gives("seasons", "Never"), "seasons"), expected);
    }
    assert_eq!(at(30).report().figure("total-seasons"), None);
    at(31).gives("seasons", "30 seasons").gives("points-each-season", 1);
}

/// A Lab Total of 47 gathers 21 of 26 points a season. The effect takes 3 pawns, and tricks 4.
fn level_30_effect() -> Case {
    let magus = json!({"technique": 10, "form": 8, "intelligence": 3, "magic-theory": 5, "verditius-magic": 4});
    enchanting(json!({"level": 30, "magus": magus, "aura": 3, "runes": 2, "risky-pawns": 2}))
}

fn sword() -> Case {
    level_30_effect()
        .with("verditius.main-part", json!({"material": "base-metal", "size": "medium"}))
}

#[test]
fn the_opening_is_counted_without_crafty_enchantment() {
    let sword = sword();
    sword.gives("opening-vis", 15).gives("total-vis", 22).warns(&[]);
    sword.gives("seasons", "2 seasons").gives("total-seasons", 3);
    assert_eq!(note(&sword, "seasons"), "after 1 season to open the item; 22 pawns in all");
    sword.with("verditius.main-part.pawns", 3).gives("total-vis", 10).warns(&[]);
    sword.with("verditius.main-part.pawns", 2).warns(&["part-material"]);
}

#[test]
fn without_an_item_the_totals_say_that_the_opening_is_not_counted() {
    let no_item = level_30_effect();
    let no_size = no_item.with("verditius.main-part.material", "base-metal");
    for work in [no_item, no_size] {
        work.gives("total-vis", 7).gives("total-seasons", 2);
        assert_eq!(work.report().figure("opening-vis"), None);
        assert!(note(&work, "seasons").contains("7 pawns, not counting the opening"));
        for (figure, words) in [("total-vis", "is not counted"), ("total-seasons", "not counting")]
        {
            assert!(note(&work, figure).contains(words));
        }
    }
}

#[test]
fn the_main_part_and_the_others_are_one_item() {
    let jewelled =
        sword().with("verditius.parts", json!([{"material": "precious-gem", "bought": true}]));
    jewelled.gives("opening-vis", 30);
    let crafty = jewelled.with("verditius.magus.crafty", "crafty");
    crafty.gives("opening-vis", 22).gives("total-seasons", 3);
    crafty.with("verditius.main-part.bought", true).gives("opening-vis", 30);
    // Three times 26 is 78, which is 31 more than the Lab Total.
    let hurried = crafty.with("verditius.same-season", true);
    hurried.with("verditius.lab-bonus", 31).gives("total-seasons", 1).gives("total-vis", 25);
    hurried.with("verditius.lab-bonus", 30).gives("total-seasons", 2).gives("total-vis", 27);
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
        .lists("Injury", &["1–2", "20.0%"])
        .lists("Enfeeblement", &["3–4", "20.0%"])
        .lists("Curse", &["5–7", "30.0%"])
        .lists("Annoying", &["8", "10.0%"])
        .lists("Helpful", &["9", "10.0%"])
        .lists("Extra", &["10", "10.0%"]);
    enchanting(json!({})).gives("problem-chance", "0.0%");
    enchanting(json!({"extra-dice": 50, "level": 20, "lab-bonus": 21}))
        .says(">99.999% over all 20")
        .warns(&[])
        .with("verditius.runes", 1)
        .warns(&["extra-dice", "runes"]);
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
    // The total is 24 short, or 18 with two runes.
    let work = enchanting(json!({"level": 15, "magus.verditius-magic": 3}));
    work.lists("3 pawns\n0 safe, 3 risky", &["2", "61.4%"])
        .lists("4 pawns\n4 safe, 0 risky", &["2", "1.7%"])
        .lists("5 pawns\n5 safe, 0 risky", &["0", "0.0%"]);
    for (pawns, mix) in [
        (2, "None"),
        (3, "0 safe, 3 risky"),
        (4, "4 safe, 0 risky"),
        (5, "5 safe, 0 risky"),
        (9, "5 safe, 0 risky"),
    ] {
        work.with("verditius.pawns-available", pawns).gives("best-mix", mix);
    }
    work.within("verditius", json!({"lab-bonus": 1, "pawns-available": 3}))
        .gives("best-mix", "1 safe, 2 risky");
    work.within(
        "verditius",
        json!({"level": 12, "magus.verditius-magic": 0, "pawns-available": 4}),
    )
    .gives("best-mix", "None");
    work.with("verditius.lab-bonus", 24).gives("best-mix", "0 pawns");
}

#[test]
fn the_least_risk_gives_up_runes_unless_they_are_safe() {
    // Without tricks the total is 29, and 44 is needed.
    let work = preset("risky-enchantment");
    assert!(
        note(work.gives("best-mix", "3 safe, 0 risky"), "best-mix").starts_with("with no runes")
    );
    let poor = work.with("verditius.pawns-available", 2);
    let safe_runes = work.with("rulings.rune-dice", "none");
    for work in [poor, safe_runes] {
        assert!(
            note(work.gives("best-mix", "2 safe, 0 risky"), "best-mix").starts_with("with 2 runes")
        );
    }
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
    let work = enchanting(json!({
        "level": 35, "risky-pawns": 2, "magus": {"technique": 32, "magic-theory": 2, "verditius-magic": 1},
    }));
    work.gives("seasons", "3 seasons").gives("effect-vis", 4).gives("total-vis", 10);
    work.with("verditius.pawns-available", 2).warns(&[]);
    work.with("verditius.pawns-available", 1).warns(&["risky-pawns"]);
}
