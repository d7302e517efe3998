//! A calculator's views: tabs on a phone, and columns in a wide window.

use leptos::{ev::KeyboardEvent, prelude::*};

use super::{
    app::{App, loading::waiting, navigation::route},
    form::{self, other_settings},
    print, results, verdict,
    widgets::{all, block, card, live, memo, nothing, paragraph, select, tile},
};
use crate::{
    Page,
    browser::{
        address,
        page::{focus, go_to_field, is_wide, scroll_to_top},
        storage,
    },
    explain::Warning,
    form::{Form, Node, Panel},
    input::Choice,
    library::Library,
    report::{Section, View},
    systems::{
        all::{caveats, rulings_of},
        system::Calculator,
    },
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
        let index = views.iter().position(|&view| view == open.get_untracked()).unwrap_or(0);
        let next = match event.key().as_str() {
            "ArrowRight" => index + 1,
            "ArrowLeft" => index + views.len() - 1,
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

pub fn draw(app: App, page: Page, calculator: Calculator) -> AnyView {
    let form =
        (calculator.form)(&app.document.read_untracked()).with_rulings(&mut rulings_of(page));
    let views: Vec<_> = form.tabs().iter().map(|tab| tab[0].view).collect();
    let open = remembered(app, page).filter(|it| views.contains(it)).unwrap_or(form.opens_on);
    let open = RwSignal::new(open);
    let sections = memo(move || {
        // On a phone the answer is painted first.
        let document = if is_wide() { app.document } else { app.painted.document }.read();
        let with_answer = app.report.read_untracked().sections.clone();
        [with_answer, (calculator.sections)(&document), caveats(&document, page)].concat()
    });
    let contents = |panel: &Panel| contents(app, &form, panel, sections);
    let [first, second, third] = form.columns().map(|tabs| {
        block("column", tabs.iter().map(|panels| tab_panel(panels, open, &contents)).collect())
    });
    let columns = vec![first, block("beside", vec![second, third])];
    let reminder = app.with_rest(move |rest| rest.map_or_else(nothing, |it| (it.reminder)(app)));
    all(vec![
        work_choice(page),
        verdict::pinned(app, tabs(app, page, views, open)),
        block("columns", columns),
        reminder,
    ])
}

/// Leads from one of a magus's pages to another.
fn work_choice(page: Page) -> AnyView {
    if !page.is_of_a_magus() {
        return nothing();
    }
    let options = Page::OF_A_MAGUS.iter().map(|&(page, work)| (route(page), work.into())).collect();
    block(
        "work-choice",
        vec![select(
            "magus-work",
            "Work",
            options,
            &route(page),
            Box::new(|route| address::go(&route)),
        )],
    )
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

fn contents(app: App, form: &Form, panel: &Panel, sections: Memo<Vec<Section>>) -> AnyView {
    let fields = |nodes: &[Node]| block("fields", form::draw(app, nodes));
    let view = panel.view;
    let own = memo(move || {
        let is_shown = |section: &&Section| section.view == view && section.request.is_none();
        sections.read().iter().filter(is_shown).cloned().collect::<Vec<_>>()
    });
    let mut parts = vec![
        fields(&panel.above_results),
        live(move || all(own.read().iter().map(results::section).collect())),
        panel.rare.as_ref().map_or_else(nothing, |rare| other_settings::draw(app, form, rare)),
        fields(&panel.below_results),
    ];
    if view == View::Why {
        parts.insert(0, live(move || warnings(&app.warnings.read())));
        parts.push(results_among_fields(app, form.clone()));
    } else if panel.rare.is_none() {
        // Its tools may still be on their way.
        parts
            .push(app.with_rest(move |rest| if rest.is_some() { nothing() } else { waiting(app) }));
    }
    parts.push(paragraph("prose vacant", "Nothing to show here yet."));
    all(parts)
}

/// Paper has no form, so the rolls and other results that stand among its fields are gathered here.
fn results_among_fields(app: App, form: Form) -> AnyView {
    print::on_paper(move || {
        let sections = crate::form::results::sections(&form, &app.document.read());
        all(sections.iter().map(results::section).collect())
    })
}

fn warnings(warnings: &[Warning]) -> AnyView {
    let line =
        |&Warning { field, ref text }: &Warning| tile(text, "", move || go_to_field(field, 0));
    match warnings {
        [] => nothing(),
        _ => block("warnings", vec![card("Rule warnings", warnings.iter().map(line).collect())]),
    }
}
