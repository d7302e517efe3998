use leptos::prelude::*;

use crate::{
    Page,
    form::{self, *},
    systems::crafts::{
        form::craftsman::Sheet,
        report::advice::{routes, staff_splits},
        rules::Quality,
    },
    ui::{
        app::App,
        results,
        widgets::{all, block, button, captioned, live, memo, nothing, prose},
    },
};

pub fn view(app: App, page: Page) -> AnyView {
    let advice = memo(move || routes(&app.document.read(), page));
    let list = live(move || {
        let advice = advice.read();
        let rows = advice.routes.iter().map(|(steps, cost, route)| {
            let route = route.clone();
            let begin =
                move || _ = app.change("the trial", &|document| document.try_route(page, &route));
            block("row item", vec![captioned(steps, cost), button("Try", begin)])
        });
        if advice.obstacle.is_empty() { all(rows.collect()) } else { prose(&advice.obstacle) }
    });
    let splits = live(move || {
        staff_splits(&app.document.read(), page).as_ref().map_or_else(nothing, results::section)
    });
    view! {
        <section id="routes">
            <h2>{move || advice.read().heading.clone()}</h2>
            {list}
            {form::draw(app, &[goal(page)])}
        </section>
        {splits}
    }
    .into_any()
}

fn goal(page: Page) -> Node {
    let mut nodes = match page {
        Page::Wondrous => vec![hinted(
            "goal-seasons",
            "Finish within",
            "seasons; blank is sooner than now",
            at!(goal.seasons),
        )],
        _ => vec![
            hinted("goal-quality", "Aim for", "None takes the next grade", at!(goal.quality)),
            when(
                |document| document.goal.quality == Some(Quality::Excellent),
                vec![field("goal-bonus", "Bonus", at!(goal.bonus))],
            ),
        ],
    };
    nodes.extend([
        chips(vec![
            field("no-hiring", "No hiring", at!(goal.no_hiring)),
            field("no-training", "No training", at!(goal.no_training)),
            field("no-specialty", "No new specialty", at!(goal.no_specialty)),
            field("no-manual", "No manual", at!(goal.no_manual)),
            field("no-improvements", "No improvements", at!(goal.no_improvements)),
            field("no-aura", "No moving", at!(goal.no_aura)),
            field("no-exertion", "No exertion", at!(goal.no_exertion)),
        ]),
        Sheet::today().experience(),
        hint("Training is counted as Practice, at 4 experience a season, or 6 with an Affinity."),
    ]);
    group("Another goal", "", nodes)
}
