//! Field types for reading Foundry's files. The arm5e system changes the types of its fields between
//! versions, so a null or a value of the wrong shape is read as blank and is never an error.

use std::{cell::Cell, fmt, marker::PhantomData, ops::Deref};

use serde::{
    Deserialize, Deserializer,
    de::{
        DeserializeOwned, DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor,
        value::MapAccessDeserializer,
    },
};

use crate::{
    format::{file::FileError, json},
    input::{MAX_ITEMS, Reader, Text, UnknownFields},
};

thread_local! {
    /// The list entries read from the current file. A derived `Deserialize` cannot carry a count.
    static ENTRIES_READ: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn read<T: DeserializeOwned + Default>(text: &str) -> Result<T, FileError> {
    ENTRIES_READ.set(0);
    let mut parser = serde_json::Deserializer::from_str(text.trim_start_matches('\u{feff}'));
    let Object(file) = serde_path_to_error::deserialize(&mut parser)
        .map_err(|error| json::describe(error.inner(), text, &error.path().to_string()))?;
    parser.end().map_err(|error| json::describe(&error, text, ""))?;
    Ok(file)
}

/// A string, a number or a boolean, as text.
#[derive(Default, PartialEq)]
pub(super) struct Raw(Text<{ usize::MAX }>);

impl Deref for Raw {
    type Target = Text<{ usize::MAX }>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'de> Deserialize<'de> for Raw {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut raw = Self::default();
        Reader::new(UnknownFields::Skipped).fill(&mut raw.0, deserializer)?;
        Ok(raw)
    }
}

/// A struct, which has its default value if the file holds anything but an object.
#[derive(Default, PartialEq)]
pub(super) struct Object<T>(T);

impl<T> Deref for Object<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<'de, T: Deserialize<'de> + Default> Container<'de> for Object<T> {
    fn from_map<A: MapAccess<'de>>(map: A) -> Result<Self, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(Self)
    }
}

impl<'de, T: Deserialize<'de> + Default> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ContainerVisitor(PhantomData))
    }
}

/// A list of at most `MAX` structs, which is empty if the file holds anything but an array.
#[derive(Default)]
pub(super) struct Array<T, const MAX: usize>(Vec<T>);

impl<T, const MAX: usize> Deref for Array<T, MAX> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de> + Default, const MAX: usize> Container<'de> for Array<T, MAX> {
    fn from_seq<A: SeqAccess<'de>>(mut seq: A) -> Result<Self, A::Error> {
        let mut array = Self::default();
        while seq.next_element_seed(&mut array)?.is_some() {}
        Ok(array)
    }
}

/// Appends one entry. The limits are checked first, so that a huge list cannot fill the memory.
impl<'de, T: Deserialize<'de> + Default, const MAX: usize> DeserializeSeed<'de>
    for &mut Array<T, MAX>
{
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        ENTRIES_READ.set(ENTRIES_READ.get() + 1);
        if ENTRIES_READ.get() > MAX_ITEMS {
            return Err(Error::custom("The limit is 200,000 list entries in all."));
        }
        if self.len() >= MAX {
            return Err(Error::custom(format!("The limit is {MAX} entries in this list.")));
        }
        let Object(entry) = Object::deserialize(deserializer)?;
        self.0.push(entry);
        Ok(())
    }
}

impl<'de, T: Deserialize<'de> + Default, const MAX: usize> Deserialize<'de> for Array<T, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ContainerVisitor(PhantomData))
    }
}

/// An implementation overrides the method for the shape that it reads. Other shapes are skipped.
trait Container<'de>: Default {
    fn from_map<A: MapAccess<'de>>(map: A) -> Result<Self, A::Error> {
        IgnoredAny.visit_map(map).map(|_| Self::default())
    }

    fn from_seq<A: SeqAccess<'de>>(seq: A) -> Result<Self, A::Error> {
        IgnoredAny.visit_seq(seq).map(|_| Self::default())
    }
}

struct ContainerVisitor<T>(PhantomData<T>);

impl<'de, T: Container<'de>> Visitor<'de> for ContainerVisitor<T> {
    type Value = T;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON data")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
        T::from_map(map)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, seq: A) -> Result<T, A::Error> {
        T::from_seq(seq)
    }

    fn visit_unit<E: Error>(self) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<T, E> {
        Ok(T::default())
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<T, E> {
        Ok(T::default())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::read;
    use crate::format::{file::FileError, foundry::layout::File};

    #[test]
    fn a_value_of_the_wrong_shape_is_blank() {
        for wrong in ["null", "true", "-1", "1", "1.5", r#""text""#, "[[7], 7]"] {
            let text = format!(r#"{{"system": {wrong}, "name": [{wrong}], "type": 1.5}}"#);
            let file: File = read(&text).unwrap();
            assert!(file.system == Default::default(), "{wrong}");
            assert_eq!((file.name.get(), file.r#type.get()), ("", "1.50"));
        }
        let file: File = read(r#"{"items": {"a": {}}, "effects": [null, 7]}"#).unwrap();
        assert_eq!((file.items.len(), file.effects.len()), (0, 2));
    }

    #[test]
    fn lists_are_limited_singly_and_in_all() {
        let refusal = |item: Value, count: usize| match read::<File>(
            &json!({"items": vec![item; count]}).to_string(),
        ) {
            Err(FileError::Invalid(field)) => Some(field.to_string()),
            _ => None,
        };
        assert_eq!(
            refusal(json!({"effects": vec![0; 1000]}), 200).unwrap(),
            "items[199].effects[800]: The limit is 200,000 list entries in all."
        );
        assert_eq!(refusal(json!({}), 5000), None);
        assert_eq!(
            refusal(json!({}), 5001).unwrap(),
            "items[5000]: The limit is 5000 entries in this list."
        );
    }
}
