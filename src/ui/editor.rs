//! What it takes to change a document. The frame calls it through [`Editor`] alone.

use leptos::prelude::*;

use super::{app::App, banners, views};
use crate::{
    Document, Page,
    format::link::{self, LinkError},
    library::Serial,
    systems::{
        crafts::editing::{IDENTIFY_ITEMS, IdentifyItems},
        system::Describe,
    },
};

pub struct Editor {
    pub start: fn(App),
    pub identify_items: IdentifyItems,
    pub write_link: fn(Page, &Document) -> Result<String, LinkError>,
    pub take_step: fn(App, Serial, bool),
    pub save: fn(App),
    pub unsaved: fn(App) -> AnyView,
    pub views: fn(App, Page, Describe) -> AnyView,
}

pub static EDITOR: Editor = Editor {
    start,
    identify_items: IDENTIFY_ITEMS,
    write_link: link::write,
    take_step: App::take_step,
    save: App::save,
    unsaved: banners::unsaved,
    views: views::draw,
};

fn start(app: App) {
    app.change_library(|library| library.finish_identifying(IDENTIFY_ITEMS));
    app.follow_other_tabs();
    if app.address_lacks_link.get_value() {
        app.write_address_soon();
    }
}
