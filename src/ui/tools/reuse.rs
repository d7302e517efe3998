//! Passes custom goods and rulings between the library's documents.

use std::sync::Arc;

use leptos::prelude::*;

use crate::{
    Document,
    explain::words::count,
    form::*,
    library::Library,
    systems::crafts::{rules::CustomGoods, rulings::RULINGS},
    ui::widgets::{all, block, button, live, prose, tile},
};

/// How a document's part is listed, as a label and small print; `None` if it has none.
type Describe = fn(&Document) -> Option<(String, String)>;

pub fn goods(target: Lens<CustomGoods>) -> Node {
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
    picker("Reuse goods from the library", describe, Arc::new(copy))
}

pub fn rulings() -> Vec<Node> {
    let describe: Describe = |document| {
        let changed: Vec<_> = RULINGS.iter().filter_map(|ruling| ruling.told(document)).collect();
        (!changed.is_empty()).then(|| (document.called().into(), changed.join("; ")))
    };
    let give = command("Give these to the whole library", |app| {
        let rulings = app.document.read_untracked().rulings.clone();
        match app.change_library(|library| library.give_everyone(&rulings)) {
            (0, _) => app.tell("Everyone in the library has these rulings already."),
            (others, step) => app
                .tell_saved(step, format!("{} took these rulings.", count(others as i32, "other"))),
        }
    });
    let copy = |from: &Document, to: &mut Document| to.rulings.clone_from(&from.rulings);
    vec![picker("Reuse rulings from the library", describe, Arc::new(copy)), chips(vec![give])]
}

type Copy = Arc<dyn Fn(&Document, &mut Document) + Send + Sync>;

/// The library is read only when it is asked for.
fn picker(label: &'static str, describe: Describe, copy: Copy) -> Node {
    custom(move |app| {
        let (asked, copy) = (RwSignal::new(false), copy.clone());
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
    })
}
