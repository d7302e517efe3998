use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn darius() -> Case {
    preset("darius-ritual")
}

fn life(aging: Value) -> Case {
    blank(Page::Longevity).with("magus.life.aging", aging)
}

#[track_caller]
fn lasts(case: &Case, mean: &str, median: i32, (age, chance): (i32, &str)) {
    case.with("longevity.target-age", age)
        .gives("life-expectancy", mean)
        .gives("median-age", median)
        .gives("reach-chance", chance);
}

#[test]
fn the_preset_has_its_figures() {
    let darius = darius();
    darius
        .gives("lab-total", 35)
        .counts("ritual-bonus", 7)
        .gives("vis-cost", 7)
        .gives("vis-limit", 8)
        .warns(&[]);
    lasts(&darius, "132.5", 131, (100, "99.9%"));
    darius
        .gives("life-expectancy-without", "61.1")
        .gives("median-age-without", 60)
        .gives("reach-chance-without", "0.3%");
}

#[test]
fn vis_goes_by_age_and_extra_pawns_raise_the_lab_total() {
    darius().with("magus.life.aging.age", 35).gives("vis-cost", 7);
    darius().with("magus.life.aging.age", 36).gives("vis-cost", 8);
    darius().lists("1 pawn", &["8", "8", &mean_with(8)]);
    let richer = darius().with("longevity.extra-vis", 1);
    richer.counts("ritual-bonus", 8).gives("vis-cost", 8).warns(&[]);
    richer
        .within("magus.life.aging", json!({"age": 61, "ritual-bonus": 8}))
        .gives("vis-cost", 14)
        .warns(&[]);
    richer.with("longevity.extra-vis", 2).warns(&["magic-theory"]);
    richer.with("magus.life.difficult-ritual", true).counts("ritual-bonus", 4);
    richer
        .with("magus.virtues.waster-of-vis", true)
        .counts("ritual-bonus", 8)
        .gives("vis-cost", 11)
        .warns(&["magic-theory"]);
}

fn mean_with(bonus: i32) -> String {
    darius()
        .with("magus.life.aging.ritual-bonus", bonus)
        .report()
        .figure("life-expectancy")
        .unwrap()
        .text
        .clone()
}

#[test]
fn a_ritual_for_another_needs_30_and_gives_a_mundane_half() {
    for (total, bonus, warnings) in [(29, 3, 1), (30, 3, 0), (31, 4, 0)] {
        let case = darius().within(
            "longevity",
            json!({"subject": "mundane", "conditions.other-total": total - 35}),
        );
        case.counts("ritual-bonus", bonus).warns(&["ritual-for"][..warnings]);
    }
    darius()
        .within("longevity", json!({"subject": "magus", "client.life.aging.age": 40}))
        .counts("ritual-bonus", 7)
        .gives("vis-cost", 8);
}

#[test]
fn the_worked_lives() {
    lasts(&life(json!({"age": 35})), "58.1", 57, (60, "41.9%"));
    lasts(&life(json!({"age": 34, "living-conditions": 1})), "61.1", 60, (100, "0.3%"));
    lasts(&darius().with("longevity.is-never-renewed", true), "98.7", 103, (100, "53.1%"));
    let with_cord = life(json!({"age": 35, "living-conditions": 2, "ritual-bonus": 10}))
        .with("magus.familiar.cords.bronze", 2);
    lasts(&with_cord, "189.8", 189, (200, "20.1%"));
    lasts(
        &life(json!({"age": 60, "points": 17, "living-conditions": -2})).with("magus.stamina", 3),
        "71.1",
        70,
        (80, "15.7%"),
    );
    lasts(
        &life(json!({"age": 100, "points": 74, "ritual-bonus": 10})),
        "105.2",
        104,
        (120, "0.8%"),
    );
}

#[test]
fn the_laboratorys_health_and_the_cords_ruling_reach_the_rolls() {
    let healthy = life(json!({"age": 34})).with("enchantment.laboratory.health", 3);
    healthy.gives("life-expectancy", "61.1");
    let corded = life(json!({"age": 60, "points": 17, "living-conditions": -2}))
        .with("magus.familiar.cords.bronze", 3);
    corded.with("rulings.bronze-cord-for-crisis", true).gives("life-expectancy", "71.1");
}

#[test]
fn no_life_runs_past_999_or_past_decrepitude_5() {
    lasts(&life(json!({"age": 50, "points": 75})), "50.0", 50, (51, "0.0%"));
    life(json!({"ritual-bonus": 999})).gives("median-age", 999);
}
