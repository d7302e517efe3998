//! Parts to and from serde. A stored value is read exactly as its field would read it.

use std::fmt;

use serde::{
    Serialize, Serializer,
    de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor},
    ser::SerializeMap,
};

use super::{Control, Growing, Part, Shape, ShapeMut, record::key};

/// Three bytes of `{},` make a whole record, so a limit on bytes alone would not bound memory.
pub(crate) const MAX_ITEMS: usize = 200_000;

impl Serialize for dyn Part + '_ {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.shape() {
            Shape::Value(value) => match (value.control(), value.text()) {
                (Control::Check, text) => serializer.serialize_bool(text == "true"),
                // Writing a fraction as text spares the download a float formatter.
                (Control::Number { .. }, text) if text.contains('.') => text.serialize(serializer),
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

impl dyn Part + '_ {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("inputs are plain data")
    }

    /// A short hash of the contents.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.to_json())
    }
}

/// Hashes with FNV-1a. Fingerprints are stored, and the standard hasher may change between
/// releases.
pub(crate) fn fingerprint(text: &str) -> String {
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:x}", text.bytes().fold(0xcbf2_9ce4_8422_2325, step) >> 16)
}

/// What to do with a field that the record does not have, or has in another shape.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UnknownFields {
    /// For Officina's own formats, where dropping a field would lose data.
    Refused,
    /// For a first look at a file, and for single values in other programs' formats.
    Skipped,
}

/// Reads one whole input.
pub(crate) struct Reader {
    unknown_fields: UnknownFields,
    items: usize,
    /// After an error, the path of the field that caused it.
    pub path: String,
}

impl Reader {
    pub fn new(unknown_fields: UnknownFields) -> Self {
        Self { unknown_fields, items: 0, path: String::new() }
    }

    pub fn fill<'de, D: Deserializer<'de>>(
        &mut self,
        blank: &mut dyn Part,
        deserializer: D,
    ) -> Result<(), D::Error> {
        deserializer.deserialize_any(Slot { part: blank, reader: self })
    }

    fn wrong_shape<E: Error>(&self, shape: &ShapeMut) -> Result<(), E> {
        match shape {
            _ if self.unknown_fields == UnknownFields::Skipped => Ok(()),
            ShapeMut::Value(_) => Err(E::custom("Use a single value.")),
            ShapeMut::List(_) => Err(E::custom("Use a list.")),
            ShapeMut::Record(..) => Err(E::custom("Use an object.")),
        }
    }
}

/// The lengths are compared first, because `key` allocates.
fn is_key_of(field: &str, name: &str) -> bool {
    field.len() == name.len() && key(field) == name
}

struct Slot<'a> {
    part: &'a mut dyn Part,
    reader: &'a mut Reader,
}

impl<'de> DeserializeSeed<'de> for Slot<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Slot<'_> {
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
            shape => self.reader.wrong_shape(&shape),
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

    /// Three decimals serve every reader, and spare the download a float formatter.
    fn visit_f64<E: Error>(self, number: f64) -> Result<(), E> {
        if number == number.trunc() {
            return self.visit_i64(number as i64);
        }
        let sign = if number < 0.0 { "-" } else { "" };
        let parts = (number.abs() * 1e3 + 0.5) as i64;
        let decimals = format!("{:03}", parts % 1000);
        // A last 0 would make 1.5 look like the thousands of 1.500.
        let decimals = decimals.strip_suffix('0').filter(|&rest| rest != "00").unwrap_or(&decimals);
        self.visit_str(&format!("{sign}{}.{decimals}", parts / 1000))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Self { part, reader } = self;
        let list = match part.shape_mut() {
            ShapeMut::List(list) => list,
            shape => {
                reader.wrong_shape(&shape)?;
                return IgnoredAny.visit_seq(items).map(drop);
            }
        };
        let mut index = 0;
        loop {
            match items.next_element_seed(NextItem { list, reader }) {
                Ok(Some(())) => index += 1,
                Ok(None) => return Ok(()),
                Err(error) => {
                    reader.path.insert_str(0, &format!("[{index}]"));
                    return Err(error);
                }
            }
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let Self { part, reader } = self;
        let (names, mut fields) = match part.shape_mut() {
            ShapeMut::Record(names, fields) => (names, fields),
            shape => {
                reader.wrong_shape(&shape)?;
                (&[][..], Vec::new())
            }
        };
        while let Some(name) = entries.next_key::<String>()? {
            let read = match names.iter().position(|field| is_key_of(field, &name)) {
                Some(index) => entries.next_value_seed(Slot { part: fields[index], reader }),
                None if reader.unknown_fields == UnknownFields::Skipped => {
                    entries.next_value::<IgnoredAny>().map(drop)
                }
                None => Err(Error::custom("There is no such field.")),
            };
            read.inspect_err(|_| reader.path.insert_str(0, &format!(".{name}")))?;
        }
        Ok(())
    }
}

/// The list grows item by item, so an oversized one is refused before it fills the memory.
struct NextItem<'a> {
    list: &'a mut dyn Growing,
    reader: &'a mut Reader,
}

impl<'de> DeserializeSeed<'de> for NextItem<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.reader.items += 1;
        if self.reader.items > MAX_ITEMS {
            return Err(Error::custom("The limit is 200,000 list entries in all."));
        }
        self.reader.fill(self.list.grow().map_err(Error::custom)?, deserializer)
    }
}
