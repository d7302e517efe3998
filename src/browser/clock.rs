use js_sys::Date;
use wasm_bindgen::JsValue;

/// Since 1970.
pub fn milliseconds() -> f64 {
    Date::now()
}

/// In ISO 8601 and UTC.
pub fn now() -> String {
    Date::new_0().to_iso_string().into()
}

/// Such a moment as the reader would write it, in her own time zone. `None` if it is none.
pub fn local(moment: &str) -> Option<String> {
    let date = Date::new(&moment.into());
    date.get_time()
        .is_finite()
        .then(|| date.to_locale_string("default", &JsValue::UNDEFINED).into())
}
