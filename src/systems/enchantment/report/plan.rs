//! The plan season by season, and its vis by Art.

use std::ptr;

use super::Project;
use crate::{
    explain::{
        Total,
        words::{count, joined, listed},
    },
    input::Choice,
    report::{Block, Figure, Section, View},
    systems::enchantment::rules::{
        LabText,
        plan::{Job, Stage, Vis},
    },
};

/// Of the seasons still to come.
const MOST_LISTED: usize = 200;
pub(crate) const TITLE: &str = "Season by season";

#[derive(Clone, PartialEq)]
pub(crate) struct Row {
    pub work: String,
    pub vis: String,
    pub is_done: bool,
}

fn arts(vis: &Vis) -> String {
    joined(&[vis.arts.0.label(), vis.arts.1.map_or("", |art| art.label())], " or ")
}

/// "2 Perdo or Animal"
fn payments(stage: &Stage) -> String {
    listed(&stage.vis.iter().map(|vis| format!("{} {}", vis.pawns, arts(vis))).collect::<Vec<_>>())
}

impl Project<'_> {
    fn names(&self, job: &Job) -> String {
        match job {
            Job::Crafting => "Craft the item".into(),
            Job::Opening => "Open it for enchantment".into(),
            Job::Attuning => "Attune it as his talisman".into(),
            Job::FurtherOpening(pawns) => format!("Open it by {} more", count(*pawns, "pawn")),
            Job::Quality => "Make the Item of Quality".into(),
            Job::Effects(places) => {
                let name = |place: usize| {
                    let power = self.powers[place];
                    match self.bench.times_instilled(power) {
                        items @ 2.. if places.len() > 1 => {
                            format!("{} ({items} items)", power.called())
                        }
                        _ => power.called().into(),
                    }
                };
                listed(&places.clone().map(name).collect::<Vec<_>>())
            }
        }
    }

    /// What one season of making copies of a lesser item brings.
    fn copies_made(&self, stage: &Stage, place: usize) -> String {
        let power = self.powers[place];
        let mut own = self.plan.stages.iter().filter(|other| other.job == stage.job);
        let seasons_before = own.clone().position(|other| ptr::eq(other, stage)).unwrap_or(0);
        let first_success = own.position(|other| other.items > 0);
        let is_copying = power.text == LabText::None && first_success < Some(seasons_before);
        let stint = power.worked.get(seasons_before);
        let result = stint.map_or("", |stint| stint.result.get());
        let is_experiment = !result.is_empty()
            || seasons_before == power.worked.len() && self.bench.is_experiment(power);
        let made = match count(stage.items, "item") {
            _ if stage.items == 0 => "the season is lost".into(),
            items if is_copying && !is_experiment => {
                format!("{items}, from the first one's Laboratory Text")
            }
            items => items,
        };
        joined(&[&made, result], "; ")
    }

    /// How an effect stands after one of its seasons.
    fn progress(&self, stage: &Stage, season: i32) -> String {
        let Job::Effects(places) = &stage.job else { return String::new() };
        if self.plan.stages.iter().any(|other| other.job == stage.job && other.items > 0) {
            return self.copies_made(stage, places.start);
        }
        let (power, work) = (self.powers[places.start], self.plan.works[places.start]);
        let ticked = power.worked.iter().take(season as usize + 1).map(|stint| stint.points.get());
        let ahead = (stage.done..=season).map(|each| work.gains[usize::from(each > stage.done)]);
        let points = ticked.chain(ahead).sum::<i32>().min(work.level);
        let result = power.worked.get(season as usize).map_or("", |stint| stint.result.get());
        let standing = match self.bench.is_gradual(power) && places.len() == 1 {
            true => format!("{points} of {}", count(work.level, "point")),
            false if points == 0 => "the season is lost".into(),
            false => String::new(),
        };
        joined(&[&standing, result], "; ")
    }

    /// It ends before an effect that can never be instilled.
    pub fn rows(&self) -> Vec<Row> {
        let (mut rows, most) = (Vec::new(), self.plan.seasons_done() as usize + MOST_LISTED);
        for stage in &self.plan.stages {
            for season in (0..stage.done + stage.left.unwrap_or(0)).take(most - rows.len()) {
                let work = joined(&[&self.names(&stage.job), &self.progress(stage, season)], ": ");
                let vis = if season == 0 { payments(stage) } else { String::new() };
                rows.push(Row {
                    work: format!("{}. {work}", rows.len() + 1),
                    vis,
                    is_done: season < stage.done,
                });
            }
            if stage.left.is_none() {
                break;
            }
        }
        rows
    }

    /// What the rows leave out, if anything.
    pub fn beyond_rows(&self) -> String {
        let stuck = self.plan.stages.iter().find(|stage| stage.left.is_none());
        match (stuck, self.plan.seasons_left()) {
            _ if self.is_empty() => "Enter an effect under Effect to plan its seasons.".into(),
            (Some(stage), _) => {
                format!("The Lab Total is too low to instill “{}”.", self.names(&stage.job))
            }
            (_, Some(left)) if left as usize > MOST_LISTED => {
                format!("And {}.", count(left - MOST_LISTED as i32, "more season"))
            }
            _ => String::new(),
        }
    }
}

pub(crate) fn section(project: &Project) -> Section {
    let mut section = Section::new(TITLE).shown_in(View::Plan);
    let row = |Row { work, vis, is_done }| {
        vec![
            work + if is_done { " ✓" } else { "" },
            if vis.is_empty() { "none".into() } else { vis },
        ]
    };
    let rows: Vec<_> = project.rows().into_iter().map(row).collect();
    if !rows.is_empty() {
        section.table(&["Season", "Pawns"], rows);
    }
    Some(project.beyond_rows())
        .into_iter()
        .filter(|it| !it.is_empty())
        .for_each(|it| section.note(it));
    section
}

pub(super) fn vis(project: &Project) -> Section {
    let Project { bench, plan, .. } = project;
    let (mut cost, mut by_art) = (Total::written("Vis in all"), Vec::<(String, i32)>::new());
    for stage in &plan.stages {
        cost.modify(stage.pawns(), project.names(&stage.job)).why(why(project, stage));
        for vis in &stage.vis {
            match by_art.iter_mut().find(|(art, _)| *art == arts(vis)) {
                Some((_, pawns)) => *pawns += vis.pawns,
                None => by_art.push((arts(vis), vis.pawns)),
            }
        }
    }
    let mut section = Section::new("Vis").shown_in(View::Plan);
    let note = if project.is_empty() { "in pawns, before any effect" } else { "in pawns" };
    section.figure(Figure::of("vis-cost", &cost).note(note));
    if !by_art.is_empty() && !project.is_item_of_quality {
        section.table(
            &["Art", "Pawns"],
            by_art.into_iter().map(|(art, pawns)| vec![art, pawns.to_string()]).collect(),
        );
    }
    if !project.is_item_of_quality {
        let note = "the most pawns in one season";
        section.figure(Figure::of("vis-limit", &bench.vis_limit()).note(note));
    }
    section.blocks.extend(prices(project).into_iter().map(Block::Figure));
    section
}

fn prices(project: &Project) -> Vec<Figure> {
    let Project { bench, plan, .. } = project;
    let seasons = plan.seasons_left().map_or(0, |left| left + plan.seasons_done());
    if seasons == 0 || !project.is_for_sale() || project.is_empty() {
        return Vec::new();
    }
    let [pawns, pounds] = bench.prices(plan.pawns(), seasons);
    let for_all = match project.item_count() {
        items @ 2.. => format!(", for the {items} items together"),
        _ => String::new(),
    };
    let mut figures = vec![
        Figure::of("price-pawns", &pawns).note(format!("House Verditius's, to a magus{for_all}")),
        Figure::of("price-pounds", &pounds).note(format!("to a mundane{for_all}")),
    ];
    if plan.pawns() == 0 {
        let arts = &bench.magus.arts;
        let note = format!(
            "sets the price of work that needs no vis; from Creo {} and Vim {}",
            arts.creo.value(),
            arts.vim.value()
        );
        figures.push(Figure::of("extraction-total", &bench.extraction_total()).note(note));
    }
    figures
}

fn why(project: &Project, stage: &Stage) -> String {
    let (bench, discount) = (project.bench, project.bench.discount());
    let rule = match stage.job {
        Job::Opening if discount > 0 => {
            format!("its capacity less Craft {discount}, and at least 1")
        }
        Job::Opening => "its capacity".into(),
        Job::Effects(_) if project.item_count() > 1 => {
            "a pawn for each 10 levels of each item".into()
        }
        Job::Effects(_) => "a pawn for each 10 levels".into(),
        _ => String::new(),
    };
    let waste =
        if bench.magus.virtues.waster_of_vis { "a third more, as a Waster of Vis" } else { "" };
    joined(&[&payments(stage), &rule, waste], "; ")
}
