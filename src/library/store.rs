//! The browser's storage, and the keys that are used in it.

/// Other sites of the same owner share the store, so every key has this project's prefix.
pub(super) const ENTRIES: &str = "officina:entry:";
pub(super) const WRITER: &str = "officina:writer";

/// The browser's storage and clock, or a stand-in for them.
pub trait Store {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Trouble>;
    fn remove(&self, key: &str);
    /// The milliseconds since 1970.
    fn milliseconds(&self) -> u64;
    /// The time, in ISO 8601 and UTC.
    fn now(&self) -> String;
    fn random(&self) -> u32;
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Trouble {
    #[error("this browser blocks storage")]
    Blocked,
    #[error("this browser's storage is full")]
    Full,
}

/// Names one entry of one saga.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EntryKey {
    pub saga: String,
    pub id: String,
}

impl EntryKey {
    pub fn new(saga: &str, id: &str) -> Self {
        Self { saga: saga.into(), id: id.into() }
    }

    pub fn read(key: &str) -> Option<Self> {
        let (saga, id) = key.strip_prefix(ENTRIES)?.split_once(':')?;
        Some(Self::new(saga, id))
    }

    pub fn text(&self) -> String {
        format!("{ENTRIES}{}:{}", self.saga, self.id)
    }
}

/// Eight random letters and digits.
pub(super) fn token(store: &dyn Store) -> String {
    let mut number = u64::from(store.random()) | u64::from(store.random()) << 32;
    let mut token = String::new();
    for _ in 0..8 {
        token.extend(char::from_digit((number % 36) as u32, 36));
        number /= 36;
    }
    token
}

/// This browser's name in revisions. The name is stored only with the first save, so that a visit
/// which saves nothing leaves nothing.
pub(super) fn writer(store: &dyn Store) -> String {
    store.get(WRITER).unwrap_or_else(|| token(store))
}
