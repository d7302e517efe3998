use std::sync::Arc;

use crate::{
    Document,
    input::{Choice, Input, Key, List},
};

/// The path from the document to one part of it. It finds nothing once its list item is gone.
/// The box keeps a lens one pointer wide.
pub struct Lens<T: ?Sized>(Arc<Box<dyn Focus<T>>>);

trait Focus<T: ?Sized>: Send + Sync {
    fn get<'a>(&self, document: &'a Document) -> Option<&'a T>;
    fn get_mut<'a>(&self, document: &'a mut Document) -> Option<&'a mut T>;
}

impl<T: ?Sized> Clone for Lens<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl Lens<Document> {
    pub fn root() -> Self {
        Self(Arc::new(Box::new(Root)))
    }
}

impl<P: ?Sized + 'static> Lens<P> {
    pub fn new(get: fn(&Document) -> &P, get_mut: fn(&mut Document) -> &mut P) -> Self {
        Lens::root().to(get, get_mut)
    }
}

impl<T: ?Sized + 'static> Lens<T> {
    pub fn get<'a>(&self, document: &'a Document) -> Option<&'a T> {
        self.0.get(document)
    }

    pub fn get_mut<'a>(&self, document: &'a mut Document) -> Option<&'a mut T> {
        self.0.get_mut(document)
    }

    pub fn to<P: ?Sized + 'static>(
        &self,
        get: fn(&T) -> &P,
        get_mut: fn(&mut T) -> &mut P,
    ) -> Lens<P> {
        self.find(move |whole| Some(get(whole)), move |whole| Some(get_mut(whole)))
    }

    pub fn find<P: ?Sized + 'static>(
        &self,
        get: impl Fn(&T) -> Option<&P> + Send + Sync + 'static,
        get_mut: impl Fn(&mut T) -> Option<&mut P> + Send + Sync + 'static,
    ) -> Lens<P> {
        Lens(Arc::new(Box::new(Part { whole: self.clone(), get, get_mut })))
    }
}

impl<T: Choice + Send + Sync, const MAX: usize> Lens<List<Option<T>, MAX>> {
    /// The choice at this index. It is open while the list is shorter, and choosing lengthens the list.
    pub fn slot(&self, index: usize) -> Lens<dyn Input> {
        self.find::<dyn Input>(
            move |list| Some(list.get(index).unwrap_or(&None)),
            move |list| {
                while list.len() <= index {
                    list.push(None).ok()?;
                }
                Some(&mut list[index])
            },
        )
    }
}

impl<T: Input + 'static> Lens<T> {
    pub fn input(&self) -> Lens<dyn Input> {
        self.to::<dyn Input>(|value| value, |value| value)
    }
}

impl<T: Clone + 'static, const MAX: usize> Lens<List<T, MAX>> {
    pub fn item(&self, key: Key) -> Lens<T> {
        self.find(move |list| list.by_key(key), move |list| list.by_key_mut(key))
    }
}

/// `at!(craftsman.craft)` starts at the document; `at!(assistant => craft)` at another lens.
macro_rules! at {
    ($whole:expr => $($field:ident).+) => {
        $whole.to(|whole| &whole.$($field).+, |whole| &mut whole.$($field).+)
    };
    ($($field:ident).+) => {
        $crate::form::Lens::new(|whole| &whole.$($field).+, |whole| &mut whole.$($field).+)
    };
}

pub(crate) use at;

struct Root;

impl Focus<Document> for Root {
    fn get<'a>(&self, document: &'a Document) -> Option<&'a Document> {
        Some(document)
    }

    fn get_mut<'a>(&self, document: &'a mut Document) -> Option<&'a mut Document> {
        Some(document)
    }
}

struct Part<T: ?Sized, Get, GetMut> {
    whole: Lens<T>,
    get: Get,
    get_mut: GetMut,
}

impl<T: ?Sized + 'static, P: ?Sized, Get, GetMut> Focus<P> for Part<T, Get, GetMut>
where
    Get: Fn(&T) -> Option<&P> + Send + Sync,
    GetMut: Fn(&mut T) -> Option<&mut P> + Send + Sync,
{
    fn get<'a>(&self, document: &'a Document) -> Option<&'a P> {
        self.whole.get(document).and_then(&self.get)
    }

    fn get_mut<'a>(&self, document: &'a mut Document) -> Option<&'a mut P> {
        self.whole.get_mut(document).and_then(&self.get_mut)
    }
}
