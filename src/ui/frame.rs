//! What surrounds every page: header, navigation and notices.

use std::{sync::Arc, time::Duration};

use leptos::prelude::*;

use super::{
    app::App,
    banners, files,
    navigation::{TABS, route},
    notices, pages, print,
    share::Share,
    undo,
    widgets::{afresh, button, live},
};
use crate::{Page, browser::page::focus, input::Choice};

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
    undo::listen_for_keys(app);
    files::listen_for_drops(app);
    print::listen();

    view! {
        <header>
            <h1>"Officina"</h1>
            <nav aria-label="Pages">{TABS.map(|page| tab(app, page)).into_iter().collect::<Vec<_>>()}</nav>
            {undo::button(app, false)}
            {undo::button(app, true)}
            <a class="button" href=route(Page::Presets) title="Open another craftsman">
                <span>{name}</span>
            </a>
            {button("Share", move || share.begin())}
        </header>
        <aside class="banners" aria-label="Notices">
            {share.panel()}
            <div class="standing" role="alert">{banners::unsaved(app)} {banners::rivalries(app)}</div>
            <div class="dock">
                <div class="toast" role="alert">{live(move || notices::toast(app))}</div>
                <div role="status">{banners::trial(app)}</div>
            </div>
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
