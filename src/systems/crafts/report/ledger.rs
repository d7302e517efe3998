use crate::{
    Document,
    explain::{
        Shown, Warning,
        words::{Signed, count, joined},
    },
    report::{Block, Figure, Graph, Report, Section, Verdict, View},
    systems::{
        core::experience,
        crafts::ledger::{Account, Books, NarratedSeason, Replay, SEASONS_A_YEAR, forecast},
    },
};

const PROBLEMS_SHOWN: usize = 5;

pub(crate) fn report(document: &Document) -> Report {
    let replay = &*document.replay();
    let ledger = replay.ledger();
    let today = &replay.today;
    let played = replay.accounts.len();
    let points = today.labor_points.working("Labor Points");
    let has_problems = |(_, account): &(usize, &Account)| !account.problems.is_empty();
    let flagged: Vec<_> = replay.accounts.iter().enumerate().filter(has_problems).collect();
    let next = document.next_season();
    let verdict = Verdict {
        answer: Figure::of("labor-points", &points).note(if points.value() < 0 {
            "Labor Points: the craftsman is in debt"
        } else {
            "Labor Points saved"
        }),
        total: Some(Figure::of("reputation-xp", &today.reputation.working("Reputation xp"))),
        gauge: Vec::new(),
        caption: match flagged.len() {
            0 => format!("{next} is next"),
            seasons => {
                format!("{next} is next; ⚠ {} with warnings", count(seasons as i32, "season"))
            }
        },
    };
    let mut sections = Vec::new();
    if played > 0 {
        let labor_points = graph(replay, "Labor Points", |it| Some(it.labor_points.value()));
        sections = vec![
            Section::adding_up(&points),
            standing(today),
            people(today),
            ahead(replay),
            goods(replay),
            years(replay),
        ];
        sections.splice(
            1..1,
            labor_points.map(|it| Section::of("Over time", it).shown_in(View::Years)),
        );
    }
    let warning = |&(index, account): &(usize, &Account)| {
        Warning::new("seasons", format!("{}: {}", ledger.date(index), account.problems.join(" ")))
    };
    let warnings = flagged.iter().take(PROBLEMS_SHOWN).map(warning).collect();
    Report { verdict: Some(verdict), sections, warnings }
}

/// Every season in words, a section to a year.
pub(crate) fn chronicle(replay: &Replay) -> Vec<Section> {
    let ledger = replay.ledger();
    let year = |year| {
        let first = year * SEASONS_A_YEAR;
        let row = |(index, NarratedSeason { account, .. })| {
            let description = joined(
                &[&account.details(&ledger.seasons[index]), &account.problems.join(" ")],
                "\n⚠ ",
            );
            vec![
                format!("{}: {}\n{description}", ledger.date(index).season, account.headline),
                account.labor_points.value().to_string(),
            ]
        };
        let mut section = Section::new(&ledger.date(first).year.to_string());
        section.table(
            &["Season", "Labor Points"],
            (first..).zip(replay.tell_year(year)).map(row).collect(),
        );
        section
    };
    (0..replay.accounts.len().div_ceil(SEASONS_A_YEAR)).map(year).collect()
}

/// "6 (8 of 35)"
fn progress(total: i32) -> Shown {
    let score = experience::score(total);
    let reached = experience::for_score(score);
    let next = experience::for_score(score + 1);
    let text = format!("{score} ({} of {})", total - reached, next - reached);
    Shown::new(text, score.into())
}

fn standing(today: &Books) -> Section {
    let craftsman = &today.business.craftsman;
    let workshop = &today.business.workshop;
    let mut section = Section::new("Today").shown_in(View::Today);
    let reputation = today.reputation.working("Reputation experience");
    let label = if reputation.value() < 0 { "Reputation for bad work" } else { "Craft Reputation" };
    section.figure(
        Figure::new("reputation", label, progress(reputation.value().abs())).working(&reputation),
    );
    let income = craftsman.income_band().map_or("An apprentice has no income".into(), |band| {
        format!("Wealth: {}. Income: {band}, £{} a year.", craftsman.wealth, band.yearly_pounds())
    });
    section.figure(Figure::of("pounds", &today.pounds.working("Pounds to spend")).note(income));
    let earmarked = match today.towards_innovation {
        0 => String::new(),
        points => format!("{} put towards the next +1", count(points, "Labor Point")),
    };
    section.figure(
        Figure::new("innovation-score", "Innovation", Signed(workshop.innovation.get()))
            .note(earmarked),
    );
    let raw_materials = Signed(workshop.raw_materials.get());
    section.figure(Figure::new("raw-materials-score", "Raw Materials", raw_materials));
    let aging = &craftsman.aging;
    let aging_points = count(aging.points.get(), "Aging Point");
    let note = format!("{aging_points}, Decrepitude {}", aging.decrepitude());
    section.figure(Figure::new("age-today", "Age", aging.age.get()).note(note));
    for &(amount, seasons) in &today.setbacks {
        section.note(format!(
            "Craft Levels are changed by {} for another {}. Higher levels make the work harder.",
            Signed(amount),
            count(seasons, "season")
        ));
    }
    section
}

fn people(today: &Books) -> Section {
    let business = &today.business;
    let mut rows = Vec::new();
    for worker in business.workers() {
        let skills =
            today.skills_of(worker).map(|(name, total)| format!("{name} {}", progress(total)));
        rows.push(vec![
            format!("{}\n{}", business.name_of(worker), skills.collect::<Vec<_>>().join(", ")),
            progress(today.craft_experience(worker)).text,
            progress(today.miser_xp(worker)).text,
        ]);
    }
    let mut section = Section::new("Scores and experience").shown_in(View::Today);
    section.table(&["Who", business.craftsman.ability(), "Miser Reputation"], rows);
    section
        .note("Brackets show the experience gained, out of the amount needed for the next score.");
    section
}

fn ahead(replay: &Replay) -> Section {
    let mut rows = Vec::new();
    for milestone in forecast::milestones(replay) {
        let when = match milestone.seasons {
            None => "Never".into(),
            Some(0) => "Possible now".into(),
            Some(seasons) => replay.ledger().date(replay.accounts.len() + seasons - 1).to_string(),
        };
        rows.push(vec![format!("{}\n{}", milestone.what, milestone.short), when]);
    }
    let mut section = Section::new("At this pace").shown_in(View::Today);
    section.table(&["Next goal", "Reached"], rows);
    section.note("These dates assume that the last four seasons repeat at today's scores, and nothing else is bought.");
    section
}

fn goods(replay: &Replay) -> Section {
    let mut rows: Vec<_> =
        replay.made.iter().map(|made| vec![made.what.clone(), made.count.to_string()]).collect();
    for work in &replay.today.unfinished {
        let name = work.item.display_name();
        let points =
            format!("{} of {}", work.item.progress.get(), count(work.craft_level, "point"));
        rows.push(vec![format!("{name}\nunfinished"), points]);
    }
    for (what, percent) in replay.today.building() {
        rows.push(vec![format!("{what}\nunfinished"), format!("{percent}% done")]);
    }
    let mut section = Section::new("Goods made").shown_in(View::Years);
    if rows.is_empty() {
        section.note("Nothing yet.");
    } else {
        section.table(&["What", "Made"], rows);
    }
    section
}

/// Returns `None` until there are two points to join.
fn graph(replay: &Replay, label: &str, read: fn(&Account) -> Option<i32>) -> Option<Block> {
    let last = replay.accounts.len() - 1;
    let points = replay.accounts.iter().zip(0..).filter_map(|(each, at)| Some((at, read(each)?)));
    let span = [0, last].map(|index| replay.ledger().date(index).to_string());
    let points: Vec<_> = points.collect();
    let graph = Graph {
        label: label.into(),
        points,
        other: None,
        marks: Vec::new(),
        last: last as i32,
        span,
    };
    (graph.points.len() > 1).then_some(Block::Graph(graph))
}

fn years(replay: &Replay) -> Section {
    let ledger = replay.ledger();
    let accounts = &replay.accounts;
    let mut rows = Vec::new();
    for (year, seasons) in accounts.chunks(SEASONS_A_YEAR).enumerate() {
        let last = &seasons[seasons.len() - 1];
        let best = seasons.iter().filter_map(|account| account.workshop_total).max();
        let flag =
            if seasons.iter().all(|account| account.problems.is_empty()) { "" } else { "⚠" };
        rows.push(vec![
            joined(&[&ledger.date(year * SEASONS_A_YEAR).year.to_string(), flag], " "),
            last.labor_points.value().to_string(),
            best.map_or("none".into(), |total| total.to_string()),
            last.reputation_xp.to_string(),
        ]);
    }
    let mut section = Section::new("Year by year").shown_in(View::Years);
    section.blocks.extend(graph(replay, "Workshop Total", |account| account.workshop_total));
    section.table(&["Year", "Labor Points", "Best Workshop Total", "Reputation xp"], rows);
    section
}
