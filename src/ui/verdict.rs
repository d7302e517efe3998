//! The answer that stays in sight.

use leptos::prelude::*;

use super::{
    app::App,
    results::{bar, output},
    widgets::{all, block, captioned, live, nothing, paragraph, pressable},
};
use crate::{
    browser::page::reveal,
    explain::words::grouped,
    report::{Figure, Request, Rung, Verdict},
    systems::all::is_empty,
};

/// A page that has been given nothing to work on asks for it, and does not say "Never".
pub fn request(app: App, verdict: &Verdict) -> Request {
    let is_unasked =
        verdict.answer.value.is_none() && is_empty(app.page.get_untracked(), &app.document.read());
    verdict.answer.request.or(is_unasked.then_some("Fill in the form below"))
}

/// With a phone's `tabs` under it.
pub fn pinned(app: App, tabs: AnyView) -> AnyView {
    let answer =
        live(move || app.report.read().verdict.as_ref().map_or_else(nothing, |it| draw(app, it)));
    block("pinned", vec![answer, tabs])
}

fn draw(app: App, verdict: &Verdict) -> AnyView {
    let Verdict { answer, total, gauge, caption } = verdict;
    let headline = |answer: &Figure, caption| {
        vec![
            output(answer),
            paragraph("note", &answer.note),
            paragraph("caption", &grouped(caption)),
        ]
    };
    let headline = match request(app, verdict) {
        Some(request) => headline(&Figure::new(answer.name, "", "Ready to begin"), request),
        None => headline(answer, caption),
    };
    let content = vec![
        block("headline", headline),
        flag(app.warnings.read().len()),
        total.as_ref().filter(|total| total.request.is_none()).map_or_else(nothing, seal),
        view! { <ol class="gauge">{gauge.iter().map(rung).collect::<Vec<_>>()}</ol> }.into_any(),
    ];
    view! { <section class="verdict" aria-label="The answer">{content}</section> }.into_any()
}

fn flag(warnings: usize) -> AnyView {
    let label =
        captioned(&format!("⚠ {warnings}"), if warnings == 1 { "warning" } else { "warnings" });
    match warnings {
        0 => nothing(),
        _ => pressable("flag", None, label, Box::new(|| reveal(".warnings"))),
    }
}

fn seal(total: &Figure) -> AnyView {
    let content = all(vec![output(total), captioned("", &total.label)]);
    pressable("why", None, content, Box::new(|| reveal("#view-why")))
}

fn rung(rung: &Rung) -> AnyView {
    view! { <li aria-current=rung.current.then_some("step")>{bar(0, rung.percent_filled)} {rung.label.clone()}</li> }
        .into_any()
}
