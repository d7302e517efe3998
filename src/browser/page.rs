//! The parts of the page that lie outside Leptos's view.

use std::time::Duration;

use leptos::prelude::{document, request_animation_frame, set_timeout, window};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

/// Takes away the frame that `index.html` paints while the app loads.
pub fn remove_placeholder() {
    if let Some(placeholder) = find("#placeholder") {
        placeholder.remove();
    }
}

/// Opens the view and the folds around an element, and then passes the element to `then`.
fn reach(element: Option<HtmlElement>, then: fn(&HtmlElement)) {
    let Some(element) = element else { return };
    while let Ok(Some(fold)) = element.closest("details:not([open])") {
        _ = fold.set_attribute("open", "");
    }
    let view = element.closest(".view:not(.open)").ok().flatten().filter(|_| !is_wide());
    match view.and_then(|view| find(&format!("[aria-controls={}]", view.id()))) {
        Some(tab) => {
            tab.click();
            request_animation_frame(move || then(&element));
        }
        None => then(&element),
    }
}

/// Moves the keyboard's focus, and the screen with it.
pub fn focus(selector: &str) {
    reach(find(selector), |element| _ = element.focus());
}

/// Brings an element to the top of the screen, and gives it the keyboard's focus.
pub fn reveal(selector: &str) {
    reach(find(selector), |element| {
        element.scroll_into_view();
        if element.tab_index() < 0 {
            element.set_tab_index(-1);
        }
        _ = element.focus();
    });
}

/// Focuses a form's control, or the warnings that belong to no single control. `earlier` is the
/// number of controls with the same name to skip.
pub fn go_to_field(name: &str, earlier: usize) {
    let all =
        document().query_selector_all(&format!("[name={name}]:not(output), #{name}-warnings"));
    let field = all.ok().and_then(|all| all.item(earlier as u32)?.dyn_into().ok());
    reach(field, |field| _ = field.focus());
}

/// Opens every `<details>` that the selector matches.
pub fn unfold(selector: &str) {
    while let Some(fold) = find(&format!("{selector}:not([open])")) {
        _ = fold.set_attribute("open", "");
    }
}

pub fn click(selector: &str) {
    if let Some(element) = find(selector) {
        element.click();
    }
}

/// Fills in a search box of the page, as if the player had typed there.
pub fn type_into(name: &str, text: &str) {
    let selector = format!("input[name={name}]");
    if let Some(field) = find(&selector).and_then(|it| it.dyn_into::<HtmlInputElement>().ok()) {
        field.set_value(text);
        _ = web_sys::Event::new("input").and_then(|event| field.dispatch_event(&event));
        reveal(&selector);
    }
}

/// Waits until a change of address has been followed, and the new page's later views are drawn.
pub fn when_drawn(then: impl FnOnce() + 'static) {
    after_paint(|| after_paint(|| after_paint(then)));
}

/// Scrolls the field that has the focus out from under something fixed to the foot of the screen.
pub fn keep_field_above(selector: &str) {
    let Some((field, cover)) = find("main :is(input, select):focus").zip(find(selector)) else {
        return;
    };
    let field = field.get_bounding_client_rect();
    let cover = cover.get_bounding_client_rect();
    if field.bottom() > cover.top() && field.top() < cover.bottom() {
        window().scroll_by_with_x_and_y(0.0, field.bottom() - cover.top() + field.height());
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// The id of this release, which is empty in a development build.
pub fn release() -> String {
    find("meta[name=release]").and_then(|tag| tag.get_attribute("content")).unwrap_or_default()
}

/// `updates.js` fetches the newest release and reloads the page.
pub fn update() {
    _ = web_sys::Event::new("officina-update").and_then(|event| window().dispatch_event(&event));
}

pub fn reload() {
    _ = window().location().reload();
}

/// Runs `then` after the next paint. A hidden page is never painted, so there it waits only a task.
pub fn after_paint(then: impl FnOnce() + 'static) {
    fn erased(then: Box<dyn FnOnce()>) {
        let next_task = move || set_timeout(then, Duration::ZERO);
        if document().hidden() { next_task() } else { request_animation_frame(next_task) }
    }
    erased(Box::new(then));
}

/// Whether the style sheet lays the page out in columns.
pub fn is_wide() -> bool {
    window().match_media("(min-width: 860px)").ok().flatten().is_some_and(|query| query.matches())
}

/// Whether the event happened in an element that the selector matches.
pub fn is_inside(event: &web_sys::Event, selector: &str) -> bool {
    matches!(
        leptos::prelude::event_target::<web_sys::Element>(event).closest(selector),
        Ok(Some(_))
    )
}
