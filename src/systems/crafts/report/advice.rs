//! Advice in words. It stands apart from the report, for it takes a search and comes with buttons.

use crate::{
    Document, Page,
    explain::{Wording, words::listed},
    report::Section,
    systems::crafts::{
        advice::{
            routes::Route,
            staff::{Aim, Bench, MOST_SPLIT, plans},
            wording::Told,
        },
        rules::{Goods, Shop, quality::Grade},
    },
};

#[derive(Clone, PartialEq)]
pub(crate) struct Routes {
    pub heading: String,
    /// Why there is no route; empty if there is one, or none is needed.
    pub obstacle: String,
    /// What to do and what it costs, in words.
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
            section.table(&["Route", "Cost"], rows.collect());
        }
        section
    }
}

pub(crate) fn sections(document: &Document, page: Page) -> Vec<Section> {
    [routes(document, page).section()].into_iter().chain(staff_splits(document, page)).collect()
}

pub(crate) fn routes(document: &Document, page: Page) -> Routes {
    // During a trial the routes stay those of the real craftsman, so that one replaces another.
    let real = document.trial.is_open().then(|| document.without_trial());
    let (setup, goal) = (real.as_ref().unwrap_or(document).setup(page), &document.goal);
    let target = setup.target(goal);
    let mut advice =
        Routes { heading: setup.heading(target), obstacle: String::new(), routes: Vec::new() };
    if real.is_some() {
        advice.heading += ", without the trial";
    }
    if !setup.reaches(target) {
        for route in setup.routes(goal, target) {
            let Told { steps, cost } = setup.explain(&route);
            advice.routes.push((steps, cost, route));
        }
        if advice.routes.is_empty() {
            advice.obstacle = setup.obstacle(goal, target);
        }
    }
    advice
}

pub(crate) fn staff_splits(document: &Document, page: Page) -> Option<Section> {
    let shop = document.shop(Wording::Skipped);
    let skilled = shop.workshop.staff.iter().filter(|assistant| assistant.is_skilled()).count();
    if page != Page::Workshop || skilled == 0 || shop.craftsman.laborer {
        return None;
    }
    let mut section = Section::new("How should I split the staff?");
    let plans = plans(shop, &document.goods);
    section.note(if plans.len() > 1 {
        "These are alternatives, each the best for its aim."
    } else {
        "No other split makes more, or finer."
    });
    for plan in plans {
        let heading = match plan.aim {
            Aim::Finest => "For the master's finest".into(),
            Aim::Most(Grade::Shoddy) => "For the most of any quality".into(),
            Aim::Most(grade) => {
                format!("For the most {} or better", grade.quality().unwrap_or_default())
            }
        };
        let rows = plan.benches.iter().map(|bench| bench_row(shop, bench, &document.goods));
        section.table(&[&heading, "Makes"], rows.collect());
    }
    if skilled > MOST_SPLIT {
        section.note(format!("Simplified: only the best {MOST_SPLIT} of the staff are split; the rest stay with the master."));
    }
    Some(section)
}

fn bench_row(shop: Shop, bench: &Bench, goods: &Goods) -> Vec<String> {
    let name = |&place: &usize| shop.workshop.name_of(place);
    let lead = bench.lead.as_ref().map_or_else(|| shop.craftsman.called().into(), name);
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
        format!("{who}\n{}", output.told(goods)),
        format!("{} ({})", outcome.grade, outcome.total.value()),
    ]
}
