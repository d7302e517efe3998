//! The ledger's seasons, years and staff.

use serde_json::json;

use super::*;
use crate::systems::crafts::{
    ledger::{Activity, Duty, Job},
    rules::{Assistant, Thrift, Wealth},
};

fn newcomer(name: &str) -> Assistant {
    Assistant { name: Text::clipped(name), craft: Int::clamped(3), ..Assistant::default() }
}

#[test]
fn aging_rolls_and_thrift_stay_with_their_years() {
    let mut sheet = Sheet::open("klaus-year");
    record(&mut sheet, Span::YearsAgain(2));
    sheet.change(|document| {
        for (year, face) in [7, 8, 9].into_iter().enumerate() {
            document.ledger.seasons[4 * year + 3].aging = Faces::of_simple_die(face);
        }
        document.ledger.seasons[7].thrift = Some(Thrift::default());
    });
    let winters = |sheet: &Sheet| -> Vec<_> {
        let winters = sheet.document.ledger.seasons.iter().skip(3).step_by(4);
        winters.map(|season| (season.aging.clone(), season.thrift)).collect()
    };
    let rolled = winters(&sheet);
    for index in [0, 3, 7] {
        sheet.change(|document| _ = document.delete_season(document.ledger.seasons.keys()[index]));
        assert_eq!(winters(&sheet), rolled);
    }
}

#[test]
fn a_new_hire_inherits_nothing_from_one_who_was_removed() {
    let mut sheet = Sheet::open("klaus-year");
    sheet
        .act(|document| document.ledger.seasons[0].revision.hired.push(newcomer("Piers")))
        .unwrap();
    let piers = sheet.document.ledger.seasons[0].revision.hired[0].number;
    sheet.change(|document| {
        let seasons = &mut document.ledger.seasons;
        seasons[1].duties.push(Duty { worker: piers, job: Job::Train, ..Duty::default() }).unwrap();
        seasons[2].revision.dismissed.push(piers).unwrap();
    });
    sheet.change(|document| _ = document.ledger.seasons[0].revision.hired.remove(0));
    sheet.act(|document| document.ledger.seasons[0].revision.hired.push(newcomer("Otto"))).unwrap();
    let otto = sheet.document.workshop.staff[2].clone();
    assert_eq!(otto.name.get(), "Otto");
    assert_eq!(sheet.document.ledger.seasons[1].duty(otto.number).job, Job::Help);
    sheet.act(|document| document.ledger.seasons[0].revision.dismissed.push(otto.number)).unwrap();
    assert_eq!(sheet.document.workshop.staff.len(), 2);
}

#[test]
fn a_new_name_reaches_every_season() {
    let mut sheet = Sheet::open("klaus-year");
    sheet.go_to(Page::Workshop);
    sheet.enter(&[("name", "Claus"), ("assistant-name", "Johann")]);
    let staff = sheet.document.ledger.opening.workshop.staff.iter().map(Assistant::display_name);
    assert_eq!(Vec::from_iter(staff), ["Hans", "Johann"]);
    assert_eq!(sheet.value("ledger.opening.craftsman.name"), "Claus");
    assert_eq!(sheet.document.unrecorded(&sheet.replay()), Default::default());
}

#[test]
fn a_name_given_at_the_opening_reaches_today() {
    let mut sheet = Sheet::open("klaus-year");
    sheet.go_to(Page::Ledger);
    sheet.enter(&[("name", "Claus"), ("assistant-name", "Johann")]);
    assert_eq!(
        sheet.document.workshop.everyone(&sheet.document.craftsman),
        ["Claus", "Hans", "Johann"]
    );
}

#[test]
fn a_craftsman_without_seasons_is_renamed_without_an_opening() {
    let mut sheet = Sheet::open("klaus");
    let ledger = sheet.document.ledger.clone();
    sheet.enter(&[("name", "Claus")]);
    assert_eq!(sheet.shown("name"), "Claus");
    assert_eq!(sheet.document.ledger, ledger);
}

#[test]
fn repeated_years_end_with_a_year() {
    let mut sheet = Sheet::open("klaus-year");
    record(&mut sheet, Span::Season);
    for (years, seasons) in [(1, 8), (5, 28)] {
        record(&mut sheet, Span::YearsAgain(years));
        assert_eq!(sheet.document.ledger.seasons.len(), seasons);
    }
}

#[test]
fn an_ordinary_year_leaves_a_wondrous_item_alone() {
    use Activity::{Goods, Rest};
    let mut sheet = Sheet::open(SWORD);
    add_ordinary_year(&mut sheet);
    assert_eq!(activities(&sheet), [Goods, Goods, Rest, Rest]);
}

#[test]
fn the_page_shows_the_trouble_that_a_newcomer_will_bring() {
    let mut sheet = Sheet::open("klaus");
    sheet.record(Page::Workshop).unwrap();
    sheet.act(|document| document.workshop.staff.push(Assistant::default())).unwrap();
    assert_eq!(sheet.figure_on(Page::Workshop, "quality"), "Superior");
    sheet.change(|document| _ = document.workshop.staff.remove(2));
    assert_eq!(sheet.document.situation, Sheet::open("klaus").document.situation);
}

fn activities(sheet: &Sheet) -> Vec<Activity> {
    sheet.document.ledger.seasons.iter().map(|season| season.activity).collect()
}

#[track_caller]
fn record(sheet: &mut Sheet, span: Span) {
    sheet.run(|document| document.record(Page::Workshop, span, false)).unwrap();
}

fn add_ordinary_year(sheet: &mut Sheet) {
    record(sheet, Span::OrdinaryYear);
}

/// Core rules: the Poor work three seasons, the Wealthy one, and all others two.
#[test]
fn an_ordinary_year_leaves_the_free_seasons_of_his_means() {
    use Activity::{Goods, Rest};
    for (wealth, year) in [
        (Wealth::Poor, [Goods, Goods, Goods, Rest]),
        (Wealth::Average, [Goods, Goods, Rest, Rest]),
        (Wealth::Wealthy, [Goods, Rest, Rest, Rest]),
    ] {
        let mut sheet = Sheet::open("klaus");
        let live_so = |document: &mut Document| {
            document.craftsman.wealth = wealth;
            Ok(())
        };
        sheet.act(live_so).unwrap();
        sheet.record(Page::Workshop).unwrap();
        add_ordinary_year(&mut sheet);
        add_ordinary_year(&mut sheet);
        assert_eq!(activities(&sheet), [year, year].concat());
        let replay = sheet.replay();
        assert!(replay.accounts.iter().all(|account| account.problems.is_empty()));
        for worker in replay.today.business.workers() {
            assert_eq!(replay.today.miser_xp(worker), 0, "{wealth}: nobody is overworked");
        }
    }
}

#[test]
fn an_ordinary_year_counts_the_work_already_done() {
    let mut sheet = sword_after(3);
    add_ordinary_year(&mut sheet);
    assert_eq!(activities(&sheet)[2..], [Activity::Wondrous, Activity::Rest]);
    assert_eq!(under_way(&sheet), [("Lantern sword", 12)]);
}

/// Klaus earns 30 a season and owes 36 a year; £20 of a Lesser income buys 18.
#[test]
fn a_season_is_earned_spent_and_balance() {
    let mut sheet = Sheet::open("klaus-year");
    let invest = |document: &mut Document| {
        *document.ledger.seasons[3].invested_mut().unwrap() = Int::clamped(20);
        Ok(())
    };
    sheet.act(invest).unwrap();
    let year = sheet.replay().tell_year(0);
    let sums =
        year.iter().map(|it| (it.account.earned_and_spent(), it.account.labor_points.value()));
    assert_eq!(
        Vec::from_iter(sums),
        [([30, 0], 30), ([30, 36], 24), ([30, 0], 54), ([48, 0], 102)]
    );
    assert_eq!(sheet.document.ledger.seasons[3].adjustments[0].invested.get(), 0);
}

/// Strength +2 and Craft 6 earn 24 a season, less 3 while a place is empty. Four seasons of 21, less
/// the year's 36, leave 48. Piers fills the place.
#[test]
fn a_hire_is_in_whatever_is_recorded_next() {
    for (span, in_hand) in
        [(Span::Season, 48 + 24), (Span::OrdinaryYear, 60), (Span::YearsAgain(1), 48 + 96 - 36)]
    {
        let craftsman = json!({"rank": "master", "characteristic": 2, "craft": 6, "leadership": 2});
        let staff = json!([{"name": "Tom", "rank": "apprentice"}]);
        let mut sheet = Sheet::new(
            Page::Workshop,
            json!({"craftsman": craftsman, "workshop": {"staff": staff}}),
        );
        (0..4).for_each(|_| record(&mut sheet, Span::Season));
        let piers = Assistant { craft: Int::clamped(5), ..newcomer("Piers") };
        sheet.act(|document| document.workshop.staff.push(piers)).unwrap();
        record(&mut sheet, span);
        assert_eq!(sheet.document.ledger.seasons[4].revision.hired[0].name.get(), "Piers");
        assert_eq!(sheet.document.unrecorded_changes(), [""; 0]);
        assert_eq!(sheet.replay().today.labor_points.value(), in_hand, "{span:?}");
    }
}

#[test]
fn training_is_not_repeated_and_the_staff_work_when_he_does() {
    let mut sheet = Sheet::open("klaus");
    sheet.record(Page::Workshop).unwrap();
    let hans = sheet.document.workshop.staff[0].number;
    let training = Duty { worker: hans, job: Job::Train, ..Duty::default() };
    sheet.act(|document| document.ledger.seasons[0].duties.push(training)).unwrap();
    (0..2).for_each(|_| add_ordinary_year(&mut sheet));
    record(&mut sheet, Span::Season);
    let seasons = &sheet.document.ledger.seasons;
    assert!(seasons[1..].iter().all(|season| season.duty(hans).job != Job::Train));
    assert_eq!((seasons[8].activity, seasons[8].duty(hans).job), (Activity::Goods, Job::Help));
}

#[test]
fn a_deleted_season_leaves_the_others_at_their_dates() {
    let mut sheet = Sheet::open("klaus-year");
    let before = sheet.document.ledger.clone();
    sheet.change(|document| _ = document.delete_season(document.ledger.seasons.keys()[1]));
    let ledger = &sheet.document.ledger;
    assert_eq!(ledger.recorded_on(before.date(1)), None);
    assert_eq!(ledger.recorded_on(before.date(2)), Some(&before.seasons[2]));
}

#[test]
fn a_change_of_rank_is_told_in_words() {
    let mut sheet = Sheet::open("klaus-year");
    sheet.set("craftsman.rank", "senior-master");
    assert_eq!(sheet.document.unrecorded_changes(), ["Klaus's Rank: Senior master"]);
}
