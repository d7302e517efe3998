//! All that a user has entered. Results are never stored, only derived.

mod page;
pub(crate) mod presets;
pub(crate) mod rulings;

pub use page::Page;
pub use presets::Preset;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeSeed, Error},
};

use crate::{
    explain::Wording,
    input::{Name, Part, Reader, Strangers, record},
    rules::crafts::{Craftsman, Goods, Rulings, Shop, Situation, WondrousItem, Workshop},
};

record! {
    /// One craftsman and everything entered about him, on every page.
    pub struct Document {
        /// Its name in the library, where that is not the craftsman's.
        pub title: Name,
        pub craftsman: Craftsman,
        pub workshop: Workshop,
        pub situation: Situation,
        pub goods: Goods,
        pub wondrous: WondrousItem,
        pub rulings: Rulings,
    }
}

impl Document {
    pub(crate) fn called(&self) -> &str {
        self.title.or(self.craftsman.name.or(self.craftsman.trade.or("Unnamed")))
    }

    pub(crate) fn shop(&self, wording: Wording) -> Shop<'_> {
        let Self { craftsman, workshop, situation, rulings, .. } = self;
        Shop { craftsman, workshop, situation, rulings, wording }
    }

    /// An ordinary beginning for a new craftsman in the same troupe.
    pub(crate) fn afresh(&self) -> Self {
        Self { rulings: self.rulings.clone(), ..Self::default() }
    }
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self as &dyn Part).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (mut document, mut path) = (Self::default(), String::new());
        Reader { part: &mut document, path: &mut path, strangers: Strangers::Refused }
            .deserialize(deserializer)
            .map_err(|error| Error::custom(format_args!("document{path}: {error}")))?;
        Ok(document)
    }
}
