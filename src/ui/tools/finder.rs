//! The effect finder: from everyday words to a filled-in effect.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    browser::page::focus,
    explain::words::{Signed, joined},
    input::Choice,
    systems::core::Form,
    tables::{
        Match, Offer,
        purposes::{Entry, Purpose},
    },
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, chip, live, matches, nothing, paragraph, pressable,
            prose, text_box,
        },
    },
};

pub fn finder(app: App, purpose: &'static Purpose) -> AnyView {
    let search = RwSignal::new(String::new());
    let results = live(move || {
        let typed = search.get();
        if typed.trim().is_empty() {
            return browse(app, purpose, search);
        }
        let table = match app.guidelines.get() {
            Ok(table) => table,
            Err(waiting) => return waiting,
        };
        let document = app.document.read();
        let found = (purpose.search)(&table, &typed, &document);
        all(vec![
            if found.is_empty() { nothing() } else { prose(&(purpose.terms)(&document)) },
            matches(found.len(), &|place| entry(app, purpose, &document, found[place], search)),
        ])
    });
    view! {
        {text_box("effect-search", "What should it do?", "such as “a cloak that keeps me warm”", search)}
        <div id="effect-results" tabindex="-1">{results}</div>
    }
    .into_any()
}

/// A Form's name is itself a search.
fn browse(app: App, purpose: &Purpose, search: RwSignal<String>) -> AnyView {
    let forms = app.watcher.watch(Arc::new(purpose.forms));
    let browse = move |form: Form| {
        button(&format!("Browse {form}"), move || search.set(form.label().into()))
    };
    live(move || block("chips", forms.get().into_iter().flatten().map(browse).collect()))
}

fn entry(
    app: App,
    purpose: &'static Purpose,
    document: &Document,
    found: Match,
    search: RwSignal<String>,
) -> AnyView {
    let Entry { effect, small_print, obstacle, level } = (purpose.entry)(document, found);
    let base = if found.guideline.level.is_some() { "base" } else { "any base, here" };
    let arts = format!("{}, {base} {}", effect.arts(), effect.base_level.get());
    let content = all(vec![
        block(
            "",
            vec![
                captioned(effect.guideline.get(), &joined(&[&arts, &small_print], ". ")),
                paragraph("message", &obstacle),
            ],
        ),
        captioned(&level.0.to_string(), level.1),
    ]);
    let choose = move || {
        app.announce("the choice of effect", &|document| {
            (purpose.choose)(document, effect.clone())
        });
        search.set(String::new());
        request_animation_frame(|| {
            ["#effect-results", "[name=lasts]", "[name=affects]:checked"]
                .into_iter()
                .for_each(focus)
        });
    };
    pressable("tile match", None, content, Box::new(choose))
}

/// The chosen guideline and its extra magnitudes: those taken, and those that the table offers.
pub fn extras(app: App, purpose: &'static Purpose) -> AnyView {
    let effect = app.watcher.watch(Arc::new(|document| (purpose.effect)(document).clone()));
    live(move || {
        let effect = effect.get();
        let usual = app.guidelines.if_here().map(|table| table.extras_for(&effect));
        let offers = Arc::new(Offer::with_those_taken(usual.unwrap_or_default(), &effect));
        let offer = |offer: &Offer| {
            let label = format!("{} {}", offer.label.get(), Signed(offer.magnitudes.get()));
            let (taken, offer, offers) =
                (offer.is_taken_by(&effect), offer.clone(), offers.clone());
            let toggle = move |_| {
                app.act("the change of magnitudes", &|document| {
                    offer.toggle((purpose.effect_mut)(document), &offers)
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
                (purpose.effect_mut)(document).drop_guideline()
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
