use super::{
    forecast::{Forecast, Reached, Step, Until},
    rules::{Ambition, LEAST_AGE, Plan},
};
use crate::{
    Document,
    explain::{
        Shown, Warning,
        words::{count, joined},
    },
    input::{Choice, Int},
    report::{Bar, Block, Figure, Graph, Report, Section, Verdict, View},
    systems::crafts::ledger::SEASONS_A_YEAR,
};

const MILESTONES_DRAWN: usize = 8;

/// The years from the first step to this one. A year that has begun counts as whole.
fn years(step: usize) -> Shown {
    Shown::count(step.div_ceil(SEASONS_A_YEAR) as i32, "year")
}

fn when(name: &'static str, label: &str, forecast: &Forecast) -> Figure {
    match forecast.fulfilment() {
        _ if forecast.is_fulfilled_already() => Figure::words(name, label, "Already"),
        Some(Reached { milestone, step }) => {
            let exactly = match (step / SEASONS_A_YEAR, step % SEASONS_A_YEAR) {
                (_, 0) => String::new(),
                (0, seasons) => format!(", {} from now", count(seasons as i32, "season")),
                (years, seasons) => format!(
                    ", {} and {} from now",
                    count(years as i32, "year"),
                    count(seasons as i32, "season")
                ),
            };
            Figure::new(name, label, years(step))
                .note(format!("{milestone} in {}{exactly}", forecast.date(step)))
        }
        None => Figure::words(name, label, format!("Not in {}", years(forecast.steps.len() - 1))),
    }
}

fn other_plan(document: &Document) -> Option<&Plan> {
    document.career.compares.then_some(&document.career.other_plan)
}

pub(crate) fn answer(document: &Document) -> Report {
    let career = &document.career;
    let forecast = Forecast::of(document, &career.plan, Until::Ambition);
    let mut answer = when("career-years", career.ambition.label(), &forecast);
    if answer.note.is_empty() {
        answer.note = answer.label.clone();
    }
    let other = other_plan(document)
        .map(|plan| when("", "", &Forecast::of(document, plan, Until::Ambition)));
    let verdict = Verdict {
        answer,
        total: forecast
            .fulfilment()
            .map(|it| Figure::new("career-age", "Age at goal", forecast.steps[it.step].age)),
        gauge: Vec::new(),
        caption: match (other, forecast.old_enough_for_guild()) {
            (Some(other), _) => {
                format!("With the second plan: {}", other.text.to_ascii_lowercase())
            }
            (None, Some(date)) => format!("If the guild insists on age {LEAST_AGE}: {date}"),
            (None, None) => {
                format!("From {}, at age {}", forecast.date(0), document.craftsman.aging.age.get())
            }
        },
    };
    Report { verdict: Some(verdict), sections: Vec::new(), warnings: warnings(document, &forecast) }
}

fn warnings(document: &Document, forecast: &Forecast) -> Vec<Warning> {
    let career = &document.career;
    let problem = |(index, step): (usize, &Step)| {
        Some(Warning::new(
            "forecast",
            format!("{}: {}", forecast.date(index), step.account.problems.first()?),
        ))
    };
    let wants_means = matches!(career.ambition, Ambition::Wealthy | Ambition::NextClass);
    let seasons = career.plan.seasons.map_or(0, Int::get);
    let mut warnings = Warning::for_broken_rules(&[
        (
            document.craftsman.wealth.is_overworked_by(seasons),
            "plan-seasons",
            "Working 3 or more seasons a year is overwork. Each such year adds to a Miser Reputation.",
        ),
        (
            career.dues.get() > 0 && forecast.steps.last().is_some_and(|it| it.pounds < 0),
            "guild-dues",
            "The craftsman's income does not cover these dues.",
        ),
        (
            document.ledger.has_trial(),
            "forecast",
            "You are trying a plan in the ledger, so this forecast begins after that plan's last season.",
        ),
        (
            wants_means
                && career.plan.keeps_means
                && forecast.fulfilment().is_none()
                && !forecast.is_fulfilled_already(),
            "forecast",
            "This plan never reaches the goal. Turn on “Spends Labor Points on wealth”.",
        ),
    ]);
    warnings.extend(forecast.steps.iter().enumerate().find_map(problem));
    warnings
        .extend(forecast.candidate.iter().flat_map(|craftsman| career.check_mastership(craftsman)));
    warnings.extend(forecast.old_enough_for_guild().map(|date| {
        Warning::new(
            "mastership",
            format!("A guild expects a master to be at least {LEAST_AGE}. The craftsman reaches that age in {date}."),
        )
    }));
    warnings
}

pub(crate) fn sections(document: &Document) -> Vec<Section> {
    let forecast = Forecast::of(document, &document.career.plan, Until::Horizon);
    let mut sections =
        vec![milestones(&forecast), year_by_year(document, &forecast), first_year(&forecast)];
    sections.extend(
        other_plan(document)
            .map(|plan| comparison(&forecast, &Forecast::of(document, plan, Until::Horizon))),
    );
    sections
}

fn graph(forecast: &Forecast, label: &str) -> Block {
    let last = forecast.steps.len() - 1;
    let points =
        forecast.steps.iter().zip(0..).map(|(step, at)| (at, step.account.labor_points.value()));
    Block::Graph(Graph {
        other: None,
        label: label.into(),
        points: points.collect(),
        marks: forecast.milestones.iter().map(|it| it.step as i32).collect(),
        last: last as i32,
        span: [0, last].map(|step| forecast.date(step)),
    })
}

fn milestones(forecast: &Forecast) -> Section {
    let mut section = Section::of(
        "The years ahead",
        graph(forecast, "Labor Points, with a dot at each milestone"),
    )
    .shown_in(View::Plan);
    let bar = |&Reached { milestone, step }: &Reached| Bar {
        label: milestone.to_string(),
        text: forecast.date(step),
        start: 0,
        percent: (100 * (step + 1) / forecast.steps.len()) as i32,
    };
    let is_drawn = |(index, it): &(usize, &Reached)| {
        *index < MILESTONES_DRAWN || Some(**it) == forecast.fulfilment()
    };
    let bars: Vec<_> =
        forecast.milestones.iter().enumerate().filter(is_drawn).map(|(_, it)| bar(it)).collect();
    let later = forecast.milestones.len() - bars.len();
    section.blocks.push(if bars.is_empty() {
        Block::Note("The craftsman reaches no milestone in these years.".into())
    } else {
        Block::Chart(bars)
    });
    section.blocks.extend((later > 0).then(|| Block::Note(format!("See Years for {later} more."))));
    section
}

fn comparison(first: &Forecast, other: &Forecast) -> Section {
    let mut all: Vec<_> = first.milestones.iter().chain(&other.milestones).copied().collect();
    let mut rows = Vec::new();
    while let Some(&Reached { milestone, .. }) = all.iter().min_by_key(|it| it.step) {
        all.retain(|it| it.milestone != milestone);
        let date = |by: &Forecast| {
            by.milestones
                .iter()
                .find(|it| it.milestone == milestone)
                .map_or("Not yet".into(), |it| by.date(it.step))
        };
        rows.push(vec![milestone.to_string(), date(first), date(other)]);
    }
    let mut section = Section::new("Side by side").shown_in(View::Compare);
    section.figure(when("other-years", "With the second plan", other));
    section.blocks.push(graph(other, "Labor Points, with the second plan"));
    section.table(&["Milestone", "First plan", "Second plan"], rows);
    section
}

fn year_by_year(document: &Document, forecast: &Forecast) -> Section {
    let played = document.ledger.seasons.len();
    let last = forecast.steps.len() - 1;
    let year_of = |step| document.ledger.date(played + step).year;
    let row = |index: usize| {
        let step = &forecast.steps[index];
        let year = year_of(index);
        let reached = forecast.milestones.iter().filter(|it| year_of(it.step) == year);
        let reached: Vec<_> = reached.map(|it| it.milestone.to_string()).collect();
        let figures = [step.account.labor_points.value(), step.craft, step.pounds];
        [format!("{year}, aged {}\n{}", step.age, reached.join(", "))]
            .into_iter()
            .chain(figures.map(|it| it.to_string()))
            .collect()
    };
    let ends = (0..=last).filter(|&step| step == last || year_of(step) != year_of(step + 1));
    let mut section = Section::new("Year by year").shown_in(View::Years);
    section.table(&["At the end of", "Labor Points", "Craft", "Pounds"], ends.map(row).collect());
    section
}

fn first_year(forecast: &Forecast) -> Section {
    let row = |(index, Step { season, account, .. }): (usize, &Step)| {
        let heading = joined(
            &[&format!("{}: {}", forecast.date(index), account.headline), &account.details(season)],
            "\n",
        );
        vec![heading, account.labor_points.value().to_string()]
    };
    let mut section = Section::new("The first four seasons");
    section.table(
        &["Season", "Labor Points"],
        forecast.steps.iter().enumerate().take(SEASONS_A_YEAR).map(row).collect(),
    );
    section.note(
        "Every later season is worked out in the same way. Each year begins with its seasons of work, and ends \
         with income and investment. The craftsman rises in wealth as soon as there are enough Labor Points \
         left after the year's upkeep. Becoming Average costs 120 Labor Points, and becoming Wealthy costs 360. \
         Rising to the next class costs 1,080 and takes a season. An apprentice becomes a journeyman in the \
         year after reaching Craft 5. The forecast leaves out Aging rolls and stories.",
    );
    section
}
