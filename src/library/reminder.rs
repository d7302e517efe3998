//! When to suggest a backup. Safari may erase a site's storage after a week unused.

use super::Library;

const KEY: &str = "officina:quiet-until";
const QUIET_DAYS: u64 = 14;

impl Library {
    /// The days since 1970.
    fn today(&self) -> u64 {
        self.store.milliseconds() / 86_400_000
    }

    pub fn backup_is_due(&self) -> bool {
        let quiet_until = self.store.get(KEY).and_then(|day| day.parse().ok()).unwrap_or(0);
        self.today() >= quiet_until && self.home().has_work()
    }

    /// Silences the reminder for a while, after a backup or a "Not now".
    pub fn put_off_reminder(&mut self) {
        _ = self.store.set(KEY, &(self.today() + QUIET_DAYS).to_string());
    }
}
