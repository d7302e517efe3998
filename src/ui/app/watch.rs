//! Small readings of the document, such as a field's value or a label.
//!
//! A memo for each would wake some three hundred effects at every keystroke, only for nearly all
//! to find nothing new. One effect takes every reading instead, and signals those that changed.

use std::sync::{Arc, Weak};

use leptos::prelude::*;

use crate::Document;

type Refresh = dyn Fn(&Document) + Send + Sync;

#[derive(Clone, Copy)]
pub struct Watcher {
    pub document: RwSignal<Arc<Document>>,
    readings: StoredValue<Vec<Weak<Refresh>>>,
}

impl Watcher {
    pub fn new(document: RwSignal<Arc<Document>>) -> Self {
        let readings = StoredValue::new(Vec::<Weak<Refresh>>::new());
        Effect::new(move || {
            let document = document.read();
            readings
                .write_value()
                .retain(|reading| reading.upgrade().map(|refresh| refresh(&document)).is_some());
        });
        Self { document, readings }
    }

    /// Lasts as long as the part of the page that asks for it.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: Arc<dyn Fn(&Document) -> T + Send + Sync>,
    ) -> RwSignal<T> {
        let signal = RwSignal::new(untrack(|| read(&self.document.read())));
        let refresh: Arc<Refresh> = Arc::new(move |document| {
            let value = read(document);
            if *signal.read_untracked() != value {
                signal.set(value);
            }
        });
        let mut readings = self.readings.write_value();
        // Pages that are only looked at would otherwise leave their readings behind.
        if readings.len() == readings.capacity() {
            readings.retain(|reading| reading.strong_count() > 0);
        }
        readings.push(Arc::downgrade(&refresh));
        StoredValue::new(refresh);
        signal
    }
}
