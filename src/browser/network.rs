use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

/// One of the site's own files, from the release that this page is running. A retry bypasses the
/// browser's cache, which may hold the truncated copy that failed.
pub async fn fetch(file: &str, is_retry: bool) -> Option<String> {
    let address = format!("{file}?release={}", super::page::release());
    let request = RequestInit::new();
    request.set_cache(if is_retry { RequestCache::Reload } else { RequestCache::Default });
    let response =
        JsFuture::from(window().fetch_with_str_and_init(&address, &request)).await.ok()?;
    JsFuture::from(response.unchecked_into::<Response>().text().ok()?).await.ok()?.as_string()
}
