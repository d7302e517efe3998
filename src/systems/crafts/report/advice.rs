//! Advice in words. Advice is separate from the report, because it needs a search and has buttons.

use super::benches;
use crate::{
    Document, Page,
    explain::{Wording, words::listed},
    report::{Block, Section},
    systems::{
        common::quality::Grade,
        crafts::{
            advice::{
                routes::Route,
                staff::{Aim, Bench, MOST_SPLIT, StaffSplit, plans},
                wording::RouteText,
            },
            rules::{Goods, Shop},
        },
    },
};

#[derive(Clone, PartialEq)]
pub(crate) struct Routes {
    pub heading: String,
    /// Why there is no route; empty if there is one, or none is needed.
    pub obstacle: String,
    /// Each route, after its steps and its cost in words.
    pub routes: Vec<(String, String, Route)>,
}

impl Routes {
    pub fn section(&self) -> Section {
        let mut section = Section::new(&self.heading);
        if !self.obstacle.is_empty() {
            section.note(&self.obstacle);
        }
        if !self.routes.is_empty() {
            let rows = self.routes.iter().map(|(steps, cost, _)| vec![steps.clone(), cost.clone()]);
            section.table(&["What to do", "Cost"], rows.collect());
        }
        section
    }
}

pub(crate) fn sections(document: &Document, page: Page) -> Vec<Section> {
    let splits = (page == Page::Workshop).then(|| Splits::of(document)).flatten();
    [routes(document, page).section()].into_iter().chain(splits.map(Splits::section)).collect()
}

pub(crate) fn routes(document: &Document, page: Page) -> Routes {
    // During a trial the routes stay those of the real craftsman, so that one replaces another.
    let real = document.trial.is_open().then(|| document.without_trial());
    let setup = real.as_ref().unwrap_or(document).setup(page);
    let goal = &document.goal;
    let target = setup.target(goal);
    let mut advice =
        Routes { heading: setup.heading(target), obstacle: String::new(), routes: Vec::new() };
    if real.is_some() {
        advice.heading += ", ignoring what you are trying out";
    }
    if !setup.reaches(target) {
        for route in setup.routes(goal, target) {
            let RouteText { steps, cost } = setup.explain(&route);
            advice.routes.push((steps, cost, route));
        }
        if advice.routes.is_empty() {
            advice.obstacle = setup.obstacle(goal, target);
        }
    }
    advice
}

/// One way to seat the staff.
#[derive(Clone, PartialEq)]
pub(crate) struct Split {
    /// Such as "Most items that are at least Superior".
    pub aim: String,
    /// For each bench: who is at it, and what they make.
    pub rows: Vec<Vec<String>>,
    /// What all the benches make together.
    pub total: String,
    pub is_in_use: bool,
    pub plan: StaffSplit,
}

impl Split {
    pub fn blocks(&self) -> [Block; 2] {
        let headings = vec![self.aim.clone(), "Makes".into()];
        let total = format!("{}: in all, the workshop makes {}.", self.aim, self.total);
        [Block::Table([vec![headings], self.rows.clone()].concat()), Block::Note(total)]
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Splits {
    pub alternatives: Vec<Split>,
    pub note: String,
    pub assumption: Option<String>,
}

impl Splits {
    pub const TITLE: &str = "How should I split the staff?";

    pub fn of(document: &Document) -> Option<Self> {
        let shop = document.shop(Wording::Skipped);
        let skilled = shop.workshop.staff.iter().filter(|each| each.is_skilled()).count();
        if skilled == 0 || shop.craftsman.laborer {
            return None;
        }
        let work = |bench: &Bench| shop.bench_work(bench.lead, &bench.helpers, &document.goods);
        let split = |plan: StaffSplit| Split {
            aim: match plan.aim {
                Aim::Finest => "Best quality".into(),
                Aim::Most(Grade::Shoddy) => "Most items".into(),
                Aim::Most(grade) => {
                    format!("Most items that are at least {}", grade.quality().unwrap_or_default())
                }
            },
            rows: plan.benches.iter().map(|it| bench_row(shop, it, &document.goods)).collect(),
            total: benches::total(&Vec::from_iter(plan.benches.iter().map(work))),
            is_in_use: plan.is_in_use(shop.workshop),
            plan,
        };
        let alternatives: Vec<_> = plans(shop, &document.goods).into_iter().map(split).collect();
        let mut note = String::from(match alternatives.len() {
            1 => "No other way to split the staff makes more or better goods.",
            _ => "Choose what you want, to see the best split for it:",
        });
        if skilled > MOST_SPLIT {
            note += &format!(
                " Only the best {MOST_SPLIT} of the staff are split up; the rest help the master."
            );
        }
        let leads = alternatives.iter().flat_map(|it| &it.plan.benches).filter_map(|it| it.lead);
        let assumption = benches::assumption(shop, leads);
        Some(Self { alternatives, note, assumption })
    }

    fn section(self) -> Section {
        let mut section = Section::new(Self::TITLE);
        section.note(self.note);
        for split in &self.alternatives {
            section.blocks.extend(split.blocks());
        }
        section.blocks.extend(self.assumption.map(Block::Note));
        section
    }
}

fn bench_row(shop: Shop, bench: &Bench, goods: &Goods) -> Vec<String> {
    let name = |&index: &usize| shop.workshop.name_of(index);
    let lead = bench.lead.as_ref().map_or_else(|| shop.craftsman.display_name().into(), name);
    let who = match bench.helpers.len() {
        0 => lead,
        1..=4 => {
            format!("{lead} with {}", listed(&bench.helpers.iter().map(name).collect::<Vec<_>>()))
        }
        helpers if helpers > MOST_SPLIT => format!("{lead} with {helpers} helpers"),
        _ => format!("{lead} with the rest"),
    };
    let (outcome, output) = shop.bench(bench.lead, &bench.helpers, goods);
    vec![
        format!("{who}\n{}", output.description(goods)),
        format!("{} (Workshop Total {})", outcome.grade, outcome.total.value()),
    ]
}
