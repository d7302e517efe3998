use super::{
    craftsman::Sheet,
    effort, exertion,
    tools::{Recorder, ReuseGoods, ledger_card},
};
use crate::{
    Document, Page,
    form::*,
    input::typing::Notation,
    systems::crafts::rules::{Goods, Product},
};

fn makes_goods(document: &Document) -> bool {
    !document.craftsman.laborer
}

pub fn form() -> Vec<Node> {
    let (sheet, goods, effort) = (Sheet::today(), at!(goods), at!(goods.effort));
    let making = when(makes_goods, making(&goods));
    let aids = effort::aids(&effort, Some(sheet.artes_liberales()));
    vec![
        card("Craftsman", [vec![making], sheet.scores(Some(effort::specialty(&effort)))].concat()),
        card("Staff", sheet.staff()),
        group("Workshop", "no improvements", [sheet.improvements(), sheet.aura()].concat()),
        when(makes_goods, vec![order(&goods), aids, exertion::form(&at!(effort => exertion))]),
        effort::todays_troubles(),
        sheet.virtues(),
        effort::other_modifiers(&effort),
        ledger_card(Recorder(&[("Record this season", Page::Workshop)])),
    ]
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

pub fn order(goods: &Lens<Goods>) -> Node {
    let usual_size = Words::about(goods, |goods| {
        format!("blank takes {:+}, an estimate", goods.product.row().size)
    });
    let covers =
        field("specialty-quality", "Specialty covers only", at!(goods => specialty_quality));
    let lock_level = field("lock-level", "A standard lock's Craft Level", at!(goods => lock_level));
    let nodes = vec![
        hinted("order", "Ordered", "how many are wanted", at!(goods => order)),
        field("at-most", "Limit quality to", at!(goods => at_most)),
        hinted("size", "Size", usual_size, at!(goods => size)),
        when_at(goods, |goods| goods.effort.specialty, vec![covers]),
        when_at(goods, |goods| goods.product == Product::Locks, vec![lock_level]),
    ];
    group("The order", "best quality", nodes)
}
