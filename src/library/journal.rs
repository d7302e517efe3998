//! Several writes as one. Storage has no transactions, so they go to one key first, and a start-up
//! that finds that key finishes them.

use super::store::{Store, Trouble};
use crate::input::fingerprint;

/// Three lines for each write: the key, the fingerprint of its old text, and its new text.
const JOURNAL: &str = "officina:journal";

pub(super) struct Write {
    pub key: String,
    /// `None` removes the key.
    pub text: Option<String>,
}

impl Write {
    fn apply(&self, store: &dyn Store) -> Result<(), Trouble> {
        match &self.text {
            Some(text) => store.set(&self.key, text)?,
            None => store.remove(&self.key),
        }
        Ok(())
    }
}

pub(super) fn fingerprint_of(store: &dyn Store, key: &str) -> String {
    fingerprint(&store.get(key).unwrap_or_default())
}

/// Makes all the writes, or none of them.
pub(super) fn write_all(store: &dyn Store, writes: &[Write]) -> Result<(), Trouble> {
    if writes.len() < 2 || writes.iter().all(|write| write.text.is_none()) {
        return writes.iter().try_for_each(|write| write.apply(store));
    }
    finish(store);
    let line = |Write { key, text }: &Write| {
        format!("{key}\n{}\n{}\n", fingerprint_of(store, key), text.as_deref().unwrap_or_default())
    };
    store.set(JOURNAL, &writes.iter().map(line).collect::<String>())?;
    apply_journalled(store, writes)
}

/// The journal is larger than its writes, so where both do not fit, removing it makes room.
fn apply_journalled(store: &dyn Store, writes: &[Write]) -> Result<(), Trouble> {
    for write in writes {
        if write.apply(store).is_err() {
            store.remove(JOURNAL);
            write.apply(store)?;
        }
    }
    store.remove(JOURNAL);
    Ok(())
}

/// Finishes writes that were cut off. A key that has been written since is left alone.
pub(super) fn finish(store: &dyn Store) {
    let Some(journal) = store.get(JOURNAL) else { return };
    let lines: Vec<_> = journal.lines().collect();
    let due = lines.chunks_exact(3).filter(|line| fingerprint_of(store, line[0]) == line[1]);
    let write = |line: &[&str]| Write {
        key: line[0].into(),
        text: Some(line[2].to_owned()).filter(|text| !text.is_empty()),
    };
    _ = apply_journalled(store, &due.map(write).collect::<Vec<_>>());
}
