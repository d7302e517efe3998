//! The address bar and the history entry behind it.

use std::cell::Cell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::storage;

/// Safari throws after 100 history writes in 30 seconds; this pace and burst come to 95.
const PACE_MS: f64 = 400.0;
const BURST: f64 = 20.0;
const TAB_KEY: &str = "officina:state";

thread_local! {
    /// When the writes so far would have ended, had they kept to the pace.
    static PACED_END: Cell<f64> = const { Cell::new(0.0) };
}

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The fragment, or else a query that a share sheet has folded it into.
pub fn route() -> String {
    let query = window().location().search().unwrap_or_default();
    let fragment = fragment();
    let query_has_fragment = query.contains("%23/") || query.contains("%23%2F");
    if fragment.is_empty() && query_has_fragment { query } else { fragment }
}

/// The page's own address, without the query or the fragment.
pub fn site() -> String {
    let mut address = window().location().href().unwrap_or_default();
    address.truncate(address.find(['?', '#']).unwrap_or(address.len()));
    address
}

/// What `replace` left with this history entry. An address that was typed or clicked has none.
pub fn state() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// After a reload, the state that this tab last wrote. Chromium drops the entry's own if the
/// address changes while the reload is under way. On any other load `boot.js` has removed it.
pub fn state_before_reload() -> Option<String> {
    storage::of_tab(TAB_KEY)
}

/// Forgets the tab's state, so that a reload tries again an address that could not be opened.
pub fn forget_state() {
    if let Ok(Some(tab)) = window().session_storage() {
        _ = tab.remove_item(TAB_KEY);
    }
}

/// Returns false if it is too soon, and the caller should try again shortly.
pub fn replace(new_fragment: &str, new_state: &str) -> bool {
    storage::keep_for_tab(TAB_KEY, new_state);
    if fragment() == new_fragment && state().as_deref() == Some(new_state) {
        return true;
    }
    let now = super::clock::milliseconds();
    let paced_end = PACED_END.get().max(now) + PACE_MS;
    if paced_end > now + BURST * PACE_MS {
        return false;
    }
    PACED_END.set(paced_end);
    let state = JsValue::from_str(new_state);
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&state, "", Some(new_fragment)))
        .is_ok()
}

/// Adds a history entry, as following a link does.
pub fn go(fragment: &str) {
    _ = window().location().set_hash(fragment);
}

/// Adds a history entry without navigating to it. Safari may refuse, and then Back skips a step.
pub fn push(fragment: &str) {
    _ = window()
        .history()
        .and_then(|it| it.push_state_with_url(&JsValue::NULL, "", Some(fragment)));
}
