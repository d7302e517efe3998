use std::{
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use super::{Growing, Lists, Part, Refusal, Shape, ShapeMut};

/// Identifies an item of a list, wherever it moves and however it is edited. A copy of the list has
/// the same keys. Keys are not stored, so they last only as long as the page. A newer key is
/// greater than an older one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Hash)]
pub(crate) struct Key(u32);

impl Key {
    fn fresh() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A list of at most `MAX` items. Copies share the items until one of them is changed, so a long
/// ledger is copied, and seen to equal its copy, at no cost.
#[derive(Clone, Debug)]
pub struct List<T, const MAX: usize>(Option<Arc<Contents<T>>>);

#[derive(Clone, Debug)]
struct Contents<T> {
    items: Vec<T>,
    keys: Vec<Key>,
}

impl<T: Clone> Contents<T> {
    fn unshared(contents: &mut Option<Arc<Self>>) -> &mut Self {
        let empty = || Arc::new(Self { items: Vec::new(), keys: Vec::new() });
        Arc::make_mut(contents.get_or_insert_with(empty))
    }

    fn insert(&mut self, index: usize, item: T) {
        let index = index.min(self.items.len());
        self.items.insert(index, item);
        self.keys.insert(index, Key::fresh());
    }
}

impl<T, const MAX: usize> List<T, MAX> {
    pub const MAX: i32 = MAX as i32;

    pub(crate) fn keys(&self) -> &[Key] {
        self.0.as_ref().map_or(&[], |contents| &contents.keys)
    }

    pub(crate) fn index_of(&self, key: Key) -> Option<usize> {
        self.keys().iter().position(|&each| each == key)
    }

    pub(crate) fn by_key(&self, key: Key) -> Option<&T> {
        self.get(self.index_of(key)?)
    }

    /// Keeps the first `MAX` items. This is only for lists that the program itself supplies.
    pub(crate) fn clipped(items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<T> = items.into_iter().take(MAX).collect();
        Self(Some(Arc::new(Contents { keys: fresh_keys(items.len()), items })))
    }
}

impl<T: Clone, const MAX: usize> List<T, MAX> {
    fn contents_mut(&mut self) -> &mut Contents<T> {
        Contents::unshared(&mut self.0)
    }

    pub fn push(&mut self, item: T) -> Result<(), Refusal> {
        self.insert(self.len(), item)
    }

    /// Puts the item before `index`, or last if the list is shorter than that.
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), Refusal> {
        if self.len() >= MAX {
            return Err(full(MAX));
        }
        self.contents_mut().insert(index, item);
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        (index < self.len()).then(|| {
            let contents = self.contents_mut();
            contents.keys.remove(index);
            contents.items.remove(index)
        })
    }

    pub(crate) fn by_key_mut(&mut self, key: Key) -> Option<&mut T> {
        self.index_of(key).map(|index| &mut self[index])
    }

    pub(crate) fn take(&mut self, key: Key) -> Option<T> {
        self.remove(self.index_of(key)?)
    }

    /// Gives a rebuilt item its old key, so that it still counts as the same item.
    pub(crate) fn rekey(&mut self, index: usize, key: Key) {
        self.contents_mut().keys[index] = key;
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        for index in (0..self.len()).rev() {
            if !keep(&self[index]) {
                self.remove(index);
            }
        }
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
        Self(None)
    }
}

impl<T: PartialEq, const MAX: usize> PartialEq for List<T, MAX> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq::<[T]>(&**self, &**other) || **self == **other
    }
}

impl<T, const MAX: usize> Lists for List<T, MAX> {
    const COUNT: usize = 1;
}

impl<T: Clone, const MAX: usize> From<List<T, MAX>> for Vec<T> {
    fn from(list: List<T, MAX>) -> Self {
        list.0.map_or_else(Vec::new, |contents| Arc::unwrap_or_clone(contents).items)
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.0.as_ref().map_or(&[], |contents| &contents.items)
    }
}

impl<T: Clone, const MAX: usize> DerefMut for List<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        if self.is_empty() { &mut [] } else { &mut self.contents_mut().items }
    }
}

impl<T: Part + Default + Clone, const MAX: usize> Part for List<T, MAX> {
    fn shape(&self) -> Shape<'_> {
        Shape::List(self.iter().map(|item| item as &dyn Part).collect())
    }

    fn shape_mut(&mut self) -> ShapeMut<'_> {
        ShapeMut::List(self)
    }
}

impl<T: Part + Default + Clone, const MAX: usize> Growing for List<T, MAX> {
    fn grow(&mut self) -> Result<&mut dyn Part, Refusal> {
        let last = self.len();
        self.push(T::default())?;
        Ok(&mut self[last])
    }
}
