//! The ledger's seasons, years and staff.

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
    let mut tab = open("klaus-year");
    tab.act(|document| document.ledger.repeat(4, 8)).unwrap();
    tab.change(|document| {
        for (year, face) in [7, 8, 9].into_iter().enumerate() {
            document.ledger.seasons[4 * year + 3].aging = Faces::of_simple_die(face);
        }
        document.ledger.seasons[7].thrift = Some(Thrift::default());
    });
    let winters = |tab: &Library| -> Vec<_> {
        let winters = tab.document().ledger.seasons.iter().skip(3).step_by(4);
        winters.map(|season| (season.aging.clone(), season.thrift)).collect()
    };
    let rolled = winters(&tab);
    tab.change(|document| document.ledger.delete(document.ledger.seasons.keys()[0]));
    assert_eq!(winters(&tab), rolled[..2]);
    for _ in 0..2 {
        tab.act(|document| document.ledger.copy(document.ledger.seasons.keys()[0])).unwrap();
        assert_eq!(winters(&tab), rolled);
    }
}

#[test]
fn a_new_hire_inherits_nothing_from_one_who_was_removed() {
    let mut tab = open("klaus-year");
    tab.act(|document| document.ledger.seasons[0].revision.hired.push(newcomer("Piers"))).unwrap();
    let piers = tab.document().ledger.seasons[0].revision.hired[0].number;
    tab.change(|document| {
        let seasons = &mut document.ledger.seasons;
        seasons[1].duties.push(Duty { worker: piers, job: Job::Train, ..Duty::default() }).unwrap();
        seasons[2].revision.dismissed.push(piers).unwrap();
    });
    tab.change(|document| _ = document.ledger.seasons[0].revision.hired.remove(0));
    tab.act(|document| document.ledger.seasons[0].revision.hired.push(newcomer("Otto"))).unwrap();
    let otto = tab.document().workshop.staff[2].clone();
    assert_eq!(otto.name.get(), "Otto");
    assert_eq!(tab.document().ledger.seasons[1].duty(otto.number).job, Job::Help);
    tab.act(|document| document.ledger.seasons[0].revision.dismissed.push(otto.number)).unwrap();
    assert_eq!(tab.document().workshop.staff.len(), 2);
}

#[test]
fn a_new_name_reaches_every_season() {
    let mut tab = open("klaus-year");
    tab.set("craftsman.name", "Claus");
    tab.change(|document| document.workshop.staff[0].name = Text::clipped("Johann"));
    assert!(tab.document().ledger.opening.workshop.staff.iter().all(|it| it.name.get() != "Hans"));
    assert_eq!(tab.value("ledger.opening.craftsman.name"), "Claus");
    assert_eq!(tab.document().unrecorded(&tab.replay()), Default::default());
}

#[test]
fn the_page_shows_the_trouble_that_a_newcomer_will_bring() {
    let mut tab = open("klaus");
    tab.record(Page::Workshop).unwrap();
    tab.act(|document| document.workshop.staff.push(Assistant::default())).unwrap();
    assert_eq!(tab.figure(Page::Workshop, "quality"), "Superior");
    tab.change(|document| _ = document.workshop.staff.remove(2));
    assert_eq!(tab.document().situation, preset("klaus").situation);
}

fn activities(tab: &Library) -> Vec<Activity> {
    tab.document().ledger.seasons.iter().map(|season| season.activity).collect()
}

fn add_ordinary_year(tab: &mut Library) {
    tab.act(|document| document.add_ordinary_year().map(drop)).unwrap();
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
        let mut tab = open("klaus");
        let live_so = |document: &mut Document| {
            document.craftsman.wealth = wealth;
            Ok(())
        };
        tab.act(live_so).unwrap();
        tab.record(Page::Workshop).unwrap();
        add_ordinary_year(&mut tab);
        add_ordinary_year(&mut tab);
        assert_eq!(activities(&tab), [year, year].concat());
        let replay = tab.replay();
        assert!(replay.accounts.iter().all(|account| account.problems.is_empty()));
        for worker in replay.today.business.workers() {
            assert_eq!(replay.today.miser_xp(worker), 0, "{wealth}: nobody is overworked");
        }
    }
}

#[test]
fn an_ordinary_year_counts_the_work_already_done() {
    let mut tab = sword_after(3);
    add_ordinary_year(&mut tab);
    assert_eq!(activities(&tab)[2..], [Activity::Wondrous, Activity::Rest]);
    assert_eq!(under_way(&tab), [("Lantern sword", 12)]);
}

/// Klaus earns 30 a season and owes 36 a year; £20 of a Lesser income buys 18.
#[test]
fn a_season_is_earned_spent_and_balance() {
    let mut tab = open("klaus-year");
    let invest = |document: &mut Document| {
        *document.ledger.seasons[3].invested_mut().unwrap() = Int::clamped(20);
        Ok(())
    };
    tab.act(invest).unwrap();
    let year = tab.replay().tell_year(0);
    let sums =
        year.iter().map(|it| (it.account.earned_and_spent(), it.account.labor_points.value()));
    assert_eq!(
        Vec::from_iter(sums),
        [([30, 0], 30), ([30, 36], 24), ([30, 0], 54), ([48, 0], 102)]
    );
    assert_eq!(tab.document().ledger.seasons[3].adjustments[0].invested.get(), 0);
}
