//! Arcane Experimentation, against odds that are counted here in another way.

use serde_json::json;

use crate::support::*;

const NEXT: &str = "enchantment.effects.0.next-season";

/// The share of each total on the chart, with a botch first: 12 and more are pooled.
fn chart(risk: usize, botch_dice: i32) -> (f64, [f64; 13]) {
    let (botch, mut totals) = (0.1 * (1.0 - 0.9_f64.powi(botch_dice)), [0.0; 13]);
    totals[risk] += 0.1 - botch;
    for ones in 0..20 {
        for face in 2..=if ones == 0 { 9 } else { 10 } {
            totals[((face << ones) + risk).min(12)] += 0.1_f64.powi(ones + 1);
        }
    }
    (botch, totals)
}

/// By rolling on, sixty deep, and not by a formula.
fn avoids(risk: usize, botch_dice: i32, totals_to_avoid: &[usize]) -> f64 {
    let (_, totals) = chart(risk, botch_dice);
    let safe: f64 =
        (0..12).filter(|total| !totals_to_avoid.contains(total)).map(|total| totals[total]).sum();
    (0..60).fold(0.0, |deeper, _| safe + totals[12] * deeper * deeper)
}

fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

#[test]
fn maris_experiment() {
    let mari = preset("mari-wand").with(&format!("{NEXT}.experimenting"), true);
    mari.gives("botch-dice", 6)
        .gives("disaster-chance", "5.3%")
        .says("4.7% on the first roll alone")
        .gives("finish-chance", "82.3%");
    mari.with("enchantment.effects.0.uses-per-day", "unlimited").gives("finish-chance", "14.3%");
}

#[test]
fn the_odds_for_every_risk_and_aura() {
    for (risk, aura) in (0..=3).flat_map(|risk| [0, 5, 10].map(|aura| (risk, aura))) {
        let laboratory = json!({"aura": aura, "other-total": 5 - aura});
        let case = preset("mari-wand")
            .with(&format!("{NEXT}.risk"), risk)
            .within("enchantment.laboratory", laboratory);
        let avoids = |totals: &[usize]| avoids(risk, 1 + risk as i32 + aura, totals);
        case.gives("disaster-chance", percent(1.0 - avoids(&[])))
            .gives("finish-chance", percent(avoids(&[8])));
        // Level 25 needs 9 more from the die and the risk, and so the benefit.
        let hard = case.with("enchantment.effects.0.uses-per-day", "unlimited");
        hard.gives("finish-chance", percent(avoids(&[7, 8]) * (2 + risk) as f64 / 10.0));
        // Creative Block takes 3, which leaves Mari 2 short of her 40.
        let blocked = case.with("magus.virtues.creative-block", true);
        blocked.gives("disaster-chance", percent(1.0 - avoids(&[]).powi(2)));
        blocked.gives(
            "finish-chance",
            percent(avoids(&[7, 8]).powi(2) * (9 + risk).min(10) as f64 / 10.0),
        );
    }
}

#[test]
fn finishing_a_season_sooner() {
    // At 41 for level 30 she gains 11 a season. Two seasons need 8 more from two dice, or from one.
    let case = preset("mari-wand")
        .with("enchantment.device.kind", "invested")
        .with("enchantment.effects.0.other-level", 10);
    let (full, works) = (avoids(0, 6, &[7, 8]), avoids(0, 6, &[8]));
    let chance = full * full * 0.79 + 2.0 * full * (works - full) * 0.3;
    let report = format!("{:?}", case.report());
    assert!(
        report.contains(&format!(r#"["Risk 0", "{}""#, percent(chance))),
        "{chance} in {report}"
    );
}

#[test]
fn botch_dice() {
    let with = |safety: i32, cautious: bool| {
        preset("mari-wand")
            .with("enchantment.laboratory.safety", safety)
            .with("magus.virtues.cautious-sorcerer", cautious)
    };
    with(0, true)
        .gives("botch-dice", 3)
        .with("enchantment.laboratory.aura", 1)
        .gives("botch-dice", 1);
    with(-2, false).gives("botch-dice", 8);
    with(2, true).gives("botch-dice", 1);
    with(4, true).gives("botch-dice", 0).gives("disaster-chance", "0.0%");
}

#[test]
fn typed_dice_move_the_season() {
    let genius = preset("mari-wand")
        .with("magus.virtues.inventive-genius", true)
        .with("enchantment.effects.0.other-level", 6);
    let rolled = |die: &str, chart: &str| {
        genius.within(NEXT, json!({"experimenting": true, "risk": 1, "die": die, "chart": chart}))
    };
    genius.gives("lab-total", 44).gives("seasons", "Never");
    rolled("4", "2").gives("lab-total", 52).gives("seasons", "1 season").warns(&[]);
    rolled("3", "2").gives("seasons", "Never").warns(&["experiment-die"]);
    // No benefit keeps the Genius's 6.
    rolled("4", "6").gives("lab-total", 47);
    // A doubled 6 rolls twice more: a side effect with its die, and a failure with its own.
    rolled("4", "1 6 4 9 7 3").gives("seasons", "Never");
    rolled("4", "1 6 4 9 3").gives("seasons", "1 season");
    let exciting = rolled("4", "2")
        .with("magus.virtues.exciting-experimentation", true)
        .with(&format!("{NEXT}.second-chart"), "6");
    exciting
        .gives("lab-total", 52)
        .with(&format!("{NEXT}.takes-second"), true)
        .gives("lab-total", 47);
    rolled("4", "2")
        .with("enchantment.effects.0.text", "own")
        .gives("lab-total", 41)
        .warns(&["lab-text"]);
}
