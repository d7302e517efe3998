//! The entries that version 3 stored and backed up, as its own build recorded them, open whole.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{
    migration::{fixture, storage},
    *,
};
use crate::input::Choice as _;

/// Each value of each entry in a backup or a key of storage, with the entry's id and its path.
fn values(backup: &str) -> Vec<String> {
    fn collect(value: &Value, path: &str, found: &mut Vec<String>) {
        match value {
            Value::Object(fields) => {
                for (key, field) in fields {
                    collect(field, &format!("{path}.{key}"), found);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    collect(item, &format!("{path}.{index}"), found);
                }
            }
            _ => found.push(format!("{path} = {value}")),
        }
    }
    let backup: Value = serde_json::from_str(backup).unwrap();
    let mut found = Vec::new();
    for saga in backup["sagas"].as_array().unwrap() {
        for entry in saga["entries"].as_array().unwrap() {
            collect(&entry["inputs"], entry["id"].as_str().unwrap(), &mut found);
        }
    }
    found
}

#[test]
fn storage_opens_unchanged_and_every_page_has_its_figures() {
    let old = storage(3);
    let browser = Browser::holding(&old);
    let stored = browser.stored_entries();
    let mut tab = browser.visit();
    assert!(tab.unreadable().is_empty());
    let pages: BTreeMap<String, BTreeMap<String, String>> =
        serde_json::from_str(&fixture(3, "storage-figures.json")).unwrap();
    for (page, figures) in pages {
        tab.go(Page::from_key(&page).unwrap());
        for (name, text) in figures {
            assert_eq!(tab.figure(&name), text, "{name} on {page}");
        }
    }
    assert_eq!(browser.stored_entries(), stored);
}

#[test]
fn a_backup_keeps_every_value() {
    let old = fixture(3, "every-field.officina.json");
    let mut tab = Browser::default().visit();
    tab.import_text(&old);
    let kept = values(&tab.backup()[0]);
    let mut lost = values(&old);
    assert!(lost.len() > 1000);
    lost.retain(|value| !kept.contains(value));
    assert_eq!(lost, Vec::<String>::new());
}
