//! The small views that pages are made of. Each is compiled once, however often it is used.

use std::{hash::Hash, sync::Arc};

use leptos::{
    ev::{FocusEvent, KeyboardEvent},
    prelude::*,
    reactive::graph::{Observer, Subscriber},
};

use crate::{
    browser::page::{click, is_wide},
    explain::words::isolated,
};

/// A part of the page that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || {
            unsubscribe_when_gone();
            draw()
        })
        .into_any()
    }
    erased(Arc::new(draw))
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    Memo::new(move |_| {
        unsubscribe_when_gone();
        compute()
    })
}

/// Leptos leaves a dead effect or memo on the lists of the signals that it read, so the app's
/// signals would gather those of every page ever shown.
pub fn unsubscribe_when_gone() {
    if let Some(reader) = Observer::get() {
        on_cleanup(move || reader.clear_sources(&reader));
    }
}

/// Rows that keep their elements, open folds and focus as others come and go.
pub fn keyed<K: Clone + Eq + Hash + Send + Sync + 'static>(
    keys: Memo<Vec<K>>,
    row: impl Fn(K) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    view! { <For each=move || keys.get() key=K::clone children=row /> }.into_any()
}

pub fn all(views: Vec<AnyView>) -> AnyView {
    views.into_any()
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn card(title: &str, children: Vec<AnyView>) -> AnyView {
    view! { <section><h2>{isolated(title)}</h2>{children}</section> }.into_any()
}

pub fn fold(class: &'static str, title: &str, summary: AnyView, children: Vec<AnyView>) -> AnyView {
    view! {
        <details class=class>
            <summary><b>{isolated(title)}</b> " " <span>{summary}</span></summary>
            {children}
        </details>
    }
    .into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{isolated(text)}</p> }.into_any()
}

pub fn prose(text: &str) -> AnyView {
    paragraph("prose", text)
}

/// A label with small print under it.
pub fn captioned(label: &str, small_print: &str) -> AnyView {
    view! { <span>{isolated(label)} " " <small>{isolated(small_print)}</small></span> }.into_any()
}

pub fn button(label: &str, press: impl Fn() + 'static) -> AnyView {
    pressable("", None, isolated(label).into_any(), Box::new(press))
}

/// The one of several that most players want.
pub fn main_button(label: &str, press: impl Fn() + 'static) -> AnyView {
    pressable("main", None, isolated(label).into_any(), Box::new(press))
}

/// A list to choose one of, as pairs of key and label.
pub fn select(
    name: &'static str,
    label: &str,
    options: Vec<(String, String)>,
    chosen: &str,
    choose: Box<dyn Fn(String)>,
) -> AnyView {
    let option = |(key, text): (String, String)| {
        view! { <option prop:selected=key == chosen value=key.clone()>{isolated(&text)}</option> }
            .into_any()
    };
    view! {
        <label class="wide">
            {captioned(label, "")}
            <select name=name on:change=move |event| choose(event_target_value(&event))>
                {options.into_iter().map(option).collect::<Vec<_>>()}
            </select>
        </label>
    }
    .into_any()
}

/// One that is meant to be tapped several times in quick succession.
pub fn repeater(label: &str, press: impl Fn() + 'static) -> AnyView {
    view! { <button data-repeats on:click=move |_| press()>{isolated(label)}</button> }.into_any()
}

/// A whole row that can be tapped.
pub fn tile(label: &str, small_print: &str, press: impl Fn() + 'static) -> AnyView {
    pressable("tile", None, captioned(label, small_print), Box::new(press))
}

/// `expanded` is for a button that shows and hides what follows it.
pub fn pressable(
    class: &'static str,
    expanded: Option<bool>,
    content: AnyView,
    press: Box<dyn Fn()>,
) -> AnyView {
    let expanded = expanded.map(|expanded| expanded.to_string());
    view! { <button class=class aria-expanded=expanded on:click=move |_| press()>{content}</button> }
        .into_any()
}

/// Like `live`, but from new elements each time, so that folds close and drafts are dropped.
/// Only the signals that `key` reads cause that.
pub fn afresh<K: Copy + PartialEq + Send + Sync + 'static>(
    key: impl Fn() -> K + Send + Sync + 'static,
    draw: impl Fn(K) -> AnyView + Copy + Send + Sync + 'static,
) -> AnyView {
    let key = memo(key);
    live(move || {
        let key = key.get();
        live(move || untrack(|| draw(key)))
    })
}

/// A box for text that is no part of the document, such as a search.
pub fn text_box(name: &'static str, label: &str, example: &str, text: RwSignal<String>) -> AnyView {
    view! {
        <label class="wide">
            {captioned(label, example)}
            <input type="text" name=name autocomplete="off" autocapitalize="none" prop:value=move || text.get()
                on:input=move |event| text.set(event_target_value(&event)) />
        </label>
    }
    .into_any()
}

/// A text box whose matches appear below it, where a phone's keyboard would cover them.
pub fn search_box(
    name: &'static str,
    label: &str,
    example: &str,
    text: RwSignal<String>,
) -> AnyView {
    let make_room = |event: FocusEvent| {
        if !is_wide() {
            event_target::<web_sys::Element>(&event).scroll_into_view();
        }
    };
    view! { <div class="search" on:focusin=make_room>{text_box(name, label, example, text)}</div> }
        .into_any()
}

/// The Enter key in `field` presses the first button that the selector finds.
pub fn enter_presses(selector: &'static str, field: AnyView) -> AnyView {
    let press = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            click(selector);
        }
    };
    view! { <div on:keydown=press>{field}</div> }.into_any()
}

/// Ends a `.long` list, whose `.later` entries a phone hides until it is opened.
pub fn show_more(more: usize) -> AnyView {
    view! { <details class="more"><summary><span>{format!("Show {more} more")}</span><span>"Show fewer"</span></summary></details> }
        .into_any()
}

/// On a phone the rest wait until they are asked for.
pub fn few_first(shown: usize, mut rows: Vec<AnyView>) -> AnyView {
    let later = rows.split_off(shown.min(rows.len()));
    if !later.is_empty() {
        let more = show_more(later.len());
        rows.extend([block("later", later), more]);
    }
    block("long", rows)
}

/// The results of a search, of which `draw` gives each by its place.
pub fn matches(found: usize, draw: &dyn Fn(usize) -> AnyView) -> AnyView {
    const AT_FIRST: usize = 5;
    const MOST_SHOWN: usize = 100;
    let shown = found.min(MOST_SHOWN);
    let mut entries: Vec<_> = (0..shown.min(AT_FIRST)).map(draw).collect();
    if found == 0 {
        entries.push(prose(
            "Nothing here matches. The search at the top of the page covers all of Officina.",
        ));
    } else if shown > AT_FIRST {
        let mut later: Vec<_> = (AT_FIRST..shown).map(draw).collect();
        let rest = format!("And {} more. Add a word to narrow them down.", found - shown);
        later.extend((found > shown).then(|| prose(&rest)));
        entries.push(fold("group", &format!("{} more", shown - AT_FIRST), nothing(), later));
    }
    all(entries)
}

/// A checkbox or radio button, as `kind` says.
pub fn chip(
    [kind, name]: [&'static str; 2],
    label: AnyView,
    checked: Arc<dyn Fn() -> bool + Send + Sync>,
    change: Box<dyn Fn(bool)>,
) -> AnyView {
    view! {
        <label class="chip">
            <input type=kind name=name prop:checked=move || checked()
                on:change=move |event| change(event_target_checked(&event)) />
            <span>{label}</span>
        </label>
    }
    .into_any()
}

pub fn choices(question: AnyView, chips: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{question}</legend>{block("chips", chips)}</fieldset> }.into_any()
}

pub fn link(class: &'static str, href: String, content: AnyView) -> AnyView {
    view! { <a class=class href=href>{content}</a> }.into_any()
}

pub fn notice(problem: bool, text: &str, buttons: Vec<AnyView>) -> AnyView {
    let content = vec![paragraph("", text), block("replies", buttons)];
    block(if problem { "notice problem" } else { "notice" }, content)
}
