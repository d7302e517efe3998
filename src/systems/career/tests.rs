//! A plan on trial, as the page tries it.

use super::forecast::{Forecast, Until};
use crate::{
    Document, Page,
    input::Refusal,
    library::{Library, stand_in::Browser},
    systems::crafts::rules::{Assistant, Rank, Wealth},
};

fn try_plan(tab: &mut Library) -> Result<(), Refusal> {
    tab.act(|it| it.try_plan(|it| &it.career.plan).map(drop)).map(drop)
}

fn investor() -> Library {
    let mut tab = Browser::default().open("journeymans-career");
    tab.set("career.plan.invested", "10");
    tab.set("career.plan.learns-other", "true");
    tab
}

#[test]
fn a_plan_is_tried_to_its_ambition_and_then_kept_or_put_back() {
    let mut tab = investor();
    let before = tab.document().business();
    try_plan(&mut tab).unwrap();
    // Nine years of 42, less the 360.
    assert_eq!(
        (tab.document().ledger.seasons.len(), &*tab.figure(Page::Ledger, "labor-points")),
        (36, "18")
    );
    assert_eq!(tab.document().craftsman.wealth, Wealth::Wealthy);
    assert!(try_plan(&mut tab).unwrap_err().0.contains("on trial"));
    tab.change(Document::put_back_tried_seasons);
    assert_eq!((tab.document().ledger.seasons.len(), tab.document().business()), (0, before));
    tab.step(false);
    tab.change(Document::keep_tried_seasons);
    assert_eq!(tab.outlines(), ["Blacksmith 5 · 36 seasons"]);
}

#[test]
fn putting_it_back_loses_no_change_from_before_or_during_it() {
    let mut tab = Browser::default().open("klaus-year");
    tab.set("craftsman.bargain", "4");
    tab.change(|it| it.workshop.staff.push(Assistant::default()).unwrap());
    let mut before = tab.document().business();
    try_plan(&mut tab).unwrap();
    assert_eq!(tab.replay().today.business.craftsman.bargain.get(), 4);
    tab.set("craftsman.presence", "2");
    tab.change(Document::put_back_tried_seasons);
    before.craftsman.presence = tab.document().craftsman.presence;
    assert_eq!((tab.document().business(), before.craftsman.presence.get()), (before, 2));
    assert_eq!(tab.figure(Page::Ledger, "labor-points"), "84");
    assert!(tab.document().situation.new_employee);
}

#[test]
fn the_ledger_replays_a_plan_just_as_it_was_forecast() {
    for (slug, ambition) in [
        ("journeymans-career", "master"),
        ("klaus-year", "next-class"),
        ("master-mason", "next-grade"),
    ] {
        let mut tab = Browser::default().open(slug);
        let plan = [
            ("plan.invested", "7"),
            ("plan.improves", "true"),
            ("plan.pastime", "training"),
            ("dues", "1"),
            ("ambition", ambition),
        ];
        plan.iter().for_each(|(path, value)| tab.set(&format!("career.{path}"), value));
        tab.set("craftsman.craft-experience", "20");
        let document = tab.document().clone();
        let forecast = Forecast::of(&document, &document.career.plan, Until::Ambition);
        try_plan(&mut tab).unwrap();
        let replayed = &tab.replay().accounts[document.ledger.seasons.len()..];
        assert_eq!(replayed.len(), forecast.steps.len());
        for (real, step) in replayed.iter().zip(&forecast.steps) {
            let [real, foreseen] = [real, &step.account]
                .map(|it| (it.labor_points.value(), it.workshop_total, it.problems.len()));
            assert_eq!((real, real.2), (foreseen, 0), "{slug}");
        }
        assert_eq!(tab.document().craftsman.rank, Rank::Master);
    }
}

#[test]
fn a_tried_mastership_includes_its_workshop() {
    let mut tab = Browser::default().open("journeymans-career");
    tab.set("career.ambition", "master");
    try_plan(&mut tab).unwrap();
    // Two years' income, less the fee and £1 for a smithy of hoes.
    assert_eq!((tab.document().ledger.seasons.len(), tab.replay().today.pounds.value()), (11, 9));
}
