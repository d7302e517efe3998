//! Whatever says "N more" is true: N reaches what it names, and one less does not.

use officina::{Page, explain::Step, report::Report};
use proptest::{
    prelude::*,
    sample::select,
    test_runner::{Config, RngSeed},
};
use serde_json::json;

use crate::support::{Case, blank, preset, smith};

/// The distance and the aim in each heading or caption of this form, whose `#` and `@` stand for them.
fn claims(report: &Report, pattern: &str) -> Vec<(i32, String)> {
    let parts: Vec<_> = pattern.split(['#', '@']).collect();
    let claim = |text: &String| {
        let (first, second) =
            text.strip_prefix(parts[0])?.strip_suffix(parts[2])?.split_once(parts[1])?;
        let (more, aim) =
            if pattern.find('#') < pattern.find('@') { (first, second) } else { (second, first) };
        Some((more.parse().ok()?, aim.into()))
    };
    let titles = report.sections.iter().map(|section| &section.title);
    titles.chain([&report.verdict.as_ref().unwrap().caption]).filter_map(claim).collect()
}

fn rung(grade: &str) -> usize {
    let bonus = grade.strip_prefix("Excellent +").map(|bonus| 3 + bonus.parse::<usize>().unwrap());
    bonus
        .or(["Nothing usable", "Shoddy", "Standard", "Superior"].iter().position(|it| *it == grade))
        .unwrap()
}

#[test]
fn a_specialty_counts_towards_its_own_quality() {
    let case = smith(10).with("craftsman.characteristic", 3).with("goods.effort.specialty", true);
    assert_eq!(
        case.with("goods.specialty-quality", "excellent").caption(),
        "Excellent +1 needs 1 more on the Workshop Total"
    );
    assert_eq!(
        case.with("goods.specialty-quality", "superior").caption(),
        "Excellent +1 needs 2 more on the Workshop Total"
    );
}

#[test]
fn a_low_craft_holds_the_first_bonus_down_on_the_gauge_too() {
    let case =
        smith(3).with("goods.effort.other-total", 11).with("rulings.excellent-starts-at-two", true);
    let verdict = case.report().verdict.unwrap();
    assert_eq!(verdict.caption, "Excellent +1 needs 1 more on the Workshop Total");
    assert_eq!(verdict.gauge.last().unwrap().label, "Exc.\u{a0}+1 at\u{a0}15");
    smith(0).with("goods.effort.other-total", 15).gives("quality", "Superior");
}

#[test]
fn an_exerted_season_is_told_apart_from_the_rest() {
    let sword = preset("klaus-lantern-sword");
    sword.with("wondrous.effort.exertion.die", "3").says("7 points this season, then 4 a season");
    // 13 against 13, and 9 of the 13 points from the die.
    let alone = sword.within("wondrous.effort", json!({"exertion.die": "9", "other-total": -4}));
    assert_eq!(
        alone.gives("workshop-total", 22).caption(),
        "With 1 more on the Workshop Total, it takes 4 seasons"
    );
}

#[test]
fn a_laborers_hidden_fields_do_not_count() {
    let laborer = smith(12).with("craftsman.laborer", true).with("goods.effort.specialty", true);
    let hidden = json!({
        "at-most": "shoddy", "specialty-quality": "excellent", "product": "locks",
        "effort.material": "foreign", "effort.manual": 3, "effort.exertion.die": "9",
    });
    assert_eq!(laborer.within("goods", hidden).report(), laborer.report());
    assert_eq!(claims(&laborer.report(), " more for "), []);
    let supplied = laborer.with("workshop.raw-materials", 1);
    let line = supplied.gives("labor-total", 13).line("labor-total", "Raw Materials");
    assert_eq!(line.step, Step::NotCounted);
}

prop_compose! {
    fn shop(page: Page)(
        scores in (-3..4, 0..14, 0..9, -3..12),
        flags: [bool; 9],
        covers in select(&["none", "shoddy", "standard", "superior", "excellent"][..]),
        die in select(&["", "", "3", "9"][..]),
        progress in 0..12,
    ) -> Case {
        let (characteristic, craft, helper, level) = scores;
        let effort = json!({"specialty": flags[0], "other-level": level, "exertion": {"die": die}});
        blank(page)
            .with("craftsman", json!({"characteristic": characteristic, "craft": craft, "puissant": flags[1], "laborer": flags[2] && flags[3], "realm": "faerie"}))
            .with("workshop", json!({"staff": [{"craft": helper}], "aura": 3}))
            .with("goods", json!({"specialty-quality": covers, "effort": effort}))
            .with("wondrous", json!({"progress": progress, "effort": effort}))
            .with("rulings", json!({
                "excellent-starts-at-two": flags[4], "bare-score": flags[5], "aura-spares-goods": flags[6],
                "aura-hinders-wondrous": flags[7], "half-aura-rounds-up": flags[8],
            }))
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(1220),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn that_many_more_reach_the_grade(case in shop(Page::Workshop)) {
        let with = |more: i32| rung(&case.with("goods.effort.other-total", more).report().figure("quality").unwrap().text);
        let total = case.report().verdict.unwrap().total.unwrap().label;
        let patterns = [format!("@ needs # more on the {total}"), format!("You need # more on the {total} to reach @")];
        let claims = patterns.map(|it| claims(&case.report(), &it)).concat();
        prop_assert_eq!(claims.len(), if with(999) > with(0) { 2 } else { 0 });
        for (more, grade) in claims {
            prop_assert_eq!((with(more), with(more - 1)), (rung(&grade), with(0)));
        }
    }

    #[test]
    fn that_many_more_finish_in_time(case in shop(Page::Wondrous)) {
        let with = |more: i32| {
            let report = case.with("wondrous.effort.other-total", more).report();
            report.figure("seasons").unwrap().value.unwrap_or(f64::INFINITY)
        };
        let sooner = claims(&case.report(), "With # more on the Workshop Total, it takes @");
        let at_all = claims(&case.report(), "Needs # more on the Workshop Total to @");
        // Whatever takes more than a season has a claim in its caption.
        prop_assert_eq!(with(0) > 1.0, !(sooner.is_empty() && at_all.is_empty()));
        for (more, seasons) in sooner {
            let most: f64 = seasons.split(' ').next().unwrap().parse().unwrap();
            prop_assert!(with(more) <= most && with(more - 1) > most);
        }
        for (more, _) in at_all {
            prop_assert!(with(more).is_finite() && with(more - 1).is_infinite());
        }
    }
}
