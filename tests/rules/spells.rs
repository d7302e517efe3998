use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

const SPELL: &str = "spell.shown";
const CASTING: &str = "spell.casting";

/// Perdo Corpus 25. Carolus has a Casting Score of 21 and a Lab Total of 27.
fn grip() -> Case {
    preset("carolus-grip")
}

fn at_level(level: i32) -> Case {
    grip().with("spell.shown.effect.extra-levels", level - 25)
}

fn designed(effect: Value) -> Case {
    blank(Page::Spell).with("spell.shown.effect", effect)
}

fn having(case: &Case, virtue: &str) -> Case {
    case.with(&format!("magus.virtues.{virtue}"), true)
}

#[test]
fn the_preset_has_its_figures() {
    let grip = grip();
    for (name, text) in [
        ("spell-level", "25"),
        ("lab-total", "27"),
        ("seasons", "13 seasons"),
        ("casting-score", "21"),
        ("cast-chance", "99.0%"),
        ("unfatigued-chance", "70.0%"),
        ("botch-chance", "1.0%"),
        ("spontaneous-chance", "0.4%"),
        ("non-fatiguing-total", "4"),
        ("penetration-bonus", "1"),
    ] {
        grip.gives(name, text);
    }
    grip.warns(&[]).says("(Base 10, +2 Voice, +1 Concentration)");
}

#[test]
fn magnitudes_move_along_the_scale_and_a_ritual_is_at_least_20() {
    designed(json!({"base-level": 15, "extra-steps": 2})).gives("spell-level", 25);
    designed(json!({"base-level": 15, "extra-steps": -5})).gives("spell-level", 2);
    let sight = designed(json!({"base-level": 35, "range": "sight"}));
    assert!(sight.gives("spell-level", 50).report().figure("vis-cost").is_none());
    sight.with("spell.shown.effect.extra-steps", 1).gives("spell-level", 55).says("above level 50");
    designed(json!({"duration": "year"})).gives("spell-level", 20).gives("vis-cost", 4);
    designed(json!({"target": "boundary"}))
        .gives("spell-level", 20)
        .gives("spontaneous-chance", "0.0%");
}

#[test]
fn a_general_spell_has_the_power_that_its_guideline_gives() {
    let general = |effect, level: i32, strength| {
        designed(effect).within(
            SPELL,
            json!({"is-general": true, "general-level": level, "strength": strength}),
        )
    };
    general(
        json!({"range": "touch", "duration": "sun"}),
        15,
        json!({"magnitudes": 2, "scale": "double"}),
    )
    .gives("spell-level", 15)
    .gives("general-power", 20);
    let ward = json!({"range": "touch", "duration": "ring", "target": "circle"});
    general(ward, 20, json!({"magnitudes": 3})).gives("general-power", 20);
    general(json!({"range": "sight"}), 10, json!({"magnitudes": 0})).gives("general-power", 3);
}

/// Tillitus has a Lab Total of 25, in an aura of 5.
fn tillitus(level: i32) -> Case {
    at_level(level).with("magus.intelligence", 0)
}

#[test]
fn alone_a_magus_gains_what_the_lab_total_has_over_the_level() {
    for (level, seasons) in
        [(12, "1 season"), (13, "2 seasons"), (20, "4 seasons"), (24, "24 seasons"), (25, "Never")]
    {
        tillitus(level).gives("lab-total", 25).gives("seasons", seasons);
    }
    tillitus(13).says("With 1 more on the Lab Total, it takes 1 season.");
    tillitus(25).says("It needs 1 more");
    // A die of 2 makes this season's Lab Total 27, and one season needs twice the level.
    let experiment = json!({"experimenting": true, "die": "2"});
    tillitus(15)
        .with("spell.shown.next-season", experiment)
        .says("With 3 more on the Lab Total, it takes 1 season.");
}

#[test]
fn an_experiment_may_finish_it_in_one_season() {
    for (level, chance) in [(13, "71.3%"), (15, "42.8%"), (18, "0.0%")] {
        tillitus(level).gives("finish-chance", chance);
    }
}

#[test]
fn a_text_needs_a_lab_total_of_the_level() {
    for (level, seasons) in [(25, "1 season"), (27, "1 season"), (28, "Never")] {
        at_level(level).with("spell.shown.text", "anothers").gives("seasons", seasons);
    }
    grip()
        .within(SPELL, json!({"text": "own", "next-season.experimenting": true}))
        .warns(&["lab-text"]);
}

#[test]
fn a_similar_spell_adds_its_magnitude_and_the_items_terms_are_left_out() {
    let similar = grip().with("spell.shown.similar-spell-level", 11);
    similar.gives("lab-total", 30);
    having(&similar, "disjointed-magic").gives("lab-total", 27);
    having(&grip(), "weak-enchanter")
        .with("enchantment.laboratory.superior-tools", true)
        .gives("lab-total", 27);
}

#[test]
fn a_teacher_limits_each_pair_of_arts_and_the_sum() {
    let taught = |technique: &str, form: &str, level: i32, teacher: i32, number: i32| {
        let effect = json!({"technique": technique, "form": form, "base-level": level});
        json!({"number": number, "effect": effect, "teacher-total": teacher, "shares-season": true})
    };
    let arts = json!({"creo.score": 15, "ignem.score": 15, "perdo.score": 15, "terram.score": 10});
    let pupil = blank(Page::Spell)
        .within("magus.arts", arts)
        .with(SPELL, taught("creo", "ignem", 25, 50, 0));
    let also = |spell| pupil.with("spell.others", json!([spell]));
    also(taught("perdo", "terram", 25, 35, 1)).warns(&[]).says("fit in one season together");
    also(taught("perdo", "terram", 30, 35, 1)).warns(&["sharing"]).says("own Lab Total of 25");
    also(taught("creo", "ignem", 30, 50, 1))
        .warns(&["sharing"])
        .says("can teach 50 levels of Creo Ignem");

    let genius = having(&grip(), "inventive-genius").with("spell.shown.teacher-total", 25);
    genius.gives("lab-total", 27).gives("seasons", "1 season");
    genius.with("spell.shown.teacher-total", 24).gives("seasons", "Never");
    genius.with("spell.shown.is-teacher-incomprehensible", true).gives("lab-total", 13);
}

#[test]
fn several_spells_need_twice_their_levels_without_a_text() {
    let other = |level: i32, text: &str| {
        let effect = json!({"technique": "perdo", "form": "corpus", "base-level": level});
        json!([{"number": 1, "effect": effect, "text": text, "shares-season": true, "conditions": {"theory-specialty": true}}])
    };
    let first = at_level(11).with("spell.shown.shares-season", true);
    first.with("spell.others", other(5, "own")).warns(&[]);
    first.with("spell.others", other(3, "none")).warns(&["sharing"]).says("a Lab Total of 28");
}

#[test]
fn the_casting_score_counts_puissant_and_a_focus() {
    let magus =
        json!({"arts.creo.score": 12, "arts.ignem": {"score": 12, "puissant": true}, "stamina": 2});
    designed(json!({"form": "ignem"}))
        .within("magus", magus)
        .with("spell.shown.conditions.in-focus", true)
        .gives("casting-score", 41);
}

#[test]
fn a_calm_spell_takes_a_simple_die_unless_it_is_mastered() {
    at_level(32).with("spell.casting.calm", true).gives("cast-chance", "100.0%");
    let hard = at_level(33).with("spell.casting.calm", true);
    hard.gives("cast-chance", "90.0%");
    hard.with("spell.shown.mastery", 1).gives("cast-chance", "90.0%").gives("botch-chance", "0.0%");
}

#[test]
fn words_and_gestures_count_unless_a_virtue_spares_them() {
    let silent = grip().within(CASTING, json!({"words": "none", "gestures": "exaggerated"}));
    silent
        .gives("casting-score", 12)
        .gives("cast-chance", "80.0%")
        .gives("unfatigued-chance", "4.8%");
    silent.with("magus.virtues.quiet-magic", 1).gives("casting-score", 17);
    let still = silent.with("spell.casting.gestures", "none");
    still.gives("casting-score", 6);
    having(&still, "subtle-magic").gives("casting-score", 11);
    still.with("magus.virtues.deft-form", "corpus").gives("casting-score", 21);
    still.with("magus.virtues.deft-form", "ignem").gives("casting-score", 6);
}

#[test]
fn a_foreign_aura_costs_score_and_adds_botch_dice() {
    let in_church = json!({"aura": 3, "aura-realm": "divine"});
    for case in [
        grip().within("enchantment.laboratory", in_church.clone()),
        grip().within(CASTING, in_church.clone()),
    ] {
        case.gives("casting-score", 7)
            .gives("casting-botch-dice", 4)
            .gives("cast-chance", "28.0%")
            .gives("botch-chance", "3.4%");
    }
    let away = grip().within(CASTING, in_church);
    away.gives("lab-total", 27).with("spell.casting.in-regio", true).gives("casting-botch-dice", 7);
    having(&away, "cautious-sorcerer")
        .with("magus.familiar.cords.golden", 2)
        .gives("casting-botch-dice", 1);
    having(&away, "careless-sorcerer").gives("casting-botch-dice", 6);
}

#[test]
fn a_deficiency_halves_the_whole_total() {
    grip()
        .with("magus.arts.corpus.deficient", true)
        .gives("lab-total", 13)
        .gives("cast-chance", "16.9%");
}

#[test]
fn vis_adds_2_a_pawn_up_to_the_two_arts() {
    let with = |pawns: i32| grip().with("spell.casting.pawns", pawns);
    with(2).gives("casting-score", 25).gives("unfatigued-chance", "97.3%").gives("vis-limit", 15);
    with(15).warns(&[]);
    with(16).warns(&["pawns"]);
    having(&with(12), "waster-of-vis").gives("vis-cost", 16).warns(&["pawns"]);
    having(&with(2), "rigid-magic").gives("casting-score", 21).warns(&["pawns"]);
}

#[test]
fn a_spontaneous_spell_must_reach_its_level() {
    for (level, chance) in [(10, "99.0%"), (11, "90.0%"), (15, "16.9%")] {
        at_level(level).gives("spontaneous-chance", chance);
    }
    at_level(15).with("rulings.spontaneous-rounds-up", true).gives("spontaneous-chance", "28.0%");
    at_level(4).notes("non-fatiguing-total", "enough");
    at_level(5).notes("non-fatiguing-total", "too low");
    having(&at_level(10), "weak-spontaneous").gives("spontaneous-chance", "0.0%");
}

#[test]
fn virtues_and_a_ceremony_help_a_spontaneous_spell() {
    let spell = at_level(15);
    having(&spell, "diedne-magic")
        .gives("spontaneous-chance", "70.0%")
        .gives("diedne-chance", "16.9%");
    having(&spell, "spell-improvisation")
        .with("spell.shown.similar-spell-level", 15)
        .gives("spontaneous-chance", "80.0%");
    let ceremony = spell
        .within("magus", json!({"artes-liberales": 2, "philosophiae": 1}))
        .within(CASTING, json!({"ceremonial": true, "props": 2}));
    ceremony
        .gives("spontaneous-chance", "70.0%")
        .gives("ceremony-time", "45 minutes")
        .gives("casting-score", 21);
    having(&ceremony, "mystical-choreography").gives("ceremony-time", "15 minutes");
    ceremony.with("spell.casting.space", "laboratory").gives("ceremony-time", "9 minutes");
}

#[test]
fn penetration_must_exceed_the_resistance() {
    grip().with("spell.casting.magic-resistance", 0).gives("penetration-chance", "70.0%");
    grip().with("spell.casting.magic-resistance", 5).gives("penetration-chance", "16.9%");

    // A die of 64, for a Casting Score of 20.
    let ceremony = at_level(20)
        .within("magus", json!({"stamina": 0, "penetration": 0}))
        .with("spell.casting.faces", "1 1 1 8");
    ceremony.gives("casting-total", 42).gives("penetration-total", 22);

    let mari = at_level(10)
        .with("magus.penetration", 4)
        .within(CASTING, json!({"way": "known", "faces": "5"}));
    mari.gives("penetration-total", 20);
    having(&mari, "weak-magic").gives("penetration-total", 10);
    mari.with("spell.casting.sympathy", 1).gives("penetration-total", 20);
    let connected = mari.with("spell.casting.connection", "indefinite");
    connected.gives("penetration-total", 36);
    let with_horoscope = connected.with("spell.casting.sympathy", 1);
    with_horoscope.gives("penetration-total", 40);
    with_horoscope
        .within(SPELL, json!({"mastery": 1, "has-mastered-penetration": true}))
        .with("spell.casting.faces", "4")
        .gives("penetration-total", 46);
}

#[test]
fn a_ritual_costs_fatigue_vis_and_time() {
    let ritual = at_level(30).with("spell.shown.major-effect", true).with("magus.stamina", -3);
    ritual
        .gives("casting-botch-dice", 7)
        .gives("cast-chance", "80.0%")
        .gives("unfatigued-chance", "4.8%")
        .gives("botch-chance", "5.2%");
    ritual
        .within(CASTING, json!({"faces": "5", "fatigue-left": 2}))
        .gives("casting-total", 22)
        .gives("vis-cost", 6)
        .gives("casting-time", "90 minutes")
        .lists("Casting", &["5", "Cast, for 3 long-term Fatigue levels, so a Light Wound"]);
    having(&ritual, "mercurian-magic").gives("vis-cost", 3);
}

#[test]
fn life_linked_magic_pays_for_the_shortfall() {
    let short_by_four = at_level(20).with("magus.stamina", 3).with("spell.casting.faces", "9");
    short_by_four.gives("casting-total", 16).lists("Casting", &["9", "Fails, for 1 Fatigue level"]);
    having(&short_by_four, "life-linked").lists("Casting", &["9", "Cast, for 2 Fatigue levels"]);
}

#[test]
fn what_would_help_is_ranked_by_its_chance() {
    // Level 10 at Touch needs only that the die does not botch.
    at_level(15).lists("Touch Range, for level 10", &["99.0%"]).lists("Loud words", &["38.0%"]);
}

/// The chance that a stress die, with no botch, shows at least this much. It lists every face of
/// up to eight throws, and shares no code with the rules.
fn at_least(needed: i32, botch_dice: i32) -> f64 {
    let mut chance = if needed <= 0 { 0.1 * 0.9_f64.powi(botch_dice) } else { 0.0 };
    chance += 0.1 * (2..=9).filter(|&face| face >= needed).count() as f64;
    for ones in 1..=8 {
        chance +=
            0.1_f64.powi(ones + 1) * (2..=10).filter(|face| face << ones >= needed).count() as f64;
    }
    chance
}

#[test]
fn the_odds_agree_with_a_separate_enumeration() {
    for (level, pawns, is_deficient) in
        (1..=50).flat_map(|level| [(level, 0, false), (level, 3, false), (level, 1, true)])
    {
        let report = at_level(level)
            .with("spell.casting.pawns", pawns)
            .with("magus.arts.perdo.deficient", is_deficient)
            .report();
        let score = 21 + 2 * pawns;
        let halving = if is_deficient { 2 } else { 1 };
        for (name, needed) in [
            ("cast-chance", (level - 10) * halving),
            ("unfatigued-chance", level * halving),
            ("spontaneous-chance", 2 * level * halving),
        ] {
            let shown = report.figure(name).unwrap().value.unwrap();
            let expected = 100.0 * at_least(needed - score, 1 + pawns);
            assert!(
                (shown - expected).abs() < 0.0501,
                "{name} at level {level}: {shown}, not {expected}"
            );
        }
    }
}
