//! When to suggest a backup. Safari may erase a site's storage after a week unused.

use super::Library;
use crate::systems::crafts::ledger::SEASONS_A_YEAR;

const KEY: &str = "officina:quiet-until";
const QUIET_DAYS: u64 = 14;

impl Library {
    /// Counted from 1970.
    fn today(&self) -> u64 {
        self.shelf.store.milliseconds() / 86_400_000
    }

    pub fn backup_is_due(&self) -> bool {
        let quiet_until = self.shelf.store.get(KEY).and_then(|day| day.parse().ok()).unwrap_or(0);
        let has_a_year = self.open.document.ledger.seasons.len() >= SEASONS_A_YEAR;
        self.open.saved && has_a_year && self.today() >= quiet_until
    }

    /// After a backup, or a "Not now".
    pub fn put_off_reminder(&mut self) {
        _ = self.shelf.store.set(KEY, &(self.today() + QUIET_DAYS).to_string());
    }
}
