use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// One of the site's own files.
pub async fn fetch(file: &str) -> Option<String> {
    let response: Response =
        JsFuture::from(window().fetch_with_str(file)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
