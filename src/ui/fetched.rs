//! A table that is fetched when it is first read.

use std::sync::Arc;

use leptos::{prelude::*, task::spawn_local};

use super::widgets::{button, notice, prose};
use crate::{browser::network::fetch, tables::Table};

pub struct Fetched<T> {
    asked: StoredValue<bool>,
    /// `None` until the fetch has ended.
    outcome: RwSignal<Option<Option<Arc<T>>>>,
}

impl<T> Clone for Fetched<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Fetched<T> {}

impl<T: Table> Fetched<T> {
    pub fn new() -> Self {
        Self { asked: StoredValue::new(false), outcome: RwSignal::new(None) }
    }

    fn ask(self) {
        self.asked.set_value(true);
        spawn_local(async move {
            let table = fetch(T::FILE).await.and_then(|text| T::read(&text));
            self.outcome.set(Some(table.map(Arc::new)));
        });
    }

    /// Fetches nothing.
    pub fn if_here(self) -> Option<Arc<T>> {
        self.outcome.get().flatten()
    }

    /// The table, or what to show in its place.
    pub fn get(self) -> Result<Arc<T>, AnyView> {
        if !self.asked.get_value() {
            self.ask();
        }
        let again = move || {
            self.outcome.set(None);
            self.ask();
        };
        self.outcome.get().ok_or_else(|| prose("Fetching the table…"))?.ok_or_else(|| {
            let text = "The table could not be fetched. Check your signal, or type the numbers in.";
            notice(true, text, vec![button("Try again", again)])
        })
    }
}
