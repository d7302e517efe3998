use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Returns whether the browser allowed it. A site served over plain HTTP has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}
