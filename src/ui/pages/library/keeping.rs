//! The parts of the Saga page that read or change what is saved.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::{backup, bin, entries, sagas};
use crate::{
    Preset,
    library::Library,
    saga::Outcome,
    ui::{
        app::{App, loading::waiting},
        banners, files,
        widgets::{all, block, button, captioned, card, live, memo, nothing, notice},
    },
};

/// What is typed in the page's search box.
type Search = RwSignal<String>;

pub fn yours(app: App, search: Search) -> AnyView {
    let (list, found) = entries::list(app, search);
    let buttons = vec![
        button("Back up everything", move || files::back_up_everything(app)),
        button("New saga", move || _ = app.perform(&Library::begin_saga)),
    ];
    let saving = vec![
        sagas::settings(app),
        banners::backup_reminder(app),
        block("chips", buttons),
        backup::of_some(app, found),
        bin::fold(app),
    ];
    all(vec![
        bin::unreadable(app),
        unsaved_link(app),
        list,
        sagas::others(app),
        card("This saga", saving),
    ])
}

/// A notice for a link that opened in the player's own saga, because the saga was still empty.
fn unsaved_link(app: App) -> AnyView {
    let names = memo(move || app.settled(|library| library.home().names_from_link()));
    let add = move || {
        app.run_at_home("adding to your saga", &|saga, _| {
            saga.keep_link();
            Ok(Outcome::default())
        });
    };
    live(move || match names.read().as_str() {
        "" => nothing(),
        names => notice(
            false,
            &format!("From a link, and not saved yet: {names}."),
            vec![button("Add to my saga", add)],
        ),
    })
}

/// The import box, which is hidden during a search to bring the ready-made matches into view.
pub fn additions(app: App, search: Search) -> AnyView {
    let import =
        app.with_rest(move |rest| rest.map_or_else(|| waiting(app), |it| (it.import)(app)));
    view! { <div class="form-cards" hidden=move || !search.read().is_empty()>{import}</div> }
        .into_any()
}

pub fn keep_preset(app: App, Preset { title, page, document, .. }: Preset) -> AnyView {
    button("Add", move || {
        app.run_at_home(&format!("adding {title}"), &|saga, _| saga.add_example(&document, page));
    })
}

pub fn import_box(app: App) -> AnyView {
    let pasted = RwSignal::new(String::new());
    let take = move || {
        if files::import(app, &pasted.get_untracked()) {
            pasted.try_set(String::new());
        }
    };
    let chosen = move |event| {
        let input = event_target::<HtmlInputElement>(&event);
        files::import_files(app, input.files());
        input.set_value("");
    };
    let content = view! {
        <label class="wide">
            {captioned("Paste an Officina link, a backup or a Foundry VTT character", "or drop a file on the page")}
            <textarea name="import-text" rows="2" prop:value=move || pasted.get()
                on:input=move |event| pasted.set(event_target_value(&event))></textarea>
        </label>
        <div class="chips">
            {button("Import", take)}
            <label class="chip">
                <input type="file" name="import-file" multiple on:change=chosen />
                <span>"Choose a file"</span>
            </label>
        </div>
    };
    card("Import", vec![content.into_any()])
}
