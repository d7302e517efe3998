//! Advice that is tried, kept or applied.

use super::*;
use crate::systems::crafts::{
    advice::routes::Route,
    report::advice::{Splits, routes},
};

fn route(sheet: &Sheet, page: Page, words: &str) -> Route {
    routes(&sheet.document, page).routes.into_iter().find(|it| it.0.contains(words)).unwrap().2
}

#[test]
fn every_route_is_a_trial_that_is_put_back_exactly() {
    for (slug, page) in
        [("klaus", Page::Workshop), (SWORD, Page::Wondrous), ("klaus-year", Page::Workshop)]
    {
        let mut sheet = Sheet::open(slug);
        sheet.set("goods.at-most", "superior");
        let real = sheet.document.clone();
        for (_, _, route) in routes(&real, page).routes {
            sheet.act(|document| document.try_route(page, &route)).unwrap();
            assert!(sheet.record(page).is_err());
            assert_eq!(sheet.document.without_trial(), real);
        }
        assert!(sheet.document.trial.is_open());
        sheet.put_back();
        assert_eq!(sheet.document, real);
    }
}

#[test]
fn a_supposed_die_is_never_recorded_even_once_kept() {
    let mut sheet = Sheet::open(SWORD);
    sheet.set("goal.seasons", "1");
    let exert = route(&sheet, Page::Wondrous, "xert");
    sheet.act(|document| document.try_route(Page::Wondrous, &exert)).unwrap();
    sheet.change(Document::keep_trial);
    let refusal = sheet.record(Page::Wondrous).unwrap_err().to_string();
    assert!(
        refusal.contains("the exertion die, the exertion results chart and the Aging roll"),
        "{refusal}"
    );
    sheet.set("wondrous.effort.exertion.die", "2");
    assert_eq!(
        sheet.document.rolls_owed(Page::Wondrous),
        ["the exertion results chart", "the Aging roll"]
    );
    assert_eq!(sheet.document.wondrous.effort.exertion.supposed, None);
    sheet.record(Page::Wondrous).unwrap();
    assert!(
        sheet.news.contains(
            "Still to roll, in the ledger: the exertion results chart and the Aging roll."
        )
    );
}

#[test]
fn an_improvement_is_bought_or_given_by_choice() {
    let with_points = |points: &str| {
        let mut sheet = Sheet::open("klaus-year");
        sheet.set("ledger.labor-points", points);
        sheet.set("workshop.innovation", "1");
        assert_eq!(question(&sheet, Page::Workshop), Some(Question::Unbought));
        sheet
    };
    // His year earns 84, and the first Innovation costs 100.
    let mut sheet = with_points("15");
    assert!(sheet.run(Document::record_purchases).is_err());
    sheet.run(|document| document.record(Page::Workshop, Span::Season, true)).unwrap();
    assert_eq!(
        sheet.document.ledger.seasons[4].note.get(),
        "Innovation +1: a gift, worth 100 Labor Points."
    );
    let mut sheet = with_points("16");
    sheet.run(Document::record_purchases).unwrap();
    assert!(sheet.news.contains("leaving 0 Labor Points"), "{}", sheet.news);
    assert_eq!(
        (sheet.replay().today.labor_points.value(), question(&sheet, Page::Workshop)),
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
    let mut klaus = Sheet::open("klaus").document;
    weaken(&mut klaus).unwrap();
    for index in 0..Splits::of(&klaus).unwrap().alternatives.len() {
        let mut sheet = Sheet::open("klaus");
        sheet.act(weaken).unwrap();
        let split = Splits::of(&sheet.document).unwrap().alternatives.remove(index);
        let apply = |document: &mut Document| {
            document.seat_staff(split.plan.aim);
            Ok(())
        };
        sheet.act(apply).unwrap();
        let in_use =
            Splits::of(&sheet.document).unwrap().alternatives.into_iter().map(|it| it.is_in_use);
        assert!(in_use.enumerate().all(|(other, is_in_use)| is_in_use == (other == index)));
        let quality = evaluate(&sheet.document, Page::Workshop).verdict.unwrap().answer.text;
        assert!(split.rows[0][1].starts_with(&quality));
        paired += usize::from(sheet.document.workshop.lead_of(1) == Some(0));

        sheet.record(Page::Workshop).unwrap();
        let items =
            |row: &Vec<String>| row[0].lines().nth(1)?.split(' ').next()?.parse::<i32>().ok();
        let made = sheet.replay().accounts[0].made.iter().map(|made| made.count).sum::<i32>();
        assert_eq!(made, split.rows.iter().filter_map(items).sum::<i32>(), "{}", split.aim);
    }
    assert_eq!(paired, 1, "Gunter helps Hans in one of them");
}

#[test]
fn a_trial_is_no_unrecorded_change_but_goes_with_them() {
    let mut sheet = Sheet::open("klaus-year");
    let recorded = sheet.document.business();
    sheet.set("craftsman.bargain", "4");
    let route = routes(&sheet.document, Page::Workshop).routes.remove(0).2;
    sheet.act(|document| document.try_route(Page::Workshop, &route)).unwrap();
    assert_eq!(sheet.document.unrecorded_changes(), ["Klaus's Bargain: 4"]);
    sheet.change(Document::drop_unrecorded_changes);
    assert!(!sheet.document.trial.is_open());
    assert_eq!(sheet.document.business(), recorded);
}

#[test]
fn putting_back_says_that_a_typed_score_goes_too() {
    let mut sheet = Sheet::open("journeyman-blacksmith");
    sheet.change(|document| {
        let real = document.clone();
        document.craftsman.craft = Int::clamped(6);
        document.mark_as_tried(&real, Text::clipped("Raise Craft to 6"));
    });
    sheet.set("craftsman.craft", "13");
    sheet.put_back();
    assert_eq!(
        sheet.news,
        "The trial is put back. Your own edits to the same fields are undone too: Craft 13."
    );
    assert_eq!(sheet.value("craftsman.craft"), "5");
}

#[test]
fn the_headline_owns_to_a_supposed_die_until_a_real_one_is_entered() {
    let mut sheet = Sheet::open(SWORD);
    let is_supposed =
        |sheet: &Sheet| sheet.report().verdict.unwrap().answer.note.contains("if the exertion die");
    sheet.set("goal.seasons", "1");
    let exert = route(&sheet, Page::Wondrous, "xert");
    sheet.act(|document| document.try_route(Page::Wondrous, &exert)).unwrap();
    sheet.change(Document::keep_trial);
    assert!(is_supposed(&sheet));
    sheet.set("wondrous.effort.exertion.die", "2");
    assert!(!is_supposed(&sheet));
}
