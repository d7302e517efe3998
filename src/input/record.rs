use super::{Input, Refusal};

/// Any part of a document: a value, a list or a record. One reader and one writer walk these;
/// deriving serde's traits for every record instead would add a sixth to the download.
pub(crate) trait Part {
    fn shape(&self) -> Shape<'_>;
    fn shape_mut(&mut self) -> ShapeMut<'_>;
}

pub(crate) enum Shape<'a> {
    Value(&'a dyn Input),
    List(Vec<&'a dyn Part>),
    /// Field names, as Rust spells them, and the fields.
    Record(&'static [&'static str], Vec<&'a dyn Part>),
}

pub(crate) enum ShapeMut<'a> {
    Value(&'a mut dyn Input),
    List(&'a mut dyn Growing),
    Record(&'static [&'static str], Vec<&'a mut dyn Part>),
}

pub(crate) trait Growing {
    /// Adds a blank item.
    fn grow(&mut self) -> Result<&mut dyn Part, Refusal>;
}

impl<T: Input> Part for T {
    fn shape(&self) -> Shape<'_> {
        Shape::Value(self)
    }

    fn shape_mut(&mut self) -> ShapeMut<'_> {
        ShapeMut::Value(self)
    }
}

/// How many lists a part has. Code that handles each list by name asserts this count, so that it
/// fails to compile when a list is added.
pub(crate) trait Lists {
    const COUNT: usize;
}

impl<T: Input> Lists for T {
    const COUNT: usize = 0;
}

/// A field's name as it is stored.
pub(super) fn key(field: &str) -> String {
    field.replace('_', "-")
}

impl dyn Part + '_ {
    pub fn is_blank(&self) -> bool {
        match self.shape() {
            Shape::Value(value) => value.is_default(),
            Shape::List(items) => items.is_empty(),
            Shape::Record(_, fields) => fields.iter().all(|field| field.is_blank()),
        }
    }

    /// The number of items in all the part's lists, including nested ones.
    pub fn entries(&self) -> usize {
        match self.shape() {
            Shape::Value(_) => 0,
            Shape::List(items) => items.iter().map(|item| 1 + item.entries()).sum(),
            Shape::Record(_, fields) => fields.iter().map(|field| field.entries()).sum(),
        }
    }

    /// Gives the path and new text of each value that differs in `other`. Lists are passed over.
    pub fn differences(&self, other: &dyn Part, path: &str, found: &mut dyn FnMut(&str, &str)) {
        match (self.shape(), other.shape()) {
            (Shape::Value(old), Shape::Value(new)) if old.text() != new.text() => {
                found(path.trim_start_matches('.'), &new.text());
            }
            (Shape::Record(names, old), Shape::Record(_, new)) => {
                for ((name, old), new) in names.iter().zip(old).zip(new) {
                    old.differences(new, &format!("{path}.{}", key(name)), found);
                }
            }
            _ => {}
        }
    }

    pub fn value_at(&mut self, path: &str) -> Option<&mut dyn Input> {
        let (first, rest) = path.split_once('.').unwrap_or((path, ""));
        match self.shape_mut() {
            ShapeMut::Value(value) if path.is_empty() => Some(value),
            ShapeMut::Record(names, mut fields) => {
                let index = names.iter().position(|name| key(name) == first)?;
                fields.swap_remove(index).value_at(rest)
            }
            _ => None,
        }
    }
}

/// Declares a struct of inputs. Stored, it omits every field that has its type's default, so a
/// default can never change once released. It can gain fields without breaking callers.
macro_rules! record {
    (
        $(#[$meta:meta])*
        $visibility:vis struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq)]
        #[non_exhaustive]
        $visibility struct $name { $($(#[$field_meta])* pub $field: $type,)+ }

        impl Default for $name {
            // A derived `Default` would be inlined into every record that contains this one.
            #[inline(never)]
            fn default() -> Self {
                Self { $($field: Default::default(),)+ }
            }
        }

        impl $crate::input::Lists for $name {
            const COUNT: usize = 0 $(+ <$type as $crate::input::Lists>::COUNT)+;
        }

        impl $crate::input::Part for $name {
            fn shape(&self) -> $crate::input::Shape<'_> {
                $crate::input::Shape::Record(&[$(stringify!($field)),+], vec![$(&self.$field),+])
            }

            fn shape_mut(&mut self) -> $crate::input::ShapeMut<'_> {
                $crate::input::ShapeMut::Record(&[$(stringify!($field)),+], vec![$(&mut self.$field),+])
            }
        }
    };
}

pub(crate) use record;
