use leptos::{prelude::*, task::spawn_local};

use super::{
    app::App,
    widgets::{block, button, card, live, nothing, prose},
};
use crate::{
    browser::{address, clipboard},
    format::link::{self, LinkError},
};

fn whole_link(app: App) -> Result<String, LinkError> {
    Ok(address::site() + &link::write(app.page.get(), &app.document.read())?)
}

/// Copies the link, and shows it where the browser will not allow that.
pub fn begin(app: App, sharing: RwSignal<bool>) {
    match untrack(|| whole_link(app)) {
        Ok(link) => spawn_local(async move {
            if clipboard::copy(&link).await {
                app.tell("Link copied. It holds everything you entered.");
            } else {
                sharing.set(true);
            }
        }),
        Err(error) => app.complain(error.to_string()),
    }
}

pub fn panel(app: App, sharing: RwSignal<bool>) -> AnyView {
    live(move || match sharing.get().then(|| whole_link(app)) {
        Some(Ok(link)) => {
            let close = block("chips", vec![button("Close", move || sharing.set(false))]);
            card("Copy this link", vec![prose(&link), close])
        }
        _ => nothing(),
    })
}
