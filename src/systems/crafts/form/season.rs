//! The form of one season.

use std::sync::Arc;

use leptos::prelude::*;

use super::{duties, effort, exertion, items, wondrous, workshop};
use crate::{
    Document,
    form::*,
    input::{Key, typing::Notation},
    systems::crafts::{
        ledger::{Activity, Adjustment, Business, Progress, SEASONS_A_YEAR, Season},
        rules::{Effort, Item, WondrousItem},
    },
    ui::{
        app::App,
        tools::{
            dice::DiceField,
            seasons::{View, workings},
        },
        widgets::{block, button, live, memo, nothing},
    },
};

pub(crate) fn form(view: View, key: Key, slot: usize) -> Vec<Node> {
    let season = at!(ledger.seasons).item(key);
    // The craftsman and staff as the season begins.
    let business = memo(move || {
        let (told, replay) = (view.told.read(), view.app.replay.read());
        let mut business = told.get(slot).map(|told| told.0.business.clone()).unwrap_or_default();
        replay
            .ledger()
            .seasons
            .get(view.year() * SEASONS_A_YEAR + slot)
            .map(|season| season.revision.apply(&mut business));
        business
    });
    let (goods, item) = (at!(season => goods), at!(season => wondrous));
    let ordinary = [vec![workshop::order(&goods)], effort(&at!(goods => effort), business)];
    let cap = "Bonuses that suit the power add up, to at most the Craft score.";
    let marvel = [
        vec![
            custom(move |app| which_item(app, view, key, slot)),
            group("Effect", "", wondrous::effect(&item)),
            wondrous::description(&item, progress(view, &season, slot)),
            wondrous::shape_and_material(&item, cap.into()),
        ],
        effort(&at!(item => effort), business),
    ];
    let mut nodes = vec![
        field("activity", "The master's season", at!(season => activity)),
        when_at(&season, Season::makes_goods, workshop::making(&goods)),
        when_at(&season, |season| season.activity == Activity::Goods, ordinary.concat()),
        when_at(&season, |season| season.activity == Activity::Wondrous, marvel.concat()),
        duties::of_master(&season, business),
        duties::of_staff(&season, business),
        duties::turnover(&season, business),
        effort::troubles(&at!(season => situation), None),
        besides(&season),
        adjustments(&season),
    ];
    if slot == SEASONS_A_YEAR - 1 {
        nodes.push(year_end(&season, business));
    }
    let delete = command("Delete this season", move |app| {
        let step = app.change("deleting a season", &|document| document.ledger.delete(key));
        app.offer_undo(step, "Season deleted. The later ones moved up.");
    });
    let insert = action("Insert a copy after it", move |document| document.ledger.copy(key));
    nodes.extend([
        field("season-note", "Note", at!(season => note)),
        custom(move |_| workings(view, slot)),
        chips(vec![insert, delete]),
    ]);
    nodes
}

/// Offers the items that wait as the season begins, and a new one in place of one that waited.
fn which_item(app: App, view: View, key: Key, slot: usize) -> AnyView {
    let work_on = move |label: String, item: WondrousItem| {
        button(&label, move || {
            app.change("the change of item", &|document| {
                if let Some(season) = document.ledger.seasons.by_key_mut(key) {
                    season.work_on(&item);
                }
            });
        })
    };
    live(move || {
        let (told, document) = (view.told.read(), app.document.read());
        let (Some((books, _)), Some(season)) =
            (told.get(slot), document.ledger.seasons.by_key(key))
        else {
            return nothing();
        };
        let offer = |item: &WondrousItem| match item.number == season.wondrous.number {
            true => work_on("Begin another item instead".into(), item.another()),
            false => work_on(format!("Continue {}", item.called()), item.clone()),
        };
        block("chips", books.unfinished.iter().map(|work| offer(&work.item)).collect())
    })
}

/// An item brings its points from its last season, unless they are corrected.
fn progress(view: View, season: &Lens<Season>, slot: usize) -> Node {
    let item = at!(season => wondrous);
    let corrected = hinted(
        "progress",
        "Points so far",
        "blank takes the ledger's",
        at!(season => corrected_progress),
    );
    let fields = [wondrous::progress(&item), corrected];
    let continues = move |document: &Document| {
        let (told, item) = (view.told.try_read()?, item.get(document)?);
        Some(told.get(slot)?.0.progress_on(item.number) != Progress::NotBegun)
    };
    varying(Arc::new(move |it| continues(it).unwrap_or(false).into()), move |which| {
        vec![fields[which].clone()]
    })
}

fn effort(effort: &Lens<Effort>, business: Memo<Business>) -> Vec<Node> {
    let exertion = at!(effort => exertion);
    let dice =
        exertion::dice(&exertion, Arc::new(move |_| Some(business.try_read()?.craftsman.clone())));
    let mut rolls = vec![exertion::buttons(&exertion, &dice)];
    rolls.extend(dice.iter().map(DiceField::bare));
    rolls.push(exertion::botch_dice(&exertion));
    vec![
        effort::aids(effort, Some(chips(vec![effort::specialty(effort)]))),
        group("Exertion", "none", rolls),
        effort::other_modifiers(effort),
    ]
}

fn besides(season: &Lens<Season>) -> Node {
    let repairs = at!(season => repairs);
    let repair = |item: Lens<Item>, remove| {
        [items::fields(&item, false), vec![chips(vec![remove])]].concat()
    };
    let damaged = action_at("Repair an item", &repairs, |repairs| {
        repairs.push(Item { damage: crate::input::Int::clamped(1), ..Item::default() })
    });
    let nodes = vec![
        hinted("story", "Part in a story", "in seasons of Labor Points", at!(season => story)),
        each(&repairs, Item::called, repair),
        chips(vec![
            field("writes-manual", "Write a manual", at!(season => writes_manual)),
            field("rises-in-wealth", "Rise in wealth", at!(season => rises_in_wealth)),
            damaged,
        ]),
    ];
    group("Story, manual, repair, wealth", "none", nodes)
}

fn adjustments(season: &Lens<Season>) -> Node {
    let list = at!(season => adjustments);
    let adjustment = |it: Lens<Adjustment>, remove| {
        let rarer = vec![
            money("adjust-pounds", "Pounds", "", Notation::Pounds, at!(it => pounds)),
            money(
                "adjust-invested",
                "Pounds invested",
                "become Labor Points",
                Notation::Pounds,
                at!(it => invested),
            ),
            field("adjust-craft-xp", "Craft experience", at!(it => craft_xp)),
            field("adjust-miser-xp", "Miser experience", at!(it => miser_xp)),
            field("adjust-aging-points", "Aging Points", at!(it => aging_points)),
            field("adjust-wealth", "Means become", at!(it => wealth)),
            field("adjust-income", "Income becomes", at!(it => income)),
        ];
        let span =
            hinted("adjust-seasons", "Lasting", "seasons after this one", at!(it => seasons));
        vec![
            field("adjust-note", "Why", at!(it => note)),
            field("adjust-labor-points", "Labor Points", at!(it => labor_points)),
            field("adjust-reputation-xp", "Reputation experience", at!(it => reputation_xp)),
            field("adjust-craft-level", "Craft Levels", at!(it => craft_level)),
            when_at(&it, |it| it.craft_level.get() != 0, vec![span]),
            group("Money, experience and age", "", rarer),
            chips(vec![remove]),
        ]
    };
    let nodes = vec![
        each(&list, |it| it.note.or("an adjustment"), adjustment),
        chips(vec![add_to("Add an adjustment", &list)]),
    ];
    group("Adjustments", "none", nodes)
}

fn year_end(season: &Lens<Season>, business: Memo<Business>) -> Node {
    let aging = DiceField::new(
        ["year-aging-die", "year-aging-result"],
        "Aging roll",
        at!(season => aging),
        move |_| {
            let aging = business.try_read()?.craftsman.aging.clone();
            (!aging.is_young()).then(|| aging.roll())
        },
    )
    .followed_by(at!(season => crisis));
    let faces = at!(season => aging);
    let crisis = DiceField::new(
        ["year-crisis-die", "year-crisis-result"],
        "Crisis",
        at!(season => crisis),
        move |document| business.try_read()?.craftsman.crisis_after(faces.get(document)?),
    );
    let thrift =
        hinted("thrift", "Lived", "if Wealthy, for extra Labor Points", at!(season => thrift));
    group("The year's end", "", vec![aging.bare(), crisis.bare(), thrift])
}
