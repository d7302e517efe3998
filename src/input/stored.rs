//! Parts to and from serde. A stored value is read exactly as its field would read it.

use std::fmt;

use serde::{
    Serialize, Serializer,
    de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
    ser::SerializeMap,
};

use super::{Control, Growing, Part, Shape, ShapeMut};

fn key(field: &str) -> String {
    field.trim_start_matches("r#").replace('_', "-")
}

impl Serialize for dyn Part + '_ {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.shape() {
            Shape::Value(value) => match (value.control(), value.text()) {
                (Control::Check, text) => serializer.serialize_bool(text == "true"),
                (Control::Number { .. }, text) => text.parse::<i32>().ok().serialize(serializer),
                (_, text) => serializer.serialize_str(&text),
            },
            Shape::List(items) => serializer.collect_seq(items),
            Shape::Record(names, fields) => {
                let mut map = serializer.serialize_map(None)?;
                for (name, field) in names.iter().zip(fields).filter(|(_, field)| !field.is_blank())
                {
                    map.serialize_entry(&key(name), field)?;
                }
                map.end()
            }
        }
    }
}

/// What to do with a field that the record does not have.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Strangers {
    /// For Officina's own formats, where dropping one would lose something.
    Refused,
    /// For a first look at a file, and for other programs' formats.
    Skipped,
}

/// Fills a blank part. After an error, `path` leads to the field that caused it.
pub(crate) struct Reader<'a> {
    pub part: &'a mut dyn Part,
    pub path: &'a mut String,
    pub strangers: Strangers,
}

impl<'de> DeserializeSeed<'de> for Reader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

fn wrong_kind<E: Error>(shape: ShapeMut) -> E {
    E::custom(match shape {
        ShapeMut::Value(_) => "Use a single value.",
        ShapeMut::List(_) => "Use a list.",
        ShapeMut::Record(..) => "Use an object.",
    })
}

impl<'de> Visitor<'de> for Reader<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("JSON data")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        match self.part.shape_mut() {
            ShapeMut::Value(value) => value.set(text).map_err(E::custom),
            shape => Err(wrong_kind(shape)),
        }
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<(), E> {
        self.visit_str(&value.to_string())
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<(), E> {
        self.visit_str(&number.to_string())
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<(), E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }

    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        self.visit_str(&serde_json::to_string(&number).map_err(E::custom)?)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { part, path, strangers } = self;
        let list = match part.shape_mut() {
            ShapeMut::List(list) => list,
            shape => return Err(wrong_kind(shape)),
        };
        let mut index = 0;
        loop {
            match items.next_element_seed(NextItem { list, path, strangers }) {
                Ok(Some(())) => index += 1,
                Ok(None) => return Ok(()),
                Err(error) => {
                    path.insert_str(0, &format!("[{index}]"));
                    return Err(error);
                }
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self { part, path, strangers } = self;
        let (names, mut fields) = match part.shape_mut() {
            ShapeMut::Record(names, fields) => (names, fields),
            shape => return Err(wrong_kind(shape)),
        };
        while let Some(name) = entries.next_key::<String>()? {
            let read = match names.iter().position(|field| key(field) == name) {
                Some(index) => {
                    entries.next_value_seed(Reader { part: fields[index], path, strangers })
                }
                None if strangers == Strangers::Skipped => {
                    entries.next_value::<IgnoredAny>().map(drop)
                }
                None => Err(Error::custom("There is no such field.")),
            };
            read.inspect_err(|_| path.insert_str(0, &format!(".{name}")))?;
        }
        Ok(())
    }
}

/// The list grows item by item, so an oversized one is refused before it fills the memory.
struct NextItem<'a> {
    list: &'a mut dyn Growing,
    path: &'a mut String,
    strangers: Strangers,
}

impl<'de> DeserializeSeed<'de> for NextItem<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        let part = self.list.grow().map_err(Error::custom)?;
        Reader { part, path: self.path, strangers: self.strangers }.deserialize(deserializer)
    }
}
