//! The plan season by season, and its vis by Art.

use std::ptr;

use super::Project;
use crate::{
    explain::{
        Total,
        words::{count, joined, listed},
    },
    report::{Block, Figure, Section, View},
    systems::{
        core::{Date, Vis},
        enchantment::rules::{
            Enchantment, JobKind, LabText, Power,
            plan::{LabWork, Stage},
        },
    },
};

/// The most future seasons that are listed.
const MOST_LISTED: usize = 200;
pub(crate) const TITLE: &str = "Season by season";

/// One season of an item, past or planned.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Row {
    pub work: String,
    /// The work in a few words that name the item, for the season board.
    pub summary: String,
    /// The season's Lab Total, and the results of any experiment.
    pub details: String,
    pub vis: Vec<Vis>,
    pub date: Option<Date>,
    pub is_done: bool,
}

impl Row {
    /// "Spring 1220; Lab Total 41"
    pub fn small_print(&self) -> String {
        let date = match self.date {
            Some(date) => date.to_string(),
            None if self.is_done => "No date".into(),
            None => String::new(),
        };
        joined(&[&date, &self.details], "; ")
    }
}

impl Project<'_> {
    pub(super) fn effect_names(&self, powers: &[&Power]) -> String {
        let name = |power: &&Power| match self.enchanter.times_instilled(power) {
            items @ 2.. if powers.len() > 1 => format!("{} ({items} items)", power.display_name()),
            _ => power.display_name().into(),
        };
        match powers {
            [] => "An effect that was removed".into(),
            _ => listed(&powers.iter().map(name).collect::<Vec<_>>()),
        }
    }

    /// `standing` says how the season leaves its effects.
    pub(super) fn row(&self, job: JobKind, amount: i32, powers: &[&Power], standing: &str) -> Row {
        let item = self.enchanter.device.display_name();
        let summary = match job {
            JobKind::Crafting => format!("Craft {item}"),
            JobKind::Opening => format!("Open {item}"),
            JobKind::Attuning => format!("Attune {item}"),
            JobKind::FurtherOpening => format!("Open {item} further"),
            JobKind::Quality => format!("Make {item}"),
            JobKind::Effects if standing.is_empty() => format!("{item}: finished"),
            JobKind::Effects => format!("{item}: {standing}"),
        };
        let work = joined(&[&self.job_name(job, amount, powers), standing], ": ");
        Row { work, summary, ..Row::default() }
    }

    fn planned_row(&self, stage: &Stage, standing: &str) -> Row {
        match &stage.job {
            LabWork::Effects(indexes) => {
                self.row(JobKind::Effects, 0, &self.powers[indexes.clone()], standing)
            }
            LabWork::FurtherOpening(pawns) => self.row(JobKind::FurtherOpening, *pawns, &[], ""),
            job => self.row(job.kind(), 0, &[], ""),
        }
    }

    fn name(&self, stage: &Stage) -> String {
        self.planned_row(stage, "").work
    }

    /// What one season of making copies of a lesser item brings.
    fn copies_made(&self, stage: &Stage, index: usize) -> String {
        let power = self.powers[index];
        let mut own = self.plan.stages.iter().filter(|other| other.job == stage.job);
        let seasons_before = own.clone().position(|other| ptr::eq(other, stage)).unwrap_or(0);
        let first_success = own.position(|other| other.items > 0);
        let is_copying = power.text == LabText::None && first_success < Some(seasons_before);
        let is_experiment =
            seasons_before == power.worked.len() && self.enchanter.is_experiment(power);
        match count(stage.items, "item") {
            _ if stage.items == 0 => "the season is lost".into(),
            items if is_copying && !is_experiment => {
                format!("{items}, from the first one's Laboratory Text")
            }
            items => items,
        }
    }

    /// How an effect will stand after one of its seasons.
    fn progress(&self, stage: &Stage, season: i32) -> String {
        let LabWork::Effects(indexes) = &stage.job else { return String::new() };
        if self.plan.stages.iter().any(|other| other.job == stage.job && other.items > 0) {
            return self.copies_made(stage, indexes.start);
        }
        let power = self.powers[indexes.start];
        let work = self.plan.works[indexes.start];
        let ahead = (stage.done..=season)
            .map(|each| if each > stage.done { work.usual_gain } else { work.next_gain });
        let points = (power.points() + ahead.sum::<i32>()).min(work.level);
        if self.enchanter.is_gradual(power) && indexes.len() == 1 {
            format!("{points} of {}", count(work.level, "point"))
        } else if points == 0 {
            "the season is lost".into()
        } else {
            String::new()
        }
    }

    /// The seasons still to come. They end before an effect that can never be instilled.
    pub fn planned_rows(&self, work: &Enchantment) -> Vec<Row> {
        let mut rows = Vec::new();
        for stage in &self.plan.stages {
            let seasons = stage.done..stage.done + stage.left.unwrap_or(0);
            for season in seasons.take(MOST_LISTED - rows.len()) {
                let vis = if season == 0 { stage.vis.clone() } else { Vec::new() };
                rows.push(Row { vis, ..self.planned_row(stage, &self.progress(stage, season)) });
            }
            if stage.left.is_none() {
                break;
            }
        }
        // An experiment's dice decide its season, so the rolled season replaces the planned one.
        let rolled = self.next_season(work).ok();
        if let Some(next) = rolled.filter(|it| !it.progress.experiment.findings.is_empty()) {
            let is_the_end = next.progress.destroys_item() && self.item_count() <= 1;
            let replaced = if is_the_end { rows.len() } else { rows.len().min(1) };
            rows.splice(..replaced, [self.describe_season(&next, &self.past)]);
        }
        rows
    }

    /// The recorded seasons, followed by the planned ones.
    pub fn rows(&self, work: &Enchantment) -> Vec<Row> {
        let rows = self.past_rows().chain(self.planned_rows(work)).zip(1..);
        rows.map(|(row, number)| Row { work: format!("{number}. {}", row.work), ..row }).collect()
    }

    /// What the rows leave out, if anything.
    pub fn beyond_rows(&self) -> String {
        let stuck = self.plan.stages.iter().find(|stage| stage.left.is_none());
        match (stuck, self.plan.seasons_left()) {
            _ if self.is_empty() => "Enter an effect under Effect to plan its seasons.".into(),
            (Some(stage), _) => {
                format!("The Lab Total is too low to instill “{}”.", self.name(stage))
            }
            (_, Some(left)) if left as usize > MOST_LISTED => {
                format!("And {}.", count(left - MOST_LISTED as i32, "more season"))
            }
            _ => String::new(),
        }
    }
}

pub(crate) fn section(work: &Enchantment, project: &Project) -> Section {
    let mut section = Section::new(TITLE).shown_in(View::Plan);
    let row = |row: Row| {
        let heading = format!("{}{}", row.work, if row.is_done { " ✓" } else { "" });
        let vis = if row.vis.is_empty() { "none".into() } else { Vis::describe(&row.vis) };
        vec![joined(&[&heading, &row.small_print()], "\n"), vis]
    };
    let rows: Vec<_> = project.rows(work).into_iter().map(row).collect();
    if !rows.is_empty() {
        section.table(&["Season", "Pawns of vis"], rows);
    }
    let note = project.beyond_rows();
    if !note.is_empty() {
        section.note(note);
    }
    section
}

pub(super) fn vis(project: &Project) -> Section {
    let enchanter = project.enchanter;
    let mut cost = Total::written("Vis in all");
    let mut payments = Vec::new();
    for row in project.past_rows() {
        let paid = match row.date {
            Some(date) => format!("paid in {date}"),
            None => "paid".into(),
        };
        let why = format!("{}, {paid}", Vis::describe(&row.vis));
        cost.add_unless_zero(Vis::sum(&row.vis), &row.work).why(why);
        payments.extend(row.vis);
    }
    for stage in project.unpaid_stages() {
        cost.add_unless_zero(stage.pawns(), project.name(stage))
            .why(reason_for_vis(project, stage));
        payments.extend(stage.vis.iter().cloned());
    }
    let mut by_art = Vec::<(String, i32)>::new();
    for vis in payments {
        match by_art.iter_mut().find(|(arts, _)| *arts == vis.arts()) {
            Some((_, pawns)) => *pawns += vis.pawns.get(),
            None => by_art.push((vis.arts(), vis.pawns.get())),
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
        let note = "the most pawns that the magus can use in one season";
        section.figure(Figure::of("vis-limit", &enchanter.vis_limit()).note(note));
    }
    section.blocks.extend(prices(project).into_iter().map(Block::Figure));
    section
}

fn prices(project: &Project) -> Vec<Figure> {
    let Project { enchanter, plan, .. } = project;
    let seasons = plan.seasons_left().map_or(0, |left| left + project.past.len() as i32);
    if seasons == 0 || project.is_destroyed() || !project.is_for_sale() || project.is_empty() {
        return Vec::new();
    }
    let [pawns, pounds] = enchanter.prices(project.pawns(), seasons);
    let for_all = match project.item_count() {
        items @ 2.. => format!(", for the {items} items together"),
        _ => String::new(),
    };
    let mut figures = vec![
        Figure::of("price-pawns", &pawns)
            .note(format!("what House Verditius charges a magus{for_all}")),
        Figure::of("price-pounds", &pounds).note(format!("what a mundane buyer pays{for_all}")),
    ];
    if project.pawns() == 0 {
        let arts = &enchanter.magus.arts;
        let note = format!(
            "sets the price of work that needs no vis; from Creo {} and Vim {}",
            arts.creo.value(),
            arts.vim.value()
        );
        figures.push(Figure::of("extraction-total", &enchanter.extraction_total()).note(note));
    }
    figures
}

fn reason_for_vis(project: &Project, stage: &Stage) -> String {
    let enchanter = project.enchanter;
    let discount = project.enchanter.discount();
    let has_runes = enchanter.device.elder_runes().next().is_some();
    let runes = if has_runes { ", plus a pawn for each Elder Rune" } else { "" };
    let rule = match stage.job {
        LabWork::Opening if discount > 0 => {
            format!("pawns of Vim equal to capacity − Craft {discount} (at least 1){runes}")
        }
        LabWork::Opening => format!("pawns of Vim equal to the item's capacity{runes}"),
        LabWork::Effects(_) if project.item_count() > 1 => {
            "a pawn for each 10 levels of each item".into()
        }
        LabWork::Effects(_) => "a pawn for each 10 levels".into(),
        _ => String::new(),
    };
    let waste =
        if enchanter.magus.virtues.waster_of_vis { "a third more, as a Waster of Vis" } else { "" };
    joined(&[&Vis::describe(&stage.vis), &rule, waste], "; ")
}
