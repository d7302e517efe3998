//! One calendar for everyone.

use super::*;
use crate::{
    format::{csv, markdown},
    input::Name,
    systems::{crafts::rules::catalogue::Ware, seasons::rules::Assignment},
};

const SMITH: &str = "Journeyman blacksmith";

fn id(tab: &Library, name: &str) -> Name {
    Text::clipped(&tab.id(name))
}

fn order(tab: &mut Library, lines: &[(&str, i32)]) {
    tab.create(Page::Order);
    for &(name, count) in lines {
        tab.act(|it| it.order.add(&Ware::named(name).unwrap().goods(), count)).unwrap();
    }
    let smith = tab.id(SMITH);
    tab.press(|saga, focus| saga.enlist(focus, &smith));
}

fn record_order(tab: &mut Library) -> String {
    tab.press(|saga, focus| saga.record_order(focus))
}

/// He makes 8 axes a season. Hephaestion needs three seasons for his wand.
fn smith_and_magus(browser: &Browser) -> Library {
    let mut tab = browser.open("hephaestion-wand");
    tab.set("magus.name", "Heph");
    tab.set("enchantment.device.made.name", "Wand");
    tab.follow("#/preset/journeyman-blacksmith");
    tab.set("ledger.pounds", "1");
    tab
}

#[test]
fn a_season_has_one_date_in_the_order_and_in_the_ledger() {
    for (first_season, dates) in [
        ("spring", ["Spring 1220", "Winter 1220", "Spring 1221"]),
        ("winter", ["Winter 1220", "Autumn 1220", "Winter 1221"]),
    ] {
        let mut tab = Browser::default().open("journeyman-blacksmith");
        tab.set("ledger.first-season", first_season);
        tab.set("craftsman.wealth", "poor");
        order(&mut tab, &[("Axes", 16)]);
        tab.set("order.seasons-for-all", "4");
        assert_eq!(record_order(&mut tab).split(" is ").next(), Some(dates[0]));
        tab.open(SMITH);
        (0..2).for_each(|_| _ = tab.record().unwrap());
        tab.go(Page::Order);
        assert_eq!(tab.figure("finish-date"), dates[1]);
        assert!(record_order(&mut tab).starts_with(dates[1]));
        assert_eq!(tab.row(SMITH, 1220)[3], "Order: 8 axes");
        order(&mut tab, &[("Axes", 1)]);
        assert_eq!(tab.figure("finish-date"), dates[2]);
    }
}

#[test]
fn an_order_is_read_from_the_ledgers_and_kept_as_history() {
    let mut tab = Browser::default().open("journeyman-blacksmith");
    tab.set("ledger.pounds", "1");
    order(&mut tab, &[("Axes", 10), ("Stone towers", 1)]);
    (0..2).for_each(|_| _ = record_order(&mut tab));
    assert_eq!(tab.figure("finish-date"), "1 line to buy");
    tab.change(|it| it.order.lines[1].bought = true).unwrap();
    assert_eq!(tab.figure("finish-date"), "All made or bought");
    let history = tab.document().order.history.iter();
    let made = history.map(|it| (it.date.get().unwrap(), it.craftsman.get()));
    assert_eq!(Vec::from_iter(made), [(on(Spring, 1220), SMITH), (on(Summer, 1220), SMITH)]);

    let smith = id(&tab, SMITH);
    tab.press(|saga, _| saga.delete_season(&smith, on(Spring, 1220)));
    assert_eq!(tab.row(SMITH, 1220)[..2], ["", "Order: 2 axes"]);
    assert!(record_order(&mut tab).contains("8 items made"));
}

#[test]
fn a_new_order_begins_at_the_sagas_date() {
    let mut tab = Browser::default().open("journeyman-blacksmith");
    tab.set("ledger.pounds", "1");
    tab.press(|saga, _| saga.go_to_season(on(Autumn, 1225)));
    order(&mut tab, &[("Axes", 1)]);
    assert_eq!(tab.figure("finish-date"), "Autumn 1225");
}

#[test]
fn an_orders_goods_are_not_his_ordinary_work() {
    let mut tab = Browser::default().open("journeyman-blacksmith");
    tab.set("ledger.pounds", "1");
    let ordinary = tab.row(SMITH, 1220)[1].clone();
    order(&mut tab, &[("Hoes", 2)]);
    record_order(&mut tab);
    assert_eq!(tab.row(SMITH, 1220)[..2], ["Order: 2 hoes", &ordinary]);
}

#[test]
fn everyone_carries_on_as_the_board_had_it_planned() {
    let mut tab = smith_and_magus(&Browser::default());
    order(&mut tab, &[("Axes", 12)]);
    let plans = [tab.row("Heph", 1220), tab.row(SMITH, 1220)];
    assert_eq!(plans[1][..2], ["(Order: 8 axes)", "(Order: 4 axes)"]);
    (0..4).for_each(|_| _ = tab.record_for_everyone().unwrap());
    let unbracketed = plans.map(|row| {
        row.map(|cell| cell.replace(['(', ')'], "").replace("40 of 40 points", "finished"))
    });
    assert_eq!([tab.row("Heph", 1220), tab.row(SMITH, 1220)], unbracketed);
    assert_eq!(tab.home().now(), on(Spring, 1221));
}

#[test]
fn a_season_for_everyone_is_saved_and_undone_whole() {
    let browser = Browser::default();
    let mut tab = smith_and_magus(&browser);
    tab.go(Page::Seasons);
    let before = tab.home().board(1220);
    browser.leave_free(200);
    tab.record_for_everyone().unwrap();
    assert_eq!(browser.visit().home().board(1220), before);
    browser.quota.set(None);
    tab.catch_up();
    assert_eq!(browser.visit().home().now(), on(Summer, 1220));
    tab.step(false).unwrap();
    assert_eq!(tab.home().board(1220), before);
}

#[test]
fn a_date_takes_one_record_and_a_plan_gives_way_to_it() {
    let mut tab = smith_and_magus(&Browser::default());
    for name in ["Heph", SMITH] {
        let person = id(&tab, name);
        let spend = |text| Assignment::free_text(on(Autumn, 1220), Text::clipped(text));
        tab.press(|saga, _| saga.plan(&person, &spend("Tribunal")));
        assert_eq!(tab.row(name, 1220)[2], "(Tribunal)");
        tab.press(|saga, _| saga.record(&person, &spend("Ill")));
        let again = tab.run("", &|saga, _| saga.record(&person, &spend("Abroad")));
        assert_eq!(again.err().unwrap().0, "Autumn 1220 is recorded already.");
        assert_eq!(tab.row(name, 1220)[2], "Ill");
        assert_ne!(tab.row(name, 1220)[3], "(Ill)");
        tab.press(|saga, _| saga.delete_season(&person, on(Autumn, 1220)));
        assert!(!["Ill", "(Tribunal)"].contains(&&*tab.row(name, 1220)[2]));
    }
}

#[test]
fn the_board_travels_as_text_as_a_table_and_in_the_sagas_file() {
    let mut tab = smith_and_magus(&Browser::default());
    let magus = id(&tab, "Heph");
    let formula = Assignment::free_text(on(Winter, 1220), Text::clipped("=1+1, \"so\""));
    tab.record_for_everyone().unwrap();
    tab.press(|saga, _| saga.record(&magus, &formula));
    let table = csv::seasons(tab.home());
    assert!(table.contains("\"'=1+1, \"\"so\"\"\""), "{table}");
    let text = markdown::board("Saga", &tab.home().board(1220));
    assert!(text.contains("Heph") && text.contains("Winter"), "{text}");

    let mut friend = Browser::numbered(2).visit();
    tab.backup().iter().for_each(|file| _ = friend.import_text(file));
    assert_eq!(csv::seasons(friend.home()), table);
}
