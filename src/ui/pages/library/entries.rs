//! The saga's people and things, by kind.

use std::sync::Arc;

use leptos::prelude::*;

use super::actions;
use crate::{
    Page,
    browser::page::focus,
    input::Choice,
    library::Library,
    saga::{Entry, Kind},
    tables::matches,
    ui::{
        app::App,
        widgets::{all, block, button, card, fold, keyed, live, memo, nothing, prose, tile},
    },
};

const FIRST_SHOWN: usize = 20;

struct Group {
    title: &'static str,
    kinds: &'static [Kind],
    /// The label and page of each button that creates an entry of this group.
    new: &'static [(&'static str, Page)],
}

const GROUPS: [Group; 9] = [
    Group { title: "Magi", kinds: &[Kind::Magus], new: &[("New magus", Page::Magus)] },
    Group {
        title: "Craftsmen",
        kinds: &[Kind::Craftsman],
        new: &[("New craftsman", Page::Workshop)],
    },
    Group {
        title: "Items",
        kinds: &[Kind::Item],
        new: &[
            ("New enchanted item", Page::Enchantment),
            ("New wondrous item", Page::Wondrous),
            ("New ordinary item", Page::Rolls),
        ],
    },
    Group { title: "Books", kinds: &[Kind::Book], new: &[("New book", Page::SavedBook)] },
    Group {
        title: "Covenants",
        kinds: &[Kind::Covenant],
        new: &[("New covenant", Page::Covenant)],
    },
    Group { title: "Orders", kinds: &[Kind::Order], new: &[("New order for goods", Page::Order)] },
    Group {
        title: "Laboratories",
        kinds: &[Kind::Laboratory],
        new: &[("New laboratory", Page::Laboratory)],
    },
    Group {
        title: "Your own goods",
        kinds: &[Kind::Goods],
        new: &[("New kind of goods", Page::Goods)],
    },
    Group {
        title: "Unofficial systems",
        kinds: &[Kind::Verditius, Kind::TimePeriod, Kind::HouseRules],
        new: &[],
    },
];

#[derive(Clone, PartialEq)]
pub struct Row {
    pub id: String,
    pub name: String,
    pub outline: String,
    /// Other words by which a search finds the entry.
    pub words: String,
}

fn rows(library: &Library, kinds: &[Kind]) -> Vec<Row> {
    let saga = library.home();
    let row = |entry: Arc<Entry>| Row {
        id: entry.id().into(),
        name: saga.name_of(&entry),
        words: saga.search_words(&entry),
        outline: saga.outline(&entry)
            + if library.is_stored(entry.id()) { "" } else { " · not saved" },
    };
    kinds.iter().flat_map(|&kind| saga.listed(kind)).map(row).collect()
}

fn list_id(group: &Group) -> String {
    format!("list-of-{}", group.kinds[0].key())
}

fn new_buttons(app: App, group: &Group) -> Vec<AnyView> {
    let new = |&(label, page): &(&str, Page)| {
        button(label, move || match page {
            Page::Enchantment | Page::Wondrous | Page::Rolls => {
                app.run_at_home("beginning another item", &|saga, _| saga.create_item(page));
            }
            _ => app.create(page),
        })
    };
    group.new.iter().map(new).collect()
}

/// Returns the list, and the rows that the search has found.
pub fn list(app: App, search: RwSignal<String>) -> (AnyView, Memo<Vec<Row>>) {
    let listed =
        memo(move || app.settled(|it| GROUPS.each_ref().map(|group| rows(it, group.kinds))));
    let found = memo(move || {
        let search = search.read();
        let mut found = listed.get();
        for rows in &mut found {
            rows.retain(|row| {
                search.is_empty()
                    || matches(&search, &format!("{} {} {}", row.name, row.outline, row.words))
            });
        }
        found
    });
    let group =
        |index: usize| group(app, &GROUPS[index], memo(move || found.read()[index].clone()));
    let unused = memo(move || listed.read().each_ref().map(Vec::is_empty));
    let add_card = live(move || {
        let unused = GROUPS.iter().zip(unused.get()).filter(|&(_, is_unused)| is_unused);
        let buttons: Vec<_> = unused.flat_map(|(group, _)| new_buttons(app, group)).collect();
        if !search.read().is_empty() {
            let has_no_match = found.read().iter().all(Vec::is_empty);
            return if has_no_match {
                prose("Nobody and nothing in your saga matches.")
            } else {
                nothing()
            };
        }
        if buttons.is_empty() {
            nothing()
        } else {
            card("Add to your saga", vec![block("chips", buttons)])
        }
    });
    let groups = (0..GROUPS.len()).map(group).chain([add_card]).collect();
    (all(groups), memo(move || found.read().concat()))
}

fn group(app: App, group: &'static Group, rows: Memo<Vec<Row>>) -> AnyView {
    let shows_all = RwSignal::new(false);
    let ids = memo(move || {
        let most = if shows_all.get() { usize::MAX } else { FIRST_SHOWN };
        rows.read().iter().take(most).map(|row| row.id.clone()).collect::<Vec<_>>()
    });
    let row = move |id: String| {
        let row_id = id.clone();
        let row = memo(move || rows.read().iter().find(|row| row.id == row_id).cloned());
        let open = live(move || {
            let Some(Row { id, name, outline, .. }) = row.get() else { return nothing() };
            tile(&name, &outline, move || _ = app.run_at_home("", &|saga, _| saga.open(&id)))
        });
        block(
            "item entry",
            vec![open, fold("group fold", "Options", nothing(), untrack(|| actions::of(app, id)))],
        )
    };
    let show_all = move || {
        shows_all.set(true);
        let row = format!(".entry:nth-of-type({})", FIRST_SHOWN + 1);
        let first_new = format!("#{} {row} button", list_id(group));
        request_animation_frame(move || focus(&first_new));
    };
    let more = live(move || match rows.read().len() - ids.read().len() {
        0 => nothing(),
        more => button(&format!("Show {more} more"), show_all),
    });
    // One button fits beside the heading.
    let mut buttons = new_buttons(app, group);
    let beside = if buttons.len() == 1 { buttons.remove(0) } else { nothing() };
    buttons.insert(0, more);
    view! {
        <section hidden=move || rows.read().is_empty()>
            <div class="heading"><h2>{group.title}</h2>{beside}</div>
            <div id=list_id(group)>{keyed(ids, row)}</div>
            {block("chips", buttons)}
        </section>
    }
    .into_any()
}
