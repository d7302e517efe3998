//! The answer at the top of the page, and the warnings.

use super::{Project, bare_lab_total, has_magus, in_seasons, quality};
use crate::{
    Document,
    explain::{
        Shown, Warning,
        words::{capitalized, count},
    },
    input::Choice,
    report::{Figure, Report, Rung, Verdict},
    systems::enchantment::rules::{Device, Enchanter, ItemKind, JobKind, PastSeason},
};

/// A verdict that asks for a missing input instead of answering.
pub(super) fn asking(missing: &str, request: &str) -> Verdict {
    Verdict {
        answer: Figure::new("seasons", "Time to finish", missing),
        total: None,
        gauge: Vec::new(),
        caption: request.into(),
    }
}

fn asking_for_magus() -> Verdict {
    asking("No magus yet", "Enter the magus's Arts under Scores")
}

pub(crate) fn answer(document: &Document) -> Report {
    let work = &document.enchantment;
    let project = Project::of(document);
    if let Some(season) = project.destruction() {
        let verdict = Some(destroyed(&project, season));
        return Report { verdict, sections: Vec::new(), warnings: Vec::new() };
    }
    let verdict = if project.next_season(work).is_ok_and(|next| next.progress.destroys_item()) {
        about_to_be_destroyed()
    } else if project.is_item_of_quality {
        quality::verdict(work, &project)
    } else if project.is_empty() {
        without_effect(document, &project)
    } else {
        with_effects(document, &project)
    };
    let mut warnings = project.enchanter.check(work, &project.plan);
    warnings.extend(warnings_from_records(document, &project));
    Report { verdict: Some(verdict), sections: Vec::new(), warnings }
}

fn destroyed(project: &Project, season: &PastSeason) -> Verdict {
    let date = season.date.get().map_or(String::new(), |date| format!(" in {date}"));
    let note = format!(
        "Lost to an experiment{date}, along with {} of vis",
        count(project.pawns(), "pawn")
    );
    Verdict {
        answer: Figure::new("seasons", "Time to finish", "Destroyed").note(note),
        total: None,
        gauge: Vec::new(),
        caption: "To try again, begin another like it under Plan".into(),
    }
}

fn about_to_be_destroyed() -> Verdict {
    let mut verdict = asking("Destroyed", "Record the season under Plan, or change the dice");
    verdict.answer.note = "The dice of this season's experiment destroy the item".into();
    verdict
}

fn warnings_from_records(document: &Document, project: &Project) -> Vec<Warning> {
    let due: Vec<_> = project.unpaid_stages().flat_map(|stage| stage.vis.clone()).collect();
    let shortfall = document.today.shortfall(&due);
    let shortfall = shortfall.filter(|_| !document.enchantment.paid_from_elsewhere);
    let mut warnings =
        Vec::from_iter(shortfall.map(|text| Warning::new("paid-from-elsewhere", text)));
    let is_begun = project.past.iter().any(|season| season.progress.job == JobKind::Effects);
    if is_begun && project.unpaid_stages().any(|stage| stage.job.kind() == JobKind::Opening) {
        let text =
            "An effect has recorded seasons, but no season opened the item. Record the opening.";
        warnings.push(Warning::new("item-kind", text));
    }
    warnings
}

fn without_effect(document: &Document, project: &Project) -> Verdict {
    if !has_magus(document) {
        return asking_for_magus();
    }
    let mut verdict = asking("No effect yet", "Find or enter an effect under Effect");
    let arts = document.enchantment.power().effect.arts();
    verdict.answer.note = format!("The Lab Total is for {arts}");
    verdict.total = Some(Figure::of("lab-total", &bare_lab_total(document, project)));
    verdict
}

fn with_effects(document: &Document, project: &Project) -> Verdict {
    let Project { plan, index, powers, .. } = project;
    let vis = format!("{} of vis", count(project.pawns(), "pawn"));
    let cost = match project.item_count() {
        _ if project.is_charged() => project.charges_in_words(),
        items @ 2.. => format!("{items} items for {vis}"),
        _ => vis,
    };
    let subject =
        if powers.len() > 1 { format!("Effect {} is level", index + 1) } else { "Level".into() };
    let label = if project.past.is_empty() { "Time to finish" } else { "Time left" };
    let timed = |time: Shown| Verdict {
        answer: Figure::new("seasons", label, time),
        total: None,
        gauge: Vec::new(),
        caption: caption(project),
    };
    let mut verdict = match plan.seasons_left() {
        None if !has_magus(document) => asking_for_magus(),
        Some(0) => timed("Finished".into()),
        left => timed(in_seasons(left)),
    };
    verdict.answer.note = format!("{subject} {}; {cost}", plan.works[*index].level);
    verdict.total = Some(Figure::of("lab-total", &project.lab_total()));
    verdict.gauge.extend((!project.is_charged()).then(|| capacity_gauge(project)));
    verdict
}

fn capacity_gauge(project: &Project) -> Rung {
    let filled = project.plan.filled;
    let capacity = project.plan.capacity.value();
    let each = if project.enchanter.items_with(project.power()) > 1 { " in each" } else { "" };
    Rung {
        label: format!(
            "{}: effects fill {filled} of {} of capacity{each}",
            capitalized(&project.body()),
            count(capacity, "pawn")
        ),
        percent_filled: (100 * filled / capacity.max(1)).min(100),
        current: true,
    }
}

/// What stops the work, or else what would shorten the work on the shown effect.
fn caption(project: &Project) -> String {
    let Project { enchanter, plan, powers, .. } = project;
    let is_stuck = |&index: &usize| plan.stage_of(index).left.is_none();
    let index =
        [project.index].into_iter().chain(0..powers.len()).find(is_stuck).unwrap_or(project.index);
    let power = powers[index];
    let work = plan.works[index];
    let shortfall = |seasons| {
        enchanter.total_needed(power, work.level, work.level - power.points(), seasons)
            - work.usual_total
    };
    let which =
        if index == project.index { String::new() } else { format!(" for effect {}", index + 1) };
    match plan.stage_of(index).left {
        None if enchanter.device.kind == ItemKind::Lesser => {
            let device = Device { kind: ItemKind::Invested, ..enchanter.device.clone() };
            let invested = Enchanter { device: &device, ..enchanter.without_working() }
                .plan(powers)
                .seasons_left();
            let instead = invested
                .filter(|_| project.item_count() == 1)
                .map(|it| format!("; as an invested device, {}", count(it, "season")));
            format!(
                "A lesser item needs {} more on the Lab Total{which}{}",
                shortfall(1),
                instead.unwrap_or_default()
            )
        }
        None => {
            format!(
                "Too hard. It needs {} more on the Lab Total{which}.",
                shortfall(work.level.max(1))
            )
        }
        Some(seasons @ 2..) if shortfall(seasons - 1) > 0 => {
            format!(
                "With {} more on the Lab Total, this effect takes {}.",
                shortfall(seasons - 1),
                count(seasons - 1, "season")
            )
        }
        _ => match enchanter.needed_to_share(powers, plan, index) {
            Some(needed) => {
                format!("To share one season, each effect needs a Lab Total of {needed}.")
            }
            None => enchanter.device.kind.label().into(),
        },
    }
}
