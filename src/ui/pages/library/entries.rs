//! The saga's people and things, by kind.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Page,
    library::Library,
    saga::{Entry, Kind},
    tables::matches,
    ui::{
        app::App,
        files,
        widgets::{
            all, block, button, card, fold, keyed, live, memo, nothing, prose, select, tile,
        },
    },
};

const FIRST_SHOWN: usize = 20;

struct Group {
    title: &'static str,
    kinds: &'static [Kind],
    /// The label of each button that begins one, and its page.
    new: &'static [(&'static str, Page)],
}

const GROUPS: [Group; 8] = [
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
    Group {
        title: "Covenants",
        kinds: &[Kind::Covenant],
        new: &[("New covenant", Page::Covenant)],
    },
    Group { title: "Orders", kinds: &[Kind::Order], new: &[("New order", Page::Order)] },
    Group {
        title: "Laboratories",
        kinds: &[Kind::Laboratory],
        new: &[("New laboratory", Page::Laboratory)],
    },
    Group { title: "Your own goods", kinds: &[Kind::Goods], new: &[("New goods", Page::Goods)] },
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
}

fn rows(library: &Library, kinds: &[Kind]) -> Vec<Row> {
    let saga = library.home();
    let row = |entry: Arc<Entry>| Row {
        id: entry.id().into(),
        name: saga.name_of(&entry),
        outline: saga.outline(&entry)
            + if library.is_stored(entry.id()) { "" } else { " · not saved" },
    };
    kinds.iter().flat_map(|&kind| saga.listed(kind)).map(row).collect()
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
        for (rows, group) in found.iter_mut().zip(&GROUPS) {
            let noun = group.kinds[0].noun_on(Page::Presets);
            rows.retain(|row| {
                search.is_empty()
                    || matches(&search, &format!("{} {} {noun}", row.name, row.outline))
            });
        }
        found
    });
    let group =
        |index: usize| group(app, &GROUPS[index], memo(move || found.read()[index].clone()));
    let unused = memo(move || listed.read().each_ref().map(Vec::is_empty));
    let beginnings = live(move || {
        let unused = GROUPS.iter().zip(unused.get()).filter(|&(_, is_unused)| is_unused);
        let buttons: Vec<_> = unused.flat_map(|(group, _)| new_buttons(app, group)).collect();
        if !search.read().is_empty() {
            let is_in_vain = found.read().iter().all(Vec::is_empty);
            return if is_in_vain {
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
    let groups = (0..GROUPS.len()).map(group).chain([beginnings]).collect();
    (all(groups), memo(move || found.read().concat()))
}

fn group(app: App, group: &'static Group, rows: Memo<Vec<Row>>) -> AnyView {
    let shows_all = RwSignal::new(false);
    let ids = memo(move || {
        let most = if shows_all.get() { usize::MAX } else { FIRST_SHOWN };
        rows.read().iter().take(most).map(|row| row.id.clone()).collect::<Vec<_>>()
    });
    let row = move |id: String| {
        let own = id.clone();
        let row = memo(move || rows.read().iter().find(|row| row.id == own).cloned());
        let open = live(move || {
            let Some(Row { id, name, outline }) = row.get() else { return nothing() };
            tile(&name, &outline, move || _ = app.run_at_home("", &|saga, _| saga.open(&id)))
        });
        block(
            "item entry",
            vec![open, fold("group fold", "More", nothing(), untrack(|| actions(app, id)))],
        )
    };
    let more = live(move || match rows.read().len() - ids.read().len() {
        0 => nothing(),
        more => button(&format!("Show {more} more"), move || shows_all.set(true)),
    });
    // One button fits beside the heading.
    let mut buttons = new_buttons(app, group);
    let beside = if buttons.len() == 1 { buttons.remove(0) } else { nothing() };
    buttons.insert(0, more);
    view! {
        <section hidden=move || rows.read().is_empty()>
            <div class="heading"><h2>{group.title}</h2>{beside}</div>
            {keyed(ids, row)}
            {block("chips", buttons)}
        </section>
    }
    .into_any()
}

fn actions(app: App, id: String) -> Vec<AnyView> {
    let Some(entry) = app.peek(|library| library.home().get(&id).cloned()) else {
        return Vec::new();
    };
    let id = StoredValue::new(id);
    let name = move || app.peek(|library| library.home().name_by_id(&id.get_value()));
    let mut buttons = Vec::new();
    match entry.kind {
        Kind::Craftsman => buttons.push(button("Ledger", move || {
            app.run_at_home("", &|saga, _| saga.switch_to(Page::Ledger, &id.get_value()));
        })),
        Kind::Item if entry.page() != Page::Rolls => {
            buttons.push(button("Track its damage", move || {
                app.run_at_home("tracking the item", &|saga, _| {
                    saga.track(&crate::input::Name::clipped(&id.get_value()))
                });
            }))
        }
        _ => {}
    }
    buttons.extend([
        button("Duplicate", move || {
            app.run_at_home(&format!("duplicating {}", name()), &|saga, _| {
                saga.duplicate(&id.get_value())
            });
        }),
        button("Download", move || files::back_up(app, &[&id.get_value()])),
        button("Delete", move || {
            app.run_at_home(&format!("deleting {}", name()), &|saga, _| {
                saga.delete(&id.get_value())
            });
        }),
    ]);
    let rename = move |event| {
        let title = event_target_value(&event);
        app.run_at_home(&format!("renaming {}", name()), &|saga, _| {
            saga.rename(&id.get_value(), &title)
        });
    };
    let current = memo(move || {
        app.settled(|it| it.home().name_by_id(&id.try_get_value().unwrap_or_default()))
    });
    let title = view! {
        <label class="wide">
            <span>"Name"</span>
            <input type="text" name="title" autocomplete="off" prop:value=move || current.get() on:change=rename />
        </label>
    };
    let mut rows = vec![title.into_any()];
    if entry.kind == Kind::Item {
        rows.push(person(app, id, Kind::Craftsman));
        rows.extend(entry.enchanted.then(|| person(app, id, Kind::Magus)));
    }
    rows.push(block("chips", buttons));
    rows
}

/// Chooses an item's maker or its enchanter.
fn person(app: App, item: StoredValue<String>, kind: Kind) -> AnyView {
    let choice = memo(move || {
        app.settled(|library| {
            let saga = library.home();
            let item = saga.get(&item.try_get_value()?)?;
            let chosen = if kind == Kind::Magus { item.magus.get() } else { item.maker.get() };
            let mut options: Vec<_> =
                saga.listed(kind).iter().map(|it| (it.id().to_owned(), saga.name_of(it))).collect();
            if options.iter().all(|(id, _)| id != chosen) {
                let name =
                    saga.get(chosen).map_or("Nobody in this saga".into(), |it| saga.name_of(it));
                options.insert(0, (chosen.into(), name));
            }
            Some((options, chosen.to_owned()))
        })
    });
    let refusals = RwSignal::new(0);
    let choose = move |person: String| {
        if !app.run_at_home("the change of maker", &|saga, _| {
            saga.reassign(&item.get_value(), &person)
        }) {
            *refusals.write() += 1;
        }
    };
    let (name, label) =
        if kind == Kind::Magus { ("enchanted-by", "Enchanted by") } else { ("made-by", "Made by") };
    live(move || {
        refusals.track();
        match choice.get() {
            Some((options, chosen)) if options.len() > 1 => {
                select(name, label, options, &chosen, Box::new(choose))
            }
            _ => nothing(),
        }
    })
}
