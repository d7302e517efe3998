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
        Family, Match, Offer, Spell,
        purposes::{Entry, Purpose, taken_from},
    },
    ui::{
        app::App,
        widgets::{
            all, block, button, captioned, chip, enter_presses, live, matches, paragraph,
            pressable, prose, search_box, select,
        },
    },
};

/// A spell that matches only by the start of its name comes after this many guidelines.
const BEFORE_GUESSED_SPELLS: usize = 2;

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
        let finder = Finder { app, purpose, search };
        let mut rows: Vec<_> = found.iter().map(Row::Family).collect();
        if purpose.takes_spells {
            let guessed = table.spells_beginning(&sentence.words).into_iter().map(Row::Spell);
            let index = rows.len().min(BEFORE_GUESSED_SPELLS);
            rows.splice(index..index, guessed);
            rows.splice(..0, table.named_spell(&sentence.words).map(Row::Spell));
        }
        if rows.is_empty() {
            return prose(&format!(
                "No guideline matches “{}”. Describe what happens, or choose the Arts below.",
                typed.trim()
            ));
        }
        let terms = joined(&[&taken_from(&sentence), &(purpose.terms)(&document)], " ");
        let draw = |index: usize| match rows[index] {
            Row::Family(family) => finder.row(&document, family),
            Row::Spell(spell) => finder.tile(&Entry::of_spell(spell)),
        };
        all(vec![prose(&terms), matches(rows.len(), &draw)])
    });
    let search_box =
        search_box("effect-search", "Search by effect or spell name", purpose.example, search);
    view! {
        {enter_presses("#effect-results .match", search_box)}
        <div id="effect-results" tabindex="-1">{results}</div>
    }
    .into_any()
}

/// Buttons that browse a Form by searching for its name.
fn browse(app: App, purpose: &Purpose, search: RwSignal<String>) -> AnyView {
    let forms = app.watcher.watch(Arc::new(purpose.forms));
    let browse = move |form: Form| {
        button(&format!("Browse {form}"), move || search.set(form.label().into()))
    };
    live(move || block("chips", forms.get().into_iter().flatten().map(browse).collect()))
}

enum Row<'a> {
    Family(&'a Family<'a>),
    Spell(&'a Spell),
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
        let Entry { effect, is_general, small_print, obstacle, level, .. } = entry;
        let base = if *is_general { "any base level, shown at" } else { "base" };
        let arts = format!("{}, {base} {}", effect.arts(), effect.base_level.get());
        let lines = vec![
            captioned(entry.title(), &joined(&[&arts, small_print], ". ")),
            paragraph("message", obstacle),
        ];
        let (level, level_name) = level;
        let content = all(vec![block("", lines), captioned(&level.to_string(), level_name)]);
        let entry = entry.clone();
        pressable("tile match", None, content, Box::new(move || self.choose(&entry)))
    }

    fn choose(self, entry: &Entry) {
        let Self { app, purpose, search } = self;
        let sentence = purpose.read(&search.read_untracked(), &app.document.read_untracked());
        app.announce("the choice of effect", &|it| purpose.take(it, entry, &sentence));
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
            let taken = offer.is_taken_by(&effect);
            let offer = offer.clone();
            let offers = offers.clone();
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
