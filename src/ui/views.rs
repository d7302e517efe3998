//! A calculator's views: tabs on a phone, and columns in a wide window.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    app::App,
    form::{self, anything_else},
    loading::waiting,
    parts::Part,
    verdict,
    widgets::{all, block, memo, nothing, paragraph},
};
use crate::{
    Page,
    browser::{
        page::{focus, is_wide, scroll_to_top},
        storage,
    },
    form::{Form, Node, Panel},
    input::Choice,
    library::Library,
    report::{Section, View},
    systems::{all::rulings_of, system::Describe},
};

fn key(page: Page) -> String {
    format!("officina:view:{}", page.key())
}

/// Differs for another person or thing, and on the Rolls page for another item.
fn shown(library: &Library) -> String {
    let focus = library.focus();
    let item = if focus.page == Page::Rolls { focus.companion.get() } else { "" };
    format!("{} {item}", library.subject_key())
}

/// The one that was last open with this person or thing. Another begins afresh.
fn remembered(app: App, page: Page) -> Option<View> {
    let kept = storage::of_tab(&key(page))?;
    let (view, id) = kept.split_once(' ')?;
    View::from_key(view).ok().filter(|_| app.peek(shown) == id)
}

fn tabs(app: App, page: Page, views: Vec<View>, open: RwSignal<View>) -> AnyView {
    let choose = move |view: View| {
        open.set(view);
        let id = app.peek(shown);
        storage::keep_for_tab(&key(page), &format!("{} {id}", view.key()));
        scroll_to_top();
    };
    let tab = move |view: View| {
        let is_open = move || open.get() == view;
        view! {
            <button role="tab" aria-controls=format!("view-{}", view.key()) aria-selected=move || is_open().to_string()
                tabindex=move || if is_open() { "0" } else { "-1" } on:click=move |_| choose(view)>
                {view.label()}
            </button>
        }
        .into_any()
    };
    let row: Vec<_> = views.iter().copied().map(tab).collect();
    let arrow = move |event: KeyboardEvent| {
        let place = views.iter().position(|&view| view == open.get_untracked()).unwrap_or(0);
        let next = match event.key().as_str() {
            "ArrowRight" => place + 1,
            "ArrowLeft" => place + views.len() - 1,
            "Home" => 0,
            "End" => views.len() - 1,
            _ => return,
        };
        event.prevent_default();
        let next = views[next % views.len()];
        choose(next);
        focus(&format!("[aria-controls=view-{}]", next.key()));
    };
    view! { <div role="tablist" aria-label="Views" on:keydown=arrow>{row}</div> }.into_any()
}

pub fn draw(app: App, page: Page, describe: Describe) -> AnyView {
    let form = describe(&app.document.read_untracked()).with_rulings(&mut rulings_of(page));
    let views: Vec<_> = form.tabs().iter().map(|tab| tab[0].view).collect();
    let open = remembered(app, page).filter(|it| views.contains(it)).unwrap_or(form.opens_on);
    let open = RwSignal::new(open);
    let sections = memo(move || {
        let rest = app.loading.read().code.rest;
        rest.map(|rest| (rest.sections)(app, page)).unwrap_or_default()
    });
    let contents = |panel: &Panel| contents(app, page, &form, panel, sections);
    let [first, second, third] = form.columns().map(|tabs| {
        block("column", tabs.iter().map(|panels| tab_panel(panels, open, &contents)).collect())
    });
    let columns = vec![first, block("beside", vec![second, third])];
    let reminder = app
        .once_here(Part::Rest, move |code| code.rest.map_or_else(nothing, |it| (it.reminder)(app)));
    all(vec![
        verdict::pinned(app, tabs(app, page, views, open)),
        block("columns", columns),
        reminder,
    ])
}

fn tab_panel(
    panels: &[Panel],
    open: RwSignal<View>,
    contents: &dyn Fn(&Panel) -> AnyView,
) -> AnyView {
    let view = panels[0].view;
    let part = |panel: &Panel| match panel.fold_title {
        None => contents(panel),
        Some(title) => view! {
            <details class="subview" open=is_wide()>
                <summary>{title}</summary>
                <div>{contents(panel)}</div>
            </details>
        }
        .into_any(),
    };
    view! {
        <div class="view" class:open=move || open.get() == view id=format!("view-{}", view.key()) role="tabpanel" aria-label=view.label()>
            {panels.iter().map(part).collect::<Vec<_>>()}
        </div>
    }
    .into_any()
}

fn contents(
    app: App,
    page: Page,
    form: &Form,
    panel: &Panel,
    sections: Memo<Vec<Section>>,
) -> AnyView {
    let (view, is_home) = (panel.view, panel.rare.is_some());
    let fields = |nodes: &[Node]| block("fields", form::draw(app, nodes));
    let results = app.once_here(Part::Rest, move |code| match code.rest {
        Some(rest) => (rest.results)(app, page, view, sections),
        None if is_home => nothing(),
        None => waiting(app),
    });
    all(vec![
        fields(&panel.above_results),
        results,
        panel.rare.as_ref().map_or_else(nothing, |rare| anything_else::draw(app, page, form, rare)),
        fields(&panel.below_results),
        paragraph("prose vacant", "Nothing to show here yet."),
    ])
}
