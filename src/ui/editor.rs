//! What it takes to change a document. The frame calls it through [`Editor`] alone.

use leptos::prelude::*;

use super::{app::App, banners, views};
use crate::{
    Page,
    format::{file::FileError, link::LinkError},
    library::{Library, Serial, Unreadable},
    systems::system::Describe,
};

pub struct Editor {
    pub start: fn(App),
    pub write_link: fn(&Library) -> Result<String, LinkError>,
    pub take_step: fn(App, Serial, bool),
    pub unsaved: fn(App) -> AnyView,
    pub views: fn(App, Page, Describe) -> AnyView,
}

pub static EDITOR: Editor = Editor {
    start,
    write_link: Library::address,
    take_step: App::take_step,
    unsaved: banners::unsaved,
    views: views::draw,
};

fn start(app: App) {
    app.follow_other_tabs();
    if let Some(Unreadable { error, .. }) =
        app.peek(|library| library.unreadable().first().cloned())
    {
        let text = format!(
            "Something that you saved cannot be opened, and is kept as it is on the Saga tab. {error}"
        );
        app.refuse(text, error == FileError::Newer);
    }
    if app.address_lacks_link.get_value() {
        app.write_address_soon();
    }
}
