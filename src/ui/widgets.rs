//! The small views that pages are made of. Each is compiled once, however often it is used.

use std::sync::Arc;

use leptos::prelude::*;

/// A part of the page that is drawn again whenever a signal that it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(draw: Arc<dyn Fn() -> AnyView + Send + Sync>) -> AnyView {
        (move || draw()).into_any()
    }
    erased(Arc::new(draw))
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
    view! { <section><h2>{title.to_owned()}</h2>{children}</section> }.into_any()
}

pub fn fold(class: &'static str, title: &str, summary: AnyView, children: Vec<AnyView>) -> AnyView {
    view! {
        <details class=class>
            <summary><b>{title.to_owned()}</b> " " <span>{summary}</span></summary>
            {children}
        </details>
    }
    .into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn prose(text: &str) -> AnyView {
    paragraph("prose", text)
}

/// A label with small print under it.
pub fn captioned(label: &str, small_print: &str) -> AnyView {
    view! { <span>{label.to_owned()} " " <small>{small_print.to_owned()}</small></span> }.into_any()
}

pub fn button(label: &str, press: impl Fn() + 'static) -> AnyView {
    fn erased(label: String, press: Box<dyn Fn()>) -> AnyView {
        view! { <button on:click=move |_| press()>{label}</button> }.into_any()
    }
    erased(label.into(), Box::new(press))
}

pub fn link(class: &'static str, href: String, content: AnyView) -> AnyView {
    view! { <a class=class href=href>{content}</a> }.into_any()
}

pub fn notice(problem: bool, text: &str, mut buttons: Vec<AnyView>) -> AnyView {
    buttons.insert(0, paragraph("", text));
    block(if problem { "notice problem" } else { "notice" }, buttons)
}
