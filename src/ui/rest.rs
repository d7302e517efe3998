//! What a page can be used without, and so gets last.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    app::{App, code::Rest},
    banners, dock, field_search, files, menu,
    pages::library::{actor, keeping},
    print, questions, search,
    share::Share,
    tools,
    widgets::all,
};
use crate::browser::api;

pub static REST: Rest = Rest {
    start,
    share: |app| Share::new(app).panel(),
    standing: |app| {
        all(vec![banners::deleted(app), questions::visit(app), questions::versions(app)])
    },
    dock: dock::draw,
    menu: menu::draw,
    search: search::draw,
    reminder: banners::backup_reminder,
    saga_questions: |app| all(vec![actor::questions(app), questions::copies(app)]),
    import: keeping::import_box,
    find_field: field_search::draw,
    tools: tools::ALL,
};

fn start(app: App) {
    files::listen_for_drops(app);
    print::listen();
    // The delay lets the page draw what it was waiting for.
    set_timeout(api::publish, Duration::ZERO);
}
