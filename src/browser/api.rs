//! `window.officina`, for other programs. The manual's page on programs gives its shape.

use js_sys::{Error, JSON, Object, Reflect};
use leptos::prelude::window;
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::{
    Document, Page,
    format::{
        json::{self, JsonError},
        link::{self, LinkError},
    },
    input::{Choice, UnknownFields},
    report::Report,
};

#[derive(Serialize)]
struct Evaluation<'a> {
    page: &'static str,
    #[serde(serialize_with = "by_name")]
    results: &'a Report,
    report: &'a Report,
}

fn by_name<S: Serializer>(report: &&Report, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(report.figures().map(|figure| (figure.name, figure)))
}

pub fn publish() {
    let api = Object::new();
    let function = Closure::<dyn Fn(_, _) -> _>::new(evaluate);
    _ = Reflect::set(&api, &"evaluate".into(), &function.into_js_value());
    _ = Reflect::set(&window(), &"officina".into(), &api);
    _ = web_sys::Event::new("officina-ready").and_then(|ready| window().dispatch_event(&ready));
}

fn evaluate(input: JsValue, page: JsValue) -> Result<JsValue, JsValue> {
    let (usual_page, document) = read(input)?;
    let page = match page.as_string() {
        None if page.is_undefined() => usual_page,
        key => Page::from_key(&key.unwrap_or_default())
            .map_err(|refusal| field_error("page", &refusal.0))?,
    };
    let report = &crate::evaluate(&document, page);
    let evaluation = Evaluation { page: page.key(), results: report, report };
    Ok(evaluation.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

fn read(input: JsValue) -> Result<(Page, Document), JsValue> {
    if let Some(text) = input.as_string() {
        let address = link::read(&text).map_err(|error| match error {
            LinkError::Invalid(field) => field_error(&field.field, &field.problem),
            error => field_error("link", &error.to_string()),
        })?;
        return Ok((
            address.page,
            address.document.ok_or_else(|| field_error("link", "It holds no document."))?,
        ));
    }
    if !input.is_object() {
        return Err(field_error("document", "Use an object or a link."));
    }
    // Stringifying would quietly turn NaN into null.
    let spell_out = Closure::<dyn Fn(JsValue, JsValue) -> JsValue>::new(|_, value: JsValue| {
        if value.as_f64().is_some_and(|number| !number.is_finite()) { "NaN".into() } else { value }
    });
    let text = JSON::stringify_with_replacer(&input, spell_out.as_ref())?;
    let document: Document =
        json::read(&String::from(text), UnknownFields::Refused).map_err(|error| match error {
            JsonError::Field(field) if field.field.is_empty() => {
                field_error("document", &field.problem)
            }
            JsonError::Field(field) => field_error(&field.field, &field.problem),
            _ => field_error("document", "It is not plain data."),
        })?;
    Ok((document.home_page(), document))
}

fn field_error(field: &str, problem: &str) -> JsValue {
    let error = Error::new(&format!("{field}: {problem}"));
    _ = Reflect::set(&error, &"field".into(), &field.into());
    error.into()
}
