//! The magus's list of spells, and the button that copies a design line.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use super::Draw;
use crate::{
    Document,
    browser::clipboard,
    explain::words::joined,
    form::design_line::CopyText,
    systems::{
        laboratory::rules::EffectNumber,
        spell::{form::SpellList, report::appendix},
    },
    tables,
    ui::{
        app::App,
        print, results,
        widgets::{all, block, button, card, live, matches, memo, nothing, search_box, tile},
    },
};

/// A longer list gets a search box.
const SHORT_LIST: usize = 5;

#[derive(Clone, PartialEq)]
struct Row {
    number: EffectNumber,
    name: String,
    outline: String,
}

/// The spells other than the shown one, by name.
fn rows(document: &Document) -> Vec<Row> {
    let mut rows = Vec::new();
    for spell in document.spell.others.iter() {
        let state = if document.knows(spell) { "" } else { "still to learn" };
        let outline = joined(&[&spell.arts_and_level(), &spell.parameters(), state], " · ");
        rows.push(Row { number: spell.number, name: spell.display_name().into(), outline });
    }
    rows.sort_by_cached_key(|row| row.name.to_lowercase());
    rows
}

impl Draw for SpellList {
    fn draw(&self) -> AnyView {
        let app = App::get();
        // Comparing the lists is quick, because an edit to the shown spell leaves them shared.
        let lists =
            app.painted.watch(Arc::new(|it| (it.spell.others.clone(), it.magus_seasons.clone())));
        let rows = memo(move || {
            lists.track();
            rows(&app.painted.document.read_untracked())
        });
        let search = RwSignal::new(String::new());
        let found = move || {
            let rows = rows.read();
            let typed = search.read();
            let is_match = |row: &&Row| {
                typed.trim().is_empty()
                    || tables::matches(&typed, &format!("{} {}", row.name, row.outline))
            };
            let found: Vec<_> = rows.iter().filter(is_match).collect();
            matches(found.len(), &|index| {
                let Row { number, name, outline } = found[index].clone();
                tile(&name, &outline, move || {
                    app.act("the change of spell", &|document| document.show_spell(number));
                    search.set(String::new());
                })
            })
        };
        let length = memo(move || rows.read().len().min(SHORT_LIST + 1));
        let on_screen = live(move || match length.get() {
            0 => nothing(),
            1..=SHORT_LIST => card("The magus's other spells", vec![live(found)]),
            _ => card(
                "The magus's other spells",
                vec![
                    search_box("spell-search", "Find one", "by name or Art", search),
                    block("", vec![live(found)]),
                ],
            ),
        });
        let on_paper = print::on_paper(move || {
            all(appendix(&app.document.read()).iter().map(results::section).collect())
        });
        all(vec![block("fields", vec![on_screen]), on_paper])
    }
}

impl Draw for CopyText {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let Self(label, text) = *self;
        button(label, move || {
            let text = text(&app.document.read_untracked());
            spawn_local(async move {
                if clipboard::copy(&text).await {
                    app.tell(format!("Copied: {text}"));
                } else {
                    app.complain(
                        "This browser would not copy it. Select the line and copy it yourself.",
                    );
                }
            });
        })
    }
}
