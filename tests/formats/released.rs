//! What each release wrote, recorded from that release's own build, opens whole.

use std::fs;

use officina::{
    Document, Page, Preset, evaluate,
    format::{file, link},
};
use serde_json::{Map, Value};

const RELEASES: [i32; 3] = [1, 2, 3];

/// The versions that stored documents, and how many the recorded storage has, with the bin's. The
/// library's own tests open the entries of later versions.
const RELEASES_OF_DOCUMENTS: [(i32, usize); 2] = [(1, 4), (2, 10)];

/// The wrong results that `docs/changelog.md` lists: the version, the preset or the page of the
/// document with every field, the output, and its right text.
const CORRECTED: &[(i32, &str, &str, &str)] = &[
    // A laborer's hidden working material cancelled his specialty.
    (1, "workshop", "labor-total", "9"),
    // The search for the least risk kept the runes, and their Unreliability die.
    (1, "risky-enchantment", "best-mix", "3 safe, 0 risky"),
    (2, "risky-enchantment", "best-mix", "3 safe, 0 risky"),
    // The chance was of a magus whom nobody had entered.
    (2, "turb-of-twelve", "conjuring-chance", "No magus yet"),
];

fn fixture(version: i32, name: &str) -> String {
    let folder = env!("CARGO_MANIFEST_DIR");
    fs::read_to_string(format!("{folder}/tests/fixtures/v{version}/{name}")).unwrap()
}

fn entries(json: &str) -> Map<String, Value> {
    serde_json::from_str(json).unwrap()
}

/// Describes each recorded figure that the document no longer gives.
fn moved_figures(
    version: i32,
    name: &str,
    document: &Document,
    page: Page,
    recorded: &Value,
) -> Vec<String> {
    let report = evaluate(document, page);
    let moved = |(figure, text): (&String, &Value)| {
        let now = report.figure(figure).map(|figure| figure.text.as_str());
        let corrected = CORRECTED.iter().find(|it| (it.0, it.1, it.2) == (version, name, figure));
        let expected = corrected.map(|it| it.3).or(text.as_str());
        (now != expected)
            .then(|| format!("version {version}, {figure} of {name}: {now:?}, not {expected:?}"))
    };
    recorded["figures"].as_object().unwrap().iter().filter_map(moved).collect()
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
    let mut moved = Vec::new();
    for version in RELEASES {
        let links =
            ["presets.json", "every-field.json"].map(|name| entries(&fixture(version, name)));
        for (name, recorded) in links.into_iter().flatten() {
            let address = link::read(recorded["link"].as_str().unwrap()).unwrap();
            let document = address.document.unwrap();
            moved.extend(moved_figures(version, &name, &document, address.page, &recorded));
        }
    }
    assert!(moved.is_empty(), "{moved:#?}");
}

#[test]
fn every_preset_gives_the_figures_that_it_gave() {
    let mut moved = Vec::new();
    for version in RELEASES {
        for (slug, recorded) in entries(&fixture(version, "presets.json")) {
            let preset = Preset::find(&slug).unwrap();
            moved.extend(moved_figures(version, &slug, &preset.document, preset.page, &recorded));
        }
    }
    assert!(moved.is_empty(), "{moved:#?}");
}

#[test]
fn a_backup_keeps_every_field_and_agrees_with_its_link() {
    for (version, _) in RELEASES_OF_DOCUMENTS {
        let backup = fixture(version, "every-field.officina.json");
        assert_opens_whole(&backup);
        let links = entries(&fixture(version, "every-field.json"));
        let linked = link::read(links["workshop"]["link"].as_str().unwrap()).unwrap();
        assert_eq!(linked.document, file::read(&backup).unwrap().into_iter().next());
    }
}

#[test]
fn every_stored_entry_keeps_every_field() {
    for (version, documents) in RELEASES_OF_DOCUMENTS {
        let mut stored = entries(&fixture(version, "storage.json"));
        stored.retain(|key, _| key.contains(":document:") || key.contains(":bin:"));
        assert_eq!(stored.len(), documents);
        stored.values().for_each(|entry| assert_opens_whole(entry.as_str().unwrap()));
    }
}
