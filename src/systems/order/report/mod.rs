mod cost;
mod history;
mod obstacles;

use super::rules::{Line, LineSchedule, SEASON, Schedule};
use crate::{
    Document,
    explain::{
        Warning,
        words::{Signed, count, decimal, joined, listed},
    },
    report::{Bar, Block, Figure, Report, Section, Verdict, View},
    systems::crafts::rules::{Maker, Material, production::WORKING_DAYS},
};

const SEASONS_LISTED: i64 = 40;

/// A length of time in working days, such as "97.2 days".
fn days(time: i64) -> String {
    // Both sides are divided first, because the longest order would otherwise overflow.
    let days = decimal(time / 1024 * i64::from(WORKING_DAYS), SEASON / 1024);
    format!("{days} day{}", if days == "1" { "" } else { "s" })
}

pub(crate) fn answer(document: &Document) -> Report {
    let plan = document.order_plan();
    let items = plan.jobs.iter().flatten().map(|job| job.count).sum();
    let (date, note) = match items {
        0 if plan.order.lines.iter().any(|line| line.made_in_all() > 0 || line.bought) => {
            history::headline(&plan)
        }
        0 if plan.unmade.is_empty() => ("Nothing ordered".into(), "Add goods, or a kit".into()),
        0 if plan.makers.is_empty() => ("No maker yet".into(), "Add one under Makers".into()),
        0 => ("Never".into(), "None of the makers can make these goods".into()),
        _ => (
            plan.date_at(plan.finish).to_string(),
            format!(
                "{}; the busiest maker works {}, from {}",
                count(items, "item"),
                days(plan.jobs.iter().flatten().map(LineSchedule::end).max().unwrap_or(0)),
                plan.begins
            ),
        ),
    };
    let seasons =
        plan.calendar.number(plan.date_at(plan.finish)) - plan.calendar.number(plan.begins) + 1;
    let last =
        plan.busy_makers().find(|(_, jobs)| jobs.iter().any(|job| job.span()[1] == plan.finish));
    let verdict = Verdict {
        answer: Figure::words("finish-date", "Finished", date).note(note),
        total: (items > 0).then(|| {
            Figure::new("order-seasons", if seasons == 1 { "Season" } else { "Seasons" }, seasons)
        }),
        gauge: Vec::new(),
        caption: match (plan.unmade.len() as i32, last) {
            (_, None) => String::new(),
            (0, Some((maker, _))) => format!("{} finishes last", maker.display_name()),
            (lines, _) => format!(
                "Not counting {} of the order that nobody here can make",
                count(lines, "line")
            ),
        },
    };
    Report {
        verdict: Some(verdict),
        sections: Vec::new(),
        warnings: [obstacles::of(&plan, &document.rulings), assumptions(&plan)].concat(),
    }
}

fn assumptions(plan: &Schedule) -> Vec<Warning> {
    let names = |makers: &mut dyn Iterator<Item = &Maker>| {
        listed(&Vec::from_iter(makers.map(Maker::description)))
    };
    let is_unknown = |maker: &&Maker| {
        let is_in_doubt = |line: &Line| {
            maker.craftsman.penalty_on(&line.goods).is_none() && !maker.usually_makes(&line.goods)
        };
        !maker.craftsman.laborer
            && maker.craftsman.known_trade().is_none()
            && plan.order.lines.iter().any(is_in_doubt)
    };
    let is_overworked = |(maker, jobs): &(&Maker, &[LineSchedule])| {
        let needed = Schedule::seasons_by(jobs.last().map_or(0, LineSchedule::end));
        let seasons = i64::from(plan.worked) + needed;
        let a_year = seasons.min(plan.order.seasons_of(maker).into());
        maker.craftsman.wealth.is_overworked_by(a_year as i32)
    };
    let unknown = names(&mut plan.makers.iter().filter(is_unknown));
    let overworked = names(&mut plan.busy_makers().filter(is_overworked).map(|(maker, _)| maker));
    Warning::for_broken_rules(&[
        (
            !unknown.is_empty(),
            "makers",
            &format!(
                "Officina does not know which goods are the work of {unknown}. Say so under “Makes the goods of”, or enter a trade."
            ),
        ),
        (
            !overworked.is_empty(),
            "seasons-a-year",
            &format!(
                "Three seasons in a year is overwork, and brings a bad Reputation to {overworked}."
            ),
        ),
    ])
}

impl Schedule<'_> {
    /// The makers who have work, each with their jobs.
    fn busy_makers(&self) -> impl Iterator<Item = (&Maker, &[LineSchedule<'_>])> {
        self.makers
            .iter()
            .zip(self.jobs.iter().map(Vec::as_slice))
            .filter(|(_, jobs)| !jobs.is_empty())
    }
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let plan = document.order_plan();
    let mut sections: Vec<_> =
        plan.busy_makers().map(|(maker, jobs)| timeline(&plan, maker, jobs)).collect();
    if plan.finish > 0 {
        sections.extend([method(&plan), seasons(&plan), paces(&plan)]);
    }
    sections.extend(history::section(plan.order));
    sections.extend(cost::section(&plan, document));
    sections
}

fn timeline(plan: &Schedule, maker: &Maker, jobs: &[LineSchedule]) -> Section {
    let percent = |time: i64| (time as f64 * 100.0 / plan.finish as f64) as i32;
    let bar = |job: &LineSchedule| {
        let [start, end] = job.span();
        Bar {
            label: format!("{}, {}", job.line.so_many(job.count), job.outcome.grade),
            text: plan.date_at(end).to_string(),
            start: percent(start),
            percent: percent(end) - percent(start),
        }
    };
    Section::of(&maker.description(), Block::Chart(jobs.iter().map(bar).collect()))
        .shown_in(View::Plan)
}

fn method(plan: &Schedule) -> Section {
    let mut section = Section::new("How the work is shared out").shown_in(View::Plan);
    section.note(if plan.bound == plan.finish {
        "No other way of sharing out the work finishes sooner.".into()
    } else {
        format!(
            "There are too many ways of sharing out the work to try them all, so a faster plan may exist. \
             No plan could finish before {}.",
            plan.date_at(plan.bound)
        )
    });
    if plan.order.goes_by_means() && plan.order.seasons_for_all.is_none() {
        section.note("The seasons that each maker works in a year depend on wealth: 3 if Poor, 1 if Wealthy, and otherwise 2.");
    }
    let idle = plan.makers.iter().zip(&plan.jobs).filter(|(_, jobs)| jobs.is_empty());
    let idle: Vec<_> = idle.map(|(maker, _)| maker.display_name().to_owned()).collect();
    if !idle.is_empty() {
        section.note(format!("Not needed: {}.", listed(&idle)));
    }
    section
}

fn seasons(plan: &Schedule) -> Section {
    let all = Schedule::seasons_by(plan.finish);
    let row = |season| {
        let describe = |(maker, jobs): (&Maker, &[LineSchedule])| {
            let shares: Vec<_> = jobs.iter().filter_map(|job| job.share_during(season)).collect();
            (!shares.is_empty()).then(|| format!("{}: {}.", maker.description(), listed(&shares)))
        };
        let made: i32 = plan.jobs.iter().flatten().map(|job| job.made_during(season)).sum();
        let work: Vec<_> = plan.busy_makers().filter_map(describe).collect();
        vec![format!("{}\n{}", plan.date(season), work.join("\n")), made.to_string()]
    };
    let mut section = Section::new("Season by season").shown_in(View::Seasons);
    section.table(&["Who makes what", "Items"], (0..all.min(SEASONS_LISTED)).map(row).collect());
    if all > SEASONS_LISTED {
        section.note(format!("These are the first {SEASONS_LISTED} of its {all} working seasons."));
    }
    section
}

fn paces(plan: &Schedule) -> Section {
    let row = |maker: &Maker, job: &LineSchedule| {
        let outcome = &job.outcome;
        let penalty = job.goods.effort.material;
        let outside = if penalty == Material::Usual {
            String::new()
        } else {
            format!("{} to Craft for working outside the trade", Signed(penalty.penalty()))
        };
        let why = [
            &format!(
                "Workshop Total {} against Craft Level {} gives {} quality",
                outcome.total.value(),
                outcome.basic_level.value(),
                outcome.grade
            ),
            &*outside,
            &format!(
                "Craft {} makes {}",
                outcome.effective_craft.value(),
                job.output.description(&job.goods)
            ),
            &job.goods.rate_estimate().map(|it| format!("the rate is {it}")).unwrap_or_default(),
        ];
        let heading = format!(
            "{}: {}\n{}",
            maker.display_name(),
            job.line.so_many(job.count),
            joined(&why, "; ")
        );
        vec![heading, days(job.end() - job.start)]
    };
    let rows =
        plan.busy_makers().flat_map(|(maker, jobs)| jobs.iter().map(move |job| row(maker, job)));
    let mut section = Section::new("How long each job takes");
    section.table(&["Job", "Takes"], rows.collect());
    section.note(
        "A season has 72 working days. The plan assumes no exertion, and no change in any maker's scores, helpers \
         or conditions such as war and famine. A specialty or craft manual counts only for the goods on that \
         maker's Workshop page.",
    );
    section
}
