pub(super) mod about;
pub(super) mod calculator;
pub(super) mod library;

use leptos::prelude::*;

use super::{
    app::App,
    loading::waiting,
    parts::Part,
    results,
    widgets::{block, nothing},
};
use crate::{Page, input::Choice};

/// For a page whose answer is here.
pub fn page(app: App, page: Page) -> AnyView {
    if let Some(content) = app.code().pages[page.index()] {
        return layout("single", page, content(app));
    }
    let form = app.once_here(Part::Form(page), move |code| {
        let form = code.editor.zip(code.forms[page.index()]);
        form.map_or_else(|| waiting(app), |(editor, form)| (editor.form)(app, page, form()))
    });
    let details = app.once_here(Part::Rest, move |code| match code.rest {
        Some(rest) => (rest.details)(app, page),
        // They are asked for after the form, and one "Loading…" is enough.
        None => app.once_here(Part::Form(page), move |code| {
            if code.has(Part::Form(page)) { waiting(app) } else { nothing() }
        }),
    });
    let (form, answer) = (vec![form], vec![results::answer(app), details]);
    layout("", page, vec![block("form", form), block("answer", answer)])
}

pub fn layout(class: &'static str, page: Page, content: Vec<AnyView>) -> AnyView {
    view! { <main class=class tabindex="-1" aria-label=page.label()>{content}</main> }.into_any()
}
