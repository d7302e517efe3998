use serde_json::json;

use crate::support::*;

const TOTAL: &str = "workshop-total";

#[test]
fn klaus_through_his_first_three_seasons() {
    let klaus = preset("klaus");
    klaus.gives(TOTAL, 15).gives("quality", "Excellent +1").gives("quantity", 4).warns(&[]);
    let with_gunter = klaus.with("workshop.staff.0.elsewhere", true);
    with_gunter.gives(TOTAL, 13).gives("quality", "Superior");
    let alone = with_gunter.with("workshop.staff.1.elsewhere", true);
    alone.gives(TOTAL, 11).gives("quality", "Standard").gives("season-labor-points", 30);
    smith(5).with("craftsman.characteristic", 2).gives(TOTAL, 7).gives("quality", "Standard");
}

#[test]
fn unnamed_helpers_are_told_apart_in_the_working() {
    let staff = json!([{"craft": 2}, {"craft": 2, "elsewhere": true}, {"craft": 4}]);
    smith(5)
        .with("workshop.staff", staff)
        .says("Apprentice 1 and Apprentice 3")
        .says("Apprentice 2");
}

#[test]
fn helpers_are_summed_with_their_bonuses_before_halving() {
    let klaus = preset("klaus");
    klaus.with("workshop.staff.0.puissant", true).gives(TOTAL, 16);
    klaus.with("workshop.staff.0.specialty", true).gives(TOTAL, 16);
    klaus.with("workshop.staff.0.independent", true).gives(TOTAL, 14);
    klaus.with("workshop.staff.0.rank", "labor-gang").gives(TOTAL, 13).says("adds no skill");
}

#[test]
fn staff_limits_warn_and_still_count() {
    let klaus = preset("klaus");
    klaus.with("craftsman.leadership", 2).warns(&[]);
    klaus.with("craftsman.leadership", 1).warns(&["leadership"]).gives(TOTAL, 15);
    klaus.with("craftsman.rank", "regular").warns(&["rank"]);
    klaus.with("craftsman.rank", "senior-master").warns(&["rank"]);
    smith(5).with("workshop.staff", json!([{"craft": 3}])).warns(&[]).gives(TOTAL, 7);
}

#[test]
fn another_material_lowers_the_score_and_loses_the_specialty() {
    let specialist = smith(6).with("goods.effort.specialty", true);
    specialist.gives(TOTAL, 7);
    specialist.with("goods.effort.material", "unusual").gives(TOTAL, 5);
    specialist.with("goods.effort.material", "foreign").gives(TOTAL, 3);
}

#[test]
fn a_specialty_in_one_quality_counts_only_towards_it() {
    let specialist = |craft| {
        smith(craft)
            .with("goods.effort.specialty", true)
            .with("goods.specialty-quality", "excellent")
    };
    specialist(14).gives("quality", "Excellent +1");
    specialist(11).gives("quality", "Standard").gives(TOTAL, 11);
}

#[test]
fn a_manual_counts_only_for_a_reader_of_anothers_work_on_the_subject() {
    let illiterate = smith(5).with("goods.effort.manual", 4);
    illiterate.gives(TOTAL, 5).says("Artes Liberales 1");
    let reader = illiterate.with("craftsman.artes-liberales", 1);
    reader.gives(TOTAL, 9);
    reader
        .with("goods.effort.manual-is-own", true)
        .gives(TOTAL, 5)
        .says("a manual gives its own author no bonus");
    reader.with("goods.effort.manual-is-off-topic", true).gives(TOTAL, 5);
}

#[test]
fn improvements_tools_exertion_and_other_modifiers_add() {
    let improved = smith(5).with("workshop", json!({"innovation": 2, "raw-materials": 3}));
    improved.gives(TOTAL, 10).gives("upkeep", 51);
    let effort = json!({"tools": 1, "other-total": -2, "other-total-note": "A bad hand"});
    improved.with("goods.effort", effort).gives(TOTAL, 9).says("A bad hand");
    smith(5)
        .with("goods.effort.exertion.die", "0")
        .gives(TOTAL, 15)
        .gives("season-labor-points", 15);
}

#[test]
fn virtues_and_flaws() {
    let dwarf = smith(6).with("craftsman.dwarf-blood", true);
    dwarf.gives(TOTAL, 7).gives("season-labor-points", 21);
    dwarf.with("goods.effort.other-total", 30).gives("quality", "Excellent +2");

    let independent = preset("klaus").with("craftsman.independent", true);
    independent.gives(TOTAL, 12).warns(&["leadership", "leadership"]);
    independent.with("workshop.staff", json!([])).gives(TOTAL, 11);

    let primitive =
        smith(6).with("craftsman.primitive-equipment", 2).with("workshop.innovation", 3);
    primitive.gives(TOTAL, 6).gives("craft-level", 8);

    let needy = smith(6).with("craftsman.necessary-aura", "divine");
    needy.gives(TOTAL, 3).gives("season-labor-points", 9);
    needy.with("workshop", json!({"aura": 1, "aura-realm": "divine"})).gives(TOTAL, 6);
    needy.with("workshop", json!({"aura": 0, "aura-realm": "divine"})).gives(TOTAL, 3);
}

#[test]
fn no_preset_breaks_a_rule() {
    for built_in in officina::Preset::all() {
        // The book's own slip, which is listed among the misprints.
        let slips = if built_in.slug == "hephaestion-wand" { &["modifications"][..] } else { &[] };
        preset(&built_in.slug).warns(slips);
    }
}
