use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub fn exists() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()) == Ok(true)
}

/// Closing the sheet unused is no error worth telling.
pub async fn offer(title: String, link: String) {
    let data = ShareData::new();
    data.set_title(&title);
    data.set_url(&link);
    _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
