//! The short menu under the header's name.

use leptos::{ev, prelude::*};

use super::{
    app::{App, navigation::route},
    form,
    widgets::{afresh, block, button, link, nothing, tile},
};
use crate::{
    Page,
    browser::page::{focus, is_inside},
    form::{at, field},
    library::Library,
    saga::Kind,
};

const MOST_SHOWN: usize = 6;

pub fn draw(app: App) -> AnyView {
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && app.has_menu.get_untracked() {
            app.has_menu.set(false);
            focus("h1 button");
        }
    });
    window_event_listener(ev::click, move |event| {
        if !is_inside(&event, "h1, .menu :is(label, input)") && app.has_menu.get_untracked() {
            app.has_menu.set(false);
        }
    });
    afresh(move || app.has_menu.get(), move |is_open| if is_open { menu(app) } else { nothing() })
}

fn menu(app: App) -> AnyView {
    let page = app.page.get_untracked();
    let kind = Kind::shown_on(page);
    let mut rows = if kind == Kind::Settings { other_sagas(app) } else { others(app, page) };
    let to = |label: &'static str, page| link("button", route(page), label.into_any());
    let mut buttons = vec![match kind {
        Kind::Settings => button("New saga", move || _ = app.perform(&Library::begin_saga)),
        _ => button(&format!("New {}", kind.noun_on(page)), move || app.create(page)),
    }];
    match kind {
        Kind::Craftsman if page == Page::Ledger => buttons.push(to("Career", Page::Career)),
        Kind::Craftsman => buttons.push(to("Ledger", Page::Ledger)),
        Kind::Magus if page != Page::Magus => buttons.push(to("Scores and items", Page::Magus)),
        Kind::Verditius | Kind::TimePeriod | Kind::HouseRules => {
            rows.extend(form::draw(app, &[field("title", "Name this sheet", at!(title))]));
        }
        _ => {}
    }
    if app.peek(|it| !it.is_visiting() && it.saga().is_worth_keeping(it.focus())) {
        buttons.push(button("Add to my saga", move || {
            app.run("adding to your saga", &|saga, focus| Ok(saga.add_shown(focus)));
        }));
    }
    if matches!(kind, Kind::Craftsman | Kind::Magus) && app.peek(|it| it.saga().has_work()) {
        buttons.push(to("Seasons", Page::Seasons));
    }
    if page != Page::Presets {
        buttons.push(to("Everyone", Page::Presets));
    }
    rows.push(block("chips", buttons));
    block("menu", rows)
}

/// The other entries that the page can show. They come from the player's own saga even while a link
/// is open, which gives a way back.
fn others(app: App, page: Page) -> Vec<AnyView> {
    app.peek(|library| {
        let saga = library.home();
        let mut shown = library.focus().clone();
        if library.is_visiting() {
            shown.subject = Default::default();
        }
        let rows = saga.alternatives(&shown).into_iter().take(MOST_SHOWN).map(|entry| {
            let id = entry.id().to_owned();
            tile(&saga.name_of(&entry), &saga.outline(&entry), move || {
                app.run_at_home("", &|saga, _| saga.switch_to(page, &id));
            })
        });
        rows.collect()
    })
}

fn other_sagas(app: App) -> Vec<AnyView> {
    let others = app.peek(Library::other_sagas).into_iter().filter(|other| !other.is_deleted);
    let rows = others.take(MOST_SHOWN).map(|other| {
        tile(&other.name, &other.contents, move || _ = app.perform(&|it| it.switch_saga(&other.id)))
    });
    rows.collect()
}

impl App {
    /// Begins another of what a page shows, in the player's own saga.
    pub fn create(self, page: Page) {
        self.run_at_home("starting afresh", &|saga, _| saga.create(page));
    }
}
