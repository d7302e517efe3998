//! Passes custom goods and rulings between the library's documents.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    explain::words::count,
    form::{Lens, Tool, rulings::ReuseRulings},
    library::Library,
    systems::{
        all::rulings as all_rulings,
        crafts::{form::tools::ReuseGoods, rules::CustomGoods},
    },
    ui::{
        app::App,
        widgets::{all, block, button, live, prose, tile},
    },
};

/// How a document's part is listed, as a label and small print; `None` if it has none.
type Describe = fn(&Document) -> Option<(String, String)>;

impl Tool for ReuseGoods {
    fn draw(&self) -> AnyView {
        goods(App::get(), self.0.clone())
    }
}

impl Tool for ReuseRulings {
    fn draw(&self) -> AnyView {
        rulings(App::get())
    }
}

fn goods(app: App, target: Lens<CustomGoods>) -> AnyView {
    let describe: Describe = |document| {
        let CustomGoods { name, rate, seasons, .. } = &document.goods.custom;
        let pace = format!("{} in {}", rate.get(), count(seasons.get(), "season"));
        (!name.get().is_empty()).then(|| (name.get().into(), pace))
    };
    let copy = move |from: &Document, to: &mut Document| {
        if let Some(goods) = target.get_mut(to) {
            goods.clone_from(&from.goods.custom);
        }
    };
    picker(app, "Reuse goods from the library", describe, Arc::new(copy))
}

fn rulings(app: App) -> AnyView {
    let describe: Describe = |document| {
        let changed: Vec<_> = all_rulings().filter_map(|ruling| ruling.told(document)).collect();
        (!changed.is_empty()).then(|| (document.called().into(), changed.join("; ")))
    };
    let give = button("Give these to the whole library", move || {
        let rulings = app.document.read_untracked().rulings.clone();
        match app.change_library(|library| library.give_everyone(&rulings)) {
            (0, _) => app.tell("Everyone in the library has these rulings already."),
            (others, step) => app
                .tell_saved(step, format!("{} took these rulings.", count(others as i32, "other"))),
        }
    });
    let copy = |from: &Document, to: &mut Document| to.rulings.clone_from(&from.rulings);
    all(vec![
        picker(app, "Reuse rulings from the library", describe, Arc::new(copy)),
        block("chips", vec![give]),
    ])
}

type Copy = Arc<dyn Fn(&Document, &mut Document) + Send + Sync>;

/// The library is read only when it is asked for.
fn picker(app: App, label: &'static str, describe: Describe, copy: Copy) -> AnyView {
    let asked = RwSignal::new(false);
    live(move || {
        if !asked.get() {
            return block("chips", vec![button(label, move || asked.set(true))]);
        }
        let (mut seen, mut tiles) = (Vec::new(), Vec::new());
        for saved in app.peek(Library::list) {
            let Ok(source) = saved.document else { continue };
            let Some(entry) = describe(&source).filter(|it| !seen.contains(it)) else {
                continue;
            };
            let copy = copy.clone();
            tiles.push(tile(&entry.0, &entry.1, move || {
                app.change(&format!("“{label}”"), &|document| copy(&source, document));
                asked.set(false);
            }));
            seen.push(entry);
        }
        if tiles.is_empty() { prose("Nothing in the library has any yet.") } else { all(tiles) }
    })
}
