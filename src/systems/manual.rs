//! Keeps the manual's tables of rulings and misprints the same as the app's.

use std::{collections::BTreeMap, env, fs};

use super::all::{misprints, rulings};
use crate::{
    Document, Page, Preset,
    input::{Choice, Control},
};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/rulings.md");
const MARK: &str = "<!-- generated -->\n";

fn tables() -> String {
    let mut text = "\n## Troupe rulings\n\n| Ruling | The default, and why | Pages | Field |\n|---|---|---|---|\n".to_owned();
    for ruling in rulings() {
        let pages: Vec<_> = ruling.pages.iter().map(|page| page.label()).collect();
        let choices = match (ruling.get)(&Document::default()).control() {
            Control::Select { options, .. } => format!(
                ": {}",
                options.iter().map(|option| option.1).collect::<Vec<_>>().join(" / ")
            ),
            _ => String::new(),
        };
        text += &format!(
            "| {}{choices} | {} | {} | `{}` |\n",
            ruling.label,
            ruling.why,
            pages.join(", "),
            ruling.name
        );
    }
    text += "\n## Misprints\n\n| Example | Note |\n|---|---|\n";
    for (example, note) in misprints() {
        text += &format!("| {example} | {note} |\n");
    }
    text + "\n"
}

/// `preload.js` reads it, to ask for a preset's page before any wasm has run.
#[test]
fn the_page_of_each_preset_is_listed() {
    const LIST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/browser/preset-pages.json");
    let presets = Preset::all().into_iter().filter(|preset| preset.page != Page::Workshop);
    let pages: BTreeMap<_, _> = presets.map(|preset| (preset.slug, preset.page.key())).collect();
    let text = serde_json::to_string_pretty(&pages).unwrap() + "\n";
    if env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(LIST, text).unwrap();
    }
    assert_eq!(fs::read_to_string(LIST).unwrap(), text, "run `UPDATE_DOCS=1 cargo test manual`");
}

#[test]
fn the_manual_lists_the_apps_rulings_and_misprints() {
    let (page, tables) = (fs::read_to_string(PAGE).unwrap(), tables());
    let [before, written, after] = page.split(MARK).collect::<Vec<_>>()[..] else {
        panic!("{PAGE} needs two marks")
    };
    if env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(PAGE, [before, &tables, after].join(MARK)).unwrap();
    }
    assert_eq!(written, tables, "run `UPDATE_DOCS=1 cargo test manual`");
}
