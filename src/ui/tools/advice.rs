use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
    form::Node,
    systems::crafts::{form::tools::Advice, report::advice::routes},
    ui::{
        app::App,
        form,
        widgets::{block, button, captioned, few_first, live, memo, prose},
    },
};

/// How many routes a phone shows at first, so that the split of the staff below stays in reach.
const ROUTES_AT_FIRST: usize = 3;

impl Draw for Advice {
    fn draw(&self) -> AnyView {
        let Self(page, goal) = self;
        view(App::get(), *page, goal.clone())
    }
}

fn view(app: App, page: Page, goal: Node) -> AnyView {
    let document = app.painted.document;
    let advice = memo(move || routes(&document.read(), page));
    let list = live(move || {
        let advice = advice.read();
        let rows = advice.routes.iter().map(|(steps, cost, route)| {
            let route = route.clone();
            let begin = move || {
                let route = route.clone();
                app.before_trying(move || {
                    _ = app.act("the trial", &|it| it.try_route(page, &route))
                });
            };
            block("row item", vec![captioned(steps, cost), button("Try", begin)])
        });
        if advice.obstacle.is_empty() {
            few_first(ROUTES_AT_FIRST, rows.collect())
        } else {
            prose(&advice.obstacle)
        }
    });
    view! {
        <section id="routes">
            <h2>{move || advice.read().heading.clone()}</h2>
            {list}
            {form::draw(app, &[goal])}
        </section>
    }
    .into_any()
}
