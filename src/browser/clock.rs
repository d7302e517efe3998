use js_sys::Date;
use wasm_bindgen::JsValue;

/// The time in milliseconds since 1970.
pub fn milliseconds() -> f64 {
    Date::now()
}

/// The time in ISO 8601 and UTC.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// An ISO 8601 time in the player's locale and time zone, or `None` if the text is not a time.
pub fn local(moment: &str) -> Option<String> {
    let date = Date::new(&moment.into());
    date.get_time()
        .is_finite()
        .then(|| date.to_locale_string("default", &JsValue::UNDEFINED).into())
}
