//! The card of the item that a page makes.

use leptos::prelude::*;

use super::Draw;
use crate::{
    Page,
    browser::page::reveal,
    explain::words::count,
    form::tool::ItemCard,
    format::foundry,
    library::Library,
    saga::Kind,
    systems::crafts::{
        report::card::Card,
        rules::{Item, WondrousItem},
    },
    ui::{
        app::App,
        files, print,
        widgets::{block, button, captioned, live, memo, nothing, notice, paragraph, prose, tile},
    },
};

impl Draw for ItemCard {
    fn draw(&self) -> AnyView {
        section(App::get(), self.0)
    }
}

fn item_on_screen(library: &Library) -> Option<Item> {
    library.saga().card_on(library.focus(), library.document())
}

fn section(app: App, page: Page) -> AnyView {
    let heading = if page == Page::Wondrous { finished_notice(app) } else { nothing() };
    let card =
        memo(move || app.settled(|it| Some(Card::new(&item_on_screen(it)?, it.saga().rulings()))));
    let is_choosing = RwSignal::new(false);
    let mut buttons = Vec::new();
    if page != Page::Enchantment {
        buttons.push(enchant_button(app, is_choosing));
    }
    if page != Page::Rolls {
        let track =
            move || _ = app.run("tracking the item", &|saga, focus| saga.track_item_on(focus));
        // Only on the Workshop page does tracking create an item, so only there must a trial end first.
        let press = move || if page == Page::Workshop { app.after_trial(track) } else { track() };
        buttons.push(button("Track its damage", press));
    }
    buttons.extend([
        button("Print the card", print::card),
        button("Export for Foundry VTT", move || export(app)),
    ]);
    view! {
        <section id="item-card" aria-label="Item card" hidden=move || card.read().is_none()>
            {heading}
            {live(move || card.read().as_ref().map_or_else(nothing, draw))}
            {block("chips", buttons)}
            {live(move || if is_choosing.get() { enchanters(app) } else { nothing() })}
        </section>
    }
    .into_any()
}

fn export(app: App) {
    let file = app.peek(|library| {
        let saga = library.saga();
        let item = item_on_screen(library)?;
        let text = match saga.enchanted_item_on(library.focus()) {
            Some(entry) => {
                foundry::write_item_of(&saga.gather(&saga.focus_for(entry)), Page::Enchantment)?
            }
            None => foundry::write_item(&item, saga.rulings()),
        };
        Some((item, text))
    });
    if let Some((item, text)) = file {
        files::download(app, item.display_name(), ".foundry.json", &text);
    }
}

fn enchant(app: App, magus: Option<&str>) {
    app.run("taking the item to be enchanted", &|saga, focus| saga.enchant(focus, magus));
}

fn enchant_button(app: App, is_choosing: RwSignal<bool>) -> AnyView {
    let is_enchanted =
        memo(move || app.settled(|it| it.saga().enchanted_item_on(it.focus()).is_some()));
    let ask = move || {
        if app.peek(|it| it.is_visiting() || it.saga().present(Kind::Magus).next().is_some()) {
            is_choosing.set(true);
            request_animation_frame(|| reveal(".enchanters"));
        } else {
            enchant(app, None);
        }
    };
    live(move || {
        if is_enchanted.get() {
            button("Open its enchantment", move || enchant(app, None))
        } else {
            button("Enchant this", move || app.after_trial(ask))
        }
    })
}

fn enchanters(app: App) -> AnyView {
    let mut rows = vec![paragraph("name", "Who enchants it?")];
    app.peek(|library| {
        let saga = library.saga();
        rows.extend(saga.by_name(saga.present(Kind::Magus)).iter().map(|magus| {
            let id = magus.id().to_owned();
            tile(&saga.name_of(magus), &saga.outline(magus), move || enchant(app, Some(&id)))
        }));
        if library.is_visiting() {
            rows.push(prose("For one of your own magi to enchant it, add it to your saga first."));
        }
    });
    rows.push(block("chips", vec![button("A new magus", move || enchant(app, None))]));
    block("enchanters", rows)
}

fn draw(card: &Card) -> AnyView {
    let statistics = card.statistics.iter().map(|(heading, value)| captioned(value, heading));
    let fact = |(label, text): &(&str, String)| {
        block("fact", vec![captioned("", label), paragraph("", text)])
    };
    let boxes = (1..=card.damage_levels)
        .map(|level| block(if level <= card.damage { "lost" } else { "" }, Vec::new()));
    let levels = count(card.damage_levels, "damage level");
    view! {
        <article>
            <h2>{card.name.clone()}</h2>
            {paragraph("kind", &card.kind)}
            {block("statistics", statistics.collect())}
            {card.facts.iter().map(fact).collect::<Vec<_>>()}
            {block("levels", boxes.collect())}
            {captioned("", &levels)}
        </article>
    }
    .into_any()
}

/// The notice above the card of a finished wondrous item.
fn finished_notice(app: App) -> AnyView {
    let text = memo(move || {
        app.settled(|library| {
            let design = Some(&library.document().wondrous).filter(|design| design.finished)?;
            let enchanted = library.saga().enchanted_item_on(library.focus());
            Some(match enchanted.filter(|item| !library.saga().keeps_wondrous_power(item)) {
                Some(_) => format!(
                    "{} was finished, and a magus's enchantment has since wiped out its power.",
                    design.display_name()
                ),
                None => format!("{} is finished.", design.display_name()),
            })
        })
    });
    let offer = move |label, next: fn(&WondrousItem) -> WondrousItem| {
        button(label, move || {
            let design = next(&app.document.read_untracked().wondrous);
            app.run("beginning another item", &|saga, _| saga.create_wondrous_item(&design));
            reveal(".card:has([name=effect-search])");
        })
    };
    live(move || {
        text.get().map_or_else(nothing, |text| {
            let buttons = vec![
                offer("Begin another like it", WondrousItem::another),
                offer("Begin something else", |_| WondrousItem::default()),
            ];
            notice(false, &text, buttons)
        })
    })
}
