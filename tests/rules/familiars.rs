use officina::Page;
use serde_json::json;

use crate::support::{Case, blank, preset};

fn mari() -> Case {
    preset("mari-familiar")
}

fn at_total(total: i32) -> Case {
    mari().with("familiar.conditions.other-total", total - 34)
}

#[test]
fn the_preset_has_its_figures() {
    let mari = mari();
    for (name, text) in [
        ("lab-total", "34"),
        ("binding-level", "25"),
        ("seasons", "1 season"),
        ("vis-cost", "7"),
        ("cord-points", "30"),
        ("power-total", "24"),
        ("power-seasons", "5 seasons"),
        ("power-vis", "2"),
    ] {
        mari.gives(name, text);
    }
    mari.warns(&[]).says("in any order: 3/0/0 or 2/2/0 or 2/1/1.");
    mari.with("familiar.cords.bronze", 1).gives("cord-points", 35).warns(&["cords"]);
}

#[test]
fn binding_needs_the_level_and_a_pawn_for_every_5() {
    at_total(24).gives("seasons", "Never");
    at_total(25).gives("seasons", "1 season").gives("vis-cost", 5);
    at_total(26).gives("vis-cost", 6);
    mari().with("familiar.held-total", 30).gives("vis-cost", 6).warns(&[]);
    mari().with("magus.virtues.heartbeast", true).gives("seasons", "Never");
    let genius = mari().with("magus.virtues.inventive-genius", true);
    genius.gives("lab-total", 37);
    genius
        .with("rulings.genius-only-invents", true)
        .gives("lab-total", 34)
        .gives("power-total", 27);
}

#[test]
fn strengthening_pays_only_the_rest_and_lowers_no_cord() {
    let bound = at_total(50)
        .with("magus.familiar", json!({"is-bound": true, "cords": {"golden": 2, "silver": 2}}))
        .with("familiar.vis-spent", 7);
    bound.gives("seasons", "Bound");
    bound
        .with("familiar.cords", json!({"golden": 3, "silver": 2, "bronze": 1}))
        .gives("vis-cost", 3)
        .gives("seasons", "1 season")
        .warns(&[]);
    bound.with("familiar.cords", json!({"golden": 4})).warns(&["cords"]);
}

#[test]
fn a_power_gains_5_for_each_art_of_the_binding() {
    let speech = mari().with("magus.arts.muto.score", 11);
    speech.gives("power-total", 35).gives("power-seasons", "2 seasons").gives("power-vis", 2);
    speech
        .with("familiar.technique", "muto")
        .gives("power-total", 40)
        .gives("power-seasons", "1 season");
    speech
        .with("magus.virtues.weak-enchanter", true)
        .gives("power-total", 17)
        .gives("lab-total", 34);
}

#[test]
fn the_books_powers_have_the_levels_of_enchanted_effects() {
    for (base, duration, extra, is_unlimited, level) in [
        (5, "concentration", 0, false, 20),
        (3, "momentary", 0, true, 14),
        (4, "momentary", 0, true, 15),
        (10, "concentration", 0, false, 25),
        (3, "momentary", 0, false, 4),
        (5, "diameter", 1, true, 30),
        (5, "concentration", 1, true, 35),
    ] {
        let power = json!({
            "effect": {"base-level": base, "range": "touch", "duration": duration, "extra-steps": extra},
            "maintains-concentration": duration == "concentration",
            "uses-per-day": if is_unlimited { "unlimited" } else { "1" },
        });
        blank(Page::Enchantment)
            .with("enchantment.effects", json!([power]))
            .gives("modified-level", level);
    }
}

#[test]
fn a_bound_familiar_helps_and_its_golden_cord_removes_botch_dice() {
    let familiar =
        json!({"is-bound": true, "intelligence": 1, "magic-theory": 2, "cords": {"golden": 2}});
    preset("carolus-grip")
        .with("magus.familiar", familiar.clone())
        .gives("lab-total", 30)
        .gives("botch-dice", 4);
    preset("mari-wand").with("magus.familiar", familiar).gives("lab-total", 44);
}
