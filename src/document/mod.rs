//! All the inputs of one calculation, by value. Results are never stored, only derived.

mod page;
mod preset;
pub(crate) mod ruling;
mod trial;

pub use page::Page;
pub use preset::Preset;
pub use trial::Trial;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    explain::Wording,
    input::{Int, List, Name, Part, Reader, UnknownFields, record},
    systems::{
        Rulings,
        core::Magus,
        crafts::{
            advice::{
                Goal,
                means::{AdvisedWork, Setup},
            },
            ledger::Ledger,
            rules::{
                Craftsman, CustomGoods, Goods, Shop, Situation, WondrousItem, Workshop,
                rolls::Rolls,
            },
        },
        laboratory::rules::{Helper, MagusInLab},
        seasons::rules::{Assignment, CalendarSettings, MagusSeason, Stock, Today},
        table::with_systems,
    },
};

macro_rules! document {
    ($($page:ident $names:tt => $folder:ident::$system:ident $(, $field:ident: $inputs:ident)?;)+) => {
        record! {
            /// What the pages read. In the app it is gathered from a saga's entries.
            pub struct Document {
                /// The id of the craftsman's entry. In formats before version 3, it is the id of
                /// the whole document.
                pub id: Name,
                /// When the document was last changed, in ISO 8601 and UTC.
                pub edited: Name,
                /// What the page's person or thing is listed as, where that is not its own name.
                pub title: Name,
                pub craftsman: Craftsman,
                pub workshop: Workshop,
                pub situation: Situation,
                pub goods: Goods,
                /// The goods that the player has described and that no page is making.
                pub own_goods: List<CustomGoods, 200>,
                /// The wondrous item that is being worked on.
                pub wondrous: WondrousItem,
                /// The other wondrous items, begun or finished.
                pub set_aside: List<WondrousItem, 2000>,
                pub goal: Goal,
                pub rolls: Rolls,
                pub ledger: Ledger,
                pub magus: Magus,
                /// Whoever helps the magus with laboratory work. An enchanted item has helpers of its own.
                pub helpers: List<Helper, 50>,
                $($(pub $field: crate::systems::$folder::rules::$inputs,)?)+
                pub rulings: Rulings,
                pub trial: Trial,
                /// The magus's recorded seasons. A craftsman's seasons are in the ledger.
                pub magus_seasons: List<MagusSeason, 2000>,
                /// The seasons that are planned for the page's person.
                pub plans: List<Assignment, 200>,
                pub calendar_settings: CalendarSettings,
                pub stock: Stock,
                pub today: Today,
            }
        }

        impl Document {
            /// The page that the document opens on if none is named.
            pub(crate) fn home_page(&self) -> Page {
                let parts: &[(Page, &dyn Part)] =
                    &[(Page::Workshop, &self.craftsman), $($((Page::$page, &self.$field),)?)+ (Page::Enchantment, &self.magus)];
                let used = parts.iter().find(|(_, part)| !part.is_blank());
                used.map_or(Page::Workshop, |(page, _)| *page)
            }
        }
    };
}

with_systems!(document);

impl Document {
    pub(crate) fn shop(&self, wording: Wording) -> Shop<'_> {
        let Self { craftsman, workshop, situation, rulings, .. } = self;
        Shop { craftsman, workshop, situation, rulings, wording }
    }

    pub(crate) fn in_lab(&self) -> MagusInLab<'_> {
        let Self { magus, helpers, rulings, .. } = self;
        MagusInLab {
            magus,
            laboratory: &self.enchantment.laboratory,
            helpers,
            rulings,
            wording: Wording::Written,
        }
    }

    /// What advice for this page may change.
    pub(crate) fn setup(&self, page: Page) -> Setup {
        Setup {
            craftsman: self.craftsman.clone(),
            workshop: self.workshop.clone(),
            situation: self.situation.clone(),
            rulings: self.rulings.clone(),
            job: match page {
                Page::Wondrous => AdvisedWork::Wondrous(self.wondrous.clone().into()),
                _ => AdvisedWork::Goods(Goods { at_most: None, ..self.goods.clone() }.into()),
            },
        }
    }

    pub(crate) fn adopt(&mut self, setup: Setup) {
        self.craftsman = setup.craftsman;
        self.workshop = setup.workshop;
        match setup.job {
            AdvisedWork::Goods(goods) => self.goods.effort = goods.effort,
            AdvisedWork::Wondrous(item) => self.wondrous.effort = item.effort,
        }
    }

    /// A document whose craftsman has just the scores needed for Standard goods.
    pub(crate) fn new_craftsman() -> Self {
        let mut new = Self::default();
        new.craftsman.characteristic = Int::clamped(1);
        new.craftsman.craft = Int::clamped(5);
        new
    }
}

impl Serialize for Document {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self as &dyn Part).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Document {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut document = Self::default();
        let mut reader = Reader::new(UnknownFields::Refused);
        let read = reader.fill(&mut document, deserializer);
        read.map_err(|error| Error::custom(format_args!("document{}: {error}", reader.path)))?;
        Ok(document)
    }
}
