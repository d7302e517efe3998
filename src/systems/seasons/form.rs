//! The fields of the season board and of the stock of vis.

use super::rules::{MagusSeason, VisAdjustment, Work};
use crate::{
    Document,
    form::{stock, *},
    input::{Key, Refusal},
    systems::{
        core::{SavedDate, Vis},
        enchantment::rules::{Finding, Instilled},
    },
};

pub fn calendar() -> Node {
    let reached = at!(calendar_settings.reached);
    let nodes = vec![
        field("year-begins-in", "A year begins in", at!(calendar_settings.first_season))
            .when_blank("As the ledgers have it"),
        hint("The saga's next season, if that is later than the records show:"),
        pair(
            field("saga-season", "Season", at!(reached => season)),
            field("saga-year", "Year", at!(reached => year)),
        ),
    ];
    folded("The saga's calendar", nodes)
}

pub fn stock() -> Vec<Node> {
    let adjustment = |it: Lens<VisAdjustment>, remove| {
        vec![
            field("vis-adjustment-note", "What happened", at!(it => note)),
            pair(
                field("vis-adjustment-art", "Art", at!(it => art)),
                field("vis-adjustment-pawns", "Pawns gained or lost", at!(it => pawns)),
            ),
            chips(vec![remove]),
        ]
    };
    let adjustments = at!(stock.adjustments);
    let arts = stock::rows(&at!(stock.rows));
    let changes = vec![
        each(&adjustments, |it| it.note.or("an adjustment"), adjustment),
        chips(vec![add_to("Add an adjustment", &adjustments)]),
    ];
    vec![
        card("The stock, by Art", arts),
        when(|it| !it.stock.rows.is_empty(), vec![card("Finds, trades and losses", changes)]),
    ]
}

/// Corrects one of a magus's recorded seasons.
pub fn magus_season(key: Key) -> Vec<Node> {
    let season = at!(magus_seasons).item(key);
    let vis = at!(season => vis);
    let payment = |vis: Lens<Vis>, remove| {
        let lens = vis.clone();
        let choose_art = move |document: &mut Document, art| {
            if let Some(vis) = lens.get_mut(document) {
                *vis = Vis::of(art, vis.pawns.get());
            }
        };
        let art = field("paid-art", "Vis paid", at!(vis => art)).runs(choose_art);
        vec![pair(art, field("paid-pawns", "Pawns", at!(vis => pawns))), chips(vec![remove])]
    };
    let extracted = pair(
        field("extracted-art", "Vis extracted", at!(season => extracted.art)),
        field("extracted-pawns", "Pawns", at!(season => extracted.pawns)),
    );
    let touches_vis =
        |season: &MagusSeason| !season.vis.is_empty() || season.work == Work::Extracting;
    let is_free_text = |season: &MagusSeason| season.work == Work::FreeText;
    let from_stock = inverted_tick(
        "paid-from-elsewhere",
        "Not counted in the saga's stock",
        at!(season => paid_from_stock),
    )
    .runs(move |document, is_paid| document.set_paid_from_stock(key, is_paid));
    let pay = action_at("Add a payment of vis", &season, |season| {
        season.paid_from_stock |= season.vis.is_empty();
        season.vis.push(Vis::default())
    });
    vec![
        when_at(
            &season,
            is_free_text,
            vec![field("season-text", "What was done", at!(season => text))],
        ),
        date(key, &at!(season => date)),
        each(&at!(season => progress.effects), |_| "", |it, _| instilled(&it)),
        findings(&season),
        when_at(&season, |it| it.work == Work::Extracting, vec![extracted]),
        each(&vis, |_| "a payment", payment),
        chips(vec![pay, when_at(&season, touches_vis, vec![from_stock])]),
        field("season-note", "Note", at!(season => note)),
    ]
}

fn date(key: Key, date: &Lens<SavedDate>) -> Node {
    let changed = move |document: &mut Document, change: &dyn Fn(&mut SavedDate)| {
        let mut date =
            document.magus_seasons.by_key(key).map(|it| it.date.clone()).unwrap_or_default();
        change(&mut date);
        document.move_magus_season(key, date)?;
        Ok::<_, Refusal>(String::new())
    };
    pair(
        field("recorded-season", "Season", at!(date => season))
            .runs(move |document, season| changed(document, &|date| date.season = season)),
        field("recorded-year", "Year", at!(date => year))
            .runs(move |document, year| changed(document, &|date| date.year = year)),
    )
}

fn instilled(it: &Lens<Instilled>) -> Vec<Node> {
    let charges = field("recorded-charges", "Charges", at!(it => charges));
    vec![
        pair(
            field("recorded-lab-total", "Lab Total", at!(it => lab_total)).amount(),
            field("recorded-points", "Points gained", at!(it => points)),
        ),
        hint(
            "The points decide the work's progress. If you change the Lab Total, change them too.",
        ),
        when_at(it, |it| it.charges.get() > 0, vec![charges]),
    ]
}

fn findings(season: &Lens<MagusSeason>) -> Node {
    let finding = |finding: Lens<Finding>, _| {
        vec![hinted("experiment-result", "Result of the experiment", "", finding.input())]
    };
    each(&at!(season => progress.experiment.findings), |_| "", finding)
}
