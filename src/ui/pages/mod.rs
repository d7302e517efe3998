mod about;
mod library;

use super::tools::{advice, reuse, seasons as ledger};
use crate::{
    form::examples as systems,
    systems::crafts::form::{rolls, under_way, wondrous, workshop},
};
use leptos::prelude::*;

use super::{
    app::App,
    results,
    tools::{card, dice},
    widgets::{all, block, button, nothing, notice},
};
use crate::{
    Page, Preset,
    browser::page::reveal,
    form::{self, Lens, Node, group, hinted},
    library::Library,
    systems::crafts::rulings::RULINGS,
};

/// The rest of a form starts below the fold.
const CARDS_IN_SIGHT: usize = 2;

pub fn page(app: App, page: Page) -> AnyView {
    match page {
        Page::Workshop | Page::Wondrous => {
            let mut form = if page == Page::Workshop { workshop::form() } else { wondrous::form() };
            form.push(super::tools::record::card(page));
            calculator(app, page, form)
        }
        Page::Ledger => calculator(app, page, ledger::form(app)),
        Page::Rolls => calculator(app, page, rolls::form()),
        Page::Legendary | Page::Verditius | Page::TimePeriod | Page::HouseRules => {
            let system = systems::SYSTEMS.iter().filter(|system| system.page == page);
            calculator(app, page, system.flat_map(|system| system.form()).collect())
        }
        Page::Presets => layout("single", page, library::page(app)),
        Page::More => layout("single", page, about::more()),
        Page::About => layout("single", page, about::about()),
    }
}

fn layout(class: &'static str, page: Page, content: Vec<AnyView>) -> AnyView {
    view! { <main class=class tabindex="-1" aria-label=page.to_string()>{content}</main> }
        .into_any()
}

fn calculator(app: App, page: Page, mut nodes: Vec<Node>) -> AnyView {
    if matches!(page, Page::Workshop | Page::Wondrous) {
        nodes.insert(
            0,
            form::boxed(
                "form-cards",
                vec![form::custom(example_notice), form::custom(|_| jumps())],
            ),
        );
    }
    nodes.extend([form::custom(dice::log), rulings(page)]);
    let further = nodes.split_off(CARDS_IN_SIGHT);
    let mut form = form::draw(app, &nodes);
    form.push(app.after_first_frame(move || all(form::draw(app, &further))));
    let answer = vec![results::answer(app), app.after_first_frame(move || details(app, page))];
    let appendix = if page == Page::Ledger { ledger::on_paper(app) } else { nothing() };
    layout("", page, vec![block("form", form), block("answer", answer), appendix])
}

fn details(app: App, page: Page) -> AnyView {
    let (advice, card) = match page {
        Page::Workshop => (advice::view(app, page), card::section(app, page, nothing())),
        Page::Wondrous => {
            (advice::view(app, page), card::section(app, page, under_way::finished(app)))
        }
        Page::Legendary | Page::Rolls => (nothing(), card::section(app, page, nothing())),
        _ => (nothing(), nothing()),
    };
    all(vec![results::details(app, advice), card])
}

/// On a phone these parts are several screens down.
fn jumps() -> AnyView {
    let jump = |(label, selector): (&str, &'static str)| button(label, move || reveal(selector));
    let parts = [
        ("How to do better ↓", "#routes"),
        ("Exert? ↓", "section:has([name=disaster-chance])"),
        ("Item card ↓", "#item-card"),
    ];
    block("jumps", parts.map(jump).into())
}

/// Stays put once shown: were it to go at the first edit, the field in use would jump.
fn example_notice(app: App) -> AnyView {
    let is_example =
        !app.peek(Library::has_open) && app.peek(|library| library.shows(Preset::example()));
    if !is_example {
        return nothing();
    }
    notice(
        false,
        "Klaus is the book's example.",
        vec![button("Start afresh", move || app.start_afresh())],
    )
}

fn rulings(page: Page) -> Node {
    let bearing = RULINGS.iter().filter(|ruling| ruling.bears_on(page));
    let fields = bearing.map(|ruling| {
        hinted(ruling.name, ruling.label, ruling.why, Lens::new(ruling.get, ruling.get_mut))
    });
    group(
        "Troupe rulings",
        "defaults",
        vec![form::boxed("rulings", fields.chain(reuse::rulings()).collect())],
    )
}
