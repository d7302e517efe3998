use std::sync::Arc;

use super::{
    craftsman::Sheet,
    effort, exertion,
    items::QUALITIES,
    tools::{Conjure, OrderSeveral, Recorder, StaffPlans, Welcome, advice, ledger_card},
};
use crate::{
    Document, Page,
    explain::words::{Signed, capitalized, joined},
    form::{
        catalogue::GoodsSlot,
        tool::{Example, ItemCard},
        *,
    },
    input::{Choice, typing::Notation},
    systems::crafts::{
        editing::recorder::Span,
        rules::{Goods, Product},
    },
};

fn makes_goods(document: &Document) -> bool {
    !document.craftsman.laborer
}

pub fn form(opening: &Document) -> Form {
    let sheet = Sheet::today();
    let goods = at!(goods);
    let effort = at!(goods.effort);
    let mut making = making(&GoodsSlot::new(&goods, Document::choose_goods));
    // The penalty's button goes under the warning that it answers.
    making.insert(1, penalty());
    let making = when(makes_goods, making);
    let specialty = effort::specialty(&effort);
    let is_new =
        opening.craftsman.name.get().is_empty() && opening.craftsman.trade.get().is_empty();
    let craftsman = if is_new {
        [sheet.introduction(specialty), vec![making]].concat()
    } else {
        [vec![making], sheet.scores(Some(specialty))].concat()
    };
    let example =
        Example("Enter a craftsman below, or see the book's example.", "Open Klaus", "klaus");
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
    let ordered = [order(&goods), vec![when_at(&goods, is_charted, vec![price(&goods)])]].concat();
    Form::of(vec![
        View::SetUp
            .with(vec![greeting, card("Craftsman", craftsman), card("Staff", sheet.staff())])
            .other_settings(rare)
            .below_results(vec![record]),
        View::Why.alone(),
        View::Improve.with(vec![printed(advice(Page::Workshop)), printed(tool(StaffPlans))]),
        View::Exert.alone().below_results(vec![exertion, tool(DiceLog)]).folded_as("Exertion dice"),
        View::Order
            .with(vec![when(makes_goods, vec![card("Quantity and quality", ordered)])])
            .below_results(vec![chips(vec![tool(OrderSeveral)])]),
        View::Item
            .with(vec![printed(tool(ItemCard(Page::Workshop)))])
            .below_results(vec![when(makes_goods, vec![chips(vec![tool(Conjure)])])]),
    ])
    .in_columns(&[&[View::SetUp], &[View::Order, View::Why], &[View::Improve, View::Item]])
}

/// A button that offers the penalty, which is never applied unasked.
fn penalty() -> Node {
    let owed = |document: &Document| document.craftsman.penalty_owed(&document.goods);
    let label = Words::live(move |it| {
        format!("Apply the {} penalty", Signed(owed(it).unwrap_or_default().penalty()))
    });
    let take = announced(label, Some("taking the penalty"), move |document| {
        document.goods.effort.material = owed(document).unwrap_or(document.goods.effort.material);
        Ok(String::new())
    });
    when(move |document| owed(document).is_some(), vec![chips(vec![take])])
}

pub fn is_charted(goods: &Goods) -> bool {
    goods.product != Product::Custom
}

pub fn making(slot: &GoodsSlot) -> Vec<Node> {
    let goods = &slot.goods;
    let afresh = announced("Start describing new goods", None, {
        let slot = slot.clone();
        move |document| slot.replace(document, &Goods::default())
    });
    let description = [description_in(slot), vec![chips(vec![afresh])]].concat();
    let description = group("Describe the goods", "1 a season at Craft 5", description);
    let product = field("product", "Making", at!(goods => product)).named_by(products(goods));
    vec![
        slot.describes(product, |goods| &mut goods.product),
        catalogue::choosing(slot),
        when_at(goods, |goods| !is_charted(goods), vec![description]),
    ]
}

/// The chart's goods, and under their own name any others that are being made.
fn products(goods: &Lens<Goods>) -> Reading<Vec<(String, String)>> {
    let goods = goods.clone();
    Arc::new(move |document| {
        let others = goods.get(document).filter(|goods| !is_charted(goods));
        let own_name = others.map_or("", |goods| goods.custom.name.get());
        let option = |&product: &Product| match product {
            Product::Custom if !own_name.is_empty() => {
                (product.key().into(), capitalized(own_name))
            }
            _ => (product.key().into(), product.to_string()),
        };
        Product::ALL.iter().map(option).collect()
    })
}

/// The fields that describe goods that the chart lacks.
pub fn description(goods: &Lens<Goods>) -> Vec<Node> {
    description_in(&GoodsSlot::plain(goods))
}

fn description_in(slot: &GoodsSlot) -> Vec<Node> {
    let goods = &slot.goods;
    let custom = at!(goods => custom);
    let rate = Words::about(goods, |goods| {
        joined(&["by a craftsman with Craft 5", &goods.rate_estimate().unwrap_or_default()], "; ")
    });
    let origin = Words::about(goods, |goods| match goods.ware() {
        Some(_) => format!("based on the catalogue's {}", goods.custom.ware.get()),
        None => "such as horseshoes".into(),
    });
    let material =
        field("custom-material", "Made of", at!(custom => stuff)).when_blank("Not specified");
    let trade =
        hinted("custom-trade", "Trade", "the trade that makes these goods", at!(custom => trade));
    vec![
        hinted("custom-name", "Name of the goods", origin, at!(custom => name)),
        hinted("custom-rate", "Number made", rate, at!(custom => rate)).per(at!(custom => seasons)),
        hinted(
            "custom-seasons",
            "Seasons to make that many",
            "Anything over 1 season counts as a large work, like a house or ship.",
            at!(custom => seasons),
        ),
        money(
            "custom-pence",
            "Price each, in pence",
            usual_price(goods),
            Notation::Pence,
            at!(custom => pence),
        ),
        field("custom-armament", "Weapon or armor", at!(custom => armament)),
        slot.describes(material, |goods| &mut goods.custom.stuff),
        slot.describes(trade, |goods| &mut goods.custom.trade),
        chips(vec![field("custom-large", "A large work", at!(custom => large))]),
    ]
}

/// The price field for goods that are on the chart.
pub fn price(goods: &Lens<Goods>) -> Node {
    money(
        "own-price",
        "Price each, in pence",
        usual_price(goods),
        Notation::Pence,
        at!(goods => pence),
    )
}

fn usual_price(goods: &Lens<Goods>) -> Words {
    Words::about(goods, |goods| {
        let listed = goods.ware().and_then(|ware| ware.goods().price());
        listed.map_or("or a sum, such as 2s 6d".into(), |it| {
            format!("The usual price is {} ({}). Type to change it.", it.each, it.source)
        })
    })
}

pub fn order(goods: &Lens<Goods>) -> Vec<Node> {
    let usual_size = Words::about(goods, |goods| {
        format!("Leave empty to use Officina's estimate, {:+}.", goods.kind().row().size)
    });
    let covers =
        field("specialty-quality", "Specialty covers only", at!(goods => specialty_quality));
    let covers = covers.listed(QUALITIES).when_blank("Any quality").with_chip();
    let accepted = field("order-quality", "Lowest quality accepted", at!(goods => order_quality));
    let accepted = accepted.listed(QUALITIES).when_blank("Any usable work");
    let limit = field("at-most", "Limit quality to", at!(goods => at_most));
    let lock_level = field("lock-level", "A standard lock's Craft Level", at!(goods => lock_level));
    vec![
        hinted(
            "order",
            "Number ordered",
            "Enter a number to see how long the order takes.",
            at!(goods => order),
        ),
        when_at(goods, |goods| goods.order.get() > 0, vec![accepted]),
        limit.listed(QUALITIES).when_blank("No limit").with_chip(),
        hinted("size", "Size of one item", usual_size, at!(goods => size))
            .when_empty_at(goods, |it| it.row().size),
        when_at(goods, |goods| goods.effort.specialty, vec![covers]),
        when_at(goods, |goods| goods.product == Product::Locks, vec![lock_level.with_chip()]),
    ]
}
