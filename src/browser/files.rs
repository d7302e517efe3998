use std::time::Duration;

use js_sys::{Array, Promise, Uint8Array};
use leptos::prelude::{document, set_timeout};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, FileReader, HtmlElement, Url};

pub enum Unreadable {
    /// The browser would not read the file, as happens with a folder.
    Refused,
    NotUnicode,
}

/// Reads UTF-8, or UTF-16 with its byte-order mark.
pub async fn read(file: &File) -> Result<String, Unreadable> {
    let reader = FileReader::new().map_err(|_| Unreadable::Refused)?;
    let done = Promise::new(&mut |resolve, _| reader.set_onloadend(Some(&resolve)));
    reader.read_as_text(file).map_err(|_| Unreadable::Refused)?;
    _ = JsFuture::from(done).await;
    let text = reader.result().ok().and_then(|text| text.as_string()).ok_or(Unreadable::Refused)?;
    // The reader replaces what it cannot decode, but a valid file may hold that character too.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        let bytes = JsFuture::from(file.array_buffer()).await.map_err(|_| Unreadable::Refused)?;
        String::from_utf8(Uint8Array::new(&bytes).to_vec()).map_err(|_| Unreadable::NotUnicode)?;
    }
    Ok(text)
}

/// The browser itself replaces characters that a file name cannot have.
pub fn download(name: &str, ending: &str, text: &str) -> Result<(), JsValue> {
    // File systems allow 255 bytes, and browsers add to a name while they download.
    const MOST_BYTES: usize = 180;
    let fitting = name.char_indices().take_while(|(start, _)| *start < MOST_BYTES);
    let name: String = fitting.map(|(_, character)| character).chain(ending.chars()).collect();
    let options = BlobPropertyBag::new();
    options.set_type(if ending.ends_with(".csv") { "text/csv" } else { "application/json" });
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let link: HtmlElement = document().create_element("a")?.unchecked_into();
    link.set_attribute("href", &url)?;
    link.set_attribute("download", &name)?;
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}
