//! Rolls that no report shows whole.

use super::{
    core::Aging,
    crafts::rules::{Exertion, rolls::RollKind},
};
use crate::{
    Document,
    dice::{Faces, Reading, Roll},
    explain::Wording,
    input::{Choice, Int},
};

fn per_million(roll: &Roll) -> Vec<i64> {
    roll.odds().possible().map(|(_, chance)| (chance * 1e6).round() as i64).collect()
}

fn result(roll: Roll, faces: &str) -> String {
    match roll.read(&Faces::new(faces).unwrap()) {
        Reading::Outcome { name, .. } => name,
        other => panic!("{other:?}"),
    }
}

fn aged(age: i32, points: i32) -> Aging {
    Aging { age: Int::clamped(age), points: Int::clamped(points), ..Aging::default() }
}

#[test]
fn the_exertion_results_chart() {
    let expected = [10_000, 290_000, 210_000, 210_000, 111_000, 100_000, 10_000, 59_000];
    assert_eq!(per_million(&Exertion::default().result_roll()), expected);
}

#[test]
fn the_young_are_spared_the_crisis_of_a_thirteen() {
    assert_eq!(per_million(&aged(29, 0).roll()), [600_000, 300_000, 100_000]);
    assert_eq!(result(aged(34, 0).roll(), "9"), "Next Decrepitude level");
    assert_eq!(result(aged(35, 0).roll(), "9"), "Next Decrepitude level and a Crisis");
    assert_eq!(result(aged(35, 0).roll(), "0"), "Looks a year older");
    assert_eq!(result(aged(41, 0).roll(), "1 8"), "1 each in Intelligence and Perception");
    assert_eq!(aged(40, 17).points_from(3), 13);
}

#[test]
fn a_crisis_counts_the_new_decrepitude() {
    // Age 55 and Decrepitude 2 rising to 3 make +9.
    for (faces, outcome) in [
        ("5", "A month in bed"),
        ("6 2", "Ill, and survives"),
        ("7 4", "Dies without magic"),
        ("7 5", "Ill, and survives"),
        ("0", "Dies without magic"),
    ] {
        assert_eq!(result(aged(55, 17).crisis(1), faces), outcome);
    }
    assert_eq!(result(aged(35, 0).crisis(0), "3"), "A week in bed");
}

#[test]
fn every_roll_sums_to_one_and_reads_back_what_it_threw() {
    let mut seed = 1220_u32;
    let mut random_byte = || {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (seed >> 24) as u8
    };
    for &kind in RollKind::ALL {
        for (other, botch_dice) in [(-999, 0), (-4, 50), (0, 1), (7, 3), (999, 2)] {
            let mut document = Document::default();
            document.rolls.kind = kind;
            let throw = document.rolls.throw_mut();
            (throw.other, throw.botch_dice) = (Int::clamped(other), Int::clamped(botch_dice));
            let Some(trial) = document.rolls.trial(document.shop(Wording::Skipped)) else {
                continue;
            };
            let odds = trial.roll.odds();
            assert!((odds.of(&|_| true).yes - 1.0).abs() < 1e-12, "{kind}");
            for _ in 0..50 {
                let outcome = trial.roll.read(&trial.roll.throw(&mut random_byte)).index().unwrap();
                assert!(odds.of(&|each| each == outcome).yes > 0.0, "{kind}");
            }
        }
    }
}
