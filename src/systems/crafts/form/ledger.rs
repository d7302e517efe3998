//! The Ledger page, around its seasons.

use super::{
    craftsman::Sheet,
    tools::{Chronicle, LedgerExports, Recorder, Seasons, Unrecorded},
};
use crate::{
    Document, Page,
    form::{
        tool::{Example, SeeAlso},
        *,
    },
    input::{Input, typing::Notation},
    systems::crafts::{editing::recorder::Span, rules::livelihood::INVESTED_LABOR},
};

fn is_empty(document: &Document) -> bool {
    document.ledger.seasons.is_empty()
}

fn is_begun(document: &Document) -> bool {
    !is_empty(document)
}

pub fn form(_: &Document) -> Form {
    let start = vec![
        hint(
            "Nothing is recorded yet. The ledger will start from the craftsman's scores on the Workshop page.",
        ),
        tool(Recorder(&[
            ("Add an ordinary year", Page::Workshop, Span::OrdinaryYear),
            ("Record the Workshop's season", Page::Workshop, Span::Season),
            ("Record the Wondrous season", Page::Wondrous, Span::Season),
        ])),
        tool(Example("Or see the book's example.", "Open Klaus's year", "klaus-year")),
    ];
    let again = vec![
        hint("Repeat the last four seasons, without their dice rolls or purchases, for:"),
        tool(Recorder(&[
            ("A year", Page::Workshop, Span::YearsAgain(1)),
            ("5 years", Page::Workshop, Span::YearsAgain(5)),
            ("25 years", Page::Workshop, Span::YearsAgain(25)),
        ])),
    ];
    let seasons = vec![
        tool(Recorder(&[
            ("Add an ordinary year", Page::Workshop, Span::OrdinaryYear),
            ("Add a season", Page::Workshop, Span::Season),
        ])),
        tool_with(Seasons, warnings("seasons")),
        folded("Repeat the last year", again),
        investment(),
        tool(Unrecorded),
    ];
    let seasons = boxed("card", vec![when(is_empty, start), when(is_begun, seasons)]);
    Form::of(vec![
        View::Seasons
            .with(vec![seasons])
            .other_settings(vec![opening()])
            .below_results(vec![tool(DiceLog)]),
        View::Today.alone().below_results(vec![chips(vec![
            tool(SeeAlso("Plan the years ahead", Page::Career)),
            tool(SeeAlso("Everyone's seasons", Page::Seasons)),
        ])]),
        View::Why.alone(),
        View::Years
            .with(vec![when(is_begun, vec![opening_craftsman()]), printed(tool(Chronicle))])
            .below_results(vec![when(is_begun, vec![tool(LedgerExports)])]),
    ])
}

/// The field for the pounds invested in the latest season.
fn investment() -> Node {
    let pounds = at!(ledger.seasons).find::<dyn Input>(
        |seasons| Some(seasons.last()?.invested()),
        |seasons| Some(seasons.last_mut()?.invested_mut()?),
    );
    let terms = Words::live(|document| {
        let today = &document.replay().today;
        let band = today.business.craftsman.income_band().unwrap_or_default();
        let date = document.ledger.date(document.ledger.seasons.len().saturating_sub(1));
        let left = today.pounds.value();
        let price = band.pounds_for_labor();
        format!(
            "This counts for {date}. Each £{price} buys {INVESTED_LABOR} Labor Points. You now have £{left} left."
        )
    });
    money("invest", "Invest pounds", terms, Notation::Pounds, pounds)
}

fn opening_craftsman() -> Node {
    let sheet = Sheet::opening();
    let craftsman = [
        sheet.scores(None),
        vec![sheet.experience(), sheet.artes_liberales()],
        sheet.staff(),
        vec![
            group("Workshop", "", [sheet.improvements(), sheet.aura(), sheet.touched()].concat()),
            group("Age and health", "age 30", sheet.health()),
            sheet.virtues(),
        ],
    ];
    folded("The craftsman's starting scores", craftsman.concat())
}

fn opening() -> Node {
    let nodes = vec![
        field("year", "First year", at!(ledger.year)),
        field("first-season", "A year begins in", at!(ledger.first_season)),
        field("opening-labor-points", "Starting Labor Points", at!(ledger.labor_points)).amount(),
        money("opening-pounds", "Starting pounds", "", Notation::Pounds, at!(ledger.pounds)),
        hinted(
            "opening-reputation-xp",
            "Reputation experience",
            "Enter a negative number for a bad Reputation.",
            at!(ledger.reputation_xp),
        )
        .amount(),
        field("opening-miser-xp", "Miser experience", at!(ledger.miser_xp)),
        hinted(
            "overwork-xp",
            "Miser experience a year",
            "Gained in the Miser Reputation for a year of overwork. The book gives no figure.",
            at!(ledger.overwork_xp),
        ),
    ];
    group("Start of the ledger", "Spring 1220, with no savings", nodes)
}
