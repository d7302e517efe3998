//! What the header's search box finds, and where each match leads.

use std::{rc::Rc, sync::Arc};

use leptos::{ev, prelude::*};

use super::{
    app::App,
    widgets::{afresh, block, live, matches, nothing, prose, tile},
};
use crate::{
    Page,
    browser::{
        address,
        page::{click, focus, go_to_field, is_inside, type_into},
    },
    explain::words::joined,
    input::Choice,
    library::Library,
    saga::{Kind, seasons::WorkLink},
    tables::{
        self, Sentence,
        everything::{Destination, Everything, Found},
        purposes::{Entry, SPELL},
    },
};

const BOX: &str = "[name=search]";
const MATCHES: &str = ".matches .tile";
const MOST_MATCHES: usize = 30;
const MOST_GUIDELINES: usize = 3;
/// Fewer letters would match guidelines by chance.
const LETTERS_FOR_GUIDELINES: usize = 3;

struct Row {
    label: String,
    small_print: String,
    open: Rc<dyn Fn()>,
}

pub fn draw(app: App) -> AnyView {
    listen(app);
    let is_open = move || !app.search.read().trim().is_empty();
    afresh(is_open, move |is_open| if is_open { panel(app) } else { nothing() })
}

fn listen(app: App) {
    window_event_listener(ev::keydown, move |event| match event.key().as_str() {
        "/" if !is_inside(&event, "input, textarea, select") => {
            event.prevent_default();
            focus(BOX);
        }
        "Enter" if is_inside(&event, BOX) && !event.is_composing() => {
            event.prevent_default();
            click(MATCHES);
        }
        "ArrowDown" if is_inside(&event, BOX) => {
            event.prevent_default();
            focus(MATCHES);
        }
        "ArrowDown" if is_inside(&event, MATCHES) => {
            event.prevent_default();
            focus(".matches :focus + .tile");
        }
        "ArrowUp" if is_inside(&event, MATCHES) => {
            event.prevent_default();
            focus(
                ".matches .tile:has(+ :focus), [role=search]:has(.matches > :first-child:focus) input",
            );
        }
        "Escape" if is_inside(&event, "[role=search]") => {
            app.search.set(String::new());
            focus(BOX);
        }
        _ => {}
    });
    window_event_listener(ev::pointerdown, move |event| {
        if !is_inside(&event, "[role=search]") && !app.search.read_untracked().is_empty() {
            app.search.set(String::new());
        }
    });
}

fn panel(app: App) -> AnyView {
    let everything = Arc::new(Everything::new(app.page.get(), &app.document.read()));
    let list = live(move || {
        let typed = app.search.read().trim().to_owned();
        let mut rows = app.peek(|library| saved(app, library, &typed));
        rows.extend(app.peek(|library| own_spells(app, library, &typed)));
        let found = everything.search(&typed);
        let saved_rows = rows.len();
        let found = found.into_iter().take(MOST_MATCHES);
        rows.extend(found.map(|Found { label, small_print, destination }| Row {
            label,
            small_print,
            open: Rc::new(move || go(app, destination.clone())),
        }));
        let waiting = match guidelines(app, &typed) {
            Ok(GuidelineRows { rows: found, come_first }) => {
                let index = if come_first { saved_rows } else { rows.len() };
                rows.splice(index..index, found);
                None
            }
            Err(waiting) => Some(waiting),
        };
        if rows.is_empty() {
            return waiting
                .unwrap_or_else(|| prose(&format!("Nothing in Officina matches “{typed}”.")));
        }
        let row = |index: usize| {
            let Row { label, small_print, open } = &rows[index];
            let open = open.clone();
            tile(label, small_print, move || {
                app.search.set(String::new());
                focus("main");
                open();
            })
        };
        matches(rows.len(), &row)
    });
    block("menu matches", vec![list])
}

/// The matching people and things of the player's saga.
fn saved(app: App, library: &Library, typed: &str) -> Vec<Row> {
    let saga = library.home();
    let entries = Kind::ALL.iter().flat_map(|&kind| saga.listed(kind));
    let entries =
        entries.filter(|it| it.is_person_or_thing() && tables::matches(typed, &saga.name_of(it)));
    let mut rows = Vec::new();
    for entry in entries.take(MOST_MATCHES) {
        let id = entry.id.clone();
        rows.push(Row {
            label: saga.name_of(&entry),
            small_print: joined(&["In your saga", &saga.outline(&entry)], " · "),
            open: Rc::new(move || _ = app.run_at_home("", &|saga, _| saga.open(id.get()))),
        });
    }
    rows
}

/// The matching spells in the lists of the player's magi.
fn own_spells(app: App, library: &Library, typed: &str) -> Vec<Row> {
    let saga = library.home();
    let mut rows = Vec::new();
    for magus in saga.listed(Kind::Magus) {
        let spells = magus.inputs.spell.spells();
        let found =
            spells.filter(|it| tables::matches(typed, it.name.get()) && magus.inputs.is_listed(it));
        for spell in found.take(MOST_MATCHES) {
            let link =
                WorkLink { magus: magus.id.clone(), page: Page::Spell, number: spell.number };
            rows.push(Row {
                label: spell.display_name().into(),
                small_print: format!(
                    "A spell of {}: {}",
                    saga.name_of(&magus),
                    spell.arts_and_level()
                ),
                open: Rc::new(move || {
                    _ = app.run_at_home("the change of spell", &|saga, _| saga.follow_link(&link))
                }),
            });
        }
    }
    rows
}

/// Opens a core spell on the Spell page.
fn core_spell(app: App, entry: Entry) -> Row {
    let label = entry.title().into();
    let small_print = format!("A core spell: {}, {}", entry.effect.arts(), entry.small_print);
    let open = move || {
        let entry = entry.clone();
        app.on_page(Page::Spell, move || {
            app.announce("the choice of spell", &|it| SPELL.take(it, &entry, &Sentence::default()));
        });
    };
    Row { label, small_print, open: Rc::new(open) }
}

#[derive(Default)]
struct GuidelineRows {
    rows: Vec<Row>,
    /// The words name a spell or describe an item, so these rows are what the player means.
    come_first: bool,
}

/// A guideline's row leads to the effect finder, with the same words. The error is what to show until the
/// table has been downloaded.
fn guidelines(app: App, typed: &str) -> Result<GuidelineRows, AnyView> {
    if typed.chars().count() < LETTERS_FOR_GUIDELINES {
        return Ok(GuidelineRows::default());
    }
    let table = app.guidelines.get()?;

    let mut rows = Vec::new();
    let sentence = Sentence::read(typed);
    let page = match app.page.get_untracked() {
        page @ (Page::Wondrous | Page::Enchantment) => page,
        _ if sentence.shape.is_some() => Page::Enchantment,
        _ => Page::Spell,
    };
    if page == Page::Spell {
        let spells = table
            .named_spell(&sentence.words)
            .into_iter()
            .chain(table.spells_beginning(&sentence.words));
        rows.extend(spells.take(MOST_GUIDELINES).map(|it| core_spell(app, Entry::of_spell(it))));
    }
    let families = table.search_for_spell(&sentence.words);
    for family in families.iter().take(MOST_GUIDELINES) {
        let effect = family.best().applied_by_magus(&Default::default());
        let typed = typed.to_owned();
        rows.push(Row {
            label: effect.guideline.get().into(),
            small_print: format!(
                "A spell guideline: {}, base {}",
                effect.arts(),
                effect.base_level.get()
            ),
            open: Rc::new(move || fill_in(app, page, "effect-search", typed.clone())),
        });
    }
    let names_spell = families.first().is_some_and(|family| family.spell.is_some());
    Ok(GuidelineRows { rows, come_first: names_spell || sentence.shape.is_some() })
}

fn fill_in(app: App, page: Page, search_box: &'static str, text: String) {
    app.on_page(page, move || type_into(search_box, &text));
}

fn go(app: App, destination: Destination) {
    match destination {
        Destination::Page(page) => app.on_page(page, || {}),
        Destination::Field(page, name) => app.on_page(page, move || go_to_field(name, 0)),
        Destination::Goods(name) => {
            let page =
                if app.page.get_untracked() == Page::Order { Page::Order } else { Page::Workshop };
            fill_in(app, page, "goods-search", name.into());
        }
        Destination::Roll(roll) => app.on_page(Page::Rolls, move || {
            app.change("the choice of roll", &|document| document.choose_roll(roll));
            go_to_field("roll", 0);
        }),
        Destination::Preset(slug) => address::go(&format!("#/preset/{slug}")),
    }
}
