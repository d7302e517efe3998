use officina::{Page, format::csv};
use serde_json::{Value, json};

use crate::support::*;

const POINTS: &str = "labor-points";

/// Characteristic 0 and Craft 6: 18 Labor Points and standard goods a season.
fn ledger(seasons: impl Into<Value>) -> Case {
    blank(Page::Ledger)
        .with("ledger.opening.craftsman", json!({"name": "Ada", "craft": 6}))
        .with("ledger.seasons", seasons)
}

fn times(count: usize, season: Value) -> Vec<Value> {
    vec![season; count]
}

fn rest() -> Value {
    json!({"activity": "rest"})
}

fn column(case: &Case, place: usize) -> Vec<String> {
    let text = csv::ledger(&case.document());
    let rows = ::csv::Reader::from_reader(text.as_bytes()).into_records();
    rows.map(|row| row.unwrap()[place].to_owned()).collect()
}

#[test]
fn klaus_year_is_as_printed() {
    let year = preset("klaus-year");
    year.gives(POINTS, 84).gives("reputation-xp", 3).gives("pounds", 40).warns(&[]);
    assert_eq!(column(&year, 4), ["15", "13", "11", "26"]);
    assert_eq!(column(&year, 6), ["30", "24", "54", "84"]);
    let gains = column(&year, 9);
    assert_eq!(gains[1].matches("+2 experience in Swordsmith (Exposure)").count(), 3);
    assert!(gains[2].ends_with("Hans: +2 experience in Swordsmith (Exposure); Gunter: +8 experience in Swordsmith (Training)"));
    assert!(
        gains[3].contains("Gunter: +5 experience in Area Lore (Practice)")
            && gains[3].ends_with(" 1")
    );
    year.lists("Klaus", &["6 (8 of 35)", "0 (1 of 5)"])
        .lists("Hans", &["5 (8 of 30)", "0 (1 of 5)"])
        .lists("Gunter", &["3 (12 of 20)", "0 (0 of 5)"])
        .lists("Standard: great swords", &["6"])
        .lists("Wondrous: Lantern sword", &["1"]);
    let today = year.document();
    assert_eq!((today.craftsman.craft_experience.get(), today.workshop.setback.get()), (8, 1));
}

#[test]
fn upkeep_is_paid_once_a_year_and_a_deficit_is_flagged() {
    assert_eq!(column(&ledger(times(5, json!({}))), 6), ["18", "0", "18", "36", "54"]);
    ledger(times(3, rest())).gives(POINTS, 0).warns(&[]);
    ledger(times(4, rest())).gives(POINTS, -36).says("36 Labor Points short");
    let stocked = ledger(times(4, json!({}))).with("ledger.opening.workshop.raw-materials", 2);
    assert_eq!(column(&stocked, 6), ["18", "0", "18", "26"]);
    ledger(times(4, json!({})))
        .with("ledger.opening.craftsman.rank", "apprentice")
        .gives(POINTS, 0);
}

#[test]
fn a_purchase_needs_its_points_and_is_kept_when_it_fails() {
    for (activity, cost) in [("raw-materials", 50), ("innovation", 100)] {
        let (buying, score) =
            (ledger([json!({"activity": activity})]), format!("{activity}-score"));
        buying.with("ledger.labor-points", cost).gives(POINTS, 0).gives(&score, "+1").warns(&[]);
        buying
            .with("ledger.labor-points", cost - 1)
            .gives(POINTS, cost - 1)
            .gives(&score, 0)
            .warns(&["seasons"]);
        buying
            .with(&format!("ledger.opening.workshop.{activity}"), 3)
            .says("already at its maximum of +3");
    }
}

#[test]
fn wealth_rises_a_step_at_a_time() {
    let rising = |wealth, points, season| {
        ledger([season])
            .with("ledger.opening.craftsman.wealth", wealth)
            .with("ledger.labor-points", points)
    };
    let at_rest = json!({"activity": "rest", "rises-in-wealth": true});
    rising("poor", 120, at_rest.clone()).gives(POINTS, 0).says("Wealth: Average. Income: Trivial");
    rising("poor", 119, at_rest.clone()).gives(POINTS, 119).warns(&["seasons"]);
    rising("average", 360, at_rest.clone())
        .gives(POINTS, 0)
        .says("Wealth: Wealthy. Income: Trivial");
    rising("wealthy", 2000, at_rest).says("a whole season");
    rising("wealthy", 1080, json!({"activity": "next-class"}))
        .gives(POINTS, 0)
        .says("Wealth: Poor. Income: Minor");
    rising("average", 1080, json!({"activity": "next-class"})).gives(POINTS, 1080);
}

#[test]
fn stories_are_valued_without_the_staff_penalty() {
    for (story, points) in
        [("subplot", 16), ("danger", 33), ("pivotal", 49), ("central", 66), ("stakes", 82)]
    {
        preset("klaus-year")
            .with("ledger.seasons", [json!({"activity": "story", "story": story})])
            .gives(POINTS, points);
    }
}

#[test]
fn pounds_buy_labor_points_by_income() {
    let investing = ledger([json!({"activity": "rest", "adjustments": [{"invested": 120}]})]);
    let investing = investing.with("ledger.pounds", 120);
    investing.gives(POINTS, 432).gives("pounds", 0);
    investing.with("ledger.opening.craftsman.income", "minor").gives(POINTS, 216);
}

#[test]
fn overwork_and_thrift_make_a_miser() {
    let year = |worked| ledger([times(worked, json!({})), times(4 - worked, rest())].concat());
    year(2).lists("Ada", &["6 (4 of 35)", "0 (0 of 5)"]);
    year(3).lists("Ada", &["6 (6 of 35)", "0 (1 of 5)"]);
    year(3)
        .with("ledger.opening.craftsman.wealth", "poor")
        .lists("Ada", &["6 (6 of 35)", "0 (0 of 5)"]);
    for (thrift, points, miser) in [("average", 36 - 108, "0 (3 of 5)"), ("poor", 0, "1 (4 of 10)")]
    {
        ledger(times(12, json!({"activity": "rest", "thrift": thrift})))
            .with("ledger.opening.craftsman.wealth", "wealthy")
            .gives(POINTS, points)
            .lists("Ada", &["6 (0 of 35)", miser]);
    }
}

#[test]
fn shoddy_seasons_in_a_row_cost_reputation() {
    let shoddy = || json!({"goods": {"at-most": "shoddy"}});
    ledger([shoddy()]).gives("reputation-xp", 0);
    ledger([shoddy(), rest(), shoddy()]).gives("reputation-xp", -1);
    ledger([shoddy(), json!({}), shoddy()]).gives("reputation-xp", 0);
    ledger(times(6, shoddy())).gives("reputation", "1 (0 of 10)").says("Reputation for bad work");
}

#[test]
fn experience_by_source_and_affinity() {
    let gifted = |season| ledger([season]).with("ledger.opening.craftsman.affinity", true);
    for (season, plain, with_affinity) in [
        (json!({}), 2, 3),
        (json!({"study": {"second-ability": "Bargain"}}), 1, 2),
        (json!({"activity": "practise"}), 4, 6),
        (
            json!({"activity": "story", "study": {"source-quality": 9, "second-ability": "Charm"}}),
            5,
            8,
        ),
        (json!({"activity": "be-trained", "study": {"outside-trainer": 7}}), 10, 15),
        (json!({"activity": "be-trained", "study": {"outside-trainer": 6}}), 0, 0),
    ] {
        ledger([season.clone()]).lists("Ada", &[&format!("6 ({plain} of 35)"), "0 (0 of 5)"]);
        gifted(season).lists("Ada", &[&format!("6 ({with_affinity} of 35)"), "0 (0 of 5)"]);
    }
}

#[test]
fn a_pupil_stops_at_his_trainer_who_must_be_at_work() {
    let pupil = json!([{"name": "Ben", "craft": 5, "craft-experience": 25}]);
    let lesson = ledger([json!({"duties": [{"worker": 1, "job": "be-trained"}]})])
        .with("ledger.opening.workshop.staff", pupil);
    lesson.lists("Ben", &["6 (0 of 35)", "0 (0 of 5)"]).warns(&[]);
    lesson.with("ledger.seasons.0.activity", "rest").says("Ben learns nothing");
    lesson.with("ledger.opening.craftsman.craft", 1).says("needs a score of at least 2");
}

#[test]
fn practised_leadership_opens_a_place_that_costs_a_master() {
    let practice =
        json!({"activity": "practise", "study": {"ability": "leadership", "source-quality": 5}});
    ledger([practice, json!({})]).with("ledger.opening.craftsman.rank", "master").gives(POINTS, 15);
}

#[test]
fn turnover_raises_the_level_for_one_season_and_duties_follow_the_person() {
    let hire =
        json!({"revision": {"hired": [{"name": "Ben", "craft": 4}, {"name": "Cy", "craft": 8}]}});
    let dismiss =
        json!({"revision": {"dismissed": [1]}, "duties": [{"worker": 2, "job": "bench"}]});
    let seasons = ledger([hire, json!({}), dismiss]);
    let results = column(&seasons, 3);
    assert!(
        results[0].starts_with("Standard, from a total of 12")
            && results[1].starts_with("Superior, from a total of 12")
    );
    assert!(results[2].starts_with("Shoddy, from a total of 6"));
    assert!(column(&seasons, 10)[2].contains("Cy works separately. Standard, from a total of 8"));
    seasons.with("ledger.seasons.0", json!({})).says("Autumn 1220: The worker to be dismissed");
}

#[test]
fn a_raised_craft_level_expires() {
    let mut seasons = times(6, json!({}));
    seasons[0] = json!({"adjustments": [{"craft-level": 1}]});
    let grades: Vec<_> =
        column(&ledger(seasons), 3).iter().map(|told| told[..2].to_owned()).collect();
    assert_eq!(grades, ["St", "Sh", "Sh", "Sh", "Sh", "St"]);
}

#[test]
fn slow_work_carries_over() {
    let lantern = preset("klaus-year")
        .with("ledger.seasons.3.wondrous.effort", json!({}))
        .with("ledger.seasons.3.adjustments", json!([]));
    let season = serde_json::to_value(lantern.document()).unwrap()["ledger"]["seasons"][3].clone();
    lantern
        .with("ledger.seasons", times(3, season.clone()))
        .lists("Lantern sword", &["12 of 13 points"])
        .gives("reputation-xp", 0);
    lantern
        .with("ledger.seasons", times(4, season))
        .lists("Wondrous", &["1"])
        .gives("reputation-xp", 1);

    let towers = |count| {
        ledger(times(count, json!({"goods": {"product": "stone-towers"}})))
            .with("ledger.opening.craftsman", json!({"craft": 4, "characteristic": 2}))
    };
    towers(2).lists("stone towers", &["66% done"]);
    towers(3).lists("Standard: stone towers", &["1"]);
}

fn exerted(dice: Value) -> Value {
    json!({"goods": {"effort": {"exertion": dice}}})
}

#[test]
fn exertion_has_its_consequences() {
    let rolled =
        |result, follow_up| exerted(json!({"die": "1", "result": result, "follow-up": follow_up}));
    ledger([rolled("1 5", "7")]).gives("reputation-xp", 7);
    ledger([rolled("1 6", "7")])
        .with("ledger.opening.craftsman.affinity", true)
        .lists("Ada", &["6 (10 of 35)", "0 (0 of 5)"]);
    ledger([rolled("0 0", "")]).says("A disaster needs");
    ledger([rolled("9", "7"), json!({"activity": "innovation"})])
        .with("ledger.labor-points", 75)
        .gives(POINTS, 0)
        .gives("innovation-score", "+1");
}

#[test]
fn aging_uses_the_seasons_own_year() {
    // Age 40 adds 4 and 41 adds 5, so a 5 is harmless in 1220 and costs a point in 1221.
    let strain = exerted(json!({"die": "1", "aging": "5"}));
    let aged = |seasons: Vec<Value>| ledger(seasons).with("ledger.opening.craftsman.aging.age", 40);
    aged(times(4, strain.clone())).gives("age-today", 41).notes("age-today", "0 Aging Points");
    aged(times(5, strain)).notes("age-today", "1 Aging Point,");
    // 1 8 is 16, and with +4 wears Communication and Presence; a score of 0 falls at once.
    let worn = aged([times(3, rest()), vec![json!({"aging": "1 8"}), json!({})]].concat());
    assert_eq!(column(&worn.with("ledger.opening.craftsman.primary", "presence"), 4)[4], "5");
    assert_eq!(column(&worn, 4)[4], "6");
}

#[test]
fn manuals_and_repairs_cost_labor_points() {
    let writing = ledger([json!({"writes-manual": true})]);
    writing.gives(POINTS, 17).warns(&["seasons"]);
    writing
        .with("ledger.opening.craftsman.artes-liberales", 1)
        .gives(POINTS, 17)
        .lists("Manual, score 2", &["1"]);
    let mending = ledger([json!({"repairs": [{"damage": 1}]})]);
    mending.gives(POINTS, 17).warns(&[]);
    mending
        .with("ledger.seasons.0.repairs.0.quality", "superior")
        .gives(POINTS, 18)
        .says("is not repaired");
}

#[test]
fn the_forecast_follows_the_last_year() {
    // From 36 after a year, the balance runs 54, 36, 54, 72, and then 36 higher each year.
    ledger(times(4, json!({})))
        .lists("Raw Materials +1", &["Spring 1221"])
        .lists("Innovation +1", &["Winter 1222"])
        .lists("Ada: Craft 7", &["Summer 1224"]);
    ledger(times(4, rest())).lists("Innovation +1", &["Never"]);
}

#[test]
fn text_in_a_spreadsheet_is_never_a_formula() {
    for (note, cell) in [
        ("=1+1", "'=1+1"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("-2, \"he\" said\n+3", "'-2, \"he\" said\n'+3"),
        ("a;=1", "a;'=1"),
        ("well-made", "well-made"),
    ] {
        assert_eq!(column(&ledger([json!({"note": note})]), 12), [cell]);
    }
    assert!(
        column(&ledger([json!({})]).with("ledger.opening.craftsman.name", "=cmd()"), 9)[0]
            .starts_with("'=")
    );
}

#[test]
fn decrepitude_five_flags_the_season_and_idle_helpers_are_explained() {
    let year = crate::support::preset("klaus-year");
    year.with("ledger.opening.craftsman.aging.points", 74).warns(&[]);
    year.with("ledger.opening.craftsman.aging.points", 75).says("bedridden");
    year.with("ledger.seasons.0.activity", "practise")
        .says("No Exposure experience for Hans and Gunter");
    year.with("ledger.seasons.3.adjustments.0.note", "A fire").says("A fire. ");
}

#[test]
fn pounds_that_he_lacks_are_not_invested() {
    // At a Trivial income, £5 buys 18 Labor Points.
    let invest = |pounds: i32| json!({"activity": "rest", "adjustments": [{"invested": pounds}]});
    let ledger = |seasons: &[serde_json::Value]| {
        blank(Page::Ledger).with("ledger.pounds", 60).with("ledger.seasons", seasons)
    };
    ledger(&[invest(60)]).gives("labor-points", 216).gives("pounds", 0).warns(&[]);
    ledger(&[invest(61)]).gives("labor-points", 0).gives("pounds", 60).warns(&["seasons"]);
    // Winter can spend the year's £10 too, and pays the upkeep of 36.
    let in_winter = |pounds| ledger(&[invest(0), invest(0), invest(0), invest(pounds)]);
    in_winter(70).gives("labor-points", 216).gives("pounds", 0).warns(&[]);
    in_winter(71).gives("pounds", 70).says("there is only £70");
}

#[test]
fn a_hire_past_leadership_is_flagged() {
    let hiring = |leadership: i32| {
        let season =
            json!([{"activity": "rest", "revision": {"hired": [{"craft": 1}, {"craft": 2}]}}]);
        blank(Page::Ledger)
            .with("ledger.opening.craftsman.leadership", leadership)
            .with("ledger.seasons", season)
    };
    hiring(1).warns(&["seasons"]).says("allows 1 worker, but the workshop has 2");
    hiring(2).warns(&[]);
}
