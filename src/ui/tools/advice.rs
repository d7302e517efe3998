use leptos::prelude::*;

use crate::{
    Page,
    form::{Node, Tool},
    systems::crafts::{form::tools::Advice, report::advice::routes},
    ui::{
        app::App,
        form,
        widgets::{block, button, captioned, live, memo, prose, show_more},
    },
};

/// On a phone, where the split of the staff comes under them.
const ROUTES_AT_FIRST: usize = 3;

impl Tool for Advice {
    fn draw(&self) -> AnyView {
        view(App::get(), self.0, self.1.clone())
    }
}

fn view(app: App, page: Page, goal: Node) -> AnyView {
    let document = app.painted.document;
    let advice = memo(move || routes(&document.read(), page));
    let list = live(move || {
        let advice = advice.read();
        let rows = advice.routes.iter().enumerate().map(|(place, (steps, cost, route))| {
            let route = route.clone();
            let begin =
                move || _ = app.change("the trial", &|document| document.try_route(page, &route));
            let class = if place < ROUTES_AT_FIRST { "row item" } else { "row item later" };
            block(class, vec![captioned(steps, cost), button("Try", begin)])
        });
        let later = advice.routes.len().saturating_sub(ROUTES_AT_FIRST);
        let rows = rows.chain((later > 0).then(|| show_more(later))).collect();
        if advice.obstacle.is_empty() { block("long", rows) } else { prose(&advice.obstacle) }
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
