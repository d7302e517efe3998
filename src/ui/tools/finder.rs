//! The effect finder: from everyday words to a filled-in effect.

use std::sync::Arc;

use leptos::{ev::KeyboardEvent, prelude::*};

use crate::{
    Document,
    browser::page::{click, focus},
    explain::words::{Signed, joined},
    input::Choice,
    systems::core::{Effect, Form},
    tables::{
        Family, Match, Offer,
        purposes::{Entry, Purpose, taken_from},
    },
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, chip, live, matches, paragraph, pressable, prose,
            search_box, select,
        },
    },
};

/// A sentence matches hundreds by one word or another, and only the best are worth a look.
const MOST_FAMILIES: usize = 15;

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
        let sentence = purpose.read(&typed, &app.document.read());
        let document = purpose.preview(&app.document.read(), &sentence);
        let found = (purpose.search)(&table, &sentence.words, &document);
        if found.is_empty() {
            return prose(&format!(
                "No guideline matches “{}”. Describe what happens, or choose the Arts below.",
                typed.trim()
            ));
        }
        let terms = joined(&[&taken_from(&sentence), &(purpose.terms)(&document)], " ");
        let finder = Finder { app, purpose, search };
        let row = |index: usize| finder.row(&document, &found[index]);
        // Browsing a Form must reach all of its guidelines.
        let shown =
            if sentence.words.len() > 2 { found.len().min(MOST_FAMILIES) } else { found.len() };
        all(vec![prose(&terms), matches(shown, &row)])
    });
    let take_first = |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            click("#effect-results .match");
        }
    };
    view! {
        <div on:keydown=take_first>{search_box("effect-search", "Search by effect or spell name", "such as “a cloak that keeps me warm”", search)}</div>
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

#[derive(Clone, Copy)]
struct Finder {
    app: App,
    purpose: &'static Purpose,
    search: RwSignal<String>,
}

impl Finder {
    /// The family's best member, and a list of its other levels.
    fn row(self, document: &Document, family: &Family) -> AnyView {
        let entry = |found: &Match| (self.purpose.entry)(document, *found);
        let mut entries: Vec<_> = family.members.iter().map(entry).collect();
        if let Some(spell) = family.spell {
            let small_print = &mut entries[family.best].small_print;
            *small_print = joined(&[&format!("The guideline of {spell}"), small_print], ". ");
        }
        if let [only] = &entries[..] {
            return self.tile(only);
        }
        let option = |(index, Entry { effect, .. }): (usize, &Entry)| {
            (index.to_string(), format!("{}: {}", effect.base_level.get(), effect.guideline.get()))
        };
        let options = entries.iter().enumerate().map(option).collect();
        let shown = RwSignal::new(family.best);
        let show = Box::new(move |key: String| shown.set(key.parse().unwrap_or_default()));
        let levels =
            select("guideline-level", "Base level", options, &family.best.to_string(), show);
        block("family", vec![live(move || self.tile(&entries[shown.get()])), levels])
    }

    fn tile(self, entry: &Entry) -> AnyView {
        let Entry { effect, is_general, small_print, obstacle, level } = entry;
        let base = if *is_general { "any base level, shown at" } else { "base" };
        let arts = format!("{}, {base} {}", effect.arts(), effect.base_level.get());
        let description = vec![
            captioned(effect.guideline.get(), &joined(&[&arts, small_print], ". ")),
            paragraph("message", obstacle),
        ];
        let content = all(vec![block("", description), captioned(&level.0.to_string(), level.1)]);
        let effect = effect.clone();
        pressable("tile match", None, content, Box::new(move || self.choose(&effect)))
    }

    fn choose(self, effect: &Effect) {
        let Self { app, purpose, search } = self;
        let sentence = purpose.read(&search.read_untracked(), &app.document.read_untracked());
        app.announce("the choice of effect", &|it| purpose.take(it, effect.clone(), &sentence));
        search.set(String::new());
        request_animation_frame(|| {
            for selector in ["#effect-results", "[name=lasts]", "[name=affects]:checked"] {
                focus(selector);
            }
        });
    }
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
