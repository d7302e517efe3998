use serde_json::json;

use crate::support::preset;

#[test]
fn the_preset_has_its_figures() {
    let medium = preset("medium-vis");
    for (name, text) in [
        ("lab-total", "30"),
        ("vis-extracted", "3 pawns"),
        ("stock-total", "100"),
        ("yield-total", "20"),
        ("build-points", "120"),
        ("stock-years", "12 years"),
        ("fixing-vis", "1"),
    ] {
        medium.gives(name, text);
    }
    medium.lists("Vim", &["50", "10", "14", "12 years"]).lists("Creo", &["20", "5", "0", "always"]);
    medium.with("vis.example-stock.2.spending", 10).gives("stock-years", "Never");
}

#[test]
fn a_season_gives_a_pawn_for_every_10_in_a_magic_aura() {
    let medium = preset("medium-vis");
    for (total, pawns) in [(-15, 0), (0, 0), (1, 1), (30, 3), (31, 4)] {
        medium.with("vis.conditions.other-total", total - 30).counts("vis-extracted", pawns);
    }
    medium.with("enchantment.laboratory.aura-realm", "faerie").counts("vis-extracted", 0);
    medium.with("magus.virtues.unnatural-magic", true).counts("vis-extracted", 0);
    medium
        .within(
            "enchantment.laboratory",
            json!({"superior-equipment": true, "superior-tools": true}),
        )
        .gives("lab-total", 32);
}

#[test]
fn an_extractor_takes_a_form_as_a_requisite() {
    let extractor = preset("medium-vis")
        .within("magus", json!({"virtues.extractor": "herbam", "arts.herbam.score": 3}));
    extractor.gives("lab-total", 30);
    extractor
        .with("vis.extracts-form", true)
        .gives("lab-total", 25)
        .notes("vis-extracted", "of Herbam vis");
}
