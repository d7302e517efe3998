//! The card of the item that a page makes.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Page,
    browser::{address, page::reveal},
    explain::words::count,
    form::{Tool, tool::ItemCard},
    format::foundry,
    library::{Edit, Gesture},
    systems::crafts::{
        form::under_way::{CHANGE_OF_ITEM, take_in_hand},
        report::card::Card,
        rules::WondrousItem,
    },
    ui::{
        app::App,
        files,
        navigation::route,
        print,
        widgets::{block, button, captioned, live, nothing, notice, paragraph},
    },
};

impl Tool for ItemCard {
    fn draw(&self) -> AnyView {
        section(App::get(), self.0)
    }
}

fn section(app: App, page: Page) -> AnyView {
    let heading = if page == Page::Wondrous { finished(app) } else { nothing() };
    let card = app.painted.watch(Arc::new(move |document| {
        Some(Card::new(&document.item_of(page)?, &document.rulings))
    }));
    let export = move || {
        let document = app.document.read_untracked();
        if let Some((item, file)) =
            document.item_of(page).zip(foundry::write_item_of(&document, page))
        {
            files::download(app, item.called(), ".foundry.json", &file);
        }
    };
    let mut buttons =
        vec![button("Print the card", print::card), button("Export for Foundry", export)];
    if page != Page::Rolls {
        let is_tracking = app.watcher.watch(Arc::new(move |document| document.is_tracking(page)));
        let another = move || {
            button("Track another like it", move || track(app, &|it| it.track_another(page)))
        };
        buttons.insert(0, button("Track its damage", move || track(app, &|it| it.track(page))));
        buttons.push(live(move || if is_tracking.get() { another() } else { nothing() }));
    }
    if page != Page::Enchantment {
        buttons.insert(0, button("Enchant this", move || enchant(app, page)));
    }
    view! {
        <section id="item-card" aria-label="Item card" hidden=move || card.read().is_none()>
            {heading}
            {live(move || card.read().as_ref().map_or_else(nothing, draw))}
            {block("chips", buttons)}
        </section>
    }
    .into_any()
}

fn track(app: App, take_in_hand: Edit) {
    match app.edit("tracking the item", Gesture::Action, take_in_hand) {
        Ok(_) => address::go(&route(Page::Rolls)),
        Err(refusal) => app.complain(refusal.to_string()),
    }
}

/// Work that is under way on another item stays where it is, and a new document takes this one.
fn enchant(app: App, page: Page) {
    let document = app.document.get_untracked();
    let Some(item) = document.item_of(page) else { return };
    if !item.powers.is_empty() {
        return app.tell("It is enchanted already. Add effects to it on the Magus page.");
    }
    if document.has_begun_enchanting() {
        let mut another = document.another_bench();
        let told = another.enchant(item, document.goods_of(page));
        app.open(Page::Enchantment, another);
        return app
            .tell(format!("{told} The item that was under way stays with {}.", document.called()));
    }
    app.announce("taking the item to be enchanted", &|it| {
        Ok(it.enchant(item.clone(), it.goods_of(page)))
    });
    address::go(&route(Page::Enchantment));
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

/// Heads the card of a finished item.
fn finished(app: App) -> AnyView {
    let name = app.watcher.watch(Arc::new(|document| {
        document.wondrous.finished.then(|| document.wondrous.called().to_owned())
    }));
    let offer = move |label, next: fn(&WondrousItem) -> WondrousItem| {
        button(label, move || {
            app.announce(CHANGE_OF_ITEM, &|document| {
                take_in_hand(document, &next(&document.wondrous))
            });
            reveal(".card:has([name=effect-search])");
        })
    };
    live(move || {
        name.get().map_or_else(nothing, |name| {
            let buttons = vec![
                offer("Begin another like it", WondrousItem::another),
                offer("Begin something else", |_| WondrousItem::default()),
            ];
            notice(false, &format!("{name} is finished."), buttons)
        })
    })
}
