//! Items of Quality, several lesser or charged items at once, and a page with no effect.

use officina::Page;
use serde_json::{Value, json};

use crate::support::*;

const EFFECTS: &str = "enchantment.effects";
const FIRST: &str = "enchantment.effects.0";
const SECOND: &str = "enchantment.effects.1";
const LABORATORY: &str = "enchantment.laboratory";

/// With this Lab Total in Creo Ignem, and a vis limit of 10.
fn magus(total: i32) -> Case {
    let scores = json!({"arts.ignem.score": total - 5, "magic-theory.score": 5});
    blank(Page::Enchantment).within("magus", scores)
}

fn from_text(level: i32) -> Value {
    json!({"effect": {"form": "ignem"}, "other-level": level - 1, "text": "own", "shares-season": true})
}

fn items(kind: &str, total: i32, levels: &[i32]) -> Case {
    let effects: Vec<_> = levels.iter().map(|&level| from_text(level)).collect();
    magus(total).with("enchantment.device.kind", kind).with(EFFECTS, effects)
}

fn copies(total: i32, level: i32, copies: i32) -> Case {
    items("lesser", total, &[level]).within(FIRST, json!({"copies": copies}))
}

fn verditius(case: &Case) -> Case {
    case.with("magus.virtues.verditius-magic", true)
}

fn note(case: &Case, figure: &str) -> String {
    case.report().figure(figure).unwrap().note.clone()
}

#[track_caller]
fn assert_lacks(case: &Case, figures: &[&str]) {
    let report = case.report();
    for figure in figures {
        assert_eq!(report.figure(figure), None);
    }
}

fn leatherworker() -> Case {
    let scores = json!({
        "craft.score": 5, "magic-theory.score": 7, "philosophiae": 7,
        "virtues.verditius-magic": true, "virtues.items-of-quality": true,
    });
    blank(Page::Enchantment)
        .within("magus", scores)
        .with("enchantment.quality-bonus", 7)
        .with("enchantment.device.body", json!({"material": "leather", "size": "medium"}))
}

#[test]
fn an_item_of_quality_alone_takes_a_season_and_a_pawn() {
    let chosen = leatherworker()
        .with("enchantment.device.kind", "quality")
        .with(EFFECTS, json!([from_text(30)]));
    let with_a_shape = leatherworker().with(EFFECTS, json!([{"shape-bonus": 7}]));
    for case in [leatherworker(), chosen, with_a_shape] {
        case.gives("seasons", "1 season").gives("vis-cost", 1).gives("item-of-quality", "+7");
        case.gives("price-pawns", 3).gives("price-pounds", 15).warns(&[]);
        assert_lacks(&case, &["lab-total", "effect-level", "modified-level", "finish-chance"]);
    }
}

#[test]
fn an_item_of_quality_asks_for_what_it_lacks() {
    leatherworker().with("magus.philosophiae", 6).gives("item-of-quality", "+6");
    leatherworker().with("magus.philosophiae", 0).warns(&["philosophiae"]);
    leatherworker().with("magus.virtues.items-of-quality", false).warns(&["quality-bonus"]);
    leatherworker().with("magus.virtues.waster-of-vis", true).gives("vis-cost", 2);
    let empty = blank(Page::Enchantment).with("enchantment.device.kind", "quality");
    empty.gives("seasons", "No bonus yet").warns(&[]);
    assert_lacks(&empty, &["price-pawns", "item-of-quality"]);
}

#[test]
fn nothing_is_worked_out_for_an_effect_that_nobody_entered() {
    let untouched = blank(Page::Enchantment);
    untouched.warns(&[]);
    assert_eq!(untouched.report().figures().count(), 1);
    let waiting = leatherworker().with("enchantment.quality-bonus", 0);
    // Medium leather holds 6, and Craft 5 leaves 1 to pay for opening it.
    waiting.gives("seasons", "No effect yet").gives("capacity", 6).gives("vis-cost", 1).warns(&[]);
    assert_lacks(&waiting, &["effect-level", "pawns-filled", "price-pawns", "finish-chance"]);
    assert_lacks(&waiting.with("enchantment.reforging.task", "smelt"), &["reforging-chance"]);
    waiting.with(EFFECTS, json!([{"name": "The least of effects"}])).gives("seasons", "2 seasons");
}

#[test]
fn the_answer_names_the_material_and_size_that_it_rests_on() {
    let gauge = |case: Case| case.report().verdict.unwrap().gauge[0].label.clone();
    assert_eq!(gauge(preset("mari-wand")), "Small wood: effects fill 2 of 4 pawns of capacity");
    assert_eq!(
        gauge(copies(36, 18, 2)),
        "Tiny wood: effects fill 2 of 2 pawns of capacity in each"
    );
}

#[test]
fn two_lesser_items_from_a_text_share_a_season() {
    for two in [copies(36, 18, 2), items("lesser", 36, &[18, 18])] {
        two.gives("seasons", "1 season").gives("vis-cost", 4).gives("items", 2).warns(&[]);
        two.gives("capacity", 2).gives("pawns-filled", 2);
        verditius(&two).gives("price-pawns", 12).gives("price-pounds", 60);
        assert!(note(&two, "seasons").ends_with("2 items for 4 pawns of vis"));
    }
    copies(35, 18, 2).gives("seasons", "2 seasons").gives("vis-cost", 4).warns(&[]);
    items("lesser", 35, &[18, 18]).gives("seasons", "2 seasons").warns(&["effect"]);
    copies(18, 18, 2).gives("seasons", "2 seasons");
    copies(17, 18, 2).gives("seasons", "Never");
}

#[test]
fn the_first_copy_gives_a_text_for_the_others() {
    let invented = |total, count| copies(total, 10, count).within(FIRST, json!({"text": "none"}));
    invented(40, 2).gives("seasons", "1 season");
    invented(39, 2).gives("seasons", "2 seasons");
    // Two at 20 each, and then four at 10 each.
    invented(40, 6).gives("seasons", "2 seasons").gives("vis-cost", 6).lists(
        "2. An effect: 4 items, from the first one's Laboratory Text",
        &["4 pawns of Creo or Ignem"],
    );
    invented(40, 7).gives("seasons", "3 seasons");
    invented(19, 2).gives("seasons", "Never");
    let absent = invented(40, 2).within(FIRST, json!({"next-season.days-missed": 21}));
    absent.gives("seasons", "2 seasons").gives("vis-cost", 2);
}

#[test]
fn the_vis_limit_spreads_copies_over_seasons() {
    copies(60, 5, 10).gives("seasons", "1 season").warns(&[]);
    copies(60, 5, 11).gives("seasons", "2 seasons").gives("vis-cost", 11).warns(&[]);
}

#[test]
fn copies_and_another_item_share_a_season_if_all_their_levels_fit() {
    let three = |total| items("lesser", total, &[10, 15]).within(FIRST, json!({"copies": 2}));
    three(35).gives("seasons", "1 season").gives("vis-cost", 4).gives("items", 3).warns(&[]);
    three(35).lists("1 season", &["35", "0"]);
    three(34).gives("seasons", "2 seasons");
}

#[test]
fn each_lesser_item_has_its_own_capacity_and_no_earlier_effects() {
    let two = items("lesser", 50, &[20, 21]);
    two.warns(&["effect"]).with("enchantment.in-hand", 1).warns(&["size"]);
    let larger = two.within(SECOND, json!({"own-item.size": "small", "shares-season": false}));
    larger.gives("capacity", 2).warns(&[]);
    let second = larger.with("enchantment.in-hand", 1);
    second.gives("capacity", 4).gives("pawns-filled", 3).gives("lab-total", 50);
    verditius(&larger).lists("An effect\nlevel 21, small wood", &["1", "3 of 4", "9 pawns or £45"]);
    // Reforging is the one way to put a second effect in the same lesser item.
    let reforged = second.with("enchantment.device.reforged", 3);
    reforged.gives("capacity", 5).gives("pawns-filled", 5).gives("lab-total", 51).warns(&[]);
}

#[test]
fn an_invested_device_takes_no_copies() {
    let invested = copies(36, 18, 2).with("enchantment.device.kind", "invested");
    invested.gives("seasons", "2 seasons").gives("vis-cost", 4);
    assert_lacks(&invested, &["items"]);
}

#[test]
fn charged_effects_share_their_seasons_charges() {
    let two = items("charged", 30, &[10, 15]);
    two.gives("seasons", "1 season").gives("charges", 6).gives("effect-charges", 3).warns(&[]);
    assert!(note(&two, "seasons").ends_with("6 charges between 2 effects"));
    let allotted = |charges: i32| two.within(FIRST, json!({"own-charges": charges}));
    allotted(5).with("enchantment.in-hand", 1).gives("effect-charges", 1).warns(&[]);
    allotted(6).with("enchantment.in-hand", 1).warns(&["charge-sharing"]);
    let odd = items("charged", 31, &[10, 15]);
    odd.gives("effect-charges", 4).with("enchantment.in-hand", 1).gives("effect-charges", 3);
    let apart = two.within(SECOND, json!({"shares-season": false}));
    apart.gives("seasons", "2 seasons").gives("charges", 6);
    assert_lacks(&apart, &["effect-charges"]);
    // Without a text it is 36 − 25, in fives.
    items("charged", 36, &[10, 15]).within(FIRST, json!({"text": "none"})).gives("charges", 3);
}

#[test]
fn charges_are_split_between_identical_items() {
    let potions = |count: i32| items("charged", 30, &[10]).within(FIRST, json!({"copies": count}));
    potions(6).gives("seasons", "1 season").gives("charges", 6).gives("items", 6).warns(&[]);
    potions(7).warns(&["item-copies"]);
}

#[test]
fn the_price_without_vis_rests_on_the_total_for_extracting_it() {
    let priced =
        |vim: i32| verditius(&items("charged", 30, &[10])).with("magus.arts.vim.score", vim);
    let with = |vim, fields| priced(vim).within(LABORATORY, fields);
    priced(15).gives("extraction-total", 20).gives("price-pawns", 4);
    priced(16).gives("price-pawns", 6);
    with(15, json!({"superior-tools": true})).gives("price-pawns", 4).gives("lab-total", 31);
    with(15, json!({"specializations": 3})).gives("price-pawns", 4);
    with(13, json!({"superior-equipment": true})).gives("price-pawns", 4).gives("lab-total", 31);
    with(14, json!({"superior-equipment": true})).gives("price-pawns", 6);
}

#[test]
fn an_experiment_on_copies_needs_enough_for_all_of_them() {
    // Level 10 twice needs 40, which a die and no risk cannot add to 29.
    let invented = |count| copies(29, 10, count).within(FIRST, json!({"text": "none"}));
    invented(2).gives("finish-chance", "0.0%");
    assert!(invented(1).report().figure("finish-chance").unwrap().value > Some(80.0));
}

#[test]
fn items_that_just_miss_one_season_say_what_it_takes() {
    // Without texts, lesser items of levels 10 and 15 need twice their levels together.
    let pair = |total| {
        items("lesser", total, &[10, 15])
            .with("enchantment.effects.0.text", "none")
            .with("enchantment.effects.1.text", "none")
    };
    pair(50).gives("seasons", "1 season").warns(&[]);
    let short = pair(49);
    assert_eq!(
        short.gives("seasons", "2 seasons").caption(),
        "To share one season, each effect needs a Lab Total of 50."
    );
    short.says("To finish a season sooner").says("Raise Ignem to 45");
}
