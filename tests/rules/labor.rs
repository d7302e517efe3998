use serde_json::json;

use crate::support::*;

const POINTS: &str = "season-labor-points";

#[test]
fn wealth_is_time() {
    for (wealth, points, seasons) in
        [("poor", 12, "3 seasons"), ("average", 18, "2 seasons"), ("wealthy", 36, "1 season")]
    {
        smith(6)
            .with("craftsman.wealth", wealth)
            .gives(POINTS, points)
            .says(&format!("take {seasons} of work to earn"));
    }
}

#[test]
fn a_master_loses_three_for_each_empty_place() {
    let master = smith(0).with(
        "craftsman",
        json!({"characteristic": 5, "craft": 14, "rank": "master", "leadership": 7}),
    );
    master.gives(POINTS, 36);
    master.with("workshop.staff", vec![json!({}); 7]).gives(POINTS, 57);
    master.with("craftsman.rank", "regular").gives(POINTS, 57);
    master.with("rulings.no-understaffing", true).gives(POINTS, 57);
    master.with("craftsman.leadership", 20).gives(POINTS, 0);
    master.with("craftsman.rank", "apprentice").gives(POINTS, 0);
    preset("klaus").with("goods.effort.specialty", true).gives(POINTS, 30);
}

#[test]
fn a_laborer_is_shoddy_standard_or_superior() {
    for (total, quality) in [
        (0, "Shoddy"),
        (5, "Shoddy"),
        (6, "Standard"),
        (11, "Standard"),
        (12, "Superior"),
        (18, "Superior"),
    ] {
        let laborer = smith(total).with("craftsman.laborer", true).with("workshop.innovation", 3);
        laborer.gives("labor-total", total).gives("quality", quality);
    }
}

#[test]
fn a_laborer_earns_by_communication_and_has_helpers_only_as_a_master() {
    let porter =
        preset("klaus").with("craftsman.laborer", true).with("craftsman.communication", -1);
    porter.gives("labor-total", 15).gives(POINTS, 18);
    porter.with("rulings.laborer-uses-primary", true).gives(POINTS, 30);
    porter.with("craftsman.primary", "communication").gives(POINTS, 30);
    porter.with("craftsman.rank", "regular").gives("labor-total", 11);
}

#[test]
fn reputation_takes_six_over_the_standard_level() {
    smith(11).gives("season-reputation-xp", 0);
    smith(12).with("goods.at-most", "standard").gives("season-reputation-xp", 1);
}

#[test]
fn a_manual_scores_a_third_of_the_bare_craft() {
    let author =
        |craft| smith(craft).with("craftsman.artes-liberales", 1).with("craftsman.puissant", true);
    author(6).gives("manual-score", 2);
    author(7).gives("manual-score", 3);
    author(6).with("goods.effort.other-level", 20).gives("manual-score", 0);
    smith(7).gives("manual-score", 0);
}
