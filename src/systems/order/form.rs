use std::sync::Arc;

use super::rules::{KITS, Kit, Line, Order};
use crate::{
    Document,
    explain::words::{capitalized, count},
    form::{catalogue::Catalogue, makers, tool::Example, *},
    systems::{
        common::quality::Quality,
        craft_magic::form::finesse,
        crafts::{
            form::{items::QUALITIES, workshop},
            rules::{Goods, Product, Wealth},
        },
    },
};

/// Records the order's next season, in the order and in its makers' ledgers.
pub struct Recorder;

/// Adds the craftsmen of the covenant's roster.
pub struct EnlistRoster;

pub fn form(opening: &Document) -> Form {
    let order = at!(order);
    let example = Example(
        "Plan who makes a list of goods, and when. Add goods or a kit below, or see an example.",
        "Open a turb of twelve",
        "turb-of-twelve",
    );
    let mut first = Vec::from_iter((opening.order == Order::default()).then(|| tool(example)));
    let name = field("order-name", "Name of the order", at!(order => name));
    first.extend([card("What is wanted", lines(&order)), kits(&order), boxed("card", vec![name])]);
    let dates = vec![
        pair(
            field("order-season", "Earliest start", at!(order => season)).when_blank("When free"),
            field("order-year", "Year", at!(order => year))
                .when_empty(|it| it.order_earliest().year as i32),
        ),
        seasons_worked(&order),
    ];
    Form::of(vec![
        View::Goods.with(first).other_settings(Vec::new()),
        View::Makers.with(vec![card("Who can make it", maker_fields(&order))]),
        View::Plan.with(vec![boxed("card", dates)]),
        View::Cost.alone().below_results(vec![conjurer()]).folded_as("Cost"),
        View::Seasons.with(vec![tool(Recorder)]),
        View::Why.alone(),
    ])
    .in_columns(&[&[View::Goods, View::Makers], &[View::Plan], &[View::Seasons, View::Why]])
}

/// A stored order may have one number for everyone, and keeps it until the player chooses
/// otherwise.
fn seasons_worked(order: &Lens<Order>) -> Node {
    let name = "seasons-a-year";
    let label = "Seasons worked a year";
    let for_all = order.to(
        |order| &order.seasons_for_all,
        |order| {
            order.begin();
            &mut order.seasons_for_all
        },
    );
    let optional = hinted(
        name,
        label,
        "Leave empty to go by each maker's wealth: 3 if Poor, 2 if Average, 1 if Wealthy.",
        for_all.input(),
    );
    let usual = |_: &Document| Wealth::Average.working_seasons() as i32;
    let by_means = action_at("Go by each maker's wealth", order, |order| {
        order.works_by_means = true;
        Ok(())
    });
    let fixed = hinted(
        name,
        label,
        "3 or more is overwork, unless the maker is Poor.",
        at!(order => seasons_a_year),
    );
    either(
        Arc::new(|it| it.order.goes_by_means()),
        optional.when_empty(usual),
        boxed("", vec![fixed, chips(vec![by_means])]),
    )
}

fn is_listed(goods: &Goods) -> bool {
    !workshop::is_charted(goods) && goods.ware().is_some()
}

fn lines(order: &Lens<Order>) -> Vec<Node> {
    let lines = at!(order => lines);
    let row = |item: Lens<Line>, remove| {
        let goods = at!(item => goods);
        let name = Words::about(&item, |it| capitalized(it.display_name()));
        let outline = Words::about(&item, |it| match it.made_in_all() {
            _ if it.bought => format!("Bought · {}", it.goods.outline()),
            0 => it.goods.outline(),
            made => format!("{made} finished · {}", it.goods.outline()),
        });
        let lock_level =
            field("lock-level", "A standard lock's Craft Level", at!(goods => lock_level));
        let mut first = workshop::description(&goods);
        let rest = first.split_off(2);
        let more = vec![
            hinted(
                "line-made",
                "Made already",
                "Not counting those made in recorded seasons.",
                at!(item => made),
            ),
            chips(vec![field("line-bought", "The rest are bought", at!(item => bought))]),
            when_at(&goods, workshop::is_charted, vec![workshop::price(&goods)]),
            when_at(&goods, is_listed, first.clone()),
            when_at(&goods, |it| !workshop::is_charted(it), rest),
            when_at(&goods, |it| it.product == Product::Locks, vec![lock_level]),
            chips(vec![remove]),
        ];
        vec![
            hinted("line-count", name, outline, at!(item => count)),
            when_at(&goods, |it| !workshop::is_charted(it) && !is_listed(it), first),
            line(
                vec![
                    field("line-quality", "Minimum quality", at!(item => quality))
                        .listed(QUALITIES),
                ],
                more,
            ),
            when_at(
                &item,
                |it| it.quality == Quality::Excellent,
                vec![field("line-bonus", "Excellent bonus", at!(item => bonus))],
            ),
        ]
    };
    let buy = action("Mark what nobody can make as bought", |document| {
        document.buy_unmade_lines();
        Ok(())
    });
    let take = |document: &mut Document, goods: &Goods| {
        document.order.add(goods, 1).map(|()| String::new())
    };
    vec![
        each(&lines, Line::display_name, row),
        warnings("lines"),
        when(has_unmade_lines, vec![chips(vec![buy])]),
        tool(Catalogue { label: "Add goods", take: Arc::new(take) }),
        chips(vec![action_at("Describe other goods", order, |order| {
            order.begin();
            order.lines.push(Line::default())
        })]),
    ]
}

fn has_unmade_lines(document: &Document) -> bool {
    !document.unmade_lines().is_empty()
}

fn kits(order: &Lens<Order>) -> Node {
    let offer = |kit: &'static Kit| {
        announced(kit.name, None, move |document| {
            let grogs = count(document.order.turb.get(), "grog");
            document.order.equip(kit).map(|()| format!("The kit is added, for {grogs}."))
        })
    };
    card(
        "Equip a turb",
        vec![field("turb", "Grogs", at!(order => turb)), chips(KITS.iter().map(offer).collect())],
    )
}

fn maker_fields(order: &Lens<Order>) -> Vec<Node> {
    let rows = at!(order => makers);
    let own = Words::live(|document| format!("{} takes part", document.maker().description()));
    let own = hinted("own-maker", own, "", at!(order => without_own)).inverted();
    vec![
        when(
            Document::has_maker,
            vec![chips(vec![own]), makers::works_as(&at!(craftsman), "works-as")],
        ),
        each(
            &rows,
            |maker| maker.display_name(),
            |maker, remove| {
                let craftsman = at!(maker => craftsman);
                let means = field("craftsman-wealth", "Wealth", at!(craftsman => wealth));
                let mut row = makers::row(&maker, None, vec![means], remove);
                row.push(makers::works_as(&craftsman, "craftsman-works-as"));
                row
            },
        ),
        warnings("makers"),
        chips(vec![
            action_at("Add a craftsman", &rows, |rows| rows.push(makers::blank())),
            tool(EnlistRoster),
            tool(makers::Enlist),
        ]),
        hinted(
            "other-trades",
            "Allow work in other trades",
            "Craft is at −1 for a related trade's goods, and −3 for any other trade's.",
            at!(order => other_trades),
        ),
    ]
}

fn conjurer() -> Node {
    let nodes = finesse(field("magus-perception", "Perception", at!(magus.perception)));
    card("The magus who would use craft magic", nodes)
}
