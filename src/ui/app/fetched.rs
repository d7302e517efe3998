//! A table that is fetched when it is first read.

use std::{sync::Arc, time::Duration};

use leptos::{prelude::*, task::spawn_local};

use crate::{
    browser::network::fetch,
    tables::Table,
    ui::widgets::{button, notice, prose},
};

/// After this long a stalled download offers a retry.
const PATIENCE: Duration = Duration::from_secs(10);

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
        let is_retry = self.asked.get_value();
        self.asked.set_value(true);
        // An answer that comes after all is still taken, and no later failure takes it away.
        let settle = move |table: Option<T>| {
            if untrack(|| self.if_here()).is_none() {
                self.outcome.set(Some(table.map(Arc::new)));
            }
        };
        set_timeout(move || settle(None), PATIENCE);
        spawn_local(async move {
            settle(fetch(T::FILE, is_retry).await.and_then(|text| T::read(&text)));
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
