//! Makers and goods coming to an order, and its seasons going to their ledgers.

use std::sync::Arc;

use crate::{
    Document, Page, evaluate,
    input::{Int, Refusal, Text},
    library::{
        Library,
        stand_in::{Browser, preset},
    },
    systems::crafts::rules::catalogue::Ware,
};

fn made(document: &Document) -> Vec<String> {
    document.replay().made.iter().map(|made| format!("{} × {}", made.count, made.what)).collect()
}

fn want(document: &mut Document, lines: &[(&str, i32)]) {
    lines.iter().for_each(|&(name, count)| {
        document.order.add(&Ware::named(name).unwrap().goods(), count).unwrap()
    });
}

fn record(tab: &mut Library) -> Result<String, Refusal> {
    let ids: Vec<_> = tab.document().order.makers.iter().map(|it| it.document.clone()).collect();
    tab.amend("recording", &ids, &Document::record_order).map(|(said, _)| said)
}

/// An order of its own, for a journeyman from the library.
fn given_to(
    slug: &str,
    lines: &[(&str, i32)],
) -> (Library, impl Fn(&Library) -> Arc<Document> + use<>) {
    let mut tab = Browser::default().open("vernus");
    let (id, _) = tab.add(preset(slug)).unwrap();
    let maker = move |tab: &Library| tab.entry(id.get()).unwrap().document.unwrap();
    let his = maker(&tab);
    tab.change(|it| {
        want(it, lines);
        it.enlist(his.maker(), &his).unwrap();
    });
    (tab, maker)
}

#[test]
fn a_season_is_one_step_for_the_order_and_its_makers_ledger() {
    let (mut tab, smith) = given_to("journeyman-blacksmith", &[("Daggers", 16), ("Axes", 6)]);
    let goods = smith(&tab).goods.clone();
    // Half a season of daggers, and then axes at 8 a season.
    assert!(
        record(&mut tab)
            .unwrap()
            .starts_with("Spring 1220 is recorded, with 20 items made. It is in")
    );
    assert_eq!(made(&smith(&tab)), ["16 × Standard: daggers", "4 × Standard: axes"]);
    tab.set("order.name", "Renamed");
    record(&mut tab).unwrap();
    assert_eq!((&*made(&smith(&tab))[1], &smith(&tab).goods), ("6 × Standard: axes", &goods));
    // Twice 21, less the year's 36.
    assert_eq!(smith(&tab).replay().today.labor_points.value(), 6);
    assert_eq!(tab.figure(Page::Order, "finish-date"), "All made");
    assert!(record(&mut tab).is_err());

    tab.step(false);
    assert_eq!(
        (smith(&tab).ledger.seasons.len(), &*tab.figure(Page::Order, "finish-date")),
        (1, "Summer 1220")
    );
    tab.step(true);
    assert_eq!(smith(&tab).ledger.seasons.len(), 2);
    tab.delete(smith(&tab).id.get()).unwrap();
    assert_eq!(tab.step(false), None);
    assert_eq!(tab.figure(Page::Order, "finish-date"), "All made");
}

#[test]
fn the_ledger_gets_every_item_though_he_improves_and_lines_are_added() {
    let (mut tab, smith) = given_to("journeyman-blacksmith", &[("Hoes", 600)]);
    record(&mut tab).unwrap();
    tab.change(|it| want(it, &[("Axes", 11)]));
    while record(&mut tab).is_ok() {}
    assert_eq!(made(&smith(&tab)), ["600 × Standard: hoes", "11 × Standard: axes"]);
    assert_eq!(tab.document().order.makers[0].craftsman.craft.get(), 6);
}

#[test]
fn an_unfinished_item_is_carried_over_and_free_seasons_are_entered() {
    // A tower takes him two seasons, and he works one a year.
    let (mut tab, mason) = given_to("journeyman-mason", &[("Stone towers", 1), ("Statues", 1)]);
    tab.set("order.seasons-for-all", "1");
    tab.set("order.season", "summer");
    for made in ["0 items", "1 item", "1 item"] {
        assert_eq!(tab.figure(Page::Order, "finish-date"), "Summer 1222");
        assert!(record(&mut tab).unwrap().contains(made));
    }
    let seasons = &mason(&tab).ledger.seasons;
    let at_work: Vec<_> = (0..seasons.len()).filter(|&it| seasons[it].activity.is_work()).collect();
    assert_eq!(at_work, [1, 5, 9]);
}

#[test]
fn recording_never_puts_off_the_finish() {
    let mut tab = Browser::default().open("turb-of-twelve");
    record(&mut tab).unwrap();
    // 108.55 days, less the 72.
    let finish = evaluate(tab.document(), Page::Order).verdict.unwrap().answer;
    assert!(finish.note.starts_with("20 items in 36.55 days"), "{}", finish.note);
}

#[test]
fn an_order_begins_where_its_makers_ledgers_stand() {
    let (mut document, klaus) = (Document::default(), preset("klaus-year"));
    assert_eq!(klaus.order_plan().begins.to_string(), "Spring 1221");
    assert!(document.enlist(klaus.maker(), &klaus).unwrap().contains("Spring 1221"));
    assert_eq!(document.enlist(klaus.maker(), &Document::default()).unwrap(), "");
    assert_eq!(document.order_plan().begins.to_string(), "Spring 1221");
}

#[test]
fn the_roster_joins_an_order_once() {
    let mut semita = preset("semita-errabunda");
    assert_eq!(semita.enlist_roster().unwrap(), "10 makers added.");
    semita.covenant.roster[0].count = Int::clamped(3);
    assert_eq!(semita.enlist_roster().unwrap(), "1 maker added.");
    assert!(semita.enlist_roster().unwrap().contains("already"));
}

#[test]
fn her_own_goods_are_kept_once_and_the_catalogues_are_not() {
    let (mut document, mut goods) =
        (Document::default(), Ware::named("Axes").unwrap().goods().custom);
    assert!(
        !document.keep_goods(&goods).unwrap() && !document.keep_goods(&Default::default()).unwrap()
    );
    goods.name = Text::clipped("bearded axes");
    assert!(document.keep_goods(&goods).unwrap() && !document.keep_goods(&goods).unwrap());
    assert_eq!(*document.own_goods, [goods]);
}
