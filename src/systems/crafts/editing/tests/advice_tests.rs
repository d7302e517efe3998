//! Advice that is tried, kept or applied.

use super::*;
use crate::systems::crafts::{
    advice::routes::Route,
    report::advice::{Splits, routes},
};

fn route(tab: &Library, page: Page, words: &str) -> Route {
    routes(tab.document(), page).routes.into_iter().find(|it| it.0.contains(words)).unwrap().2
}

#[test]
fn every_route_is_a_trial_that_survives_a_reload_and_is_put_back_exactly() {
    for (slug, page) in
        [("klaus", Page::Workshop), (SWORD, Page::Wondrous), ("klaus-year", Page::Workshop)]
    {
        let browser = Browser::default();
        let mut tab = browser.open(slug);
        tab.set("goods.at-most", "superior");
        let real = tab.document().anonymous();
        for (_, _, route) in routes(&real, page).routes {
            tab.change(|document| document.try_route(page, &route));
            assert!(tab.record(page).is_err());
            let reloaded = browser.reload(&tab);
            assert_eq!(reloaded.value("goods.at-most"), "superior");
            assert_eq!(reloaded.document().without_trial().anonymous(), real);
        }
        assert!(tab.document().trial.is_open());
        tab.change(Document::put_back);
        assert_eq!(tab.document().anonymous(), real);
    }
}

#[test]
fn a_supposed_die_is_never_recorded_even_once_kept() {
    let mut tab = open(SWORD);
    tab.set("goal.seasons", "1");
    let exert = route(&tab, Page::Wondrous, "xert");
    tab.change(|document| document.try_route(Page::Wondrous, &exert));
    tab.change(Document::keep_trial);
    let refusal = tab.record(Page::Wondrous).unwrap_err().to_string();
    assert!(
        refusal.contains("the exertion die, the results chart and the Aging roll"),
        "{refusal}"
    );
    tab.set("wondrous.effort.exertion.die", "2");
    assert_eq!(tab.document().rolls_owed(Page::Wondrous), ["the results chart", "the Aging roll"]);
    assert_eq!(tab.document().wondrous.effort.exertion.supposed, None);
    tab.record(Page::Wondrous).unwrap();
}

#[test]
fn an_improvement_is_bought_or_given_by_choice() {
    let with_points = |points: &str| {
        let mut tab = open("klaus-year");
        tab.set("ledger.labor-points", points);
        tab.set("workshop.innovation", "1");
        assert_eq!(question(&tab, Page::Workshop), Some(Question::Unbought));
        (tab.replay(), tab)
    };
    // His year earns 84, and the first Innovation costs 100.
    let (replay, mut tab) = with_points("15");
    assert!(tab.act(|document| document.buy_improvements(&replay)).is_err());
    tab.act(|document| document.record_season(Page::Workshop, &replay, true)).unwrap();
    assert_eq!(
        tab.document().ledger.seasons[4].note.get(),
        "Innovation +1: a gift, worth 100 Labor Points."
    );
    let (replay, mut tab) = with_points("16");
    tab.act(|document| document.buy_improvements(&replay)).unwrap();
    assert_eq!(
        (tab.replay().today.labor_points.value(), question(&tab, Page::Workshop)),
        (0, None)
    );
}

#[test]
fn each_split_of_the_staff_is_applied_and_recorded_as_it_was_shown() {
    let mut paired = 0;
    // With Craft 3, Hans needs Gunter to reach Standard.
    let weaken = |document: &mut Document| {
        document.workshop.staff[0].craft = Int::clamped(3);
        Ok(())
    };
    let mut klaus = preset("klaus");
    weaken(&mut klaus).unwrap();
    for place in 0..Splits::of(&klaus).unwrap().alternatives.len() {
        let mut tab = open("klaus");
        tab.act(weaken).unwrap();
        let split = Splits::of(tab.document()).unwrap().alternatives.remove(place);
        let apply = |document: &mut Document| {
            document.seat_staff(split.plan.aim);
            Ok(())
        };
        tab.act(apply).unwrap();
        let in_use =
            Splits::of(tab.document()).unwrap().alternatives.into_iter().map(|it| it.is_in_use);
        assert!(in_use.enumerate().all(|(other, is_in_use)| is_in_use == (other == place)));
        let quality = evaluate(tab.document(), Page::Workshop).verdict.unwrap().answer.text;
        assert!(split.rows[0][1].starts_with(&quality));
        paired += usize::from(tab.document().workshop.lead_of(1) == Some(0));

        tab.record(Page::Workshop).unwrap();
        let items =
            |row: &Vec<String>| row[0].lines().nth(1)?.split(' ').next()?.parse::<i32>().ok();
        let made = tab.replay().accounts[0].made.iter().map(|made| made.count).sum::<i32>();
        assert_eq!(made, split.rows.iter().filter_map(items).sum::<i32>(), "{}", split.aim);
    }
    assert_eq!(paired, 1, "Gunter helps Hans in one of them");
}
