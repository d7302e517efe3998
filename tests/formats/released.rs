//! What each release wrote, recorded from that release's own build, opens whole.

use officina::{
    Document, Page, Preset, evaluate,
    format::{file, link},
};
use serde_json::{Map, Value};

const PRESETS: &str = include_str!("../fixtures/v1/presets.json");
const EVERY_FIELD: &str = include_str!("../fixtures/v1/every-field.officina.json");
const EVERY_FIELD_LINKS: &str = include_str!("../fixtures/v1/every-field.json");
const STORAGE: &str = include_str!("../fixtures/v1/storage.json");

fn entries(json: &str) -> Map<String, Value> {
    serde_json::from_str(json).unwrap()
}

/// Version 1 let a laborer's hidden working material cancel his specialty.
const CORRECTED: [(&str, &str, &str); 1] = [("workshop", "labor-total", "9")];

#[track_caller]
fn assert_figures(name: &str, document: &Document, page: Page, recorded: &Value) {
    let report = evaluate(document, page);
    for (figure, text) in recorded["figures"].as_object().unwrap() {
        let now = report.figure(figure).map(|figure| figure.text.as_str());
        let corrected = CORRECTED.iter().find(|it| (it.0, it.1) == (name, figure)).map(|it| it.2);
        assert_eq!(now, corrected.or(text.as_str()), "{figure} of {name}");
    }
}

/// Every value of `old` is in the same place in `new`, which may hold more.
#[track_caller]
fn assert_kept(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(key, old)| assert_kept(old, &new[key], &format!("{path}.{key}"))),
        Value::Array(items) => {
            assert_eq!(Some(items.len()), new.as_array().map(Vec::len), "{path}");
            (0..items.len()).for_each(|place| assert_kept(&items[place], &new[place], path));
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[track_caller]
pub fn assert_opens_whole(backup: &str) {
    let rewritten = file::write(&file::read(backup).unwrap()).remove(0);
    let [old, new] = [backup, &rewritten].map(entries);
    assert_kept(&old["documents"], &new["documents"], "documents");
}

#[test]
fn every_link_gives_the_figures_that_it_gave() {
    for (name, recorded) in entries(PRESETS).into_iter().chain(entries(EVERY_FIELD_LINKS)) {
        let address = link::read(recorded["link"].as_str().unwrap()).unwrap();
        assert_figures(&name, &address.document.unwrap(), address.page, &recorded);
    }
}

#[test]
fn every_preset_gives_the_figures_that_it_gave() {
    for (slug, recorded) in entries(PRESETS) {
        let preset = Preset::find(&slug).unwrap();
        assert_figures(&slug, &preset.document, preset.page, &recorded);
    }
}

#[test]
fn a_backup_keeps_every_field_and_agrees_with_its_link() {
    assert_opens_whole(EVERY_FIELD);
    let link = link::read(entries(EVERY_FIELD_LINKS)["workshop"]["link"].as_str().unwrap());
    assert_eq!(link.unwrap().document, file::read(EVERY_FIELD).unwrap().pop());
}

#[test]
fn every_stored_entry_keeps_every_field() {
    let mut stored = entries(STORAGE);
    stored.retain(|key, _| key.starts_with("officina:document:"));
    assert_eq!(stored.len(), 4);
    stored.values().for_each(|entry| assert_opens_whole(entry.as_str().unwrap()));
}
