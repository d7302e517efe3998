mod product;
mod time;

use super::rules::{Crafting, progress::Fraction};
use crate::{
    Document,
    explain::{
        Shown,
        words::{Vast, decimal},
    },
    report::{Block, Figure, Report, Request, Section, Verdict},
};

fn days(days: Option<i64>) -> Shown {
    Shown::time(days, "day")
}

pub(crate) fn report(document: &Document) -> Report {
    let crafting = &document.time_period;
    let design = &crafting.design;
    let request = (!crafting.has_total_for(design.kind))
        .then_some("Enter the crafting total, and choose what to make.");
    // The difficulty and the item's figures need no crafting total, only a design.
    let design_request = request.filter(|_| design.is_untouched());

    let mut sections = vec![
        Section::of("The difficulty", Block::Working(design.difficulty())),
        working(crafting).awaiting(request),
    ];
    let product = product::section(crafting, &document.rulings);
    if !product.blocks.is_empty() {
        sections.push(product.awaiting(design_request));
    }
    sections.extend((!crafting.worked.is_empty()).then(|| time::worked(crafting)));
    sections.push(time::periods(crafting).awaiting(request));
    if let Some(deadline) = crafting.deadline {
        sections.push(time::finest(crafting, deadline.get().into()).awaiting(request));
    }
    if !crafting.queue.is_empty() {
        sections.push(time::queue(crafting));
    }
    let warnings = if design_request.is_some() { Vec::new() } else { design.check() };
    Report { verdict: Some(verdict(crafting, request)), sections, warnings }
}

fn verdict(crafting: &Crafting, request: Request) -> Verdict {
    let pace = crafting.pace(&crafting.design);
    let mut answer = Figure::new("days-each", "Time for one item", days(pace.days(1)));
    let caption = match pace.exact_days(1) {
        Some(Fraction { dividend, divisor }) => {
            answer = answer.note(match dividend % divisor {
                0 => "for each item".into(),
                _ => format!("for each item; {} before rounding up", decimal(dividend, divisor)),
            });
            let points = Vast::from(pace.points()).of("point");
            format!("Earns {points} of progress in each period of {}", days(Some(pace.period)))
        }
        None => pace.points_to_begin().map_or(String::new(), |more| {
            format!("Too hard. It needs {more} more on the crafting total.")
        }),
    };
    Verdict {
        answer: answer.awaiting(request),
        total: Some(Figure::of("difficulty", &crafting.design.difficulty())),
        gauge: Vec::new(),
        caption,
    }
}

fn working(crafting: &Crafting) -> Section {
    let mut section = Section::of("The time", Block::Working(crafting.points_each_period()));
    if let Some(days) = crafting.days_for_one() {
        section.blocks.push(Block::Working(days));
        section
            .note("A week is taken as 7 days, a month as 30, a quarter as 90 and a year as 360.");
    }
    section
}
