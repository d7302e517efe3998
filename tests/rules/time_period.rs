use officina::{Page, report::Block};
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn making(total: i32, design: Value) -> Case {
    blank(Page::TimePeriod)
        .within("time-period", json!({"crafting-total": total, "design": design}))
}

#[test]
fn the_texts_examples() {
    making(24, json!({"roll-bonus": 2})).gives("difficulty", 11).gives("quality-word", "Very Good");
    preset("fine-sword").gives("difficulty", 13);
    let smith = preset("master-smith");
    smith
        .gives("difficulty", 7)
        .gives("points", 17)
        .gives("days-each", "13 days")
        .lists("Period 1", &["2", "3"])
        .lists("Period 2", &["4", "6"]);
    for (period, days) in [(7, "2.88"), (28, "11.53"), (30, "12.35"), (31, "12.76")] {
        smith
            .with("time-period.design.period-days", period)
            .says(&format!("{days} before rounding"));
    }
    smith.with("time-period.periods", 12).gives("made", 29).gives("work-experience", "360 days");
    smith.with("time-period.design.count", 29).gives("batch-days", "359 days");
    for (target, quality, difficulty) in [(4, 5, 7), (5, 5, 8), (5, 6, 9)] {
        preset("halemar")
            .within("time-period.design.book", json!({"target": target, "quality": quality}))
            .gives("difficulty", difficulty);
    }
}

#[test]
fn the_total_must_pass_the_difficulty() {
    for (total, points, days) in [(7, 0, "Never"), (8, 1, "210 days"), (14, 7, "30 days")] {
        making(total, json!({})).gives("points", points).gives("days-each", days);
    }
}

#[test]
fn points_carry_over() {
    let run = preset("master-smith").with("time-period.periods", 7);
    run.lists("Period 1", &["2", "3"])
        .lists("Period 3", &["7", "2"])
        .lists("Period 7", &["17", "0"]);
}

#[test]
fn a_queue_keeps_its_fractions() {
    let queue = json!([
        {"name": "A", "period": "week"},
        {"name": "B", "period": "week", "roll-bonus": 3},
        {"name": "Too fine", "roll-bonus": 9},
        {"name": "C", "resistance": 2},
    ]);
    let smith = preset("master-smith");
    smith
        .with("time-period.queue", queue)
        .charts("1 × A", "3")
        .charts("1 × B", "12")
        .charts("1 × Too", "never")
        .charts("1 × C", "30")
        .gives("queue-days", "Never");
    // Seventeen at 210/17 days each.
    smith.with("time-period.queue", vec![json!({}); 17]).gives("queue-days", "210 days");
}

#[test]
fn armour() {
    let armour = |armour| making(24, json!({"kind": "armour", "armour": armour}));
    armour(json!({"protection": 6, "extra-protection": 2, "penalty-cut": 1}))
        .gives("difficulty", 11)
        .gives("final-protection", 8)
        .gives("acting-penalty", 1)
        .warns(&[]);
    armour(json!({"penalty-cut": 1})).gives("acting-penalty", 0).warns(&[]);
    armour(json!({"penalty-cut": 2})).gives("acting-penalty", 0).warns(&["penalty-cut"]);
    armour(json!({"protection": 5}))
        .gives("difficulty", 9)
        .gives("acting-penalty", 1)
        .warns(&["protection"]);
}

#[test]
fn weapons_and_slow_techniques() {
    for (acting, effect, technique, difficulty, days) in [
        (1, -1, "week", 7, "7 days"),
        (2, 1, "year", 7, "360 days"),
        (2, 2, "quarter", 11, "330 days"),
    ] {
        making(14, json!({"kind": "weapon", "weapon": {"acting": acting, "effect": effect, "technique": technique}})).gives("difficulty", difficulty).gives("days-each", days);
    }
}

#[test]
fn a_slow_technique_cannot_be_hurried() {
    let sword = |days| {
        making(14, json!({"kind": "weapon", "weapon": {"technique": "month"}, "period-days": days}))
    };
    sword(29).warns(&["period-days"]);
    sword(30).warns(&[]);
}

#[test]
fn books() {
    let book =
        |kind, book| making(0, json!({"kind": kind, "book": book})).with("time-period.writing", 15);
    for (target, quality, difficulty) in [(1, 5, 7), (3, 5, 7), (4, 5, 8), (7, 8, 14), (3, 4, 6)] {
        book("text", json!({"author-score": 7, "target": target, "quality": quality}))
            .gives("difficulty", difficulty)
            .warns(&[]);
    }
    book("text", json!({"author-score": 7, "target": 8})).warns(&["target"]);
    for (reader, worth) in (2..).zip([0, 2, 7, 12, 7, 2, 0]) {
        book("text", json!({"quality": 12, "target": 5, "reader-score": reader}))
            .gives("effective-quality", worth);
    }
    let treatise =
        book("treatise", json!({"quality": 3, "author-score": 2, "treatises-written": 1}));
    treatise.gives("difficulty", 10).gives("points", 5).gives("days-each", "60 days").warns(&[]);
    treatise.with("time-period.design.book.treatises-written", 2).warns(&["treatises-written"]);
    let thesis = book("thesis", json!({"quality": 3, "author-score": 4, "reader-score": 3}));
    thesis.gives("days-each", "720 days").gives("thesis-level", 4).gives("effective-quality", 3);
    thesis.with("time-period.design.book.reader-score", 4).gives("effective-quality", 0);
}

#[test]
fn songs() {
    let words = making(0, json!({"kind": "words", "song": {"bonus": 2}}))
        .within("time-period", json!({"poetry": 16, "music": 11}));
    words
        .gives("difficulty", 11)
        .gives("days-each", "16 days")
        .says("15.4 before")
        .gives("performance-bonus", "+2");
    words.with("time-period.design.kind", "tune").gives("days-each", "Never");
    let sung = words.with("time-period.design.song.partner-bonus", 1);
    sung.gives("performance-bonus", "+1")
        .with("rulings.song-bonuses-add", true)
        .gives("performance-bonus", "+3");
}

#[test]
fn inferior_goods_and_the_finest_that_fits() {
    for (bonus, difficulty) in [(-1, 5), (-3, 1), (-4, 1)] {
        making(24, json!({"roll-bonus": bonus})).gives("difficulty", difficulty);
    }
    for (days, hardest, bonus) in [(29, 11, "+2"), (30, 12, "+2"), (90, 18, "+5")] {
        preset("master-smith")
            .with("time-period.deadline", days)
            .gives("hardest-difficulty", hardest)
            .gives("finest", format!("Bonus to rolls {bonus}"));
    }
    preset("master-smith").with("time-period.deadline", 1).gives("hardest-difficulty", "None");
}

#[test]
fn a_troupes_own_quality_words() {
    let table = json!([{"difficulty": 9, "word": "Good"}, {"difficulty": 5, "word": "Fair"}]);
    for (resistance, word) in [(1, "Fair"), (2, "Good")] {
        making(24, json!({"resistance": resistance}))
            .with("time-period.quality-words", table.clone())
            .gives("quality-word", word);
    }
}

#[test]
fn each_technique_keeps_its_own_period() {
    // Difficulty 7 − 6 = 1, and 23 points a year.
    let weapon = crate::support::preset("master-smith")
        .within("time-period.design", json!({"kind": "weapon", "period-days": 3}));
    weapon.lists("A year", &["1", "16 days"]);
}

#[test]
fn a_whole_song_takes_the_time_of_both_halves() {
    // Difficulty 11: the words take 77/5 days and the tune 77/7, which is 26.4 in all.
    let song = making(0, json!({"kind": "words", "song": {"bonus": 2}, "count": 3}))
        .within("time-period", json!({"poetry": 16, "music": 18}));
    song.gives("song-days", "27 days");
    song.with("time-period.music", 12).gives("song-days", "93 days");
    song.with("time-period.music", 11).gives("song-days", "Never");
    song.with("time-period.poetry", 11).gives("song-days", "Never");
}

#[test]
fn the_working_comes_to_the_days_in_the_answer() {
    for (total, days) in [(8, 210), (14, 30), (24, 13)] {
        let sections = making(total, json!({})).report().sections;
        let worked =
            sections.iter().flat_map(|section| &section.blocks).find_map(|block| match block {
                Block::Working(total) if total.label() == "Days for one item" => {
                    Some(total.value())
                }
                _ => None,
            });
        assert_eq!(worked, Some(days));
    }
}

#[test]
fn a_free_bonus_that_is_not_used_is_pointed_out() {
    let notes = |acting| {
        let weapon = json!({"kind": "weapon", "weapon": {"acting": acting, "technique": "year"}});
        let blocks = making(14, weapon).report().sections.into_iter().flat_map(|it| it.blocks);
        let notes =
            blocks.filter_map(|it| if let Block::Note(note) = it { Some(note) } else { None });
        notes.collect::<String>()
    };
    assert!(notes(2).contains("free bonus of +3, and +1 of that is unused"));
    assert!(!notes(3).contains("unused"));
}
