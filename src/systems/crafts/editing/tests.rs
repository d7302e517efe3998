//! Editing, as the page does it. Klaus's sword gains 4 of its 13 points a season.

use super::recording::Question;
use crate::{
    Document, Page,
    dice::Faces,
    evaluate,
    input::{Int, Text},
    library::{
        Library,
        stand_in::{Browser, preset},
    },
    systems::{
        core::{Bar, Extra},
        crafts::{
            advice::routes::Route,
            ledger::{Activity, Duty, Job},
            report::advice::{Splits, routes},
            rules::{Assistant, Item, Thrift, Wealth, WondrousItem},
        },
    },
};

const SWORD: &str = "klaus-lantern-sword";

fn open(slug: &str) -> Library {
    Browser::default().open(slug)
}

fn sword_after(seasons: usize) -> Library {
    let mut tab = open(SWORD);
    (0..seasons).for_each(|_| _ = tab.record(Page::Wondrous).unwrap());
    tab
}

/// The items that the ledger has under way.
fn under_way(tab: &Library) -> Vec<(&'static str, i32)> {
    let items = tab.replay().today.unfinished.clone().leak().iter().map(|work| &work.item);
    items.map(|item| (item.name.get(), item.progress.get())).collect()
}

fn question(tab: &Library, page: Page) -> Option<Question> {
    tab.document().question(page, &tab.replay())
}

fn route(tab: &Library, page: Page, words: &str) -> Route {
    routes(tab.document(), page).routes.into_iter().find(|it| it.0.contains(words)).unwrap().2
}

fn newcomer(name: &str) -> Assistant {
    Assistant { name: Text::clipped(name), craft: Int::clamped(3), ..Assistant::default() }
}

#[test]
fn a_finished_item_says_so_and_is_not_begun_again() {
    assert_eq!(question(&sword_after(3), Page::Wondrous), None);
    let mut tab = sword_after(4);
    assert_eq!(question(&tab, Page::Wondrous), Some(Question::Finished));
    assert!(tab.record(Page::Wondrous).is_err());
    tab.act(|document| document.begin_item(document.wondrous.another())).unwrap();
    tab.record(Page::Wondrous).unwrap();
    assert_eq!(under_way(&tab), [("Lantern sword", 4)]);
    assert!(tab.document().set_aside[0].finished);
}

#[test]
fn another_effect_is_another_item_and_the_first_waits() {
    let mut tab = sword_after(3);
    tab.set("wondrous.effect.form", "terram");
    tab.set("wondrous.name", "Ring");
    tab.record(Page::Wondrous).unwrap();
    assert_eq!(under_way(&tab), [("Lantern sword", 12), ("Ring", 4)]);
    assert_eq!(tab.document().wondrous.armament, None);
    tab.act(|document| document.take_up_item(document.set_aside.keys()[0])).unwrap();
    assert_eq!(tab.figure(Page::Wondrous, "seasons"), "1 season");
}

#[test]
fn a_renamed_or_refined_item_is_the_same_item() {
    let mut tab = sword_after(2);
    tab.set("wondrous.name", "");
    tab.set("wondrous.effect.range", "touch");
    tab.set("wondrous.effect.range", "personal");
    tab.record(Page::Wondrous).unwrap();
    tab.set("wondrous.name", "Dawn");
    assert_eq!(under_way(&tab), [("Dawn", 12)]);
}

#[test]
fn corrected_points_count() {
    for (points, left) in [("8", &[("Lantern sword", 12)][..]), ("9", &[])] {
        let mut tab = sword_after(1);
        tab.set("wondrous.progress", points);
        tab.record(Page::Wondrous).unwrap();
        assert_eq!(
            (under_way(&tab).as_slice(), tab.document().wondrous.finished),
            (left, left.is_empty())
        );
    }
}

#[test]
fn a_new_item_leaves_a_way_back() {
    let mut tab = sword_after(2);
    tab.act(|document| document.begin_item(WondrousItem::default())).unwrap();
    let key = tab.document().set_aside.keys()[0];
    assert!(tab.act(|document| document.take_up_item(key)).unwrap().is_some());
    assert!(tab.act(|document| document.take_up_item(key)).unwrap().is_none());
    assert_eq!((tab.value("wondrous.progress"), tab.document().set_aside.len()), ("8".into(), 0));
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
fn a_rolls_circumstances_leave_the_workshop_alone() {
    let mut tab = open("klaus");
    tab.set("rolls.kind", "crafters-healing");
    let before = tab.figure(Page::Rolls, "modifier");
    tab.set("rolls.healing.throw.roller.aura", "5");
    tab.set("rolls.healing.throw.roller.aura-realm", "faerie");
    tab.set("rolls.stress-check.throw.roller.craft", "1");
    assert_ne!(tab.figure(Page::Rolls, "modifier"), before);
    assert_eq!(tab.figure(Page::Workshop, "quality"), "Excellent +1");
}

#[test]
fn dice_stay_with_the_item_that_they_were_thrown_for() {
    let mut tab = open("sword-stress-check");
    tab.set("rolls.stress-check.throw.faces", "0 0");
    tab.act(|document| document.rolls.take_in_hand(Item::default())).unwrap();
    assert_eq!(tab.value("rolls.stress-check.throw.faces"), "");
    tab.act(|document| document.rolls.take_kept_in_hand(document.rolls.kept.keys()[0])).unwrap();
    assert_eq!(tab.value("rolls.stress-check.throw.faces"), "0 0");
}

#[test]
fn tracking_an_item_again_finds_it_with_its_damage() {
    let mut tab = open("klaus");
    tab.act(|document| document.track(Page::Workshop)).unwrap();
    tab.set("rolls.item.damage", "1");
    tab.act(|document| document.track(Page::Wondrous)).unwrap();
    tab.act(|document| document.track(Page::Workshop)).unwrap();
    assert_eq!((tab.value("rolls.item.damage"), tab.document().rolls.kept.len()), ("1".into(), 1));
}

#[test]
fn a_control_roll_stays_as_it_fell_and_a_season_takes_its_dice() {
    let mut tab = open("risky-enchantment");
    tab.set("verditius.unreliability", "4 5");
    tab.act(|document| document.verditius.add_season(&document.rulings)).unwrap();
    assert_eq!(tab.value("verditius.unreliability"), "");
    tab.change(|document| document.verditius.seasons[0].control = Faces::of_simple_die(2));
    let outcome = |tab: &Library| {
        let work = &tab.document().verditius;
        work.control_roll(&work.seasons[0]).read(&work.seasons[0].control).index()
    };
    let failed = outcome(&tab);
    tab.set("verditius.magus.verditius-magic", "20");
    assert_eq!(outcome(&tab), failed);
    tab.change(|document| document.verditius.seasons[0].verditius_magic = None);
    assert_ne!(outcome(&tab), failed);
}

#[test]
fn a_broken_lock_takes_no_more_and_another_is_whole() {
    let mut tab = open("klaus");
    tab.set("rolls.kind", "pull-lock");
    for (damage, is_broken) in [("3", false), ("4", true)] {
        tab.set("rolls.lock.lock.damage", damage);
        assert_eq!(tab.document().rolls.is_broken(&tab.document().rulings), is_broken);
    }
    tab.set("rolls.lock.lock.quality", "superior");
    assert_eq!(tab.value("rolls.lock.lock.damage"), "0");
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
    assert!(!format!("{:?}", tab.document().ledger.opening).contains("Hans"));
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

#[test]
fn what_a_choice_brought_goes_with_it() {
    let mut tab = open(SWORD);
    tab.change(|document| {
        let effect = &mut document.wondrous.effect;
        (effect.guideline, effect.proviso.bar) =
            (Text::clipped("Raise a mountain"), Some(Bar::Ritual));
        effect.extras.push(Extra { magnitudes: Int::clamped(-3), ..Extra::default() }).unwrap();
    });
    tab.set("wondrous.effect.range", "touch");
    assert!(tab.document().item_of(Page::Wondrous).unwrap().power.get().contains("only a Ritual"));
    assert_eq!(crate::evaluate(tab.document(), Page::Wondrous).warnings.len(), 1);
    tab.set("wondrous.effect.form", "terram");
    assert_eq!(tab.figure(Page::Wondrous, "effect-level"), "10");
    assert_eq!(
        (tab.value("wondrous.effect.guideline"), tab.document().wondrous.effect.proviso.bar),
        (String::new(), None)
    );

    tab.set("time-period.design.period-days", "3");
    tab.set("time-period.design.count", "2");
    assert_eq!(tab.value("time-period.design.period-days"), "3");
    tab.set("time-period.design.kind", "thesis");
    assert_eq!(tab.value("time-period.design.period-days"), "");
}

#[test]
fn a_foes_exploding_die_is_read_whole() {
    let die = Document::default().legendary.foe.defense_die(true);
    for (faces, outcome) in [("1 5", Some(0)), ("1 1 5", Some(0)), ("0 1", Some(1)), ("5 5", None)]
    {
        assert_eq!(die.read(&Faces::new(faces).unwrap()).index(), outcome, "{faces}");
    }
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

#[test]
fn a_price_and_a_penalty_do_not_pass_unnoticed_to_other_goods() {
    let mut tab = open("journeyman-blacksmith");
    let make = |tab: &mut Library, product| {
        let choose = |it: &mut Document| {
            (&mut it.goods.product as &mut dyn crate::input::Input).set(product)
        };
        tab.edit("", crate::library::Gesture::Action, &choose).unwrap().news.unwrap_or_default()
    };
    tab.set("goods.pence", "5");
    assert!(make(&mut tab, "longswords").contains("dropped"));
    assert_eq!(tab.figure(Page::Workshop, "price"), "10s");
    tab.set("goods.effort.material", "unusual");
    assert_eq!(make(&mut tab, "shortswords"), "");
    assert!(make(&mut tab, "hoes").contains("the penalty for the others is dropped"));
    assert_eq!(tab.figure(Page::Workshop, "workshop-total"), "7");
}
