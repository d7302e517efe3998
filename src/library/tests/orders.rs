//! Makers and goods coming to an order, and its seasons going to their ledgers.

use super::*;
use crate::{
    input::Refusal,
    systems::{
        covenant::rules::Artisan,
        crafts::rules::{Maker, catalogue::Ware},
    },
};

const SMITH: &str = "Journeyman blacksmith";

fn want(tab: &mut Library, lines: &[(&str, i32)]) {
    for &(name, count) in lines {
        tab.act(|document| document.order.add(&Ware::named(name).unwrap().goods(), count)).unwrap();
    }
}

fn record(tab: &mut Library) -> Result<String, Refusal> {
    tab.run("recording", &|saga, focus| saga.record_order(focus)).map(|done| done.message)
}

fn given_to(slug: &str, lines: &[(&str, i32)]) -> Library {
    let mut tab = Browser::default().visit();
    tab.create(Page::Order);
    want(&mut tab, lines);
    tab.press(|saga, focus| saga.enlist_example(focus, &preset(slug)));
    tab
}

fn workshop_of(tab: &Library, name: &str) -> Document {
    let saga = tab.home();
    saga.gather(&saga.focus_for(saga.get(&tab.id(name)).unwrap()))
}

fn made_by(tab: &Library, name: &str) -> Vec<String> {
    let replay = workshop_of(tab, name).replay();
    replay.made.iter().map(|made| format!("{} × {}", made.count, made.what)).collect()
}

#[test]
fn a_season_is_one_step_for_the_order_and_its_makers_ledger() {
    let mut tab = given_to("journeyman-blacksmith", &[("Daggers", 16), ("Axes", 6)]);
    let goods = workshop_of(&tab, SMITH).goods;
    // Half a season of daggers, and then axes at 8 a season.
    assert!(
        record(&mut tab)
            .unwrap()
            .starts_with("Spring 1220 is recorded, with 20 items made. It is in")
    );
    assert_eq!(made_by(&tab, SMITH), ["16 × Standard: daggers", "4 × Standard: axes"]);
    tab.set("order.name", "Renamed");
    record(&mut tab).unwrap();
    assert_eq!(
        (&*made_by(&tab, SMITH)[1], workshop_of(&tab, SMITH).goods),
        ("6 × Standard: axes", goods)
    );
    // Twice 21, less the year's 36.
    assert_eq!(workshop_of(&tab, SMITH).replay().today.labor_points.value(), 6);
    assert_eq!(tab.figure("finish-date"), "All made");
    assert!(record(&mut tab).is_err());

    // From the smith's own page too, Undo takes back all of it.
    tab.open(SMITH);
    assert_eq!(tab.step(false).unwrap(), "recording");
    assert_eq!(tab.document().ledger.seasons.len(), 1);
    tab.go(Page::Order);
    assert_eq!(tab.figure("finish-date"), "Summer 1220");
}

#[test]
fn a_recording_is_undone_whole_or_not_at_all() {
    let mut tab = given_to("journeyman-blacksmith", &[("Axes", 20)]);
    record(&mut tab).unwrap();
    tab.open(SMITH);
    tab.set("craftsman.leadership", "3");
    tab.go(Page::Order);
    assert_eq!(tab.step(false), None);
    tab.go(Page::Workshop);
    tab.step(false).unwrap();
    tab.go(Page::Order);
    assert_eq!(tab.step(false).unwrap(), "recording");
    assert_eq!((made_by(&tab, SMITH).len(), tab.document().order.lines[0].made.get()), (0, 0));
}

#[test]
fn a_smith_who_improves_works_at_his_new_score() {
    let mut tab = given_to("journeyman-blacksmith", &[("Axes", 40)]);
    tab.open(SMITH);
    tab.set(CRAFT, "10");
    tab.go(Page::Order);
    record(&mut tab).unwrap();
    // Strength 2 and Craft 10 reach 12, and twice the chart's Craft of 5 makes twice its 8.
    assert_eq!(made_by(&tab, SMITH), ["16 × Superior: axes"]);
}

#[test]
fn the_ledger_gets_every_item_though_he_improves_and_lines_are_added() {
    let mut tab = given_to("journeyman-blacksmith", &[("Hoes", 600)]);
    record(&mut tab).unwrap();
    want(&mut tab, &[("Axes", 11)]);
    while record(&mut tab).is_ok() {}
    assert_eq!(made_by(&tab, SMITH), ["600 × Standard: hoes", "11 × Standard: axes"]);
    assert_eq!(tab.document().order.makers[0].craftsman.craft.get(), 6);
}

#[test]
fn an_unfinished_item_is_carried_over_and_free_seasons_are_entered() {
    // A tower takes him two seasons, and he works one a year.
    let mut tab = given_to("journeyman-mason", &[("Stone towers", 1), ("Statues", 1)]);
    tab.set("order.seasons-for-all", "1");
    tab.set("order.season", "summer");
    for made in ["0 items", "1 item", "1 item"] {
        assert_eq!(tab.figure("finish-date"), "Summer 1222");
        assert!(record(&mut tab).unwrap().contains(made));
    }
    let seasons = workshop_of(&tab, "Journeyman mason").ledger.seasons;
    let at_work: Vec<_> = (0..seasons.len()).filter(|&it| seasons[it].activity.is_work()).collect();
    assert_eq!(at_work, [1, 5, 9]);
}

#[test]
fn recording_never_puts_off_the_finish() {
    let mut tab = Browser::default().open("turb-of-twelve");
    record(&mut tab).unwrap();
    // 108.55 days, less the 72.
    let finish = evaluate(tab.document(), Page::Order).verdict.unwrap().answer;
    assert!(
        finish.note.starts_with("20 items; the busiest maker works 36.55 days"),
        "{}",
        finish.note
    );
}

#[test]
fn an_order_begins_where_its_makers_ledgers_stand() {
    let mut tab = Browser::default().open("klaus-year");
    tab.set("ledger.pounds", "1");
    tab.go(Page::Order);
    assert_eq!(tab.document().order_plan().begins.to_string(), "Spring 1221");
    tab.create(Page::Order);
    assert_eq!(tab.document().order_plan().begins.to_string(), "Spring 1220");
    let klaus = tab.id("Klaus");
    assert!(tab.press(|saga, focus| saga.enlist(focus, &klaus)).contains("Spring 1221"));
    tab.press(|saga, focus| saga.enlist(focus, &klaus));
    assert_eq!(tab.document().order.makers.len(), 1);
}

#[test]
fn the_roster_joins_an_order_once() {
    let mut tab = Browser::default().open("semita-errabunda");
    assert_eq!(tab.press(|saga, _| saga.order_from_roster()), "10 makers added.");
    tab.go(Page::Covenant);
    tab.act(|document| Int::new(3).map(|it| document.covenant.roster[0].count = it)).unwrap();
    assert_eq!(tab.press(|saga, _| saga.order_from_roster()), "1 maker added.");
    assert!(tab.press(|saga, focus| saga.enlist_roster(focus)).contains("already"));
}

#[test]
fn a_second_order_leaves_the_first() {
    let mut tab = given_to("journeyman-blacksmith", &[("Axes", 6)]);
    tab.create(Page::Order);
    want(&mut tab, &[("Daggers", 2), ("Hoes", 1)]);
    assert_eq!(tab.names(Kind::Order), ["2 daggers and more", "6 axes"]);
}

#[test]
fn a_smith_typed_on_the_roster_is_one_smith_and_keeps_working_from_the_bin() {
    let mut tab = Browser::default().visit();
    tab.go(Page::Covenant);
    tab.set("covenant.name", "Fons Albae");
    tab.act(|it| it.covenant.roster.push(Artisan::of(Maker::of_trade("Blacksmith", 5)))).unwrap();
    tab.act(|it| Text::new("Hob").map(|name| it.covenant.roster[0].maker.craftsman.name = name))
        .unwrap();
    tab.open("Hob");
    tab.set(CRAFT, "8");
    tab.go(Page::Covenant);
    let roster = tab.document().covenant.roster.clone();
    assert_eq!(roster[0].maker.craftsman.craft.get(), 8);
    assert!(tab.delete("Hob").contains("still used by Fons Albae"));
    assert_eq!(tab.document().covenant.roster, roster);
    let hob = tab.id("Hob");
    tab.press(|saga, _| saga.restore(&hob));
    assert_eq!(tab.names(Kind::Craftsman), ["Hob"]);
}

#[test]
fn her_own_goods_are_one_entry_wherever_they_are_made() {
    let mut tab = Browser::default().visit();
    tab.set("goods.product", "custom");
    for typed in ["h", "ho", "horseshoes"] {
        tab.enter(Gesture::Typing(1), "goods.custom.name", typed).unwrap();
    }
    let goods = tab.document().goods.kind();
    tab.create(Page::Order);
    for _ in 0..2 {
        let line =
            crate::systems::order::rules::Line { goods: goods.clone(), ..Default::default() };
        tab.act(|document| document.order.lines.push(line.clone())).unwrap();
    }
    tab.go(Page::Workshop);
    tab.set("goods.custom.rate", "40");
    tab.go(Page::Order);
    let rates = |tab: &Library| {
        tab.document().order.lines.iter().map(|it| it.goods.custom.rate.get()).collect::<Vec<_>>()
    };
    assert_eq!(rates(&tab), [40, 40]);
    tab.act(|document| Int::new(50).map(|it| document.order.lines[0].goods.custom.rate = it))
        .unwrap();
    assert_eq!(rates(&tab), [50, 50]);
    tab.change(|document| document.order.lines.retain(|_| false)).unwrap();
    assert_eq!(
        (tab.names(Kind::Goods), tab.home().own_goods()[0].rate.get()),
        (vec!["horseshoes".into()], 50)
    );
}

#[test]
fn the_catalogues_goods_are_no_entry() {
    assert_eq!(given_to("journeyman-blacksmith", &[("Axes", 6)]).names(Kind::Goods), NOBODY);
}
