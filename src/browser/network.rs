use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// One of the site's own files, from the release that this page is running.
pub async fn fetch(file: &str) -> Option<String> {
    let address = format!("{file}?release={}", super::page::release());
    let response: Response =
        JsFuture::from(window().fetch_with_str(&address)).await.ok()?.unchecked_into();
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
