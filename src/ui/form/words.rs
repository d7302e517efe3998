//! Labels, hints and warnings that follow the document.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{explain::words::isolated, form::Words, ui::app::App};

pub(super) fn text(app: App, words: &Words) -> AnyView {
    match words {
        Words::Fixed(text) => text.to_string().into_any(),
        Words::Live(read) => {
            let read = read.clone();
            app.watcher.watch(Arc::new(move |document| isolated(&read(document)))).into_any()
        }
    }
}

pub(super) fn warnings(app: App, name: &'static str) -> AnyView {
    let words = Words::live(move |_| {
        let warnings = app.warnings.read();
        let own = warnings.iter().filter(|warning| warning.field == name);
        own.map(|warning| warning.text.as_str()).collect::<Vec<_>>().join("\n")
    });
    text(app, &words)
}
