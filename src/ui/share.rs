use leptos::{prelude::*, task::spawn_local};

use super::{
    app::App,
    files,
    widgets::{block, button, card, live, nothing, prose},
};
use crate::{
    Document,
    browser::{address, clipboard},
    format::link,
};

/// What one Discord message holds.
const CHAT_LIMIT: usize = 2000;

fn link_to(app: App, document: &Document) -> Option<String> {
    let link = address::site() + &link::write(app.page.get(), document).ok()?;
    (link.len() <= CHAT_LIMIT).then_some(link)
}

/// Copies the link. Where it is too long, or the browser will not allow that, shows the panel.
pub fn begin(app: App, sharing: RwSignal<bool>) {
    match untrack(|| link_to(app, &app.document.read())) {
        Some(link) => copy(app, link, "Link copied. It holds everything you entered.", sharing),
        None => sharing.set(true),
    }
}

fn copy(app: App, link: String, done: &'static str, sharing: RwSignal<bool>) {
    spawn_local(async move {
        if clipboard::copy(&link).await { app.tell(done) } else { sharing.set(true) }
    });
}

pub fn panel(app: App, sharing: RwSignal<bool>) -> AnyView {
    live(move || {
        if !sharing.get() {
            return nothing();
        }
        let document = app.document.read();
        let mut buttons = vec![
            button("Download a file", move || files::back_up(app, &app.document.read_untracked())),
            button("Close", move || sharing.set(false)),
        ];
        let text = link_to(app, &document).unwrap_or_else(|| {
            let today = Document { ledger: Default::default(), ..document.clone() };
            if let Some(link) = link_to(app, &today) {
                let press =
                    move || copy(app, link.clone(), "Link copied, without the ledger.", sharing);
                buttons.insert(1, button("Copy a link without the ledger", press));
            }
            "This link is too long for a chat message of 2,000 characters. Send a file.".into()
        });
        card("Share", vec![prose(&text), block("chips", buttons)])
    })
}
