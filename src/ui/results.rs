//! Draws a report.

use leptos::prelude::*;

use super::{
    print,
    widgets::{all, block, captioned, card, live, nothing, prose, repeater, show_more},
};
use crate::{
    explain::{
        Line, Step, Total,
        words::{grouped, isolated},
    },
    report::{Bar, Block, Figure, Graph, Pawns, Role, Section},
};

/// Of a table that has several more.
const ROWS_AT_FIRST: usize = 10;
/// The most rows that are drawn at once.
const STRETCH: usize = 60;
/// Longer small print takes the whole width of its table, under its row.
const SHORT_PRINT: usize = 48;

pub fn bar(start: i32, percent: i32) -> AnyView {
    view! { <span class="bar"><span style:margin-left=(start > 0).then(|| format!("{start}%")) style:width=format!("{percent}%")></span></span> }.into_any()
}

/// An `<output>` is a live region unless told otherwise; the frame announces the answer alone.
pub fn output(figure: &Figure) -> AnyView {
    let text = if figure.value.is_some() { grouped(&figure.text) } else { figure.text.clone() };
    view! { <output name=figure.name aria-live="off">{text}</output> }.into_any()
}

pub fn section(section: &Section) -> AnyView {
    let card = card(&section.title, blocks(&section.blocks));
    if section.role == Role::Caveat { block("caveat", vec![card]) } else { card }
}

pub fn blocks(blocks: &[Block]) -> Vec<AnyView> {
    let draw = |content: &Block| match content {
        Block::Figure(content) => figure(content),
        Block::Working(total) => working(total),
        Block::Note(text) => prose(text),
        Block::Table(rows) => a_stretch_at_a_time(rows, table),
        Block::Chart(bars) => a_stretch_at_a_time(bars, chart),
        Block::Graph(content) => graph(content),
        Block::Pawns(content) => pawns(content),
    };
    blocks.iter().map(draw).collect()
}

/// Thousands of rows take seconds to draw, so a long table or chart waits to be asked for the rest.
/// Paper has all of it.
fn a_stretch_at_a_time<Row: Clone + Send + Sync + 'static>(
    rows: &[Row],
    draw: fn(&[Row]) -> AnyView,
) -> AnyView {
    if rows.len() <= STRETCH {
        return draw(rows);
    }
    let rows = rows.to_vec();
    let wanted = RwSignal::new(ROWS_AT_FIRST);
    live(move || {
        let shown = if print::is_under_way() { rows.len() } else { wanted.get().min(rows.len()) };
        let more = (shown < rows.len()).then(|| {
            repeater(&format!("Show more ({} left)", rows.len() - shown), move || {
                *wanted.write() += STRETCH
            })
        });
        all(vec![draw(&rows[..shown]), block("chips", Vec::from_iter(more))])
    })
}

fn figure(figure: &Figure) -> AnyView {
    let row = vec![captioned(&figure.label, &figure.note), output(figure)];
    match &figure.working {
        Some(total) => {
            view! { <details class="figure"><summary class="row">{row}</summary>{working(total)}</details> }.into_any()
        }
        None => block("figure", vec![block("row", row)]),
    }
}

fn working(total: &Total) -> AnyView {
    let line = |line: &Line| {
        let class = if line.step == Step::NotCounted { "skipped" } else { "" };
        row(class, captioned(&line.label, &line.remark()), &[total.describe_step(line.step)])
    };
    view! {
        <table class="working">
            <tbody>{total.lines().iter().map(line).collect::<Vec<_>>()}</tbody>
            <tfoot>{row("", captioned(total.label(), ""), &[total.description()])}</tfoot>
        </table>
    }
    .into_any()
}

fn chart(bars: &[Bar]) -> AnyView {
    let line = |each: &Bar| {
        block(
            "",
            vec![
                captioned(&each.label, ""),
                bar(each.start, each.percent),
                captioned(&grouped(&each.text), ""),
            ],
        )
    };
    block("chart", bars.iter().map(line).collect())
}

/// A disc for each pawn, unless there are too many to count.
fn pawns(&Pawns { filled, capacity }: &Pawns) -> AnyView {
    let all = filled.max(capacity);
    if all > 100 {
        return bar(0, 100 * filled / all);
    }
    let pawn = |index| {
        if index >= capacity {
            "over"
        } else if index < filled {
            "filled"
        } else {
            ""
        }
    };
    block("pawns", (0..all).map(|index| block(pawn(index), Vec::new())).collect())
}

fn graph(graph: &Graph) -> AnyView {
    let Graph { label, points, other, marks, last, span: [from, to] } = graph;
    let Some(mut summary) = graph.summary() else { return nothing() };
    let other_points = other.as_ref().map_or(&[][..], |curve| &curve.points);
    let values = || points.iter().chain(other_points).map(|&(_, value)| value);
    let low = values().min().unwrap_or_default();
    let high = values().max().unwrap_or_default();
    let place = |&(time, value): &(i32, i32)| {
        let height = i64::from(high - value) * 200 / i64::from(high - low).max(1);
        format!("{} {}", time * 1000 / last.max(&1), if high == low { 100 } else { height })
    };
    // A closing stroke of no length shows a lone point as a dot.
    let line = |points: &[(i32, i32)]| {
        points
            .iter()
            .enumerate()
            .map(|(index, point)| {
                format!("{}{}h0", if index == 0 { 'M' } else { 'L' }, place(point))
            })
            .collect::<String>()
    };
    let dots: String = points
        .iter()
        .filter(|(time, _)| marks.contains(time))
        .map(|point| format!("M{}h0", place(point)))
        .collect();
    if let Some(curve) = other {
        summary = format!("The dashed line is {}.", curve.label);
    }
    view! {
        <figure>
            {captioned(label, &summary)}
            <svg viewBox="0 0 1000 200" preserveAspectRatio="none" aria-hidden="true">
                <path d=line(points) /><path class="marks" d=dots /><path class="other" d=line(other_points) />
            </svg>
            {block("row", vec![captioned("", from), captioned("", to)])}
        </figure>
    }
    .into_any()
}

pub fn table(rows: &[Vec<String>]) -> AnyView {
    let Some((headings, rows)) = rows.split_first() else { return nothing() };
    let headings =
        headings.iter().map(|text| view! { <th scope="col">{text.clone()}</th> }.into_any());
    let shown = if rows.len() > ROWS_AT_FIRST + 2 { ROWS_AT_FIRST } else { rows.len() };
    let more = if shown < rows.len() { show_more(rows.len() - shown) } else { nothing() };
    let rows = rows.iter().enumerate().map(|(index, cells)| {
        let (heading, small_print) = cells[0].split_once('\n').unwrap_or((&cells[0], ""));
        let class = if index < shown { "" } else { "later" };
        if small_print.len() <= SHORT_PRINT {
            return row(class, captioned(heading, small_print), &cells[1..]);
        }
        let aside = view! { <tr class=class><td colspan=cells.len().to_string()>{captioned("", small_print)}</td></tr> };
        let continued = if index < shown { "continued" } else { "continued later" };
        all(vec![row(continued, captioned(heading, ""), &cells[1..]), aside.into_any()])
    });
    view! {
        <div class="long">
            <table class="table">
                <tbody><tr>{headings.collect::<Vec<_>>()}</tr>{rows.collect::<Vec<_>>()}</tbody>
            </table>
            {more}
        </div>
    }
    .into_any()
}

fn row(class: &'static str, heading: AnyView, cells: &[String]) -> AnyView {
    let cells = cells.iter().map(|text| view! { <td>{isolated(&grouped(text))}</td> }.into_any());
    view! { <tr class=class><th scope="row">{heading}</th>{cells.collect::<Vec<_>>()}</tr> }
        .into_any()
}
