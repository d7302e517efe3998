//! Shows what was read from a Foundry actor, and asks what its file cannot say.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document, Page,
    browser::page::reveal,
    explain::words::{Signed, count, listed},
    format::foundry::{Actor, Answers},
    input::{Choice, Input},
    systems::core::CharacteristicName,
    ui::{
        app::App,
        files, results,
        widgets::{
            afresh, all, block, button, captioned, card, chip, choices, live, nothing, paragraph,
            prose, text_box,
        },
    },
};

/// The longest value, in bytes, that fits beside its heading. A longer one goes under it.
const MAX_INLINE_BYTES: usize = 24;

pub fn questions(app: App) -> AnyView {
    // Actors are compared by address, because two files may hold the same actor.
    let first = move || app.actors.read().first().map(|actor| Arc::as_ptr(actor) as usize);
    let waiting = live(move || match app.actors.read().len() as i32 {
        ..=1 => nothing(),
        actors => prose(&format!("After this one: {}.", count(actors - 1, "more actor"))),
    });
    let ask = move |_| {
        app.actors.get().first().cloned().map_or_else(nothing, |actor| {
            let is_magus = RwSignal::new(actor.is_magus());
            live(move || {
                if is_magus.get() {
                    untrack(|| ask_of_magus(app, actor.clone(), is_magus))
                } else {
                    untrack(|| ask_of_craftsman(app, actor.clone()))
                }
            })
        })
    };
    all(vec![afresh(first, ask), waiting])
}

fn what_was_read(facts: Vec<(&str, String)>, warnings: &[String]) -> Vec<AnyView> {
    let facts = facts.into_iter().map(|(heading, value)| match value.len() {
        ..=MAX_INLINE_BYTES => vec![heading.into(), value],
        _ => vec![format!("{heading}\n{value}"), String::new()],
    });
    let table = [vec!["Read from the file".into(), String::new()]].into_iter().chain(facts);
    let warnings = warnings.iter().map(|text| paragraph("message", &format!("⚠ {text}")));
    [results::table(&table.collect::<Vec<_>>())].into_iter().chain(warnings).collect()
}

fn ask_of_magus(app: App, actor: Arc<Actor>, is_magus: RwSignal<bool>) -> AnyView {
    let deficiencies = actor.offered_deficiencies();
    let answers = RwSignal::new(Answers { deficient: true, ..Answers::default() });
    let aura = RwSignal::new(actor.aura().to_string());
    let mut views = what_was_read(actor.magus_facts(), &actor.magus_warnings());
    if actor.crafts().len() > 1 {
        let pick = move |index| answers.write().craft = index;
        let question = "Which Craft suits the item?";
        views.push(one_of("actor-trade", question, actor.crafts(), Some(0), pick));
    }
    if !deficiencies.is_empty() {
        let label = captioned(&format!("Count {}", listed(&deficiencies)), "");
        let checked = Arc::new(move || answers.read().deficient);
        let change = Box::new(move |checked| answers.write().deficient = checked);
        let offer = chip(["checkbox", "actor-deficient"], label, checked, change);
        views.push(block("chips", vec![offer]));
    }
    let hint = if actor.aura() > 0 {
        "from the file, and taken as a Magic aura"
    } else {
        "type the rating of its Magic aura, if it has one"
    };
    views.push(text_box("actor-aura", "The laboratory's aura", hint, aura));
    let as_craftsman = button("Import as a craftsman", move || is_magus.set(false));
    let shown_actor = actor.clone();
    let accept = move || {
        let mut answers = answers.get_untracked();
        if let Err(refusal) = answers.aura.set(&aura.get_untracked()) {
            return app.complain(format!("The aura: {refusal}"));
        }
        // An emptied box means no aura, whatever the file has.
        answers.aura.get_or_insert_default();
        if let Some(document) = actor.magus_document(&answers) {
            add(app, &actor, document, Page::Enchantment);
        }
    };
    question_card(app, shown_actor, views, vec![button("Add to my saga", accept), as_craftsman])
}

fn add(app: App, actor: &Arc<Actor>, document: Document, page: Page) {
    app.actors.write().retain(|waiting| !Arc::ptr_eq(waiting, actor));
    let is_last = app.actors.read_untracked().is_empty();
    files::add(app, &document, page, is_last);
}

fn question_card(
    app: App,
    actor: Arc<Actor>,
    mut views: Vec<AnyView>,
    mut buttons: Vec<AnyView>,
) -> AnyView {
    let title = format!("From Foundry: {}", actor.name());
    buttons
        .push(button("Cancel", move || app.actors.write().retain(|it| !Arc::ptr_eq(it, &actor))));
    views.push(block("chips", buttons));
    request_animation_frame(|| reveal("main"));
    card(&title, views)
}

fn ask_of_craftsman(app: App, actor: Arc<Actor>) -> AnyView {
    let answers = RwSignal::new(Answers::default());
    let primary = RwSignal::new(None);
    let year = RwSignal::new("1220".to_owned());
    let age = RwSignal::default();
    let mut views = what_was_read(actor.facts(), &actor.warnings());
    if actor.trades().len() > 1 {
        let pick = move |index| answers.write().trade = index;
        views.push(one_of("actor-trade", "Which trade?", actor.trades(), Some(0), pick));
    }
    let score =
        |&name: &CharacteristicName| format!("{name} {}", Signed(actor.characteristic(name)));
    let scores = CharacteristicName::ALL.iter().map(score).collect();
    let pick = move |index| primary.set(Some(CharacteristicName::ALL[index]));
    views.push(one_of("actor-primary", "Which is the primary Characteristic?", scores, None, pick));
    if !actor.reputations().is_empty() {
        let names = [vec!["None".into()], actor.reputations()].concat();
        let pick = move |index: usize| answers.write().reputation = index.checked_sub(1);
        views.push(one_of(
            "actor-reputation",
            "Which Reputation is for the work?",
            names,
            Some(0),
            pick,
        ));
    }
    if actor.needs_saga_year() {
        views.push(text_box("actor-year", "The saga's year", "which gives the age", year));
    }
    if actor.needs_age() {
        views.push(text_box("actor-age", "Age", "in years", age));
    }
    views.push(offers(actor.clone(), answers));

    let shown_actor = actor.clone();
    let accept = move || {
        let mut answers = answers.get_untracked();
        let Some(chosen) = primary.get_untracked() else {
            return app.complain("Choose the primary Characteristic: the file does not say.");
        };
        if let Err(refusal) = answers.saga_year.set(&year.get_untracked()) {
            return app.complain(format!("The saga's year: {refusal}"));
        }
        if let Err(refusal) = answers.age.set(&age.get_untracked()) {
            return app.complain(format!("Age: {refusal}"));
        }
        if let Err(refusal) = actor.age(&answers) {
            return app.complain(refusal.to_string());
        }
        answers.primary = chosen;
        add(app, &actor, actor.document(&answers), Page::Workshop);
    };
    question_card(app, shown_actor, views, vec![button("Add to my saga", accept)])
}

fn one_of(
    name: &'static str,
    question: &str,
    options: Vec<String>,
    first: Option<usize>,
    pick: impl Fn(usize) + Copy + 'static,
) -> AnyView {
    let option = |(index, label): (usize, &String)| {
        let checked = Arc::new(move || first == Some(index));
        chip(["radio", name], label.clone().into_any(), checked, Box::new(move |_| pick(index)))
    };
    choices(question.to_owned().into_any(), options.iter().enumerate().map(option).collect())
}

fn offers(actor: Arc<Actor>, answers: RwSignal<Answers>) -> AnyView {
    live(move || {
        let offer = |offered: bool, name, label: &str, answer: fn(&mut Answers) -> &mut bool| {
            let checked = Arc::new(move || *answer(&mut answers.get()));
            let change = Box::new(move |checked| *answer(&mut answers.write()) = checked);
            offered.then(|| chip(["checkbox", name], captioned(label, ""), checked, change))
        };
        let trade = answers.read().trade;
        let specialty = actor.specialty(trade);
        let offers = [
            offer(
                !specialty.is_empty(),
                "actor-specialty",
                &format!("Specialty applies: {specialty}"),
                |it| &mut it.specialty_applies,
            ),
            offer(actor.offers_puissant(trade), "actor-puissant", "Count Puissant +2", |it| {
                &mut it.puissant
            }),
            offer(
                actor.offers_dwarf_blood(trade),
                "actor-dwarf-blood",
                "Count Dwarf Blood +1",
                |it| &mut it.dwarf_blood,
            ),
        ];
        block("chips", vec![all(offers.into_iter().flatten().collect())])
    })
}
