use leptos::prelude::window;
use web_sys::Storage;

use super::clock;
use crate::library::{Store, Trouble};

/// The browser's `localStorage`. Where the browser blocks it, even asking for it throws.
pub struct LocalStore;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Store for LocalStore {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Trouble> {
        storage().ok_or(Trouble::Blocked)?.set_item(key, text).map_err(|_| Trouble::Full)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = storage() {
            _ = storage.remove_item(key);
        }
    }

    fn milliseconds(&self) -> u64 {
        clock::milliseconds() as u64
    }

    fn now(&self) -> String {
        clock::now()
    }

    fn random(&self) -> u32 {
        super::entropy::random_u32()
    }
}

/// Reads what this tab alone keeps through a reload. That is only a convenience, so errors are ignored.
pub fn of_tab(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(key).ok()?
}

pub fn keep_for_tab(key: &str, text: &str) {
    if let Ok(Some(tab)) = window().session_storage() {
        _ = tab.set_item(key, text);
    }
}

/// Asks the browser not to evict this site's data. It may refuse, so nothing is promised.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        _ = manager.persist();
    }
}
