//! The plan season by season, and its vis by Art.

use super::Project;
use crate::{
    explain::{
        Total,
        words::{count, joined, listed},
    },
    report::{Figure, Section, View},
    systems::enchantment::rules::{
        ItemKind,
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
            Job::Effects(places) => listed(
                &places.clone().map(|it| self.powers[it].called().into()).collect::<Vec<_>>(),
            ),
        }
    }

    /// How an effect stands after one of its seasons.
    fn progress(&self, stage: &Stage, season: i32) -> String {
        let Job::Effects(places) = &stage.job else { return String::new() };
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
    section.figure(Figure::of("vis-cost", &cost).note("in pawns"));
    if !by_art.is_empty() {
        section.table(
            &["Art", "Pawns"],
            by_art.into_iter().map(|(art, pawns)| vec![art, pawns.to_string()]).collect(),
        );
    }
    section
        .figure(Figure::of("vis-limit", &bench.vis_limit()).note("the most pawns in one season"));
    let is_for_sale =
        bench.magus.virtues.verditius_magic && bench.device.kind != ItemKind::Talisman;
    let seasons = plan.seasons_left().map(|left| left + plan.seasons_done());
    if let Some(seasons) = seasons.filter(|&seasons| is_for_sale && seasons > 0) {
        let [pawns, pounds] = bench.prices(plan.pawns(), seasons);
        section.figure(Figure::of("price-pawns", &pawns).note("House Verditius's, to a magus"));
        section.figure(Figure::of("price-pounds", &pounds).note("to a mundane"));
    }
    section
}

fn why(project: &Project, stage: &Stage) -> String {
    let (bench, discount) = (project.bench, project.bench.discount());
    let rule = match stage.job {
        Job::Opening if discount > 0 => {
            format!("its capacity less Craft {discount}, and at least 1")
        }
        Job::Opening => "its capacity".into(),
        Job::Effects(_) => "a pawn for each 10 levels".into(),
        _ => String::new(),
    };
    let waste =
        if bench.magus.virtues.waster_of_vis { "a third more, as a Waster of Vis" } else { "" };
    joined(&[&payments(stage), &rule, waste], "; ")
}
