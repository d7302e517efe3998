use std::sync::Arc;

use crate::{
    Document,
    input::{Input, List},
};

/// The way from the document to one part of it. It finds nothing once its list item is gone.
pub struct Lens<T: ?Sized>(Arc<dyn Focus<T>>);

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
        Self(Arc::new(Root))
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
        Lens(Arc::new(Part { whole: self.clone(), get, get_mut }))
    }
}

impl<T: Input + 'static> Lens<T> {
    pub fn input(&self) -> Lens<dyn Input> {
        self.to::<dyn Input>(|value| value, |value| value)
    }
}

impl<T: 'static, const MAX: usize> Lens<List<T, MAX>> {
    pub fn item(&self, index: usize) -> Lens<T> {
        Lens(Arc::new(Item { list: self.clone(), index }))
    }
}

/// `at!(craftsman.craft)` starts at the document; `at!(assistant => craft)` at another lens.
macro_rules! at {
    ($whole:expr => $($field:ident).+) => {
        $whole.to(|whole| &whole.$($field).+, |whole| &mut whole.$($field).+)
    };
    ($($field:ident).+) => {
        $crate::ui::form::Lens::new(|whole| &whole.$($field).+, |whole| &mut whole.$($field).+)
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

struct Part<T: ?Sized, P: ?Sized> {
    whole: Lens<T>,
    get: fn(&T) -> &P,
    get_mut: fn(&mut T) -> &mut P,
}

impl<T: ?Sized + 'static, P: ?Sized> Focus<P> for Part<T, P> {
    fn get<'a>(&self, document: &'a Document) -> Option<&'a P> {
        self.whole.get(document).map(self.get)
    }

    fn get_mut<'a>(&self, document: &'a mut Document) -> Option<&'a mut P> {
        self.whole.get_mut(document).map(self.get_mut)
    }
}

struct Item<T, const MAX: usize> {
    list: Lens<List<T, MAX>>,
    index: usize,
}

impl<T: 'static, const MAX: usize> Focus<T> for Item<T, MAX> {
    fn get<'a>(&self, document: &'a Document) -> Option<&'a T> {
        self.list.get(document)?.get(self.index)
    }

    fn get_mut<'a>(&self, document: &'a mut Document) -> Option<&'a mut T> {
        self.list.get_mut(document)?.get_mut(self.index)
    }
}
