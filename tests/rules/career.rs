//! Forecasts for a Trivial income and a Characteristic and Craft of 7, worked by hand.

use officina::Page;
use serde_json::json;

use crate::support::{Case, blank};

fn smith(wealth: &str) -> Case {
    let craftsman =
        json!({"characteristic": 2, "craft": 5, "rank": "journeyman", "wealth": wealth});
    blank(Page::Career).with("craftsman", craftsman).with("career.plan.learns-other", true)
}

#[test]
fn six_labor_points_a_year() {
    smith("poor").charts("Turns Average", "Autumn 1239");
    smith("poor").with("career.plan.invested", 10).charts("Turns Average", "Winter 1222");
    smith("average")
        .gives("career-years", "60 years")
        .says("Turns Wealthy in Summer 1279, 59 years and 1 season from now")
        .gives("career-age", 89);
    smith("average").with("career.years", 59).gives("career-years", "Not in 59 years");
    smith("average").with("career.plan.invested", 10).gives("career-years", "9 years").warns(&[]);
    smith("wealthy").gives("career-years", "Already");
}

#[test]
fn he_invests_only_what_he_has() {
    let investing = |pounds| smith("average").with("career.plan.invested", pounds);
    investing(99).gives("career-years", "9 years");
    // £8 buys 28 points, and £2 go to the guild: 34 a year.
    investing(10)
        .with("career.dues", 2)
        .gives("career-years", "11 years")
        .lists("1220", &["34", "5", "0"]);
}

#[test]
fn whole_pounds_that_buy_each_rise() {
    for (income, sums) in [("trivial", [34, 100, 300]), ("minor", [67, 200, 600])] {
        for (pounds, points) in sums.into_iter().zip([120, 360, 1080]) {
            let gained = |pounds: i32| {
                let season = json!([{"activity": "rest", "adjustments": [{"invested": pounds}]}]);
                let case = blank(Page::Ledger).with("ledger.opening.craftsman.income", income);
                case.with("ledger.pounds", pounds)
                    .with("ledger.seasons", season)
                    .report()
                    .figure("labor-points")
                    .unwrap()
                    .value
                    .unwrap()
            };
            assert!(
                gained(pounds - 1) < points.into() && gained(pounds) >= points.into(),
                "{pounds}"
            );
        }
    }
}

#[test]
fn the_next_class_takes_its_points_and_a_season() {
    let rich = |points| {
        smith("wealthy").with("career.ambition", "next-class").with("ledger.labor-points", points)
    };
    // Then he is Poor, and two more seasons of work earn 14 each.
    rich(1074)
        .says("A Minor income in Summer 1220")
        .lists("Autumn 1220", &["14"])
        .lists("Winter 1220", &["28"]);
    rich(1073).says("A Minor income in Summer 1221");
}

#[test]
fn a_master_pays_a_years_income_and_builds_a_workshop() {
    let seeking =
        smith("average").with("career.ambition", "master").with("craftsman.artes-liberales", 1);
    seeking
        .gives("career-years", "1 year")
        .says("Guild master in Spring 1221")
        .warns(&["mastership"; 2]);
    let backed = seeking.within("career", json!({"sponsor": true, "vote": true}));
    // The fee leaves nothing for the £2, and his income stays at £10.
    backed.warns(&[]).charts("Builds a workshop", "Autumn 1222").lists("1222", &["18", "5", "18"]);
    backed.with("career.workshop", "expensive").lists("1222", &["18", "5", "15"]);
    backed.with("career.fee", 11).says("Guild master in Spring 1222");
    backed
        .with("ledger.pounds", 12)
        .says("Guild master in Spring 1220")
        .charts("Builds a workshop", "Autumn 1220");
    backed.with("career.fee", 11).gives("career-years", "2 years");
    let young = backed.with("craftsman.aging.age", 20);
    young.warns(&["mastership"]).says("reaches that age in Spring 1225");
    assert_eq!(young.caption(), "If the guild insists on age 25: Spring 1225");
    assert_eq!(backed.caption(), "From Spring 1220, at age 30");
    backed.with("craftsman.aging.age", 23).warns(&["mastership"]);
    backed.with("craftsman.aging.age", 24).warns(&[]);
    // An empty place then costs 3 a season.
    backed.with("craftsman.leadership", 1).lists("1221", &["6", "5", "10"]);
    backed.with("craftsman.rank", "master").gives("career-years", "Already");
}

#[test]
fn experience_brings_the_next_grade() {
    // Superior takes Craft 10: 200 more experience, at 4 a year from work and 8 from practice.
    let learning = smith("average")
        .within("career", json!({"ambition": "next-grade", "plan": {"keeps-means": true}}));
    learning.charts("Craft 6", "Spring 1227").says("Superior work in Spring 1270");
    let practising = learning.within(
        "career",
        json!({"compares": true, "other-plan": {"pastime": "practice", "keeps-means": true}}),
    );
    practising.gives("other-years", "17 years").lists("Craft 6", &["Spring 1227", "Autumn 1222"]);
    // A trainer of 9 gives 12 a season.
    learning.with("career.plan.pastime", "training").charts("Craft 6", "Spring 1221").warns(&[]);
}

#[test]
fn he_improves_the_workshop_once_its_upkeep_is_provided_for() {
    let improving = smith("average").with("career.plan.improves", true);
    improving.with("ledger.labor-points", 49).charts("Raw Materials +1", "Autumn 1220");
    improving.with("ledger.labor-points", 48).charts("Raw Materials +1", "Autumn 1221");
}

#[test]
fn a_failing_business_is_flagged_once() {
    smith("average")
        .with("career.plan.seasons", 1)
        .warns(&["forecast"])
        .says("Winter 1220: The year ends 15");
}

#[test]
fn an_apprentice_passes_at_a_years_beginning() {
    // He has the last 4 experience for Craft 5 by the summer.
    let apprentice =
        json!({"rank": "apprentice", "characteristic": 2, "craft": 4, "craft-experience": 21});
    blank(Page::Career)
        .with("craftsman", apprentice)
        .charts("Journeyman", "Spring 1221")
        .warns(&[]);
}

#[test]
fn overwork_and_dues_that_he_cannot_pay_warn() {
    smith("average").with("career.plan.seasons", 3).warns(&["plan-seasons"]);
    smith("poor").with("career.plan.seasons", 3).warns(&[]);
    smith("average")
        .with("career.dues", 10)
        .warns(&[])
        .with("career.dues", 11)
        .warns(&["guild-dues"]);
}
