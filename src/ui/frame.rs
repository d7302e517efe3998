//! What surrounds every page: header, navigation and notices.

use std::{sync::Arc, time::Duration};

use leptos::{ev, prelude::*};

use super::{
    app::App,
    files,
    navigation::route,
    pages, print,
    share::Share,
    widgets::{afresh, button, live, nothing, notice},
};
use crate::{Page, browser::page::focus, input::Choice, library::Library};

const TABS: [Page; 5] = [Page::Workshop, Page::Wondrous, Page::Ledger, Page::Rolls, Page::More];
const QUIET_BEFORE_ANNOUNCING: Duration = Duration::from_millis(900);

pub fn frame(app: App) -> AnyView {
    let share = Share::new(app);
    let showing = Memo::new(move |_| (app.page.get(), app.opened.get()));
    Effect::new(move |before: Option<Page>| {
        let page = showing.get().0;
        if before.is_some_and(|before| before != page) {
            share.close();
            focus("main");
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        page
    });
    let name = app.watcher.watch(Arc::new(|document| document.called().to_owned()));
    Effect::new(move || {
        document().set_title(&format!("{} · {} · Officina", name.get(), app.page.get()))
    });
    listen_for_undo_keys(app);
    files::listen_for_drops(app);
    print::listen();
    window_event_listener(ev::beforeunload, move |event| {
        if untrack(|| app.library(Library::is_at_risk)) {
            event.prevent_default();
        }
    });
    // Another tab has written to the library.
    window_event_listener(ev::storage, move |_| app.change_library(|_| ()));

    view! {
        <header>
            <h1>"Officina"</h1>
            <nav aria-label="Pages">{TABS.map(|page| tab(app, page)).into_iter().collect::<Vec<_>>()}</nav>
            {history_button(app, "Undo", "↶", Library::can_undo, App::undo)}
            {history_button(app, "Redo", "↷", Library::can_redo, App::redo)}
            <a class="button" href=route(Page::Presets) title="Open another craftsman">
                <span>{name}</span>
            </a>
            {button("Share", move || share.begin())}
        </header>
        <aside class="banners" aria-label="Notices">
            {share.panel()}
            <div role="alert">{live(move || storage_trouble(app))}</div>
            <div class="toast" role="alert">{live(move || toast(app))}</div>
            {announcer(app)}
        </aside>
        {afresh(move || showing.get(), move |(page, _)| pages::page(app, page))}
    }
    .into_any()
}

fn tab(app: App, tab: Page) -> AnyView {
    let current = move || match app.page.get() {
        page if page == tab => Some("page"),
        page => (tab == Page::More && !TABS.contains(&page)).then_some("true"),
    };
    view! { <a href=route(tab) aria-current=current>{tab.label()}</a> }.into_any()
}

fn history_button(
    app: App,
    label: &'static str,
    sign: &'static str,
    can: fn(&Library) -> bool,
    act: fn(App),
) -> AnyView {
    view! {
        <button aria-label=label title=label hidden=move || !app.library(can) on:click=move |_| act(app)>
            {sign}
        </button>
    }
    .into_any()
}

/// Inside a text box the keys stay the browser's own.
fn listen_for_undo_keys(app: App) {
    window_event_listener(ev::keydown, move |event| {
        let typing = document()
            .active_element()
            .is_some_and(|element| element.matches("[type=text], textarea") == Ok(true));
        if (event.ctrl_key() || event.meta_key()) && !typing {
            match event.key().as_str() {
                "z" | "Z" if !event.shift_key() => app.undo(),
                "z" | "Z" | "y" => app.redo(),
                _ => return,
            }
            event.prevent_default();
        }
    });
}

fn storage_trouble(app: App) -> AnyView {
    app.library(Library::trouble).map_or_else(nothing, |trouble| {
        notice(
            true,
            &format!("Not saved: {trouble}. Download your work before you close this page."),
            vec![button("Download a file", move || files::back_up_library(app))],
        )
    })
}

fn toast(app: App) -> AnyView {
    app.notice.get().map_or_else(nothing, |shown| {
        let reply = if shown.undoable {
            button("Undo that", move || app.undo())
        } else {
            button("Dismiss", move || app.notice.set(None))
        };
        notice(shown.problem, &shown.text, vec![reply])
    })
}

/// Tells a screen reader the answer once the typing has stopped.
fn announcer(app: App) -> AnyView {
    let said = RwSignal::new(String::new());
    Effect::new(move |waiting: Option<Option<TimeoutHandle>>| {
        if let Some(timer) = waiting.flatten() {
            timer.clear();
        }
        let report = app.report.read();
        let figures = report.verdict.as_ref()?.figures();
        let text: String =
            figures.map(|figure| format!("{}: {}. ", figure.label, figure.text)).collect();
        set_timeout_with_handle(move || said.set(text), QUIET_BEFORE_ANNOUNCING).ok()
    });
    view! { <p class="unseen" role="status" aria-atomic="true">{move || said.get()}</p> }.into_any()
}
