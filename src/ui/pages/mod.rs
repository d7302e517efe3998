pub(super) mod about;
pub(super) mod calculator;
pub(super) mod library;
pub(super) mod seasons;

use leptos::prelude::*;

use super::{
    app::App,
    loading::waiting,
    parts::Part,
    verdict,
    widgets::{all, nothing},
};
use crate::{Page, input::Choice};

/// For a page whose answer is here.
pub fn page(app: App, page: Page) -> AnyView {
    if let Some(content) = app.code().pages[page.index()] {
        return layout("single", page, content(app));
    }
    let content = app.once_here(Part::Form(page), move |code| {
        match code.editor.zip(code.forms[page.index()]) {
            Some((editor, form)) => (editor.views)(app, page, form),
            None => all(vec![verdict::pinned(app, nothing()), waiting(app)]),
        }
    });
    layout("", page, vec![content])
}

pub fn layout(class: &'static str, page: Page, content: Vec<AnyView>) -> AnyView {
    view! { <main class=class tabindex="-1" aria-label=page.label()>{content}</main> }.into_any()
}
