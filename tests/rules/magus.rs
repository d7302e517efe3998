use officina::Page;
use serde_json::json;

use crate::support::{Case, blank};

/// Creo 12 + Ignem 12 + 3 Puissant + Intelligence 2 + Magic Theory 4 + aura 3 is 36.
fn ignatia() -> Case {
    let scores = json!({
        "arts.creo.score": 12, "arts.perdo.score": 5, "arts.rego.score": 4,
        "arts.corpus.score": 5, "arts.ignem": {"score": 12, "puissant": true},
        "intelligence": 2, "magic-theory.score": 4,
    });
    blank(Page::Magus).within("magus", scores).with("enchantment.laboratory.aura", 3)
}

#[test]
fn the_best_lab_total_leads_and_the_table_has_every_pair() {
    ignatia()
        .gives("best-arts", "Creo Ignem")
        .gives("best-lab-total", 36)
        .lists("Ignem", &["36", "24", "24", "29", "28"])
        .lists("Corpus", &["26", "14", "14", "19", "18"])
        .lists("Vim", &["21", "9", "9", "14", "13"])
        .warns(&[]);
    assert_eq!(ignatia().caption(), "");
    ignatia().with("magus.arts.rego.score", 12).says("Tied with 1 other pair of Arts.");
}

#[test]
fn what_always_applies_is_counted() {
    ignatia().with("magus.magic-theory.puissant", true).gives("best-lab-total", 38);
    let room = json!({"general-quality": 2, "superior-equipment": true, "unfinished": true});
    ignatia().within("enchantment.laboratory", room).gives("best-lab-total", 36 + 2 + 1 - 3);
    let faerie = ignatia().with("enchantment.laboratory.aura-realm", "faerie");
    faerie.gives("best-lab-total", 34);
    faerie.with("magus.virtues.faerie-magic", true).gives("best-lab-total", 36);
}

#[test]
fn what_depends_on_the_work_is_left_out() {
    let season = json!({
        "specializations": 3, "superior-tools": true, "helpers": [{"magic-theory": 5}],
        "cycle": "favourable", "deleterious-circumstances": true, "other-total": 7,
    });
    let virtues =
        json!({"inventive-genius": true, "weak-enchanter": true, "verditius-magic": true});
    ignatia()
        .within("enchantment.laboratory", season)
        .within("magus.virtues", virtues)
        .within("magus", json!({"magic-theory.specialty": true, "craft.score": 5}))
        .with("enchantment.device.kind", "talisman")
        .gives("best-lab-total", 36);
}

#[test]
fn a_deficient_art_halves_its_totals_and_incompatible_arts_have_none() {
    ignatia()
        .with("magus.arts.creo.deficient", true)
        .gives("best-arts", "Perdo Ignem")
        .lists("Vim", &["10", "9", "9", "14", "13"]);
    ignatia()
        .with("magus.incompatible-arts", json!([{"technique": "creo", "form": "ignem"}]))
        .gives("best-lab-total", 29)
        .lists("Ignem", &["—", "24", "24", "29", "28"]);
}

#[test]
fn a_named_member_counts_as_one_more_of_a_covenants_magi() {
    let covenant = blank(Page::Covenant);
    let members = json!([{"name": "Ignatia"}, {"name": "Volundr"}]);
    let named = covenant.with("covenant.magi", 4).with("covenant.members", members);
    assert_eq!(named.report(), covenant.with("covenant.magi", 6).report());
    named.gives("writing-cost", 6);
}
