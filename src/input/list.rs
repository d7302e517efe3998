use std::ops::{Deref, DerefMut};

use super::{Growing, Part, Refusal, Shape, ShapeMut};

/// A list of at most `MAX` items.
#[derive(Clone, Debug, PartialEq)]
pub struct List<T, const MAX: usize>(Vec<T>);

impl<T, const MAX: usize> List<T, MAX> {
    pub const MAX: i32 = MAX as i32;

    pub fn push(&mut self, item: T) -> Result<(), Refusal> {
        self.insert(self.len(), item)
    }

    /// Puts the item before `index`, or last if the list is shorter than that.
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), Refusal> {
        if self.len() >= MAX {
            return Err(full(MAX));
        }
        self.0.insert(index.min(self.len()), item);
        Ok(())
    }

    pub fn remove(&mut self, index: usize) -> Option<T> {
        (index < self.len()).then(|| self.0.remove(index))
    }

    /// Removes the item if it is there, and otherwise adds it.
    pub(crate) fn toggle(&mut self, item: T) -> Result<(), Refusal>
    where
        T: PartialEq,
    {
        match self.iter().position(|other| *other == item) {
            Some(place) => _ = self.remove(place),
            None => self.push(item)?,
        }
        Ok(())
    }

    /// For lists that the program itself supplies.
    pub(crate) fn clipped(items: impl IntoIterator<Item = T>) -> Self {
        Self(items.into_iter().take(MAX).collect())
    }
}

fn full(max: usize) -> Refusal {
    Refusal(format!("The limit is {max} entries in this list."))
}

impl<T, const MAX: usize> Default for List<T, MAX> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MAX: usize> From<List<T, MAX>> for Vec<T> {
    fn from(list: List<T, MAX>) -> Self {
        list.0
    }
}

impl<T, const MAX: usize> Deref for List<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T, const MAX: usize> DerefMut for List<T, MAX> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.0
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
