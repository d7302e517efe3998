//! The form of one season.

use std::sync::Arc;

use super::{duties, effort, exertion, items, wondrous, workshop};
use crate::{
    Document,
    form::{catalogue::GoodsSlot, effects, tool::Results, *},
    input::{Key, typing::Notation},
    report::{Block, Figure},
    systems::crafts::{
        ledger::{Activity, Adjustment, Business, Delivery, NarratedSeason, Progress, Season},
        rules::{Effort, Item, ItemNumber},
    },
};

/// How things stand as the season begins, which the caller supplies because it needs a replay.
/// The reading is `None` once the season is deleted.
#[derive(Clone)]
pub struct Start(pub Reading<Option<Arc<NarratedSeason>>>);

impl Start {
    pub(super) fn read<T: Default>(
        &self,
        read: impl Fn(&NarratedSeason, &Document) -> T + Send + Sync + 'static,
    ) -> Reading<T> {
        let find = self.0.clone();
        Arc::new(move |document| find(document).map(|it| read(&it, document)).unwrap_or_default())
    }

    pub(super) fn business<T: Default>(
        &self,
        read: impl Fn(&Business, &Document) -> T + Send + Sync + 'static,
    ) -> Reading<T> {
        self.read(move |narrated, document| read(&narrated.business, document))
    }
}

pub fn form(key: Key, ends_year: bool, start: &Start) -> Vec<Node> {
    let season = at!(ledger.seasons).item(key);
    let fill = announced("Record the Workshop's work here", None, move |document| {
        let Some(index) = document.ledger.seasons.index_of(key) else { return Ok(String::new()) };
        let date = document.ledger.date(index);
        document.enter_seasons(date, vec![document.ordinary_work()])?;
        Ok(format!("{date} is recorded."))
    });
    let mut gap = vec![
        hint("Nothing is recorded for this season, so it earns and costs nothing."),
        chips(vec![fill]),
    ];
    gap.extend(ends_year.then(|| year_end(&season, start)));
    vec![
        when_at(&season, |season| season.gap.is_some(), gap),
        when_at(&season, |season| season.gap.is_none(), recorded(key, ends_year, start)),
    ]
}

fn recorded(key: Key, ends_year: bool, start: &Start) -> Vec<Node> {
    let season = at!(ledger.seasons).item(key);
    let goods = at!(season => goods);
    let item = at!(season => wondrous);
    let order = group("Quantity and quality", "best quality", workshop::order(&goods));
    let name =
        wondrous::name(&item).runs(move |document, name| document.rename_item_of_season(key, name));
    let about = [vec![name], wondrous::description(&item, progress(&season, start))];
    let ordinary = [vec![order], effort(&at!(goods => effort), start)];
    let cap = "Bonuses that suit the power are added together, up to the Craft score.";
    let wondrous_work = [
        vec![
            which_item(&season, start),
            group("Effect", "", wondrous::effect(&item, effects::arts(&at!(item => effect)))),
            group("Item and progress", "", about.concat()),
            wondrous::shape_and_material(&item, cap.into()),
        ],
        effort(&at!(item => effort), start),
    ];
    let choose_activity = move |document: &mut Document, activity| {
        if let Some(season) = document.ledger.seasons.by_key_mut(key) {
            season.choose_activity(activity);
        }
    };
    let recalculate = action_at("Recalculate this season's points", &season, |season| {
        season.recorded = Default::default();
        Ok(())
    });
    let mut nodes = vec![
        field("activity", "What the craftsman does", at!(season => activity)).runs(choose_activity),
        when_at(&season, |season| season.recorded.points.is_some(), vec![chips(vec![recalculate])]),
        when_at(&season, Season::is_for_order, vec![for_an_order(&season)]),
        when_at(&season, Season::makes_goods, workshop::making(&GoodsSlot::plain(&goods))),
        when_at(&season, |season| season.activity == Activity::Goods, ordinary.concat()),
        when_at(&season, |season| season.activity == Activity::Wondrous, wondrous_work.concat()),
        duties::of_master(&season, start),
        duties::of_staff(&season, start),
        duties::turnover(&season, start),
        effort::troubles(&at!(season => situation), None),
        extras(&season),
        adjustments(&season),
    ];
    if ends_year {
        nodes.push(year_end(&season, start));
    }
    let delete = announced("Delete this season", Some("deleting a season"), move |document| {
        Ok(document.delete_season(key))
    });
    let workings = start.read(|NarratedSeason { account, .. }, _| {
        let totals = account.workings.iter().chain([&account.labor_points]);
        totals.map(|total| Block::Figure(Figure::of("season-total", total))).collect()
    });
    nodes.extend([
        field("season-note", "Note", at!(season => note)),
        tool(Results(workings)),
        chips(vec![delete]),
    ]);
    nodes
}

fn for_an_order(season: &Lens<Season>) -> Node {
    let detach = action_at("Make a whole season's goods instead", season, |season| {
        season.order = Default::default();
        season.order_entry = Default::default();
        season.deliveries = Default::default();
        Ok(())
    });
    let delivery = |delivery: Lens<Delivery>, _| {
        let what = Words::about(&delivery, |it| it.what.get().into());
        vec![hinted("delivered", what, "number finished for the order", at!(delivery => count))]
    };
    let accept = action_at("Accept the new Workshop Total", season, |season| {
        season.recorded = Default::default();
        Ok(())
    });
    let disagrees = |season: &Season| season.recorded.workshop_total.is_some();
    let nodes = vec![
        each(&at!(season => deliveries), |it| it.what.get(), delivery),
        hint("The goods below are used only to work out this season's Workshop Total."),
        chips(vec![when_at(season, disagrees, vec![accept]), detach]),
    ];
    boxed("", nodes)
}

/// Offers each item that is unfinished as the season begins, or a new item if that one is chosen.
fn which_item(season: &Lens<Season>, start: &Start) -> Node {
    let waiting =
        start.read(|it, _| it.books.unfinished.iter().map(|work| work.item.number.get()).collect());
    let season = season.clone();
    let start = start.clone();
    chips(vec![each_number(waiting, move |number| {
        vec![offer_item(&season, &start, ItemNumber::clamped(number))]
    })])
}

fn offer_item(season: &Lens<Season>, start: &Start, number: ItemNumber) -> Node {
    let current_number = at!(season => wondrous.number);
    let season = season.clone();
    let offer = start.read(move |NarratedSeason { books, .. }, document| {
        let item = &books.unfinished.iter().find(|work| work.item.number == number)?.item;
        Some(if current_number.get(document) == Some(&number) {
            ("Begin another item instead".into(), item.another())
        } else {
            (format!("Continue {}", item.display_name()), item.clone())
        })
    });
    let labelled = offer.clone();
    let label = Words::live(move |it| labelled(it).map(|(label, _)| label).unwrap_or_default());
    announced(label, Some("the change of item"), move |document| {
        if let Some(((_, item), season)) = offer(document).zip(season.get_mut(document)) {
            season.work_on(&item);
        }
        Ok(String::new())
    })
}

/// An item brings its points from its last season, unless they are corrected.
fn progress(season: &Lens<Season>, start: &Start) -> Node {
    let item = at!(season => wondrous);
    let recorded = start.read({
        let item = item.clone();
        move |NarratedSeason { books, .. }, document| {
            item.get(document).map_or(0, |it| books.progress_on(it.number).points().get())
        }
    });
    let corrected = hinted(
        "progress",
        "Progress so far",
        "Points from earlier seasons. Leave empty to use the ledger's count.",
        at!(season => corrected_progress),
    )
    .when_empty(move |document| recorded(document));
    let entered = wondrous::progress(&item);
    let continues = start.read(move |NarratedSeason { books, .. }, document| {
        item.get(document).is_some_and(|it| books.progress_on(it.number) != Progress::NotBegun)
    });
    either(continues, corrected, entered)
}

fn effort(effort: &Lens<Effort>, start: &Start) -> Vec<Node> {
    let exertion = at!(effort => exertion);
    let dice = exertion::dice(&exertion, start.business(|it, _| Some(it.craftsman.clone())));
    let mut rolls = vec![exertion::buttons(&exertion, &dice)];
    rolls.extend(dice.iter().map(DiceField::bare));
    rolls.push(exertion::botch_dice(&exertion));
    vec![
        effort::aids(effort, Some(chips(vec![effort::specialty(effort)]))),
        group("Exertion", "none", rolls),
        effort::other_modifiers(effort),
    ]
}

fn extras(season: &Lens<Season>) -> Node {
    let repairs = at!(season => repairs);
    let repair =
        |item: Lens<Item>, remove| [items::fields(&item, None), vec![chips(vec![remove])]].concat();
    let damaged = action_at("Repair an item", &repairs, |repairs| {
        repairs.push(Item { damage: crate::input::Int::clamped(1), ..Item::default() })
    });
    let nodes = vec![
        hinted(
            "story",
            "Part in a story",
            "The reward, in brackets, is counted in seasons' worth of Labor Points.",
            at!(season => story),
        ),
        each(&repairs, Item::display_name, repair),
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
            field("adjust-craft-xp", "Craft experience", at!(it => craft_xp)),
            field("adjust-miser-xp", "Miser experience", at!(it => miser_xp)),
            field("adjust-aging-points", "Aging Points", at!(it => aging_points)),
            field("adjust-wealth", "Wealth becomes", at!(it => wealth)).when_blank("Unchanged"),
            field("adjust-income", "Income becomes", at!(it => income)).when_blank("Unchanged"),
        ];
        let span = hinted(
            "adjust-seasons",
            "Change lasts for",
            "seasons after this one",
            at!(it => seasons),
        );
        vec![
            field("adjust-note", "Reason", at!(it => note)),
            field("adjust-labor-points", "Labor Points", at!(it => labor_points)),
            money(
                "adjust-invested",
                "Pounds invested",
                "These pounds are turned into Labor Points.",
                Notation::Pounds,
                at!(it => invested),
            ),
            field("adjust-reputation-xp", "Reputation experience", at!(it => reputation_xp)),
            field("adjust-craft-level", "Change to Craft Levels", at!(it => craft_level)),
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

fn year_end(season: &Lens<Season>, start: &Start) -> Node {
    let roll = start.business(|it, _| {
        Some(&it.craftsman.aging).filter(|aging| !aging.is_young()).map(|aging| aging.roll())
    });
    let names = ["year-aging-die", "year-aging-result"];
    let aging = DiceField::new(names, "Aging roll", at!(season => aging), move |it| roll(it))
        .followed_by(at!(season => crisis));
    let faces = at!(season => aging);
    let roll = start.business(move |it, document| it.craftsman.crisis_after(faces.get(document)?));
    let names = ["year-crisis-die", "year-crisis-result"];
    let crisis = DiceField::new(names, "Crisis roll", at!(season => crisis), move |it| roll(it));
    let thrift = hinted(
        "thrift",
        "Lived this year",
        "A Wealthy craftsman who lives more cheaply gains extra Labor Points.",
        at!(season => thrift),
    )
    .when_blank("As wealth allows");
    group("End of the year", "", vec![aging.bare(), crisis.bare(), thrift])
}
