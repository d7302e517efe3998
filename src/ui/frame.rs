//! What surrounds every page: header, navigation and notices.

use std::time::Duration;

use leptos::prelude::*;

use super::{
    app::{
        App,
        code::{PageCode, Rest},
        loading::{self, waiting},
        navigation::route,
        notices, undo,
    },
    banners, verdict, views,
    widgets::{afresh, block, captioned, live, memo, nothing, pressable},
};
use crate::{
    Page,
    browser::page::{focus, scroll_to_top},
    input::Choice,
    library::Library,
};

const TABS: [Page; 6] =
    [Page::Workshop, Page::Wondrous, Page::Magus, Page::Rolls, Page::Presets, Page::More];
const QUIET_BEFORE_ANNOUNCING: Duration = Duration::from_millis(900);

pub fn frame(app: App) -> AnyView {
    let showing = Memo::new(move |_| (app.page.get(), app.opened.get()));
    // The address that the page was loaded with is no change of page, however late it opens.
    Effect::new(move |before: Option<Option<(Page, u32)>>| {
        let page = showing.get();
        if before.flatten().is_some_and(|before| before != page) {
            app.shares.set(0);
            focus("main");
            scroll_to_top();
        }
        (app.awaited_address.get() != Some(true)).then_some(page)
    });
    let name = memo(move || app.library(Library::name));
    Effect::new(move || {
        document().set_title(&format!("{} · {} · Officina", name.get(), app.page.get()))
    });
    undo::listen_for_keys(app);
    let is_ready = app.load_page();
    let late = |pick: fn(&Rest) -> fn(App) -> AnyView| {
        app.with_rest(move |rest| rest.map_or_else(nothing, |rest| pick(rest)(app)))
    };
    let share = app.with_rest(move |rest| match rest {
        Some(rest) => (rest.share)(app),
        None => live(move || if app.shares.get() > 0 { waiting(app) } else { nothing() }),
    });
    let menu = app.with_rest(move |rest| match rest {
        Some(rest) => (rest.menu)(app),
        None => live(move || waiting_menu(app, app.has_menu.get())),
    });
    let title =
        view! { <span>{name}</span> " " <small>"Officina · crafting for Ars Magica"</small> }
            .into_any();

    view! {
        <header>
            <h1>
                <button aria-expanded=move || app.has_menu.get().to_string() title="Switch, or begin another"
                    on:click=move |_| app.has_menu.update(|is_open| *is_open = !*is_open)>{title}</button>
            </h1>
            {menu}
            <nav aria-label="Pages">{TABS.map(|page| tab(app, page)).into_iter().collect::<Vec<_>>()}</nav>
            {search_box(app)}
            {undo::button(app, false)}
            {undo::button(app, true)}
            {pressable("sharer", None, captioned("Share", ""), Box::new(move || *app.shares.write() += 1))}
        </header>
        <aside class="banners" aria-label="Notices">
            {share}
            <div class="standing" role="alert">{banners::unsaved(app)} {late(|rest| rest.standing)} {loading::banner(app)}</div>
            <div class="dock">
                <div class="toast" role="alert">{live(move || notices::toast(app))}</div>
                <div role="status">{late(|rest| rest.dock)}</div>
            </div>
            {announcer(app)}
        </aside>
        {afresh(move || is_ready.get().then(|| showing.get()), move |shown| main(app, shown.map(|(page, _)| page)))}
    }
    .into_any()
}

/// `page` is `None` until its code is here.
fn main(app: App, page: Option<Page>) -> AnyView {
    let label = app.page.get().label();
    let (class, content) = match page.and_then(|page| Some((page, app.code().page(page)?))) {
        Some((page, PageCode::Calculator(calculator, _))) => {
            ("", vec![views::draw(app, page, calculator)])
        }
        Some((_, PageCode::Other(draw))) => ("single", draw(app)),
        None => ("single", vec![waiting(app)]),
    };
    view! { <main class=class tabindex="-1" aria-label=label>{content}</main> }.into_any()
}

fn waiting_menu(app: App, is_open: bool) -> AnyView {
    if is_open { block("menu", vec![waiting(app)]) } else { nothing() }
}

fn search_box(app: App) -> AnyView {
    let matches = app.with_rest(move |rest| match rest {
        Some(rest) => (rest.search)(app),
        None => live(move || waiting_menu(app, !app.search.read().is_empty())),
    });
    view! {
        <div role="search">
            <label>
                <span class="unseen">"Search Officina"</span>
                <input type="text" name="search" placeholder="Search" enterkeyhint="go" autocomplete="off" autocapitalize="none"
                    prop:value=move || app.search.get() on:input=move |event| app.search.set(event_target_value(&event)) />
            </label>
            {matches}
        </div>
    }
    .into_any()
}

fn tab(app: App, tab: Page) -> AnyView {
    let current = move || match app.page.get() {
        page if page == tab => Some("page"),
        page if page.is_of_a_magus() => (tab == Page::Magus).then_some("true"),
        Page::Ledger
        | Page::Career
        | Page::Covenant
        | Page::Order
        | Page::Goods
        | Page::SavedBook
        | Page::Seasons
        | Page::VisStock => (tab == Page::Presets).then_some("true"),
        page => (tab == Page::More && !TABS.contains(&page)).then_some("true"),
    };
    // The Magus tab leads back to the magus's work that was open last.
    let target = Memo::new(move |last: Option<&Page>| match app.page.get() {
        _ if tab != Page::Magus => tab,
        page if page.is_of_a_magus() => page,
        _ => last.copied().unwrap_or(Page::Spell),
    });
    view! { <a href=move || route(target.get()) data-tab=tab.key() aria-current=current>{tab.label()}</a> }.into_any()
}

/// Tells a screen reader the answer once the typing has stopped.
fn announcer(app: App) -> AnyView {
    let said = RwSignal::new(String::new());
    Effect::new(move |waiting: Option<Option<TimeoutHandle>>| {
        if let Some(timer) = waiting.flatten() {
            timer.clear();
        }

        let report = app.report.read();
        let Some(verdict) =
            report.verdict.as_ref().filter(|it| verdict::request(app, it).is_none())
        else {
            said.maybe_update(|text| !std::mem::take(text).is_empty());
            return None;
        };
        let figures = verdict.figures().filter(|figure| figure.request.is_none());
        let text: String =
            figures.map(|figure| format!("{}: {}. ", figure.label, figure.text)).collect();
        set_timeout_with_handle(move || said.set(text), QUIET_BEFORE_ANNOUNCING).ok()
    });
    view! { <p class="unseen" role="status" aria-atomic="true">{move || said.get()}</p> }.into_any()
}
