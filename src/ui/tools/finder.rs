//! The effect finder: from everyday words to a filled-in effect.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    browser::page::focus,
    explain::{
        Wording,
        words::{Signed, joined},
    },
    form::Tool,
    input::Choice,
    systems::{
        core::{Extra, Form},
        crafts::{
            form::tools::{EffectFinder, Extras},
            rules::WondrousItem,
        },
    },
    tables::{Match, Offer},
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, chip, live, matches, nothing, paragraph, pressable,
            prose, text_box,
        },
    },
};

impl Tool for EffectFinder {
    fn draw(&self) -> AnyView {
        finder(App::get())
    }
}

impl Tool for Extras {
    fn draw(&self) -> AnyView {
        extras(App::get())
    }
}

fn finder(app: App) -> AnyView {
    let search = RwSignal::new(String::new());
    let results = live(move || {
        let typed = search.get();
        if typed.trim().is_empty() {
            return browse(app, search);
        }
        let table = match app.guidelines.get() {
            Ok(table) => table,
            Err(waiting) => return waiting,
        };
        let document = app.document.read();
        let (found, WondrousItem { effect, uses_per_day, .. }) =
            (table.search(&typed, &document.craftsman), &document.wondrous);
        let terms = format!(
            "Craft Levels are for {}, {} and {uses_per_day} a day.",
            effect.range, effect.duration
        );
        all(vec![
            if found.is_empty() { nothing() } else { prose(&terms) },
            matches(found.len(), &|place| entry(app, &document, found[place], search)),
        ])
    });
    view! {
        {text_box("effect-search", "What should it do?", "such as “a cloak that keeps me warm”", search)}
        <div id="effect-results" tabindex="-1">{results}</div>
    }
    .into_any()
}

/// A Form's name is itself a search.
fn browse(app: App, search: RwSignal<String>) -> AnyView {
    let forms = app.watcher.watch(Arc::new(|document| {
        [document.craftsman.first_form, document.craftsman.second_form]
    }));
    let browse = move |form: Form| {
        button(&format!("Browse {form}"), move || search.set(form.label().into()))
    };
    live(move || block("chips", forms.get().into_iter().flatten().map(browse).collect()))
}

fn entry(app: App, document: &Document, found: Match, search: RwSignal<String>) -> AnyView {
    let (effect, guideline) = (found.applied_to(&document.wondrous.effect), found.guideline);
    let level = document
        .shop(Wording::Skipped)
        .wondrous_craft_level(&document.wondrous, effect.level(Wording::Skipped).value());
    let base = if guideline.level.is_some() { "base" } else { "any base, here" };
    let arts = format!("{}, {base} {}", effect.arts(), effect.base_level.get());
    let content = all(vec![
        block(
            "",
            vec![
                captioned(&guideline.called(), &joined(&[&arts, &guideline.small_print()], ". ")),
                paragraph("message", &found.obstacle(&document.craftsman).unwrap_or_default()),
            ],
        ),
        captioned(&level.value().to_string(), "Craft Level"),
    ]);
    let choose = move || {
        app.change("the choice of effect", &|document| document.wondrous.effect = effect.clone());
        search.set(String::new());
        request_animation_frame(|| focus("[name=affects]:checked, #effect-results"));
    };
    pressable("tile match", None, content, Box::new(choose))
}

/// The chosen guideline and its extra magnitudes: those taken, and those that the table offers.
fn extras(app: App) -> AnyView {
    let effect = app.watcher.watch(Arc::new(|document| document.wondrous.effect.clone()));
    live(move || {
        let effect = effect.get();
        let mut offers =
            app.guidelines.if_here().map(|table| table.extras_for(&effect)).unwrap_or_default();
        for Extra { label, magnitudes } in effect.extras.iter().cloned() {
            if offers.iter().all(|offer| offer.label != label) {
                offers.push(Offer { label, magnitudes, ..Offer::default() });
            }
        }
        let offers = Arc::new(offers);
        let offer = |offer: &Offer| {
            let label = format!("{} {}", offer.label.get(), Signed(offer.magnitudes.get()));
            let (taken, offer, offers) =
                (offer.is_taken_by(&effect), offer.clone(), offers.clone());
            let toggle = move |_| {
                app.act("the change of magnitudes", &|document| {
                    offer.toggle(&mut document.wondrous.effect, &offers)
                });
            };
            chip(
                ["checkbox", "guideline-extra"],
                label.into_any(),
                Arc::new(move || taken),
                Box::new(toggle),
            )
        };
        let forget = move |_| {
            app.change("dropping the guideline", &|document| {
                document.wondrous.effect.drop_guideline()
            });
        };
        let label = effect.guideline.get().to_owned();
        let chosen = (!label.is_empty()).then(|| {
            chip(["checkbox", "guideline"], label.into_any(), Arc::new(|| true), Box::new(forget))
        });
        let chips = block("chips", chosen.into_iter().chain(offers.iter().map(offer)).collect());
        all(vec![chips, prose(effect.proviso.caveat.get())])
    })
}
