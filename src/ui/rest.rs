//! What neither an answer nor its form needs. The frame calls it through [`Rest`] alone.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    app::App, banners, dock, files, menu, pages::calculator, print, questions, search,
    share::Share, widgets::all,
};
use crate::{
    Document, Page,
    browser::api,
    explain::Warning,
    form::Form,
    report::{Section, View},
    systems::all::system,
};

pub struct Rest {
    pub start: fn(App),
    pub share: fn(App) -> AnyView,
    pub standing: fn(App) -> AnyView,
    pub dock: fn(App) -> AnyView,
    pub menu: fn(App) -> AnyView,
    pub search: fn(App) -> AnyView,
    pub reminder: fn(App) -> AnyView,
    pub warnings: fn(Page, &Document) -> Vec<Warning>,
    pub sections: fn(App, Page) -> Vec<Section>,
    pub results: fn(App, Page, View, Memo<Vec<Section>>) -> AnyView,
    pub find_field: fn(App, Page, Form) -> AnyView,
}

pub static REST: Rest = Rest {
    start,
    share: |app| Share::new(app).panel(),
    standing: |app| {
        all(vec![banners::deleted(app), questions::visit(app), questions::versions(app)])
    },
    menu: menu::draw,
    search: search::draw,
    reminder: banners::backup_reminder,
    dock: dock::draw,
    warnings: |page, document| {
        system(page).map_or(Vec::new(), |it| (it.details.warnings)(document))
    },
    sections: calculator::sections,
    results: calculator::results,
    find_field: calculator::find_field,
};

fn start(app: App) {
    files::listen_for_drops(app);
    print::listen();
    // Once the page has drawn what it was waiting for.
    set_timeout(api::publish, Duration::ZERO);
}
