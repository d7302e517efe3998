//! Holds every stored name, limit, choice and default to what each release had.

use std::{env, fs};

use serde_json::{Map, Value, json};

use super::VERSION;
use crate::{
    Document, Page,
    input::{Control, Input, Part, ShapeMut},
};

type Schema = Map<String, Value>;

/// The latest format version that has been released.
const RELEASED: i32 = 3;
const _: () = assert!(VERSION - RELEASED <= 1, "record a version before the next one begins");

fn path_of(version: i32, fixture: &str) -> String {
    format!("{}/tests/fixtures/v{version}/{fixture}", env!("CARGO_MANIFEST_DIR"))
}

fn describe_value(value: &mut dyn Input) -> Value {
    let default = value.text();
    match value.control() {
        Control::Number { min, max, .. } => {
            json!({"kind": "number", "default": default, "min": min, "max": max})
        }
        Control::Select { options, .. } => {
            let keys: Vec<_> = options.iter().map(|option| option.0).collect();
            json!({"kind": "choice", "default": default, "keys": keys})
        }
        Control::Text => {
            let max = (1..).take_while(|&length| value.set(&"x".repeat(length)).is_ok()).count();
            json!({"kind": "text", "default": default, "max": max})
        }
        Control::Check => json!({"kind": "check", "default": default}),
        Control::Faces => json!({"kind": "faces", "default": default}),
    }
}

fn describe(part: &mut dyn Part, path: &str, schema: &mut Schema) {
    match part.shape_mut() {
        ShapeMut::Value(value) => _ = schema.insert(path.into(), describe_value(value)),
        ShapeMut::List(list) => {
            describe(list.grow().unwrap(), &format!("{path}.0"), schema);
            let max = 1 + (0..).take_while(|_| list.grow().is_ok()).count();
            schema.insert(path.into(), json!({"kind": "list", "max": max}));
        }
        ShapeMut::Record(names, fields) => {
            for (name, field) in names.iter().zip(fields) {
                let path = format!("{path}.{}", name.replace('_', "-"));
                describe(field, path.trim_start_matches('.'), schema);
            }
        }
    }
}

fn current() -> Schema {
    let mut schema = Schema::new();
    describe(&mut Document::default(), "", &mut schema);
    describe(&mut Page::default(), "#", &mut schema);
    schema
}

/// Limits may widen and choices may be added. The order of choices ranks them, so it is kept.
fn honours(now: &Value, released: &Value) -> bool {
    let keys = |field: &Value| field["keys"].as_array().cloned().unwrap_or_default();
    let mut kept = keys(now);
    kept.retain(|key| keys(released).contains(key));
    (&now["kind"], &now["default"]) == (&released["kind"], &released["default"])
        && now["min"].as_i64() <= released["min"].as_i64()
        && now["max"].as_i64() >= released["max"].as_i64()
        && kept == keys(released)
}

#[test]
fn every_released_field_keeps_its_meaning() {
    let now = current();
    if env::var_os("RECORD_SCHEMA").is_some() {
        let lines: Vec<_> = now.iter().map(|(path, field)| format!("{path:?}: {field}")).collect();
        let text = format!("{{\n{}\n}}\n", lines.join(",\n"));
        fs::write(path_of(VERSION, "schema.json"), text).unwrap();
    }
    for version in 1..=RELEASED {
        let bytes = fs::read(path_of(version, "schema.json")).unwrap();
        let released: Schema = serde_json::from_slice(&bytes).unwrap();
        for (path, was) in &released {
            let is = now.get(path).unwrap_or(&Value::Null);
            assert!(honours(is, was), "version {version} has {path} as {was}, not {is}");
        }
        assert!(version < VERSION || released == now, "a new field needs a new version");
    }
}

#[test]
fn every_released_version_has_its_fixtures() {
    let recorded = [
        "schema.json",
        "presets.json",
        "every-field.json",
        "every-field.officina.json",
        "storage.json",
    ];
    for version in 1..=RELEASED {
        for path in recorded.map(|fixture| path_of(version, fixture)) {
            assert!(fs::metadata(&path).is_ok_and(|file| file.len() > 0), "{path} is missing");
        }
    }
}

#[test]
fn a_rename_a_reordering_and_a_new_default_are_all_caught() {
    let choice =
        |default, keys: &[&str]| json!({"kind": "choice", "default": default, "keys": keys});
    let released = choice("a", &["a", "b", "c"]);
    assert!(honours(&choice("a", &["a", "b", "new", "c"]), &released));
    for changed in [
        Value::Null,
        choice("a", &["a", "c", "b"]),
        choice("a", &["a", "b", "see"]),
        choice("b", &["a", "b", "c"]),
    ] {
        assert!(!honours(&changed, &released), "{changed}");
    }
    let number = |max| json!({"kind": "number", "default": "0", "min": 0, "max": max});
    assert!(honours(&number(100), &number(99)) && !honours(&number(98), &number(99)));
}
