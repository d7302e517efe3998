use super::*;

fn typed(faces: &str, botch_dice: i32) -> Rolled<(i32, i32)> {
    let die = stress(&mut Table::typed(&Faces::new(faces).unwrap()), botch_dice, 0)?;
    Ok((die.value, die.botches))
}

fn check(ease_factor: i32, botch_dice: i32) -> Odds {
    Check::stress(0, botch_dice).against(ease_factor, ["", "", ""]).odds()
}

#[track_caller]
fn assert_near(chance: Chance, expected: f64) {
    assert!((chance.yes - expected).abs() < 1e-12, "{chance:?} is not {expected}");
    assert!((chance.yes + chance.no - 1.0).abs() < 1e-12, "{chance:?} does not sum to 1");
}

#[test]
fn the_stress_die() {
    assert_eq!(typed("1,1,5", 1), Ok((20, 0)));
    assert_eq!(typed("1 0", 1), Ok((20, 0)));
    assert_eq!(typed("0 1 1 7", 3), Ok((0, 0)));
    assert_eq!(typed("10 0 0 7", 3), Ok((0, 2)));
    assert_eq!(typed("0", 0), Ok((0, 0)));
    assert!(typed(&format!("{} 9", "1 ".repeat(100)), 1).unwrap().0 > 1_000_000);
}

#[test]
fn impossible_faces_get_a_message() {
    for faces in ["11", "115", "-1", "x"] {
        assert!(Faces::new(faces).is_err(), "{faces}");
    }
    let read =
        |faces| Check::stress(0, 3).against(6, ["", "", ""]).read(&Faces::new(faces).unwrap());
    assert_eq!(
        read("0 4"),
        Reading::Unfinished("Now roll 2 botch dice. Add each face here, after a space.".into())
    );
    assert!(matches!(read("1"), Reading::Unfinished(text) if text.starts_with("You rolled a 1.")));
    assert_eq!(
        read("5 5"),
        Reading::Unfinished("Too many faces: this roll ends after 1 face.".into())
    );
}

#[test]
fn known_odds() {
    for (ease_factor, chance) in [(6, 0.49), (9, 0.169), (15, 0.038)] {
        assert_near(check(ease_factor, 1).of(&|outcome| outcome == 0), chance);
    }
    for (botch_dice, chance) in
        [(0, 0.0), (1, 0.01), (2, 0.019), (3, 0.0271), (50, 0.1 * (1.0 - 0.9_f64.powi(50)))]
    {
        assert_near(check(6, botch_dice).of(&|outcome| outcome == 2), chance);
    }
    assert_near(
        odds(&|dice| Ok(stress(dice, 1, 99)?.value as usize)).of(&|value| value == 11),
        0.0,
    );
}

/// Counts all 100,000 ways that five dice fall, with the stress die written out afresh.
#[test]
fn odds_match_a_naive_count() {
    for (ease_factor, botch_dice) in
        [(0, 1), (1, 4), (4, 2), (5, 0), (11, 3), (16, 1), (17, 1), (41, 2), (64, 1)]
    {
        let mut counts = [0; 3];
        for number in 0..100_000 {
            let faces: Vec<i32> = (0..5).map(|index| number / 10_i32.pow(index) % 10).collect();
            let ones = faces.iter().take_while(|&&face| face == 1).count();
            let value = match faces.get(ones) {
                Some(0) if ones > 0 => 10 << ones,
                Some(face) => face << ones,
                None => 64,
            };
            let botched = faces[0] == 0 && faces[1..=botch_dice].contains(&0);
            counts[if botched { 2 } else { usize::from(value < ease_factor) }] += 1;
        }
        for (outcome, count) in counts.into_iter().enumerate() {
            assert_near(
                check(ease_factor, botch_dice as i32).of(&|each| each == outcome),
                f64::from(count) / 1e5,
            );
        }
    }
}

#[test]
fn every_face_has_an_equal_share_of_the_bytes() {
    let mut bytes = (0..=255).rev();
    let mut counts = [0; 10];
    for _ in 0..250 {
        let faces = Roll::simple_die(&|_| String::new()).throw(&mut || bytes.next().unwrap());
        counts[usize::from(faces.get()[0])] += 1;
    }
    assert_eq!((counts, bytes.next()), ([25; 10], None));
}

#[test]
fn a_possible_result_never_shows_as_none_or_all() {
    for (yes, no, text) in [
        (0.0, 1.0, "0.0%"),
        (1e-30, 1.0, "<0.001%"),
        (0.00001, 0.99999, "0.001%"),
        (0.0004, 0.9996, "0.04%"),
        (0.158, 0.842, "15.8%"),
        (0.9996, 0.0004, "99.96%"),
        (1.0, 1e-30, ">99.999%"),
        (0.999_999_999_999, 0.0, "100.0%"),
    ] {
        assert_eq!(Chance { yes, no }.to_string(), text);
    }
}
