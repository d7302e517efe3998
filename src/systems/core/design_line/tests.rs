use proptest::prelude::*;

use super::*;
use crate::input::Refusal;

fn read(line: &str) -> (Effect, String) {
    let mut effect = Effect::default();
    let design = Design::read(line).unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
    let remarks = design.apply_to(&mut effect);
    (effect, remarks)
}

fn level(line: &str) -> i32 {
    read(line).0.level(Wording::Skipped).value()
}

fn rewritten(line: &str) -> String {
    let effect = read(line).0;
    write(&effect, Base::Level(effect.base_level.get()))
}

#[test]
fn every_numeric_line_of_the_core_rules_gives_its_printed_level() {
    let lines = include_str!("../../../../tests/fixtures/design-lines.tsv").lines();
    let lines: Vec<_> = lines.filter_map(|line| line.split_once('\t')).collect();
    assert_eq!(lines.len(), 324);
    for (printed, line) in lines {
        assert_eq!(level(line).to_string(), printed, "{line}");
        assert_eq!(level(&rewritten(line)).to_string(), printed, "{line}, written again");
    }
}

#[test]
fn a_line_reads_the_same_however_it_is_typed() {
    for line in [
        "(Base 3, +1 Touch, +2 Sun)",
        "base 3 +1 touch +2 sun",
        "BASE: 3; + 1 Touch. +2Sun",
        "*(Base level 3, +2 Sun, +1 Touch)*",
        "Base effect: 3, Touch +1, Sun +2",
        "base 3 touch +1 sun +2",
        "Base3, Touch, Sun, Ind",
        "R: Touch, D: Sun, T: Ind (Base 3, +1 Touch, +2 Sun)",
        "R:Touch D:Sun T:Ind, Base 3",
        "(Base 3 (a remark, +4 size), +1 Touch, +2 Sun, requisite free (unclosed",
        "Eyes of the Cat MuCo 10 R: Touch, D: Sun, T: Ind",
    ] {
        assert_eq!(rewritten(line), "(Base 3, +1 Touch, +2 Sun)", "{line}");
    }
}

#[test]
fn the_printed_number_wins_and_the_player_is_told() {
    let (effect, remarks) = read("(Base 5, +1 Voice)");
    assert_eq!((effect.range, effect.level(Wording::Skipped).value()), (Range::Voice, 10));
    assert_eq!(remarks, "Voice is usually +2, so −1 is added to match the line.");
    assert_eq!(level("Base 10, +1 Touch, +5 levels"), 20);
    assert_eq!(level("Base 10, – 1 because it is easy"), 5);
    assert_eq!(
        read("CrIg 25 (Base 10, +2 Voice)").1,
        "The line says level 25, but its parts come to 20."
    );
}

#[test]
fn touch_is_the_range_unless_one_is_given() {
    let parameters = |line| (read(line).0.range, read(line).0.target);
    assert_eq!(parameters("Base 1, +1 Touch"), (Range::Touch, Target::Individual));
    assert_eq!(parameters("Base 1, +1 Touch, +1 Touch"), (Range::Touch, Target::Touch));
    assert_eq!(parameters("R: Per, Base 1, +1 Touch"), (Range::Personal, Target::Touch));
    assert_eq!(rewritten("Base 1, Per, +1 Touch"), "(Base 1, Personal, +1 Touch)");
}

#[test]
fn abbreviated_arts_bring_their_requisites_and_level() {
    for (line, arts) in [
        ("CrIg 20", "Creo Ignem"),
        ("MuCo(An) 20", "Muto Corpus (Animal)"),
        ("Cr(Re)Au 20", "Creo Auram (Rego)"),
        ("pete(he,an)20", "Perdo Terram (Herbam, Animal)"),
    ] {
        assert_eq!((read(line).0.arts().as_str(), level(line)), (arts, 20));
    }
}

#[test]
fn general_guidelines_and_rituals_are_marked() {
    let design = Design::read("(Base effect, +1 Touch, ritual because it is large)").unwrap();
    assert_eq!((design.base, design.is_ritual), (Some(Base::General), true));
    assert!(!Design::read("(Base 4, not a ritual)").unwrap().is_ritual);
}

#[test]
fn a_refusal_names_the_part_at_fault() {
    for (line, expected) in [
        ("Base three, +1 Touch", "“Base three” needs a base level from 1 to 999."),
        ("Base 1000", "“Base 1000” needs a base level from 1 to 999."),
        ("Base 3, 1 Touch", "“1 Touch” needs a + or − before its number."),
        ("Base 3, +2 Voice, +3 Sight", "“+3 Sight” is a second Range. Keep one."),
        ("R: Far, D: Sun", "“R: Far” is no Range."),
        ("Base 3, +100 size", "“+100 size” is past the limit of 99 magnitudes."),
    ] {
        assert_eq!(Design::read(line), Err(Refusal(expected.into())));
    }
    assert!(Design::read("Base 999, +99 size").is_ok());
    assert!(
        Design::read("a ball of fire").unwrap_err().0.starts_with("“a ball of fire” has no base")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(25), ..Default::default() })]

    #[test]
    fn no_text_panics(line in "(Base|Touch|CrIg|Mu\\(|R:|levels|[-+(),. é0-9]|2147483647){0,14}") {
        if let Ok(design) = Design::read(&line) {
            let mut effect = Effect::default();
            design.apply_to(&mut effect);
            prop_assert!(effect.level(Wording::Skipped).value() >= 1);
        }
    }
}
