//! When to suggest a backup. Safari may erase a site's storage after a week unused.

use super::Library;
use crate::{Document, ledger::SEASONS_A_YEAR};

const KEY: &str = "officina:quiet-until";
const QUIET_DAYS: i32 = 14;

impl Library {
    /// Days are counted from 1970.
    pub fn backup_is_due(&self, document: &Document, today: i32) -> bool {
        let quiet_until = self.shelf.setting(KEY).and_then(|day| day.parse().ok()).unwrap_or(0);
        self.is_saved() && document.ledger.seasons.len() >= SEASONS_A_YEAR && today >= quiet_until
    }

    /// After a backup, or a "Not now".
    pub fn put_off_reminder(&mut self, today: i32) {
        self.shelf.set_setting(KEY, &(today + QUIET_DAYS).to_string());
    }
}
