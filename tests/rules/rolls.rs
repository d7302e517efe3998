use officina::Page;
use serde_json::json;

use crate::support::*;

fn roll(kind: &str) -> Case {
    blank(Page::Rolls).with("rolls.kind", kind)
}

fn sword() -> Case {
    preset("sword-stress-check")
}

#[test]
fn a_stress_check_with_each_modifier() {
    sword().gives("survive-chance", "16.9%").gives("modifier", "+6");
    for (path, value, modifier) in [
        ("item.quality", json!("shoddy"), "+4"),
        ("item.quality", json!("excellent"), "+8"),
        ("item.wondrous", json!(true), "+10"),
        ("item.effect-levels", json!(14), "+9"),
        ("item.repaired", json!(true), "+5"),
        ("stress-check.weather", json!("poor"), "+5"),
        ("stress-check.weather", json!("severe"), "+3"),
        ("stress-check.prolonged-use", json!(true), "+3"),
    ] {
        sword().with(&format!("rolls.{path}"), value).gives("modifier", modifier);
    }
    sword().with("rolls.stress-check.throw.faces", "9").says("Rolled: Unharmed");
    sword().with("rolls.stress-check.throw.faces", "8").says("Rolled: Loses 1 level");
}

#[test]
fn an_enchanted_sword_under_strain() {
    let enchanted = sword().with("rolls.item.effect-levels", 20);
    enchanted.gives("survive-chance", "59.0%").gives("damage-levels", 5);
    enchanted.with("rolls.item.size", 8).gives("damage-levels", 15);
    let throw = json!({"botch-dice": 3, "faces": "0 0 0 7"});
    enchanted.with("rolls.stress-check.throw", throw).says("Rolled: Loses 3 levels");
}

#[test]
fn shoddy_items_break_and_wondrous_ones_lose_their_power() {
    let botched = sword().with("rolls.stress-check.botched-in-use", true);
    botched
        .gives("survive-chance", "16.9%")
        .with("rolls.item.quality", "shoddy")
        .gives("survive-chance", "0.0%");
    sword()
        .with("rolls.item", json!({"wondrous": true, "damage": 1}))
        .says("4 of 5 levels left; its power is lost");
}

#[test]
fn who_can_repair() {
    let repair =
        |item| preset("sword-stress-check").with("rolls.kind", "repair").with("rolls.item", item);
    let excellent = |bonus| repair(json!({"quality": "excellent", "bonus": bonus, "damage": 3}));
    let helped = |bonus| excellent(bonus).with("goods.effort.other-total", 12);
    helped(4).gives("can-repair", "Yes").gives("repair-cost", 3);
    helped(5).gives("can-repair", "No").says("Craft 10 to repair; the craftsman has 8");
    excellent(1)
        .with("goods.effort.other-total", -1)
        .gives("can-repair", "No")
        .says("15; the craftsman has 14");
    repair(json!({"damage": 2})).gives("can-repair", "No").says("broken");
    repair(json!({"damage": 1, "effect-levels": 5})).gives("can-repair", "No").says("Verditius");
    let wondrous = repair(json!({"wondrous": true, "damage": 1}));
    wondrous.gives("after-repair", "5 of 5 levels left; its power is lost");
    wondrous
        .with("rulings.repair-restores-power", true)
        .gives("after-repair", "5 of 5 levels left");
}

#[test]
fn a_simple_sale() {
    let sale = roll("sale").with("craftsman", json!({"presence": 1, "bargain": 2}));
    // Half at 10s, and a tenth each at 11s to 15s.
    sale.gives("profit-chance", "50.0%").gives("expected-price", "11s 6d");
    for (die, price) in [("5", "10s (list price)"), ("6", "11s (+10%)"), ("0", "15s (+50%)")] {
        sale.with("rolls.sale.simple.faces", die).says(&format!("Rolled: {price}"));
    }
    sale.with("rolls.sale.quality", "superior")
        .with("rolls.sale.simple", json!({"faces": "9", "other": 9}))
        .says("Rolled: £1 10s (+50%)");
}

#[test]
fn an_opposed_sale() {
    let sale =
        roll("opposed-sale").with("craftsman.bargain", 3).with("rolls.sale.buyer-bargain", 2);
    sale.gives("profit-chance", "54.8%").says("7.7% chance of exactly this price, 36.5% of less");
    for (faces, price) in [
        ("4 5", "10s (list"),
        ("4 6", "9s (−10%)"),
        ("2 1 9", "5s (−50%)"),
        ("0 4 0 0", "13s"),
        ("0 0", "Botch"),
    ] {
        sale.with("rolls.sale.opposed.faces", faces).says(&format!("Rolled: {price}"));
    }
}

#[test]
fn picking_a_lock() {
    let thief = roll("pick-lock").with("rolls.lock", json!({"dexterity": 2, "legerdemain": 1}));
    for (quality, chance) in
        [("shoddy", "49.0%"), ("standard", "16.9%"), ("superior", "5.9%"), ("excellent", "3.8%")]
    {
        thief.with("rolls.lock.lock.quality", quality).gives("pick-chance", chance);
    }
}

#[test]
fn forcing_a_lock() {
    let strike = roll("strike-lock").with("rolls.lock", json!({"attack": 8, "damage": 6}));
    strike.gives("damage-levels", 4);
    for (faces, result) in [
        ("3", "Falls short"),
        ("4 6", "Unharmed"),
        ("5 6", "Loses 1 level"),
        ("4 0 0", "Loses 2 levels"),
        ("0 0", "Botch"),
    ] {
        strike.with("rolls.lock.strike.faces", faces).says(&format!("Rolled: {result}"));
    }
    let pull = roll("pull-lock").with("rolls.lock.strength", 3);
    pull.with("rolls.lock.pull.faces", "9 3").says("Rolled: Unharmed");
    pull.with("rolls.lock.pull.faces", "9 2").says("Rolled: Loses 1 level");
}

#[test]
fn knacks() {
    roll("spot-shoddy")
        .with("craftsman", json!({"perception": -1, "craft": 3}))
        .gives("success-chance", "70.0%");
    let eye = roll("eye-of-hephaestus").with("rolls.eye.awareness", 3);
    eye.gives("success-chance", "49.0%")
        .with("rolls.eye.hermetic", true)
        .gives("success-chance", "16.9%");
    let healer = roll("crafters-healing").with("rolls.healing.score", 6);
    for (wound, chance) in [("light", "70.0%"), ("medium", "49.0%"), ("heavy", "16.9%")] {
        healer.with("rolls.healing.wound", wound).gives("success-chance", chance);
    }
    healer
        .with("workshop", json!({"aura": 2, "aura-realm": "divine"}))
        .gives("modifier", "+0")
        .says("botch dice to 3");
    roll("arcane-connection").with("rolls.arcane-connection.faces", "0").says("Rolled: 10 years");
}

#[test]
fn a_guild_career() {
    let gunter =
        sword().with("rolls.kind", "apprentice-piece").with("rolls.apprentice-piece.maker", 2);
    gunter
        .gives("success-chance", "59.0%")
        .with("rolls.apprentice-piece.elsewhere", true)
        .gives("success-chance", "28.0%");
    for (craft, modifier) in [(5, "+3"), (6, "+4"), (7, "+4"), (8, "+5")] {
        roll("contract").with("craftsman.craft", craft).gives("modifier", modifier);
    }
    for (faces, wage) in [
        ("2", "Labor Points each season: −2"),
        ("3", "Labor Points each season: −1"),
        ("5", "Labor Points each season: −1"),
        ("6", "Labor Points each season: 0"),
        ("9", "Labor Points each season: +1"),
        ("1 6", "Labor Points each season: +2"),
        ("0 0", "Botch"),
    ] {
        roll("contract").with("rolls.contract.throw.faces", faces).says(&format!("Rolled: {wage}"));
    }
    smith(5)
        .with("craftsman.rank", "journeyman")
        .with("craftsman.contract", -2)
        .gives("season-labor-points", 13);
}

#[test]
fn a_free_roll() {
    roll("free")
        .gives("success-chance", "49.0%")
        .with("rolls.free.simple", true)
        .gives("success-chance", "50.0%");
    roll("free").with("rolls.free.ease-factor", 999).gives("success-chance", "<0.001%");
}

#[test]
fn no_benefit_cancels_the_exertion_die() {
    preset("klaus-lantern-sword").gives("finish-chance", "15.8%").gives("disaster-chance", "1.0%");
    preset("klaus").gives("improve-chance", "63.2%");
    for (result, total) in [("5", 26), ("6", 17), ("7", 17), ("1 3", 17), ("8", 26), ("0 0", 26)] {
        let exertion = json!({"die": "9", "result": result});
        preset("klaus-lantern-sword")
            .with("wondrous.effort.exertion", exertion)
            .gives("workshop-total", total)
            .warns(&["exertion-die"]);
    }
}

#[test]
fn aging_from_exertion() {
    let aged = |aging| smith(5).with("craftsman.aging", aging);
    aged(json!({"age": 29})).gives("aging-chance", "40.0%");
    aged(json!({"age": 29, "living-conditions": -2})).gives("aging-chance", "60.0%");
    aged(json!({"age": 34})).gives("aging-chance", "50.0%");
    aged(json!({"age": 35})).gives("aging-chance", "49.0%");
}

#[test]
fn a_broken_item_cannot_come_through() {
    let sword = preset("sword-stress-check");
    sword.with("rolls.item.damage", 2).gives("survive-chance", "16.9%");
    sword.with("rolls.item.damage", 3).gives("survive-chance", "0.0%").says("Broken beyond repair");
}

#[test]
fn a_repairer_must_be_able_to_make_the_very_item() {
    let damaged = |item| {
        crate::support::preset("sword-stress-check")
            .with("rolls", json!({"kind": "repair", "item": item}))
    };
    damaged(json!({"quality": "excellent", "bonus": 1, "damage": 1})).gives("can-repair", "Yes");
    damaged(json!({"quality": "excellent", "bonus": 4, "damage": 1}))
        .gives("can-repair", "No")
        .says("Workshop Total of 24; the craftsman has 15");
    let lock = damaged(json!({"lock": true, "damage": 1}));
    lock.gives("can-repair", "No").says("needs Artes Liberales 1");
    lock.with("craftsman.artes-liberales", 1)
        .with("goods.effort.specialty", true)
        .gives("can-repair", "Yes");
}

#[test]
fn a_master_is_not_passed_off_as_an_apprentice() {
    let piece = crate::support::preset("sword-stress-check").with("rolls.kind", "apprentice-piece");
    piece
        .warns(&["piece-maker"])
        .with("rolls.apprentice-piece.maker", 2)
        .warns(&[])
        .says("for Gunter to pass");
}

#[test]
fn a_die_that_a_botch_or_a_miss_makes_needless_is_ignored_aloud() {
    let rolls = |fields| blank(Page::Rolls).within("rolls", fields);
    let haggle = rolls(json!({"kind": "opposed-sale", "sale.opposed.faces": "0 0 5"}));
    assert_eq!(haggle.caption(), "Rolled: Botch: next to nothing");
    haggle.says("The buyer's die is not needed");
    let miss = rolls(json!({"kind": "strike-lock", "lock.strike.faces": "4 7"}));
    assert_eq!(miss.says("The lock's die is not needed").caption(), "Rolled: Falls short");
}

#[test]
fn a_jammed_lock_offers_no_chance_to_the_picks() {
    let picked = |faces| {
        blank(Page::Rolls).within("rolls", json!({"kind": "pick-lock", "lock.pick.faces": faces}))
    };
    picked("0 0").gives("pick-chance", "Jammed");
    assert!(picked("0 1").report().figure("pick-chance").unwrap().value.is_some());
    assert!(
        picked("0 0")
            .with("rolls.kind", "strike-lock")
            .report()
            .figure("damage-chance")
            .unwrap()
            .value
            .is_some()
    );
}

#[test]
fn only_the_items_own_trade_repairs_it_without_a_warning() {
    let repair = |trade, item: serde_json::Value| {
        let craftsman = json!({"trade": trade, "craft": 8});
        let case = blank(Page::Rolls).with("craftsman", craftsman).with("rolls.kind", "repair");
        case.with("rolls.item", item).with("rolls.item.damage", 1)
    };
    for sword in [json!({"armament": "long-sword"}), json!({"name": "My old long sword"})] {
        let tailor = repair("Tailor", sword.clone());
        tailor.gives("can-repair", "Wrong trade").warns(&["repairer"]).says("work of a swordsmith");
        repair("Swordsmith", sword).gives("can-repair", "Yes").warns(&[]);
    }
    let unknown = repair("Tailor", json!({"name": "Longsword belt"}));
    unknown.gives("can-repair", "Yes").warns(&[]).says("Only if this trade makes such items");
}
