//! What a calculator's views gain from the rest of the code: their results, and a search of fields.

use leptos::prelude::*;

use crate::{
    Page,
    browser::page::{go_to_field, is_wide},
    explain::Warning,
    form::Form,
    report::{Section, View},
    systems::{
        all::{further_sections, system},
        system::System,
    },
    tables::fields::{Fields, Found},
    ui::{
        app::App,
        form, print, results,
        widgets::{all, block, card, live, matches, memo, nothing, search_box, tile},
    },
};

pub fn sections(app: App, page: Page) -> Vec<Section> {
    // On a phone the answer is painted first.
    let document = if is_wide() { app.document } else { app.painted.document };
    let further = system(page).map(|system| further_sections(system, &document.read(), page));
    [app.report.read_untracked().sections.clone(), further.unwrap_or_default()].concat()
}

pub fn results(app: App, page: Page, view: View, sections: Memo<Vec<Section>>) -> AnyView {
    let Some(system) = system(page) else { return nothing() };
    let own = memo(move || {
        let is_shown = |section: &&Section| section.view == view && section.request.is_none();
        sections.read().iter().filter(is_shown).cloned().collect::<Vec<_>>()
    });
    all(vec![
        if view == View::Why { live(move || warnings(&app.warnings.read())) } else { nothing() },
        all(form::draw(app, &(system.details.tools)(view))),
        live(move || all(own.read().iter().map(results::section).collect())),
        all(form::draw(app, &(system.details.closing)(view))),
        if view == View::Why {
            print::on_paper(move || results_among_fields(app, system))
        } else {
            nothing()
        },
    ])
}

/// Paper has no form, so the rolls and other results that stand among its fields are gathered here.
fn results_among_fields(app: App, system: &System) -> AnyView {
    let document = app.document.read();
    let sections = crate::form::results::sections(&(system.form)(&document), &document);
    all(sections.iter().map(results::section).collect())
}

fn warnings(warnings: &[Warning]) -> AnyView {
    let line =
        |&Warning { field, ref text }: &Warning| tile(text, "", move || go_to_field(field, 0));
    match warnings {
        [] => nothing(),
        _ => block("warnings", vec![card("Rule warnings", warnings.iter().map(line).collect())]),
    }
}

pub fn find_field(app: App, page: Page, form: Form) -> AnyView {
    let search = RwSignal::new(String::new());
    let found = live(move || {
        let typed = search.get();
        let Some(system) = system(page).filter(|_| !typed.trim().is_empty()) else {
            return nothing();
        };
        let fields = untrack(|| Fields::of(&form, system.details.tools, &app.document.read()));
        let found = fields.search(&typed);
        matches(found.len(), &|place| {
            let Found { name, label, place } = &found[place];
            let name = *name;
            tile(label, place, move || {
                search.set(String::new());
                request_animation_frame(move || go_to_field(name, 0));
            })
        })
    });
    let example = "such as “siege”, “book” or “rounding”";
    let search = search_box("field-search", "Find a field or ruling on this page", example, search);
    all(vec![search, block("found", vec![found])])
}
