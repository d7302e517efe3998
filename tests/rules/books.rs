use officina::Page;
use serde_json::{Value, json};

use crate::support::{Case, blank, preset};

fn quintus() -> Case {
    preset("quintus-summa")
}

fn written(book: Value) -> Case {
    blank(Page::Book).within("book", book)
}

fn summa(subject: &str, level: i32, quality: i32) -> Case {
    written(json!({"subject": subject, "given-level": level, "given-quality": quality}))
}

#[test]
fn the_preset_has_its_figures() {
    let quintus = quintus();
    for (name, text) in [
        ("book-level", "12"),
        ("book-quality", "5"),
        ("seasons", "3 seasons"),
        ("tractatus-limit", "5"),
        ("copy-seasons", "2 seasons"),
        ("copy-quality", "5"),
        ("reading-seasons", "16 seasons"),
        ("build-points", "17"),
        ("vis-price", "6"),
    ] {
        quintus.gives(name, text);
    }
    quintus.warns(&[]).with("book.author-score", 25).gives("book-level", 12);
}

#[test]
fn each_level_given_up_adds_quality_until_it_is_doubled() {
    for (lowered, quality, as_good_teacher) in [(4, 9, 12), (5, 10, 13), (6, 10, 14)] {
        let book = quintus().with("book.levels-lowered", lowered);
        book.gives("book-quality", quality).gives("seasons", "2 seasons");
        book.with("magus.virtues.book-quality", 3).gives("book-quality", as_good_teacher);
    }
    quintus().lists("8", &["4", "9", "2"]).lists("6", &[]);

    let ability = written(json!({"subject": "ability", "author-score": 8}))
        .within("magus", json!({"communication": 3, "virtues.book-quality": 3}));
    ability.gives("book-level", 4).gives("book-quality", 12).gives("seasons", "3 seasons");
    ability
        .with("book.levels-lowered", 3)
        .gives("book-level", 1)
        .gives("book-quality", 21)
        .gives("seasons", "1 season");
    ability.with("book.levels-lowered", 4).gives("book-level", 1).warns(&["levels-lowered"]);
}

#[test]
fn an_author_needs_scores_and_time() {
    quintus().with("book.author-score", 5).warns(&[]);
    quintus().with("book.author-score", 4).warns(&["author-score"]);
    quintus().with("magus.language", 4).warns(&["author-language"]);
    quintus().with("magus.communication", -5).gives("seasons", "Never");
    quintus().with("book.months-lost", 1).gives("seasons", "4 seasons");
    for (points, seasons) in [(5, "3 seasons"), (6, "2 seasons")] {
        let texts = json!([{"name": "texts", "points": points}]);
        quintus()
            .with("enchantment.laboratory.typed-specializations", texts)
            .gives("seasons", seasons);
    }
}

#[test]
fn a_tractatus_takes_a_season_and_their_number_is_limited() {
    for (subject, score, limit) in
        [("art", 10, 2), ("art", 11, 3), ("ability", 4, 2), ("ability", 5, 3)]
    {
        written(json!({"kind": "tractatus", "subject": subject, "author-score": score, "levels-lowered": 2}))
            .gives("tractatus-limit", limit)
            .gives("seasons", "1 season")
            .gives("book-quality", 6);
    }
}

#[test]
fn a_quick_copy_is_three_times_as_fast_and_loses_quality() {
    for (subject, level, speed, seasons, quality) in [
        ("art", 11, "careful", "1 season", 10),
        ("art", 12, "careful", "2 seasons", 10),
        ("ability", 6, "quick", "1 season", 9),
        ("ability", 7, "quick", "2 seasons", 9),
    ] {
        summa(subject, level, 10)
            .within("book", json!({"copyist-score": 5, "copy-speed": speed}))
            .gives("copy-seasons", seasons)
            .gives("copy-quality", quality);
    }
}

#[test]
fn craftsmen_count_as_they_do_on_the_covenants_page() {
    quintus().within("book", json!({"levels-lowered": 6, "has-craftsmen": true, "scribe": 6, "bookbinder": 5, "resonance": "bought"})).gives("book-quality", 7);
    let book = json!({"communication": -1, "levels-lowered": 6, "scribe": 6, "bookbinder": 5, "illuminator": 0, "resonance": "bought"});
    blank(Page::Covenant).with("covenant.book", book).gives("book-quality", 7);
}

#[test]
fn laboratory_texts_are_written_up_copied_and_translated() {
    let texts = |levels: i32| {
        written(json!({"kind": "lab-text", "given-level": levels, "copyist-score": 1}))
    };
    texts(100)
        .gives("seasons", "1 season")
        .gives("copy-seasons", "2 seasons")
        .gives("build-points", 20);
    texts(101).gives("seasons", "2 seasons").gives("build-points", 21);
    for (known, seasons) in [(0, "2 seasons"), (12, "2 seasons"), (13, "1 season")] {
        texts(40)
            .within("book.translation", json!({"lab-total": 27, "known-level": known}))
            .gives("translation-seasons", seasons);
    }
}

#[test]
fn a_readers_virtues_change_the_gain() {
    let book = summa("art", 20, 10).with("book.reader.score", 1);
    book.gives("reading-seasons", "21 seasons");
    let gifted = book.within("book.reader", json!({"book-learner": true, "affinity": true}));
    gifted.gives("reading-seasons", "11 seasons");
    gifted.with("book.incomprehensible", true).gives("reading-seasons", "24 seasons");
    book.with("book.reader.target", 25).gives("reading-seasons", "21 seasons");
    summa("ability", 3, 2)
        .with("book.reader.poor-student", true)
        .gives("reading-gain", 1)
        .gives("reading-seasons", "30 seasons");
}

#[test]
fn the_medium_covenants_library_takes_400_build_points() {
    let points = |case: Case| case.report().figure("build-points").unwrap().value.unwrap() as i32;
    let tractatus =
        |quality: i32| points(written(json!({"kind": "tractatus", "given-quality": quality})));
    let summae = 3 * points(summa("art", 16, 15))
        + 5 * points(summa("art", 6, 21))
        + points(summa("ability", 5, 20))
        + 2 * points(summa("ability", 6, 15));
    assert_eq!(summae + 2 * tractatus(11) + 4 * tractatus(10) + tractatus(9), 400);
}

#[test]
fn the_price_goes_by_the_grade() {
    for (quality, price, warnings) in [
        (10, "7", 0),
        (11, "15", 0),
        (16, "15", 0),
        (17, "15", 1),
        (19, "15", 1),
        (20, "Not for sale", 1),
    ] {
        summa("art", 15, quality).gives("vis-price", price).warns(&["given-quality"][..warnings]);
    }
    for (quality, price) in [(8, "1"), (9, "2"), (13, "2"), (14, "Not for sale")] {
        written(json!({"kind": "tractatus", "given-quality": quality})).gives("vis-price", price);
    }
    summa("ability", 4, 10).gives("vis-price", "A pound");
}
