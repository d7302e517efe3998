//! A plan on trial, as the page tries it.

use super::forecast::{Forecast, Until};
use crate::{
    Document, Page,
    input::Refusal,
    systems::{
        crafts::rules::{Assistant, Rank, Wealth},
        sheet::Sheet,
    },
};

fn try_plan(sheet: &mut Sheet) -> Result<(), Refusal> {
    sheet.run(|it| it.try_plan(|it| &it.career.plan))
}

fn investor() -> Sheet {
    let mut sheet = Sheet::open("journeymans-career");
    sheet.set("career.plan.invested", "10");
    sheet.set("career.plan.learns-other", "true");
    sheet
}

#[test]
fn a_plan_is_tried_to_its_ambition_and_then_kept_or_put_back() {
    let mut sheet = investor();
    let before = sheet.document.business();
    try_plan(&mut sheet).unwrap();
    // Nine years of 42, less the 360.
    assert_eq!(
        (sheet.document.ledger.seasons.len(), &*sheet.figure_on(Page::Ledger, "labor-points")),
        (36, "18")
    );
    assert_eq!(sheet.document.craftsman.wealth, Wealth::Wealthy);
    assert!(try_plan(&mut sheet).unwrap_err().0.contains("Keep the trial"));
    sheet.put_back();
    assert_eq!((sheet.document.ledger.seasons.len(), sheet.document.business()), (0, before));
    try_plan(&mut sheet).unwrap();
    sheet.change(Document::keep_trial);
    assert_eq!(
        (sheet.document.craftsman.craft.get(), sheet.document.ledger.seasons.len()),
        (5, 36)
    );
}

#[test]
fn putting_it_back_loses_no_change_from_before_or_during_it() {
    let mut sheet = Sheet::open("klaus-year");
    sheet.set("craftsman.bargain", "4");
    sheet.change(|it| it.workshop.staff.push(Assistant::default()).unwrap());
    let mut before = sheet.document.business();
    try_plan(&mut sheet).unwrap();
    assert_eq!(sheet.replay().today.business.craftsman.bargain.get(), 4);
    sheet.set("craftsman.presence", "2");
    sheet.put_back();
    before.craftsman.presence = sheet.document.craftsman.presence;
    assert_eq!((sheet.document.business(), before.craftsman.presence.get()), (before, 2));
    assert_eq!(sheet.figure_on(Page::Ledger, "labor-points"), "84");
    assert!(sheet.document.situation.new_employee);
}

#[test]
fn the_ledger_replays_a_plan_just_as_it_was_forecast() {
    for (slug, ambition) in [
        ("journeymans-career", "master"),
        ("klaus-year", "next-class"),
        ("master-mason", "next-grade"),
    ] {
        let mut sheet = Sheet::open(slug);
        let plan = [
            ("plan.invested", "7"),
            ("plan.improves", "true"),
            ("plan.pastime", "training"),
            ("dues", "1"),
            ("ambition", ambition),
        ];
        plan.iter().for_each(|(path, value)| sheet.set(&format!("career.{path}"), value));
        sheet.set("craftsman.craft-experience", "20");
        let document = sheet.document.clone();
        let forecast = Forecast::of(&document, &document.career.plan, Until::Ambition);
        try_plan(&mut sheet).unwrap();
        let replayed = &sheet.replay().accounts[document.ledger.seasons.len()..];
        assert_eq!(replayed.len(), forecast.steps.len());
        for (real, step) in replayed.iter().zip(&forecast.steps) {
            let [real, foreseen] = [real, &step.account]
                .map(|it| (it.labor_points.value(), it.workshop_total, it.problems.len()));
            assert_eq!((real, real.2), (foreseen, 0), "{slug}");
        }
        assert_eq!(sheet.document.craftsman.rank, Rank::Master);
    }
}

#[test]
fn a_tried_mastership_includes_its_workshop() {
    let mut sheet = Sheet::open("journeymans-career");
    sheet.set("career.ambition", "master");
    try_plan(&mut sheet).unwrap();
    // Two years' income, less the fee and £1 for a smithy of hoes.
    assert_eq!((sheet.document.ledger.seasons.len(), sheet.replay().today.pounds.value()), (11, 9));
}
