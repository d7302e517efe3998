//! Several items, a deadline, and a queue of different items.

use super::days;
use crate::{
    explain::{
        Shown,
        words::{Vast, count},
    },
    report::{Bar, Block, Figure, Section, View},
    systems::time_period::rules::{
        Crafting, Design, DesignKind, WorkedPeriods, progress::Progress,
    },
};

const PERIODS_LISTED: i64 = 8;

pub(super) fn periods(crafting: &Crafting) -> Section {
    let design = &crafting.design;
    let pace = crafting.pace(design);
    let mut section = Section::new("Period by period").shown_in(View::Time);
    section.figure(Figure::of("total", &crafting.total_for(design.kind)));
    section.figure(Figure::of("points", &crafting.points_each_period()));
    let wanted = design.count.get();
    if wanted > 1 {
        let label = format!("Time for {wanted} items");
        section.figure(Figure::new("batch-days", &label, days(pace.days(wanted.into()))));
    }

    let periods = i64::from(crafting.periods.get());
    let span = count(crafting.periods.get(), "period");
    let Progress { items, points_left } = pace.after(periods);
    section.figure(
        Figure::new("made", &format!("Items made in {span}"), items)
            .note(format!("with {} towards the next item", Vast::from(points_left).of("point"))),
    );
    section.figure(
        Figure::new(
            "work-experience",
            "Time counted as practice",
            days(Some(periods * pace.period)),
        )
        .note(format!(
            "in {}; the source calls this Work Experience, but does not say what it earns",
            design.kind.ability()
        )),
    );
    if pace.points() > 0 && periods > 1 {
        let row = |period| {
            let Progress { items, points_left } = pace.after(period);
            vec![format!("Period {period}"), items.to_string(), points_left.to_string()]
        };
        section.table(
            &["By the end of", "Items made", "Points left over"],
            (1..periods.min(PERIODS_LISTED)).chain([periods]).map(row).collect(),
        );
    }
    section
}

pub(super) fn worked(crafting: &Crafting) -> Section {
    let progress_by_run = crafting.progress_by_run();
    let mut section = Section::new("What the recorded periods made").shown_in(View::Time);
    let items: i64 = progress_by_run.iter().map(|progress| progress.items).sum();
    let time = days(Some(crafting.worked.iter().map(WorkedPeriods::days).sum()));
    section
        .figure(Figure::new("items-finished", "Items finished", items).note(format!("in {time}")));
    let points = crafting.points_carried();
    section.figure(Figure::new("points-carried", "Points towards the next item", points));
    section.figure(
        Figure::new(
            "days-to-next",
            "Time to finish the next item",
            days(crafting.days_to_next_item()),
        )
        .note("for the current design and crafting total"),
    );
    let row = |(run, progress): (&WorkedPeriods, &Progress)| {
        let heading = format!(
            "{}\n{} at crafting total {}, difficulty {}",
            run.design.get(),
            count(run.periods.get(), "period"),
            run.total.get(),
            run.difficulty.get()
        );
        vec![heading, run.points().to_string(), progress.items.to_string()]
    };
    section.table(
        &["Work", "Points", "Items"],
        crafting.worked.iter().zip(&progress_by_run).map(row).collect(),
    );
    section
}

pub(super) fn finest(crafting: &Crafting, deadline: i64) -> Section {
    let design = &crafting.design;
    let hardest =
        |design: &Design| crafting.pace(design).hardest_in(deadline, design.count.get().into());
    let best_result = |design: &Design| {
        hardest(design)
            .and_then(|hardest| design.main_benefit_at(hardest))
            .unwrap_or("Nothing".into())
    };
    let title = format!("The finest work in {}", days(Some(deadline)));
    let mut section = Section::new(&title).shown_in(View::Time);
    let difficulty = hardest(design).map_or("None".into(), Shown::from);
    let pace = crafting.pace(design);
    section.figure(Figure::new("hardest-difficulty", "Highest difficulty", difficulty).note(
        format!(
            "crafting total {} × {} ÷ ({deadline} + {} × the days in a period, {}), rounded down",
            pace.total,
            days(Some(deadline)),
            count(design.count.get(), "item"),
            pace.period
        ),
    ));
    section.figure(
        Figure::words("finest", "That difficulty gives", best_result(design))
            .note("with the rest of the design unchanged"),
    );
    if design.kind == DesignKind::Weapon {
        let row = |design: Design| vec![design.weapon.technique.to_string(), best_result(&design)];
        section.table(&["Period", "Finest weapon"], design.by_each_technique().map(row).collect());
    }
    section
}

pub(super) fn queue(crafting: &Crafting) -> Section {
    let ends = crafting.finishing_days(&crafting.queue);
    let last = ends.iter().flatten().last().copied();
    let (done, note) = if ends.contains(&None) {
        (None, "A job marked “never” is too hard for its crafting total, and is skipped.")
    } else {
        (last, "Each bar shows the day on which its job is done.")
    };
    let mut section = Section::new("When the queue is done").shown_in(View::Queue);
    section.figure(Figure::new("queue-days", "Time for all jobs", days(done)).note(note));

    let percent = |day: i64| (100 * day / last.unwrap_or(1)) as i32;
    let mut bars = Vec::new();
    let mut start = 0;
    for (design, end) in crafting.queue.iter().zip(&ends) {
        let finish = end.map_or(start, percent);
        bars.push(Bar {
            label: format!("{} × {}", design.count.get(), design.title()),
            text: end.map_or("never".into(), |day| Vast::from(day).to_string()),
            start,
            percent: finish - start,
        });
        start = finish;
    }
    section.blocks.push(Block::Chart(bars));
    section
}
