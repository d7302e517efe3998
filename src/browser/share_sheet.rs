use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub fn exists() -> bool {
    Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Returns whether the browser allowed it. Closing the sheet unused is no refusal.
pub async fn offer(title: &str, link: &str) -> bool {
    let data = ShareData::new();
    data.set_title(title);
    data.set_url(link);
    let shared = JsFuture::from(window().navigator().share_with_data(&data)).await;
    shared.err().is_none_or(|error| {
        Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
    })
}
