//! What neither an answer nor its form needs. The frame calls it through [`Rest`] alone.

use std::time::Duration;

use leptos::prelude::*;

use super::{app::App, banners, files, pages::calculator, print, share::Share};
use crate::{Page, browser::api};

pub struct Rest {
    pub start: fn(App),
    pub share: fn(App) -> AnyView,
    pub rivalries: fn(App) -> AnyView,
    pub trial: fn(App) -> AnyView,
    pub details: fn(App, Page) -> AnyView,
}

pub static REST: Rest = Rest {
    start,
    share: |app| Share::new(app).panel(),
    rivalries: banners::rivalries,
    trial: banners::trial,
    details: calculator::details,
};

fn start(app: App) {
    files::listen_for_drops(app);
    print::listen();
    // Once the page has drawn what it was waiting for.
    set_timeout(api::publish, Duration::ZERO);
}
