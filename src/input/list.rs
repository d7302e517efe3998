use std::{
    ops::{Deref, DerefMut},
    sync::atomic::{AtomicU32, Ordering},
};

use super::{Growing, Lists, Part, Refusal, Shape, ShapeMut};

/// Tells an item of a list from all others, wherever it moves and however it is edited. A copy of
/// the list has the same keys. They are not stored, so they last only as long as the page.
/// Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(crate) struct Key(u32);

impl Key {
    /// The edition of a list that has never had an item.
    const EMPTY: Self = Self(0);

    fn fresh() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A list of at most `MAX` items.
#[derive(Clone, Debug)]
pub struct List<T, const MAX: usize> {
    items: Vec<T>,
    keys: Vec<Key>,
    /// Changes whenever the items may have, so that a long list is seen at once to equal its copy.
    edition: Key,
}

impl<T, const MAX: usize> List<T, MAX> {
    pub const MAX: i32 = MAX as i32;

    fn items_mut(&mut self) -> &mut Vec<T> {
        self.edition = Key::fresh();
        &mut self.items
    }

    pub fn push(&mut self, item: T) -> Result<(), Refusal> {
        self.insert(self.len(), item)
    }

    /// Puts the item before `index`, or last if the list is shorter than that.
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), Refusal> {
        if self.len() >= MAX {
            return Err(full(MAX));
        }
        let index = index.min(self.len());
        self.items_mut().insert(index, item);
        self.keys.insert(index, Key::fresh());
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        (index < self.len()).then(|| {
            self.keys.remove(index);
            self.items_mut().remove(index)
        })
    }

    pub(crate) fn keys(&self) -> &[Key] {
        &self.keys
    }

    pub(crate) fn place_of(&self, key: Key) -> Option<usize> {
        self.keys.iter().position(|&each| each == key)
    }

    pub(crate) fn by_key(&self, key: Key) -> Option<&T> {
        self.items.get(self.place_of(key)?)
    }

    pub(crate) fn by_key_mut(&mut self, key: Key) -> Option<&mut T> {
        self.place_of(key).map(|place| &mut self.items_mut()[place])
    }

    pub(crate) fn take(&mut self, key: Key) -> Option<T> {
        self.remove(self.place_of(key)?)
    }

    /// For an item that was rebuilt, and is still the same one.
    pub(crate) fn rekey(&mut self, place: usize, key: Key) {
        self.keys[place] = key;
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for place in (0..self.len()).rev() {
            if !keep(&self[place]) {
                self.remove(place);
            }
        }
    }

    /// For lists that the program itself supplies.
    pub(crate) fn clipped(items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<T> = items.into_iter().take(MAX).collect();
        Self { keys: fresh_keys(items.len()), items, edition: Key::fresh() }
    }
}

fn fresh_keys(count: usize) -> Vec<Key> {
    (0..count).map(|_| Key::fresh()).collect()
}

fn full(max: usize) -> Refusal {
    Refusal(format!("The limit is {max} entries in this list."))
}

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Self { items: Vec::new(), keys: Vec::new(), edition: Key::EMPTY }
    }
}

impl<T: PartialEq, const MAX: usize> PartialEq for List<T, MAX> {
    fn eq(&self, other: &Self) -> bool {
        self.edition == other.edition || self.items == other.items
    }
}

impl<T, const MAX: usize> Lists for List<T, MAX> {
    const COUNT: usize = 1;
}

impl<T, const MAX: usize> From<List<T, MAX>> for Vec<T> {
    fn from(list: List<T, MAX>) -> Self {
        list.items
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T, const MAX: usize> DerefMut for List<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.items_mut()
    }
}

impl<T: Part + Default, const MAX: usize> Part for List<T, MAX> {
    fn shape(&self) -> Shape<'_> {
        Shape::List(self.iter().map(|item| item as &dyn Part).collect())
    }

    fn shape_mut(&mut self) -> ShapeMut<'_> {
        ShapeMut::List(self)
    }
}

impl<T: Part + Default, const MAX: usize> Growing for List<T, MAX> {
    fn grow(&mut self) -> Result<&mut dyn Part, Refusal> {
        let last = self.len();
        self.push(T::default())?;
        Ok(&mut self[last])
    }
}
