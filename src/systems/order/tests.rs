//! Makers and goods coming to an order, and its seasons going to their ledgers.

use crate::{
    Document, Page,
    input::{Int, Text},
    library::stand_in::{Browser, preset},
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

#[test]
fn each_season_is_recorded_once_in_the_ledger_of_a_maker_from_the_library() {
    let mut tab = Browser::default().open("turb-of-twelve");
    let (id, _) = tab.add(preset("journeyman-blacksmith")).unwrap();
    let smith = |tab: &crate::library::Library| tab.entry(id.get()).unwrap().document.unwrap();
    let his = smith(&tab);
    tab.change(|it| {
        it.order = Default::default();
        want(it, &[("Daggers", 16), ("Axes", 6)]);
        it.enlist(his.maker(), &his).unwrap();
    });
    let mut steps = Vec::new();
    while let Some(stint) = tab.document().clone().order_plan().next_stint(0, &smith(&tab)) {
        steps.push(
            tab.amend(id.get(), "recording", &|his| his.record_stint(&stint)).unwrap().1.unwrap(),
        );
        // Half a season of daggers, and then axes at 8 a season.
        assert_eq!(
            made(&smith(&tab)),
            ["16 × Standard: daggers".into(), format!("{} × Standard: axes", 2 + 2 * steps.len())]
        );
    }
    assert_eq!((steps.len(), &smith(&tab).goods), (2, &his.goods));
    // Twice 21, less the year's 36.
    assert_eq!(smith(&tab).replay().today.labor_points.value(), 6);
    tab.take_step(steps[1], false).unwrap();
    assert_eq!(
        tab.document().order_plan().next_stint(0, &smith(&tab)).unwrap().date,
        "Summer 1220"
    );

    tab.delete(id.get());
    assert_eq!(tab.figure(Page::Order, "finish-date"), "Summer 1220");
    assert!(tab.amend(id.get(), "recording", &|_| Ok(String::new())).is_err());
}

#[test]
fn an_order_begins_where_its_first_makers_ledger_stands() {
    let (mut document, klaus) = (Document::default(), preset("klaus-year"));
    document.enlist(klaus.maker(), &klaus).unwrap();
    document.enlist(klaus.maker(), &Document::default()).unwrap();
    assert_eq!(document.order.date(0), "Spring 1221");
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
