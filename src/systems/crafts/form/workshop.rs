use super::{
    craftsman::Sheet,
    effort, exertion,
    items::QUALITIES,
    tools::{Conjure, Recorder, ReuseGoods, Span, Welcome, ledger_card},
};
use crate::{
    Document, Page,
    form::{tool::Example, *},
    input::typing::Notation,
    systems::crafts::rules::{Goods, Product},
};

fn makes_goods(document: &Document) -> bool {
    !document.craftsman.laborer
}

pub fn form(opening: &Document) -> Form {
    let (sheet, goods, effort) = (Sheet::today(), at!(goods), at!(goods.effort));
    let (making, specialty) = (when(makes_goods, making(&goods)), effort::specialty(&effort));
    let is_new =
        opening.craftsman.name.get().is_empty() && opening.craftsman.trade.get().is_empty();
    let craftsman = match is_new {
        true => [sheet.introduction(specialty), vec![making]].concat(),
        false => [vec![making], sheet.scores(Some(specialty))].concat(),
    };
    let example = Example("Enter a craftsman below, or see the book's.", "Open Klaus", "klaus");
    let greeting =
        if opening.craftsman == Default::default() { tool(example) } else { tool(Welcome) };
    let rare = vec![
        group("Workshop", "no improvements", [sheet.improvements(), sheet.aura()].concat()),
        when(makes_goods, vec![effort::aids(&effort, Some(sheet.artes_liberales()))]),
        effort::todays_troubles(),
        sheet.virtues(),
        effort::other_modifiers(&effort),
    ];
    let record = ledger_card(Recorder(&[("Record this season", Page::Workshop, Span::Season)]));
    let exertion = when(makes_goods, vec![exertion::form(&at!(effort => exertion))]);
    Form::of(vec![
        View::SetUp
            .with(vec![greeting, card("Craftsman", craftsman), card("Staff", sheet.staff())])
            .anything_else(rare)
            .then(vec![record]),
        View::Why.alone(),
        View::Improve.alone(),
        View::Order.with(vec![when(makes_goods, vec![card("The order", order(&goods))])]),
        View::Item.alone().then(vec![when(makes_goods, vec![tool(Conjure)])]),
        View::Exert.alone().then(vec![exertion, tool(DiceLog)]),
    ])
}

pub fn making(goods: &Lens<Goods>) -> Vec<Node> {
    let custom = at!(goods => custom);
    let description = vec![
        hinted("custom-name", "Called", "such as horseshoes", at!(custom => name)),
        hinted("custom-rate", "Made", "with Craft 5", at!(custom => rate)),
        hinted(
            "custom-seasons",
            "In seasons",
            "more than 1 is a large work",
            at!(custom => seasons),
        ),
        money(
            "custom-pence",
            "Pence each",
            "or a sum, such as 2s 6d",
            Notation::Pence,
            at!(custom => pence),
        ),
        field("custom-armament", "Weapon or armor", at!(custom => armament)),
        tool(ReuseGoods(custom)),
    ];
    let description = group("Describe the goods", "1 a season at Craft 5", description);
    vec![
        field("product", "Making", at!(goods => product)),
        when_at(goods, |goods| goods.product == Product::Custom, vec![description]),
    ]
}

pub fn order(goods: &Lens<Goods>) -> Vec<Node> {
    let usual_size = Words::about(goods, |goods| {
        format!("blank takes {:+}, an estimate", goods.product.row().size)
    });
    let covers =
        field("specialty-quality", "Specialty covers only", at!(goods => specialty_quality));
    let covers = covers.listed(QUALITIES).when_blank("Any quality").with_chip();
    let limit = field("at-most", "Limit quality to", at!(goods => at_most));
    let lock_level = field("lock-level", "A standard lock's Craft Level", at!(goods => lock_level));
    vec![
        hinted("order", "Ordered", "how many are wanted", at!(goods => order)),
        limit.listed(QUALITIES).when_blank("The best in reach").with_chip(),
        hinted("size", "Size", usual_size, at!(goods => size)),
        when_at(goods, |goods| goods.effort.specialty, vec![covers]),
        when_at(goods, |goods| goods.product == Product::Locks, vec![lock_level.with_chip()]),
    ]
}
