//! The Laboratory page's search of Virtues and Flaws, and its ranked improvements.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Document,
    browser::page::reveal,
    input::Choice,
    systems::laboratory::{
        form::{Suggestions, VirtueSearch},
        report::advice::{self, NOTHING_HELPS, Offer, TITLE},
        rules::LabVirtue,
    },
    tables,
    ui::{
        app::App,
        print, results,
        widgets::{
            all, block, button, captioned, card, enter_presses, live, matches, memo, nothing,
            paragraph, prose, search_box, tile,
        },
    },
};

/// Those whose name matches come before those that only give what was typed.
fn found(typed: &str) -> Vec<LabVirtue> {
    let is_match =
        |virtue: &LabVirtue| tables::matches(typed, &format!("{virtue} {}", virtue.summary()));
    let mut found: Vec<_> = LabVirtue::ALL.iter().copied().filter(is_match).collect();
    found.sort_by_cached_key(|virtue| !tables::matches(typed, virtue.label()));
    found
}

impl Draw for VirtueSearch {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let search = RwSignal::new(String::new());
        let row = move |virtue: LabVirtue| {
            tile(virtue.label(), virtue.summary(), move || {
                let add = |document: &mut Document| {
                    let laboratory = &mut document.enchantment.laboratory;
                    laboratory.set_times(virtue, laboratory.times(virtue) + 1)
                };
                if app.act(&format!("adding {virtue}"), &add).is_some() {
                    search.set(String::new());
                    request_animation_frame(|| reveal(".own-virtues > .item:last-of-type"));
                }
            })
        };
        let results = live(move || match search.read().trim() {
            "" => nothing(),
            typed => {
                let found = found(typed);
                matches(found.len(), &|index| row(found[index]))
            }
        });
        all(vec![
            enter_presses(
                ".found-virtues .tile",
                search_box(
                    "virtue-search",
                    "Add a Virtue or Flaw",
                    "by name, or by what it gives, such as Safety",
                    search,
                ),
            ),
            block("found-virtues", vec![results]),
        ])
    }
}

impl Draw for Suggestions {
    fn draw(&self) -> AnyView {
        let app = App::get();
        let offers = memo(move || advice::offers(&app.painted.document.read()));
        let row = move |Offer { improvement, what, gain, cost, obstacle, verb }| {
            let label = block(
                "",
                vec![
                    captioned(&format!("+{gain}: {what}"), &cost),
                    paragraph("message", &obstacle),
                ],
            );

            let choose = move || {
                _ = app
                    .announce(&format!("“{what}”"), &|it| it.choose_improvement(&improvement))
            };
            block("row item", vec![label, button(verb, choose)])
        };
        let rows = live(move || match &offers.read()[..] {
            [] => prose(NOTHING_HELPS),
            offers => matches(offers.len(), &|index| row(offers[index].clone())),
        });
        let on_paper =
            print::on_paper(move || results::section(&advice::section(&app.document.read())));
        all(vec![block("fields", vec![card(TITLE, vec![rows])]), on_paper])
    }
}
