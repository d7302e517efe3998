use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::{
    Goal,
    exertion::finish_within,
    means::{Cost, Setup},
    staff::{AIMS, Aim, Bench, plans},
    target::Target,
};
use crate::{
    Document, Page, Preset,
    explain::Wording,
    input::{Int, List},
    systems::{
        common::quality::{Grade, Quality},
        core::Realm,
        crafts::rules::{Assistant, AssistantRank, Exertion, Rank},
    },
};

fn preset(slug: &str) -> Document {
    Preset::find(slug).unwrap().document
}

#[test]
fn the_glassblower_by_the_workshop_alone() {
    let setup = preset("journeyman-glassblower").setup(Page::Workshop);
    let goal = Goal {
        no_hiring: true,
        no_training: true,
        no_specialty: true,
        no_manual: true,
        no_exertion: true,
        ..Goal::default()
    };
    let target = setup.target(&goal);
    assert_eq!(setup.heading(target), "You need 5 more on the Workshop Total to reach Superior");
    let routes: Vec<_> =
        setup.routes(&goal, target).iter().map(|route| setup.explain(route)).collect();
    let expected = [
        (
            "Raise Raw Materials to +3 and raise Innovation to +2",
            "600 Labor Points · 5 seasons of preparation · yearly upkeep rises to 51 Labor Points",
        ),
        (
            "Raise Raw Materials to +2 and raise Innovation to +3",
            "750 Labor Points · 5 seasons of preparation · yearly upkeep rises to 46 Labor Points",
        ),
    ];
    assert_eq!(routes.iter().map(|it| (&*it.steps, &*it.cost)).collect::<Vec<_>>(), expected);
}

#[test]
fn the_bonus_cap_demands_training_or_stands_in_the_way() {
    let mut smith = preset("journeyman-blacksmith");
    smith.goods.effort.other_total = Int::clamped(20);
    let (setup, mut goal) =
        (smith.setup(Page::Workshop), Goal { no_specialty: true, ..Goal::default() });
    let target = setup.target(&goal);
    assert_eq!(
        setup.explain(&setup.routes(&goal, target)[0]).steps,
        "Raise Blacksmith to 7 (65 experience)"
    );
    goal.no_training = true;
    assert_eq!(setup.routes(&goal, target), []);
    assert!(setup.obstacle(&goal, target).contains("+3 needs an effective Craft of 7"));
}

#[test]
fn should_klaus_exert_himself() {
    let klaus = preset("klaus-lantern-sword");
    let (project, bonus) =
        (klaus.shop(Wording::Skipped).enchant(&klaus.wondrous), Exertion::default().bonus_odds());
    for (seasons, exertions, chance) in
        [(1, 1, 0.158), (2, 1, 0.474), (2, 2, 0.785_734), (3, 1, 0.79), (3, 2, 0.9559), (4, 0, 1.0)]
    {
        assert!(
            (finish_within(&project, &bonus, seasons, exertions).yes - chance).abs() < 1e-9,
            "{seasons}, {exertions}"
        );
    }
}

#[test]
fn klauss_second_season_is_among_the_plans() {
    let klaus = preset("klaus");
    let bench = |lead, helpers: &[usize]| Bench { lead, helpers: helpers.into() };
    let expected = [
        vec![bench(None, &[0, 1])],
        vec![bench(None, &[1]), bench(Some(0), &[])],
        vec![bench(None, &[]), bench(Some(0), &[]), bench(Some(1), &[])],
    ];
    let plans = plans(klaus.shop(Wording::Skipped), &klaus.goods);
    assert_eq!(plans.into_iter().map(|plan| plan.benches).collect::<Vec<_>>(), expected);
}

prop_compose! {
    fn workshop(most_staff: usize)(
        craft in 1..12, leadership in 0..5, improvements in (1..4, 1..4), aura in 0..4, flags: [bool; 7],
        staff in prop::collection::vec((0..9, -1..4, any::<bool>()), 0..=most_staff),
    ) -> Document {
        let mut document = preset("klaus");
        let Document { craftsman, workshop, rulings, .. } = &mut document;
        (craftsman.craft, craftsman.leadership) = (Int::clamped(craft), Int::clamped(leadership));
        (craftsman.independent, rulings.bare_score, rulings.excellent_starts_at_two) = (flags[0], flags[1], flags[2]);
        craftsman.rank = if flags[3] { Rank::Master } else { Rank::Regular };
        (workshop.innovation, workshop.raw_materials) = (Int::clamped(improvements.0), Int::clamped(improvements.1));
        (workshop.aura, workshop.aura_realm) = (Int::clamped(aura), if flags[4] { Realm::Magic } else { Realm::Divine });
        workshop.staff = List::clipped(staff.into_iter().map(|(craft, characteristic, journeyman)| Assistant {
            rank: if journeyman { AssistantRank::Journeyman } else { AssistantRank::Apprentice },
            characteristic: Int::clamped(characteristic),
            craft: Int::clamped(craft),
            elsewhere: flags[5] && journeyman,
            ..Assistant::default()
        }));
        document.goal = Goal { no_manual: flags[6], no_aura: !flags[6], ..Goal::default() };
        document
    }
}

/// The cost of every combination of means that reaches the target.
fn brute_force(
    setup: &Setup,
    lists: &[Vec<super::means::Means>],
    target: Target,
    cost: Cost,
) -> Vec<Cost> {
    let Some((list, rest)) = lists.split_first().filter(|_| !setup.reaches(target)) else {
        return setup.reaches(target).then_some(cost).into_iter().collect();
    };
    let mut costs = brute_force(setup, rest, target, cost);
    for &means in list {
        let mut changed = setup.clone();
        let cost = cost + changed.apply(means);
        costs.extend(brute_force(&changed, rest, target, cost));
    }
    costs
}

/// The master's grade, and for each other aim the items that meet it.
fn reach(document: &Document, benches: &[Bench], aim: Aim) -> (Grade, i32) {
    let made = |bench: &Bench| {
        document.shop(Wording::Skipped).bench(bench.lead, &bench.helpers, &document.goods)
    };
    match aim {
        Aim::Finest => (made(&benches[0]).0.grade, 0),
        Aim::Most(grade) => (
            grade,
            benches.iter().map(made).filter(|it| it.0.grade >= grade).map(|it| it.1.items).sum(),
        ),
    }
}

fn check_routes(document: &Document, page: Page) {
    let (setup, goal) = (document.setup(page), &document.goal);
    let (target, options) = (setup.target(goal), setup.options(goal));
    let lists = [
        vec![options.staff, options.specialty, options.training],
        options.separate,
        vec![options.exertion],
    ]
    .concat();
    let possible = brute_force(&setup, &lists, target, Cost::default());

    let routes = setup.unbeaten_routes(goal, target, usize::MAX);
    for route in &routes {
        assert!(setup.after(route).reaches(target));
        assert!(
            !possible.iter().any(|cost| cost.is_within(route.cost) && *cost != route.cost),
            "{route:?}"
        );
    }
    for cost in possible {
        assert!(routes.iter().any(|route| route.cost.is_within(cost)), "missed {cost:?}");
    }
}

fn check_splits(document: &Document) {
    let staff = &document.workshop.staff;
    let offered = plans(document.shop(Wording::Skipped), &document.goods);
    for number in 0..(staff.len() + 1).pow(staff.len() as u32) {
        let lead_of = |index: usize| {
            (number / (staff.len() + 1).pow(index as u32) % (staff.len() + 1)).checked_sub(1)
        };
        let helpers = |lead| {
            (0..staff.len())
                .filter(|&index| lead_of(index) == lead && Some(index) != lead)
                .collect()
        };
        let leads = (0..staff.len()).map(Some).filter(|&lead| lead.and_then(lead_of) == lead);
        let benches: Vec<_> = [None]
            .into_iter()
            .chain(leads)
            .map(|lead| Bench { lead, helpers: helpers(lead) })
            .collect();
        let allowed = |bench: &Bench| {
            bench.helpers.len() <= 1
                && bench.helpers.iter().all(|&index| staff[index].rank == AssistantRank::Apprentice)
        };
        let seated: usize = benches.iter().map(|bench| 1 + bench.helpers.len()).sum();
        if seated == staff.len() + 1 && benches[1..].iter().all(allowed) {
            for aim in AIMS {
                let best = offered.iter().map(|plan| reach(document, &plan.benches, aim)).max();
                assert!(best >= Some(reach(document, &benches, aim)), "missed {benches:?}");
            }
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(1220),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn routes_reach_their_goal_and_brute_force_beats_none(
        mut document in workshop(3), wondrous: bool, excellent: bool,
    ) {
        document.goal.quality = excellent.then_some(Quality::Excellent);
        check_routes(&document, if wondrous { Page::Wondrous } else { Page::Workshop });
    }

    #[test]
    fn no_seating_beats_the_splits(document in workshop(4)) {
        check_splits(&document);
    }
}
