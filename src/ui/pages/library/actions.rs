//! The actions under Options on a row of the saga's list.

use leptos::prelude::*;

use crate::{
    Page,
    input::Name,
    saga::Kind,
    ui::{
        app::App,
        files,
        widgets::{block, button, live, memo, nothing, select},
    },
};

pub fn of(app: App, id: String) -> Vec<AnyView> {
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
                    saga.track(&Name::clipped(&id.get_value()))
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
        if entry.enchanted {
            rows.push(person(app, id, Kind::Magus));
        }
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
            let (chosen, name) = saga.credit_for(item, kind);
            let mut options: Vec<_> =
                saga.listed(kind).iter().map(|it| (it.id().to_owned(), saga.name_of(it))).collect();
            if options.iter().all(|(id, _)| *id != chosen) {
                let name = match name.as_str() {
                    "" => "Nobody".into(),
                    _ if chosen.is_empty() => format!("{name}, as typed on its card"),
                    _ => name,
                };
                options.insert(0, (chosen.clone(), name));
            }
            Some((options, chosen))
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
